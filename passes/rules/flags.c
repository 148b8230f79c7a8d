/* Totals whose terms each tell whether a condition holds in one lane.

     (m[0] & 1) | (m[1] & 1) << 1 | ...       =>    the mask's bits
     (a[0] < b[0]) + (a[1] < b[1]) + ...      =>    one comparison, and a count of its lanes
     (m[0] != 0) & (m[1] != 0) & ...          =>    a test for all lanes

   However a term is spelled, it is worked out for both ways that its condition can fall. */
#include "passes/rules/rewrites.h"

#include "passes/rules/terms.h"
#include "passes/operation/bits.h"
#include "passes/target/target.h"

enum { MAX_DEPTH = 6, MIN_LANES = 4, MAX_LANES = 64 };

enum test { TEST_NONE, TEST_MASK, TEST_TOP_BIT, TEST_LOW_BIT, TEST_COMPARISON };

struct condition {
  enum test test;
  enum ir_op op;        /* a comparison's */
  struct lane lanes[2]; /* what is tested; a comparison's operand may be the scalar instead */
  ir_value scalar;
  struct lane own; /* one of the lanes that exists */
};

/* A scalar where the condition fails and where it holds, extended to 64 bits by its type. */
struct outcome {
  uint64_t bits[2];
  uint64_t known;
};

struct flag {
  struct condition condition;
  struct outcome outcome;
};

static const struct outcome unknown = {{0, 0}, 0};

static bool is_known(struct outcome outcome) { return outcome.known == UINT64_MAX; }

/* ---- Conditions ---- */

/* In whichever lanes. */
static bool same_test(const struct condition *a, const struct condition *b)
{
  return a->test == b->test && a->op == b->op && same_vector(a->lanes[0], b->lanes[0]) &&
         same_vector(a->lanes[1], b->lanes[1]) &&
         (!IR_EXISTS(a->scalar) || ir_values_match(a->scalar, b->scalar));
}

/* A term may rest on only one. */
static bool adopt(struct condition *condition, struct condition found)
{
  if (condition->test == TEST_NONE)
    *condition = found;
  return same_test(condition, &found) && condition->own.index == found.own.index;
}

static bool adopt_comparison(struct condition *condition, ir_value truth)
{
  enum ir_op op = defining_op(truth);
  const ir_value operands[] = {defining_operand(truth, 0), defining_operand(truth, 1)};
  const struct lane lanes[] = {lane_behind(operands[0]), lane_behind(operands[1])};
  bool is_reversed = op == IR_GT || op == IR_GE;
  /* GCC orders each lane's operands by their numbers. */
  bool swaps =
      op == IR_EQ || op == IR_NE
          ? (IR_EXISTS(lanes[1].vector) &&
             (!IR_EXISTS(lanes[0].vector) || ir_id(lanes[1].vector) < ir_id(lanes[0].vector)))
          : is_reversed;
  struct condition found = {TEST_COMPARISON, is_reversed ? ir_swapped_comparison(op) : op,
                            .lanes = {lanes[swaps], lanes[!swaps]}};
  for (unsigned i = 0; i < 2; i++) {
    if (!IR_EXISTS(lanes[i].vector))
      found.scalar = operands[i];
    else if (!IR_EXISTS(found.own.vector))
      found.own = lanes[i];
    else if (lanes[i].index != found.own.index || !ir_types_match(lanes[i].type, found.own.type))
      return false;
  }
  return IR_EXISTS(found.own.vector) && adopt(condition, found);
}

