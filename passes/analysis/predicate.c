/* Finds a mask's shape from the statements that compute it. */
#include "passes/analysis/predicate.h"

#include "passes/analysis/values.h"
#include "plugin/ir/masked.h"

/* How many statements back any question looks. */
enum { MAX_DEPTH = 6 };

static unsigned count_lanes_equal_to(ir_value constant, int64_t bits)
{
  struct ir_shape shape = shape_of(constant);
  uint64_t significant = UINT64_MAX >> (64 - 8 * shape.lane_size);
  unsigned count = 0;
  for (unsigned lane = 0; lane < shape.lanes; lane++)
    count += (((uint64_t)ir_constant_lane(constant, lane) ^ (uint64_t)bits) & significant) == 0;
  return count;
}

/* Is it a bitcast or an integer conversion, lane for lane? */
static bool is_cast(ir_value value)
{
  enum ir_op op = defining_op(value);
  if (op != IR_BITCAST && op != IR_CONVERT)
    return false;
  struct ir_shape to = shape_of(value), from = shape_of(defining_operand(value, 0));
  return from.is_vector && from.lanes == to.lanes &&
         (op == IR_BITCAST || (is_integer(from) && is_integer(to)));
}

static bool is_saturated(ir_value value, unsigned depth)
{
  struct ir_shape shape = shape_of(value);
  if (shape.kind == IR_TRUTH)
    return true;
  if (ir_is_constant(value))
    return count_lanes_equal_to(value, 0) + count_lanes_equal_to(value, -1) == shape.lanes;
  if (depth-- == 0)
    return false;
  if (is_cast(value)) {
    struct ir_shape from = shape_of(defining_operand(value, 0));
    return (from.kind == IR_SIGNED || from.lane_size >= shape.lane_size) &&
           is_saturated(defining_operand(value, 0), depth);
  }
  switch (defining_op(value)) {
  case IR_SELECT:
    return is_saturated(defining_operand(value, 1), depth) &&
           is_saturated(defining_operand(value, 2), depth);
  case IR_AND:
  case IR_OR:
  case IR_XOR:
    return is_saturated(defining_operand(value, 0), depth) &&
           is_saturated(defining_operand(value, 1), depth);
  case IR_NOT: return is_saturated(defining_operand(value, 0), depth);
  case IR_SHR:
    return shape.kind == IR_SIGNED &&
           is_splat_of(defining_operand(value, 1), 8 * shape.lane_size - 1);
  default: return false;
  }
}

/* Looks through the casts that keep each nonzero lane nonzero. */
static ir_value without_casts(ir_value mask)
{
  for (unsigned depth = 0; depth < MAX_DEPTH && is_cast(mask); depth++) {
    ir_value source = defining_operand(mask, 0);
    if (shape_of(source).lane_size > shape_of(mask).lane_size && !is_saturated(source, MAX_DEPTH))
      break;
    mask = source;
  }
  return mask;
}

static ir_value truth_selected_by(ir_value mask)
{
  if (shape_of(mask).kind == IR_TRUTH)
    return mask;
  if (defining_op(mask) == IR_SELECT && shape_of(defining_operand(mask, 0)).is_vector &&
      ir_is_constant(defining_operand(mask, 1)) &&
      count_lanes_equal_to(defining_operand(mask, 1), 0) == 0 &&
      is_splat_of(defining_operand(mask, 2), 0))
    return defining_operand(mask, 0);
  return (ir_value){0};
}

static bool is_uniform(ir_value value, unsigned depth)
{
  if (shape_of(value).lanes == 1 || IR_EXISTS(splat_scalar(value)))
    return true;
  if (depth-- == 0)
    return false;
  enum ir_op op = defining_op(value);
  if (op == IR_PERMUTE)
    return is_uniform(defining_operand(value, 2), depth);
  if (!ir_is_lanewise(op) && !is_cast(value))
    return false;
  for (unsigned i = ir_operand_count(ir_definition(value)); i-- > 0;)
    if (!is_uniform(defining_operand(value, i), depth))
      return false;
  return true;
}

