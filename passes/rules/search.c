/* Starts a loop that looks for a lane at the lane that it would stop at.

     for (i = 0; i < 16; i++)          for (i = lowest bit of (mask != 0) | 1 << 15; i < 16; i++)
       if (mask[i]) return i;    =>      if (mask[i]) return i;

   The loop stays, and runs once, so whatever it goes on to do needs no analysis. This declines a
   comparison that could raise an exception in a lane that the loop would not have reached. */
#include "passes/rules/rules.h"

#include "passes/operation/bits.h"
#include "plugin/ir/cpu.h"
#include "plugin/ir/search.h"

enum { MIN_LANES = 8 };

/* Iteration i tests lane i. Each operand of the test is invariant, or is loaded from that lane. */
struct search {
  const struct ir_two_exit_loop *loop;
  const struct ir_exit *found;
  unsigned lanes;          /* of each vector */
  uint64_t last_iteration; /* below `lanes`; no earlier one ends the loop but by the test */
};

static bool read_operand(struct search *search, ir_value operand)
{
  if (ir_is_invariant(operand, search->found->test))
    return true;
  if (defining_op(operand) != IR_LOAD || shape_of(operand).is_vector)
    return false;
  unsigned lanes = ir_lanes_counted_by(ir_definition(operand));
  bool agrees = lanes && (!search->lanes || search->lanes == lanes);
  search->lanes = lanes;
  return agrees;
}

/* Does an iteration leave nothing behind but its counters? A store needs a PHI that is no counter.
 */
static bool only_counts(const struct ir_two_exit_loop *loop)
{
  unsigned count;
  const ir_stmt *phis = ir_carried_by_loop(loop, &count);
  for (unsigned i = 0; i < count; i++)
    if (!IR_EXISTS(ir_step_of(phis[i])))
      return false;
  const ir_stmt *work = ir_work_of_loop(loop, &count);
  for (unsigned i = 0; i < count; i++)
    if (ir_opcode(work[i]) == IR_OPAQUE)
      return false;
  return true;
}

static bool read_search(const struct ir_two_exit_loop *loop, unsigned exit, struct search *search)
{
  *search = (struct search){.loop = loop, .found = &loop->exits[exit]};
  return IR_EXISTS(search->found->test) && read_operand(search, search->found->operands[0]) &&
         read_operand(search, search->found->operands[1]) && search->lanes &&
         ir_exit_iteration(&loop->exits[1 - exit], &search->last_iteration) &&
         search->last_iteration < search->lanes && only_counts(loop);
}

static bool is_worth_skipping(const struct search *search)
{
  struct ir_shape shape = shape_of(search->found->operands[0]);
  unsigned lanes = search->lanes;
  return ir_is_plain_comparison(search->found->comparison) &&
         (is_integer(shape) || (shape.kind == IR_FLOAT && shape.size >= 4 && !ir_float_traps() &&
                                ir_target_floats_exact())) &&
         search->last_iteration + 1 >= MIN_LANES && lanes <= 64 && (lanes & (lanes - 1)) == 0 &&
         register_size(vector_type(IR_SIGNED, shape.size, lanes)) >= BLOCK;
}

static void skip_iterations(ir_builder at, const struct ir_two_exit_loop *loop, ir_value iterations)
{
  unsigned count;
  const ir_stmt *phis = ir_carried_by_loop(loop, &count);
  /* GCC's answer for one counter may rest on another's first value. */
  int64_t *steps = IR_NEW(int64_t, count);
  for (unsigned i = 0; i < count; i++)
    steps[i] = ir_constant_lane(ir_step_of(phis[i]), 0);
  for (unsigned i = 0; i < count; i++) {
    ir_type own = ir_type_of(ir_result(phis[i])), wrapping = with_integer_lanes(own, IR_UNSIGNED);
    ir_value distance = build_binary(at, IR_MUL, build_unary(at, IR_CONVERT, wrapping, iterations),
                                     ir_constant(wrapping, steps[i]));
    ir_value first = ir_build_bitcast(at, wrapping, ir_first_value_of(phis[i]));
    ir_set_first_value(phis[i],
                       ir_build_bitcast(at, own, build_binary(at, IR_ADD, distance, first)));
  }
  ir_leave_loop_alone(loop);
}

static void skip_to_lane(const struct search *search)
{
  const struct ir_exit *found = search->found;
  ir_builder at = ir_before_loop_of(found->test);
  ir_value vectors[2];
  for (unsigned i = 0; i < 2; i++)
    vectors[i] = ir_is_invariant(found->operands[i], found->test)
                     ? splat(at, found->operands[i], search->lanes)
                     : ir_build_counted_vector(at, ir_definition(found->operands[i]));
  ir_type type = with_integer_lanes(ir_type_of(vectors[0]), IR_SIGNED);
  ir_value mask = spread(at, type, binary(at, found->comparison, vectors[0], vectors[1]));
  ir_value stops = bits_of_lanes(at, mask, true, register_size(type));
  if (!found->leaves_if_true)
    stops = build_unary(at, IR_NOT, ir_type_of(stops), stops);
  stops = with_number(at, IR_OR, stops, (int64_t)(UINT64_C(1) << search->last_iteration));
  ir_remark(found->test, "searched %u lanes by one comparison", search->lanes);
  skip_iterations(at, search->loop, ir_build_lowest_bit(at, stops));
}

void shorten_searches(const struct options *options)
{
  if (options->permute == PERMUTE_OFF || options->split != SPLIT_NATIVE || ir_optimizing_size())
    return;
  unsigned count;
  const struct ir_two_exit_loop *loops = ir_find_two_exit_loops(&count);
  for (unsigned i = 0; i < count; i++) {
    struct search search;
    if ((read_search(&loops[i], 0, &search) || read_search(&loops[i], 1, &search)) &&
        is_worth_skipping(&search))
      skip_to_lane(&search);
  }
}