static ir_value build_mask(ir_builder at, const struct condition *condition)
{
  ir_type type = condition->own.type, mask = with_integer_lanes(type, IR_SIGNED);
  ir_value operands[2];
  if (condition->test == TEST_COMPARISON) {
    for (unsigned i = 0; i < 2; i++)
      operands[i] = IR_EXISTS(condition->lanes[i].vector)
                        ? ir_build_bitcast(at, type, condition->lanes[i].vector)
                        : build_splat(at, type, condition->scalar);
    return spread(at, mask, binary(at, condition->op, operands[0], operands[1]));
  }
  ir_value lanes = ir_build_bitcast(at, mask, condition->own.vector);
  if (condition->test == TEST_LOW_BIT)
    return spread(at, mask, with_number(at, IR_EQ, with_number(at, IR_AND, lanes, 1), 1));
  return condition->test == TEST_MASK ? lanes : spread(at, mask, with_number(at, IR_LT, lanes, 0));
}

/* ---- Working out a term ---- */

static uint64_t extended(uint64_t bits, struct ir_shape shape)
{
  unsigned spare = 64 - (shape.kind == IR_TRUTH ? 1 : 8 * shape.size);
  return shape.kind == IR_SIGNED ? (uint64_t)((int64_t)(bits << spare) >> spare)
                                 : bits << spare >> spare;
}

static struct outcome in_type(struct outcome outcome, struct ir_shape shape)
{
  return (struct outcome){{extended(outcome.bits[0], shape), extended(outcome.bits[1], shape)},
                          ~extended(~outcome.known, shape)};
}

/* Of a lane that is no mask's, one bit is the condition and the others are unknown. */
static struct outcome outcome_of_lane(struct condition *condition, struct lane lane, enum test bit)
{
  struct ir_shape own = shape_of(lane.vector), read = ir_shape_of(lane.type);
  bool is_mask = own.lane_size >= read.lane_size && is_known_mask(lane.vector);
  uint64_t known = is_mask               ? UINT64_MAX
                   : bit == TEST_LOW_BIT ? 1
                                         : UINT64_C(1) << (8 * read.lane_size - 1);
  lane.type = with_integer_lanes(lane.type, IR_SIGNED);
  struct condition found = {is_mask ? TEST_MASK : bit, .lanes = {lane}, .own = lane};
  return adopt(condition, found) ? (struct outcome){{0, known}, known} : unknown;
}

static uint64_t shifted(enum ir_op op, uint64_t bits, uint64_t count, struct ir_shape shape)
{
  if (op == IR_SHL)
    return bits << count;
  return shape.kind == IR_SIGNED ? (uint64_t)((int64_t)bits >> count) : bits >> count;
}

static struct outcome outcome_of_pair(enum ir_op op, struct outcome a, struct outcome b,
                                      struct ir_shape shape)
{
  struct outcome result = {.known = is_known(a) && is_known(b) ? UINT64_MAX : 0};
  if (op == IR_SHL || op == IR_SHR) {
    uint64_t count = b.bits[0];
    if (!is_known(b) || count != b.bits[1] || count >= 8UL * shape.size)
      return unknown;
    return (struct outcome){
        {shifted(op, a.bits[0], count, shape), shifted(op, a.bits[1], count, shape)},
        ~shifted(op, ~a.known, count, shape)};
  }
  if (ir_is_bitwise(op))
    result.known = a.known & b.known;
  if (op == IR_AND)
    result.known |= (a.known & ~(a.bits[0] | a.bits[1])) | (b.known & ~(b.bits[0] | b.bits[1]));
  for (unsigned way = 0; way < 2; way++) {
    uint64_t x = a.bits[way], y = b.bits[way];
    switch (op) {
    case IR_AND: result.bits[way] = x & y; break;
    case IR_OR: result.bits[way] = x | y; break;
    case IR_XOR: result.bits[way] = x ^ y; break;
    case IR_MUL: result.bits[way] = x * y; break;
    case IR_EQ: result.bits[way] = x == y; break;
    case IR_NE: result.bits[way] = x != y; break;
    default: return unknown;
    }
  }
  return result;
}

static struct outcome evaluate(struct condition *condition, ir_value value, enum test bit,
                               unsigned depth);