/* Is it a constant {k, k + 1, ...} that does not wrap around? */
static bool counts_up(ir_value vector)
{
  if (!ir_is_constant(vector))
    return false;
  for (unsigned lane = 1; lane < shape_of(vector).lanes; lane++) {
    int64_t previous = ir_constant_lane(vector, lane - 1);
    if (previous == INT64_MAX || (previous == -1 && shape_of(vector).kind == IR_UNSIGNED) ||
        ir_constant_lane(vector, lane) != previous + 1)
      return false;
  }
  return true;
}

static bool read_counter(ir_value counter, struct prefix *prefix)
{
  ir_type lane = ir_lane_type(ir_type_of(counter));
  if (counts_up(counter)) {
    prefix->start = ir_constant(lane, ir_constant_lane(counter, 0));
    return true;
  }
  /* People expect lanes narrower than int to wrap, as their scalars do. */
  if (defining_op(counter) != IR_ADD || shape_of(counter).lane_size < 4 ||
      !ir_overflow_undefined(ir_type_of(counter)) || !counts_up(defining_operand(counter, 1)))
    return false;
  prefix->start = splat_scalar(defining_operand(counter, 0));
  prefix->start_addend = ir_constant_lane(defining_operand(counter, 1), 0);
  return IR_EXISTS(prefix->start);
}

static bool read_prefix(ir_value truth, struct prefix *prefix)
{
  enum ir_op op = defining_op(truth);
  if (!ir_is_order(op) || shape_of(defining_operand(truth, 0)).kind == IR_FLOAT)
    return false;
  unsigned smaller = op == IR_LT || op == IR_LE ? 0 : 1;
  prefix->inclusive = op == IR_LE || op == IR_GE;
  prefix->limit = splat_scalar(defining_operand(truth, 1 - smaller));
  return IR_EXISTS(prefix->limit) && read_counter(defining_operand(truth, smaller), prefix);
}

static ir_value without_sign_change(ir_value value)
{
  bool changes_sign = defining_op(value) == IR_BITCAST && is_cast(value) &&
                      is_integer(shape_of(defining_operand(value, 0)));
  return changes_sign ? defining_operand(value, 0) : value;
}

/* Is it a constant {1 << k, 1 << (k + 1), ...}? */
static bool read_weights(ir_value weights, unsigned *first_bit)
{
  struct ir_shape shape = shape_of(weights);
  if (!ir_is_constant(weights) || !ir_constant_lane(weights, 0))
    return false;
  *first_bit = (unsigned)__builtin_ctzll((uint64_t)ir_constant_lane(weights, 0));
  if (*first_bit + shape.lanes > 8 * shape.lane_size)
    return false;
  uint64_t significant = UINT64_MAX >> (64 - 8 * shape.lane_size);
  for (unsigned lane = 0; lane < shape.lanes; lane++)
    if (((uint64_t)ir_constant_lane(weights, lane) & significant) != UINT64_C(1)
                                                                         << (*first_bit + lane))
      return false;
  return true;
}

/* Is it `number >> {k, k + 1, ...}`, with every count in range? */
static bool read_shifts(ir_value shifted, unsigned *first_bit)
{
  if (defining_op(shifted) != IR_SHR)
    return false;
  ir_value counts = defining_operand(shifted, 1);
  struct ir_shape shape = shape_of(shifted);
  if (!shape_of(counts).is_vector || !counts_up(counts))
    return false;
  int64_t first = ir_constant_lane(counts, 0);
  *first_bit = (unsigned)first;
  return first >= 0 && first <= (int64_t)(8 * shape.lane_size) - shape.lanes;
}

/* The number of `number & {1, 2, 4, ...}` or of `number >> {0, 1, 2, ...} & 1`; else none. */
static ir_value number_spread_by(ir_value lanes, unsigned *first_bit)
{
  if (defining_op(lanes) != IR_AND || !is_integer(shape_of(lanes)))
    return (ir_value){0};
  ir_value spread = without_sign_change(defining_operand(lanes, 0));
  if (is_splat_of(defining_operand(lanes, 1), 1) && read_shifts(spread, first_bit))
    return splat_scalar(without_sign_change(defining_operand(spread, 0)));
  return read_weights(defining_operand(lanes, 1), first_bit) ? splat_scalar(spread) : (ir_value){0};
}

