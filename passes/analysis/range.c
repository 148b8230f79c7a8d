#include "passes/analysis/range.h"

#include "passes/analysis/values.h"
#include "passes/target/target.h"

/* A search may pass six operations, or more bitcasts and extracts. */
enum { STEP = 4, MOVE_REFUND = 3, MAX_DEPTH = 6 * STEP };

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }
static int64_t most(int64_t a, int64_t b) { return a > b ? a : b; }

static struct range either(struct range a, struct range b)
{
  return (struct range){least(a.low, b.low), most(a.high, b.high)};
}

/* An unsigned lane of 8 bytes has no such range. */
struct range range_of_type(enum ir_kind kind, unsigned lane_size)
{
  int64_t high = INT64_MAX >> (64 - 8 * lane_size);
  return kind == IR_SIGNED ? (struct range){-high - 1, high} : (struct range){0, 2 * high + 1};
}

static struct range range_of_constant(ir_value constant, struct ir_shape shape)
{
  struct range range = {INT64_MAX, INT64_MIN};
  unsigned spare = 64 - 8 * shape.lane_size;
  for (unsigned lane = 0; lane < shape.lanes; lane++) {
    int64_t number = (int64_t)((uint64_t)ir_constant_lane(constant, lane) << spare) >> spare;
    range = either(range, (struct range){number, number});
  }
  return range;
}

static struct range range_at(ir_value value, unsigned depth);

static struct range range_of_resized(ir_value source, unsigned lane_size, unsigned depth)
{
  struct ir_shape from = shape_of(source);
  if (from.kind == IR_TRUTH && from.is_vector)
    return (struct range){-1, 0};
  if (!is_integer(from))
    return range_of_type(IR_SIGNED, 8);
  struct range range = range_at(source, depth);
  bool changes_sign = from.kind == IR_UNSIGNED && from.lane_size < lane_size && range.low < 0;
  return changes_sign ? range_of_type(IR_UNSIGNED, from.lane_size) : range;
}

/* A mask is one in narrower lanes too, and under a type of floats. */
static struct range range_of_recast(ir_value source, unsigned lane_size, unsigned depth)
{
  const struct range mask = {-1, 0};
  struct ir_shape from = shape_of(source);
  if (from.lane_size == lane_size && from.kind != IR_FLOAT)
    return range_of_resized(source, lane_size, depth);
  bool is_mask = from.lane_size >= lane_size && from.is_vector &&
                 (from.kind == IR_TRUTH ? !ir_truth_is_packed(ir_type_of(source))
                                        : range_contains(mask, range_at(source, depth)));
  return is_mask ? mask : range_of_type(IR_SIGNED, 8);
}

/* Bits that only repeat the sign in both operands do so in the result. */
static struct range range_of_logic(struct range a, struct range b)
{
  struct range both = either(a, b);
  int64_t bits = most(both.high, ~both.low);
  for (int shift = 1; shift < 64; shift *= 2)
    bits |= bits >> shift;
  return (struct range){both.low < 0 ? ~bits : 0, bits};
}

static struct range range_of_pair(enum ir_op op, struct ir_shape shape, struct range a,
                                  struct range b)
{
  const struct range anything = range_of_type(IR_SIGNED, 8), small = range_of_type(IR_SIGNED, 4);
  bool is_signed_order = shape.kind == IR_SIGNED || (a.low >= 0 && b.low >= 0);
  bool is_small = range_contains(small, a) && range_contains(small, b);
  if (op == IR_AND || (op == IR_MIN && !is_signed_order)) {
    int64_t high = least(a.low >= 0 ? a.high : INT64_MAX, b.low >= 0 ? b.high : INT64_MAX);
    return a.low >= 0 || b.low >= 0 ? (struct range){0, high} : range_of_logic(a, b);
  }
  if (op == IR_MIN)
    return (struct range){least(a.low, b.low), least(a.high, b.high)};
  if (op == IR_MAX)
    return is_signed_order ? (struct range){most(a.low, b.low), most(a.high, b.high)} : anything;
  if (!is_small)
    return anything;
  if (op == IR_ADD)
    return (struct range){a.low + b.low, a.high + b.high};
  if (op == IR_SUB)
    return (struct range){a.low - b.high, a.high - b.low};
  int64_t corners[] = {a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high};
  return (struct range){least(least(corners[0], corners[1]), least(corners[2], corners[3])),
                        most(most(corners[0], corners[1]), most(corners[2], corners[3]))};
}