static struct outcome outcome_of_statement(struct condition *condition, ir_value value,
                                           enum test bit, unsigned depth)
{
  enum ir_op op = defining_op(value);
  if (op != IR_BITCAST && !ir_is_lanewise(op))
    return unknown;
  struct condition before = *condition;
  struct outcome operands[3] = {unknown, unknown, unknown};
  for (unsigned i = 0; i < ir_operand_count(ir_definition(value)); i++)
    operands[i] = evaluate(condition, defining_operand(value, i), bit, depth);
  struct outcome a = operands[0], result = unknown;
  if (op == IR_BITCAST || op == IR_CONVERT)
    return a;
  if (op == IR_NOT)
    return (struct outcome){{~a.bits[0], ~a.bits[1]}, a.known};
  if (op == IR_NEG && is_known(a))
    return (struct outcome){{-a.bits[0], -a.bits[1]}, a.known};
  if (op == IR_SELECT && is_known(a))
    return (struct outcome){
        {operands[a.bits[0] ? 1 : 2].bits[0], operands[a.bits[1] ? 1 : 2].bits[1]},
        operands[1].known & operands[2].known};
  result = outcome_of_pair(op, a, operands[1], shape_of(value));
  if (is_known(result) || !ir_is_plain_comparison(op))
    return result;
  *condition = before;
  return adopt_comparison(condition, value) ? (struct outcome){{0, 1}, UINT64_MAX} : unknown;
}

static struct outcome evaluate(struct condition *condition, ir_value value, enum test bit,
                               unsigned depth)
{
  struct ir_shape shape = shape_of(value);
  if (shape.is_vector || (!is_integer(shape) && shape.kind != IR_TRUTH) || !depth)
    return unknown;
  if (ir_is_constant(value)) {
    uint64_t bits = (uint64_t)ir_constant_lane(value, 0);
    return in_type((struct outcome){{bits, bits}, UINT64_MAX}, shape);
  }
  struct lane lane = lane_behind(value);
  struct outcome outcome = IR_EXISTS(lane.vector)
                               ? outcome_of_lane(condition, lane, bit)
                               : outcome_of_statement(condition, value, bit, depth - 1);
  return in_type(outcome, shape);
}

static struct flag read_flag(const struct terms *terms, const struct term *term)
{
  for (enum test bit = TEST_TOP_BIT; bit <= TEST_LOW_BIT && !term->is_taken; bit++) {
    struct flag flag = {0};
    flag.outcome = evaluate(&flag.condition, term->value, bit, MAX_DEPTH);
    if (term->is_subtracted && !is_known(flag.outcome))
      flag.outcome = unknown;
    for (unsigned way = 0; way < 2 && term->is_subtracted; way++)
      flag.outcome.bits[way] = -flag.outcome.bits[way];
    flag.outcome = in_type(flag.outcome, ir_shape_of(terms->type));
    if (is_known(flag.outcome))
      return flag;
    if (flag.condition.test != TEST_TOP_BIT)
      break;
  }
  return (struct flag){0};
}

/* ---- Totals ---- */

static ir_value mask_bits(ir_builder at, ir_value mask)
{
  return bits_of_lanes(at, mask, true, register_size(ir_type_of(mask)));
}

/* For terms that are each lane's own bit, set where the condition falls one `way`. */
static ir_value total_of_bits(ir_builder at, const struct terms *terms,
                              const struct flag *const *flags, unsigned lanes)
{
  unsigned way = flags[0]->outcome.bits[0] == 0;
  uint64_t first = flags[0]->outcome.bits[way];
  if (terms->op == IR_AND || __builtin_popcountll(first) != 1 ||
      (unsigned)__builtin_ctzll(first) + lanes > 64)
    return NO_VALUE;
  for (unsigned lane = 0; lane < lanes; lane++)
    if (flags[lane]->outcome.bits[way] != first << lane || flags[lane]->outcome.bits[!way])
      return NO_VALUE;
  ir_value bits = mask_bits(at, build_mask(at, &flags[0]->condition));
  if (!way)
    bits = with_number(at, IR_XOR, bits, low_bits(lanes));
  return with_number(at, IR_SHL, convert(at, terms->type, bits), __builtin_ctzll(first));
}