/* The `x & bits` of `(x & bits) != 0` or of `(x & bits) == bits`; else none. */
static ir_value bits_tested_by(ir_value truth)
{
  enum ir_op op = defining_op(truth);
  if (op != IR_NE && op != IR_EQ)
    return (ir_value){0};
  ir_value lanes = without_sign_change(defining_operand(truth, 0)),
           other = defining_operand(truth, 1);
  if (defining_op(lanes) != IR_AND || !is_integer(shape_of(other)))
    return (ir_value){0};
  bool finds_set =
      op == IR_NE ? is_splat_of(other, 0) : same_bytes(other, defining_operand(lanes, 1));
  return finds_set ? lanes : (ir_value){0};
}

/* An earlier value with the same active lanes, as far back as that goes. */
static ir_value source_of_lanes(ir_value mask)
{
  for (unsigned depth = 0; depth < MAX_DEPTH; depth++) {
    mask = without_casts(mask);
    if (IR_EXISTS(truth_selected_by(mask)))
      mask = truth_selected_by(mask);
    if (defining_op(mask) != IR_NE || !is_integer(shape_of(defining_operand(mask, 0))) ||
        !is_splat_of(defining_operand(mask, 1), 0))
      break;
    mask = defining_operand(mask, 0);
  }
  return mask;
}

static bool constant_covers(ir_value outer, ir_value inner)
{
  for (unsigned lane = 0; lane < shape_of(outer).lanes; lane++)
    if (!ir_constant_lane(outer, lane) && (!ir_is_constant(inner) || ir_constant_lane(inner, lane)))
      return false;
  return true;
}

static bool covers_within(ir_value outer, ir_value inner, unsigned depth)
{
  outer = source_of_lanes(outer);
  inner = source_of_lanes(inner);
  if (IR_SAME(outer, inner) || (ir_is_constant(outer) && constant_covers(outer, inner)))
    return true;
  enum ir_op op = defining_op(inner);
  bool is_intersection =
      op == IR_AND || (op == IR_SELECT && is_splat_of(defining_operand(inner, 2), 0) &&
                       shape_of(defining_operand(inner, 0)).is_vector);
  for (unsigned i = 0; depth > 0 && i < 2; i++)
    if ((is_intersection && covers_within(outer, defining_operand(inner, i), depth - 1)) ||
        (defining_op(outer) == IR_OR &&
         covers_within(defining_operand(outer, i), inner, depth - 1)))
      return true;
  return false;
}

bool mask_covers(ir_value outer, ir_value inner)
{
  return shape_of(outer).lanes == shape_of(inner).lanes && covers_within(outer, inner, 3);
}

struct predicate predicate_of(ir_value mask)
{
  struct predicate result = {.saturated = is_saturated(mask, MAX_DEPTH)};
  ir_value source = without_casts(mask);
  result.truth = truth_selected_by(source);
  if (IR_EXISTS(result.truth) && ir_is_constant(result.truth))
    source = result.truth;

  if (ir_is_constant(source)) {
    unsigned off = count_lanes_equal_to(source, 0);
    result.lanes = source;
    result.shape = off == 0                      ? PREDICATE_ALL_ON
                   : off == shape_of(mask).lanes ? PREDICATE_ALL_OFF
                                                 : PREDICATE_CONSTANT;
  } else if (is_uniform(source, MAX_DEPTH)) {
    result.shape = PREDICATE_UNIFORM;
  } else if (IR_EXISTS(result.truth) && read_prefix(result.truth, &result.prefix)) {
    result.shape = PREDICATE_PREFIX;
  } else {
    ir_value lanes = IR_EXISTS(result.truth) ? bits_tested_by(result.truth) : source;
    if (IR_EXISTS(lanes))
      result.number = number_spread_by(lanes, &result.first_bit);
  }
  return result;
}
