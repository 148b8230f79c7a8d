/* Starts a loop that looks for a lane at the lane that it would stop at.

     for (i = 0; i < 16; i++)          for (i = lowest bit of (mask != 0) | 1 << 15; i < 16; i++)
       if (mask[i]) return i;    =>      if (mask[i]) return i;

   The loop stays, and runs once, so whatever it goes on to do needs no analysis. This declines a
   comparison that could raise an exception in a lane that the loop would not have reached. */
#include "passes/rules/idiom.h"

#include "passes/operation/bits.h"
#include "plugin/ir/cpu.h"
#include "plugin/ir/search.h"

enum { MIN_LANES = 8 };

static bool is_worth_skipping(const struct ir_search *search)
{
  ir_type lane = ir_type_of(search->operands[0]);
  struct ir_shape shape = ir_shape_of(lane);
  unsigned lanes = search->lanes;
  return ir_is_plain_comparison(search->comparison) &&
         (is_integer(shape) || (shape.kind == IR_FLOAT && shape.size >= 4 && !ir_float_traps() &&
                                ir_target_floats_exact())) &&
         search->last_round + 1 >= MIN_LANES && lanes <= 64 && (lanes & (lanes - 1)) == 0 &&
         register_size(vector_type(IR_SIGNED, shape.size, lanes)) >= BLOCK;
}

static void skip_to_lane(const struct ir_search *search)
{
  ir_builder at = ir_before_search(search);
  ir_value vectors[2];
  for (unsigned i = 0; i < 2; i++)
    vectors[i] = ir_is_invariant(search->operands[i], search->test)
                     ? splat(at, search->operands[i], search->lanes)
                     : ir_build_searched_vector(search, search->operands[i]);
  ir_type type = with_integer_lanes(ir_type_of(vectors[0]), IR_SIGNED);
  ir_value mask = spread(at, type, binary(at, search->comparison, vectors[0], vectors[1]));
  ir_value stops = bits_of_lanes(at, mask, true, register_size(type));
  if (!search->leaves_if_true)
    stops = build_unary(at, IR_NOT, ir_type_of(stops), stops);
  stops = with_number(at, IR_OR, stops, (int64_t)(UINT64_C(1) << search->last_round));
  ir_remark(search->test, "searched %u lanes by one comparison", search->lanes);
  ir_skip_rounds(search, ir_build_lowest_bit(at, stops));
}

void shorten_searches(const struct options *options)
{
  if (options->permute == PERMUTE_OFF || options->split != SPLIT_NATIVE || ir_optimizing_size())
    return;
  unsigned count;
  const struct ir_search *searches = ir_find_searches(&count);
  for (unsigned i = 0; i < count; i++)
    if (is_worth_skipping(&searches[i]))
      skip_to_lane(&searches[i]);
}