static ir_value count_of(ir_builder at, ir_value mask)
{
  ir_value count =
      current_target()->count_of_mask ? current_target()->count_of_mask(at, mask) : NO_VALUE;
  if (IR_EXISTS(count))
    return count;
  ir_value sum = reduced(at, IR_ADD, as_integers(at, IR_UNSIGNED, mask), true);
  return build_unary(at, IR_NEG, ir_type_of(sum), sum);
}

/* For terms that all take the same two values. */
static ir_value total_of_equals(ir_builder at, const struct terms *terms,
                                const struct flag *const *flags, unsigned lanes)
{
  uint64_t off = flags[0]->outcome.bits[0], on = flags[0]->outcome.bits[1];
  for (unsigned lane = 1; lane < lanes; lane++)
    if (flags[lane]->outcome.bits[0] != off || flags[lane]->outcome.bits[1] != on)
      return NO_VALUE;
  if (terms->op == IR_ADD) {
    ir_value count = convert(at, terms->type, count_of(at, build_mask(at, &flags[0]->condition)));
    return with_number(at, IR_ADD, with_number(at, IR_MUL, count, (int64_t)(on - off)),
                       (int64_t)(lanes * off));
  }
  /* Where the terms differ, logic on them must give one of the two. */
  uint64_t mixed = terms->op == IR_AND ? on & off : on | off;
  if (terms->op == IR_XOR || (mixed != on && mixed != off))
    return NO_VALUE;
  ir_value holds =
      reduced(at, mixed == on ? IR_OR : IR_AND, build_mask(at, &flags[0]->condition), true);
  ir_value change = with_number(at, IR_AND, convert(at, terms->type, holds), (int64_t)(on ^ off));
  return with_number(at, IR_XOR, change, (int64_t)off);
}

/* Takes one term for each lane of the condition of `first`, if all are there. */
static ir_value take_total(ir_builder at, struct terms *terms, const struct flag *all,
                           const struct flag *first)
{
  unsigned lanes = ir_shape_of(first->condition.own.type).lanes;
  if (lanes < MIN_LANES || lanes > MAX_LANES ||
      register_size(with_integer_lanes(first->condition.own.type, IR_SIGNED)) < BLOCK)
    return NO_VALUE;
  const struct flag *flags[MAX_LANES] = {NULL};
  for (unsigned i = 0; i < terms->count; i++)
    if (!terms->term[i].is_taken && same_test(&first->condition, &all[i].condition))
      flags[all[i].condition.own.index] = &all[i];
  for (unsigned lane = 0; lane < lanes; lane++)
    if (!flags[lane])
      return NO_VALUE;
  ir_value total = total_of_bits(at, terms, flags, lanes);
  if (!IR_EXISTS(total))
    total = total_of_equals(at, terms, flags, lanes);
  for (unsigned lane = 0; lane < lanes && IR_EXISTS(total); lane++)
    terms->term[flags[lane] - all].is_taken = true;
  return total;
}

ir_value add_flag_totals(ir_builder at, struct terms *terms, ir_value total)
{
  if (!ignores_sign(terms->op) || terms->count < MIN_LANES)
    return total;
  struct flag *flags = IR_NEW(struct flag, terms->count);
  for (unsigned i = 0; i < terms->count; i++)
    flags[i] = read_flag(terms, &terms->term[i]);
  for (const struct flag *flag = flags; flag < flags + terms->count; flag++) {
    bool is_first = flag->condition.test != TEST_NONE && flag->condition.own.index == 0;
    ir_value part = is_first ? take_total(at, terms, flags, flag) : NO_VALUE;
    if (IR_EXISTS(part))
      total = accumulate(at, terms->op, total, part);
  }
  return total;
}