/* May exceed the lanes' own range, where the operation could wrap. */
static struct range range_of_result(ir_value value, struct ir_shape shape, unsigned depth)
{
  const struct range anything = range_of_type(IR_SIGNED, 8);
  enum ir_op op = defining_op(value);
  int64_t count;
  if (shape.kind == IR_FLOAT && op != IR_BITCAST && op != IR_TARGET_CALL)
    return anything;
  switch (op) {
  case IR_TARGET_CALL:
    return current_target()->gives_mask && current_target()->gives_mask(ir_definition(value))
               ? (struct range){-1, 0}
               : anything;
  case IR_CONSTRUCT:
    if (ir_operand_count(ir_definition(value)) == 2 &&
        shape_of(defining_operand(value, 0)).size == shape.size / 2)
      return either(range_at(defining_operand(value, 0), depth),
                    range_at(defining_operand(value, 1), depth));
    return IR_EXISTS(splat_scalar(value)) ? range_at(splat_scalar(value), depth) : anything;
  case IR_PERMUTE:
    return either(range_at(defining_operand(value, 0), depth),
                  range_at(defining_operand(value, 1), depth));
  case IR_OR:
  case IR_XOR:
    return range_of_logic(range_at(defining_operand(value, 0), depth),
                          range_at(defining_operand(value, 1), depth));
  case IR_NOT: {
    struct range a = range_at(defining_operand(value, 0), depth);
    return (struct range){~a.high, ~a.low};
  }
  case IR_EXTRACT:
  case IR_BITCAST:
    return range_of_recast(defining_operand(value, 0), shape.lane_size, depth + MOVE_REFUND);
  case IR_CONVERT:
  case IR_UNPACK_FIRST:
  case IR_UNPACK_SECOND:
    return range_of_resized(defining_operand(value, 0), shape.lane_size, depth);
  case IR_SELECT:
    return either(range_at(defining_operand(value, 1), depth),
                  range_at(defining_operand(value, 2), depth));
  case IR_SHR: {
    if (!uniform_constant(defining_operand(value, 1), &count) || count <= 0 ||
        count >= 8L * shape.lane_size)
      return anything;
    struct range a = range_at(defining_operand(value, 0), depth);
    if (shape.kind == IR_UNSIGNED && a.low < 0)
      return (struct range){0, range_of_type(IR_SIGNED, shape.lane_size).high >> (count - 1)};
    return (struct range){a.low >> count, a.high >> count};
  }
  case IR_ADD:
  case IR_SUB:
  case IR_MUL:
  case IR_AND:
  case IR_MIN:
  case IR_MAX:
    return range_of_pair(op, shape, range_at(defining_operand(value, 0), depth),
                         range_at(defining_operand(value, 1), depth));
  default: return anything;
  }
}

static struct range range_at(ir_value value, unsigned depth)
{
  struct ir_shape shape = shape_of(value);
  if (ir_is_constant(value))
    return range_of_constant(value, shape);
  struct range all = range_of_type(IR_SIGNED, shape.lane_size);
  struct range range = depth >= STEP ? range_of_result(value, shape, depth - STEP) : all;
  return range_contains(all, range) ? range : all;
}

struct range signed_range(ir_value value) { return range_at(value, MAX_DEPTH); }

bool orders_as_signed(ir_value value)
{
  struct ir_shape shape = shape_of(value);
  if (shape.kind != IR_UNSIGNED)
    return shape.kind == IR_SIGNED;
  ir_value other = defining_operand(value, 1);
  return signed_range(defining_operand(value, 0)).low >= 0 &&
         (!shape_of(other).is_vector || signed_range(other).low >= 0);
}

bool is_known_mask(ir_value value)
{
  return is_integer(shape_of(value)) && range_contains((struct range){-1, 0}, signed_range(value));
}
