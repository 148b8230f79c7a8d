/* Divides each lane by a constant of its own, as the high half of a product.

     x / {1000, 100, 10, 1}

   GCC does so only where all lanes need the same steps, and otherwise divides scalars. Bytes stay
   in their pairs where the target would have to widen them, even for one divisor. Signed lanes
   divide their magnitudes. It declines a divisor of 0, which must trap. */
#include "passes/rules/rewrites.h"

#include "passes/operation/build.h"
#include "passes/operation/costs.h"

struct reciprocal {
  int64_t factor, shift;
};

/* Finds `factor` of `bits` bits, so that n / divisor is n * factor >> (bits + shift) for each n up
   to `most`. That holds while the factor's excess, times n, stays below one unit. */
static bool find_reciprocal(uint64_t divisor, uint64_t most, int bits, struct reciprocal *found)
{
  for (int shift = 0; UINT64_C(1) << shift < divisor; shift++) {
    uint64_t unit = UINT64_C(1) << (bits + shift), factor = (unit - 1) / divisor + 1;
    *found = (struct reciprocal){(int64_t)factor, shift};
    if ((factor * divisor - unit) * most < unit)
      return true;
  }
  return false;
}

/* One more bit always suffices. The factor is given without it. */
static struct reciprocal long_reciprocal(uint64_t divisor, int bits)
{
  int length = 64 - __builtin_clzll(divisor - 1);
  uint64_t excess = (UINT64_C(1) << length) - divisor;
  return (struct reciprocal){(int64_t)((excess << bits) / divisor + 1), length - 1};
}

/* For unsigned lanes of 2 or 4 bytes, none above `most`. */
static ir_value quotients(ir_builder at, ir_value lanes, const int64_t *divisors, uint64_t most)
{
  ir_type type = ir_type_of(lanes);
  unsigned count = shape_of(lanes).lanes;
  int bits = lane_bits(lanes);
  struct reciprocal found[IR_MAX_LANES] = {{0, 0}};
  bool is_long = false;
  for (unsigned i = 0; i < count; i++)
    is_long |= divisors[i] > 1 && !find_reciprocal(divisors[i], most, bits, &found[i]);

  int64_t factors[IR_MAX_LANES], shifts[IR_MAX_LANES], kept[IR_MAX_LANES];
  for (unsigned i = 0; i < count; i++) {
    /* A divisor of 1 gives 0 at first, in either form. */
    if (is_long)
      found[i] =
          divisors[i] > 1 ? long_reciprocal(divisors[i], bits) : (struct reciprocal){0, bits - 1};
    factors[i] = found[i].factor;
    shifts[i] = found[i].shift;
    kept[i] = -(divisors[i] == 1);
  }

  ir_value result = binary(at, IR_MUL_HIGH, lanes, ir_constant_from_lanes(type, factors));
  /* Half the sum of the two, which would overflow. */
  if (is_long)
    result =
        binary(at, IR_ADD, result, with_number(at, IR_SHR, binary(at, IR_SUB, lanes, result), 1));
  ir_value counts = ir_constant_from_lanes(type, shifts), ones = ir_constant_from_lanes(type, kept);
  if (!is_splat_of(counts, 0))
    result = binary(at, IR_SHR, result, counts);
  return is_splat_of(ones, 0) ? result : binary(at, IR_OR, result, binary(at, IR_AND, lanes, ones));
}

static ir_value divided(ir_builder at, enum ir_op op, ir_value lanes, const int64_t *divisors,
                        uint64_t most)
{
  ir_value result = quotients(at, lanes, divisors, most);
  if (op == IR_DIV)
    return result;
  result = binary(at, IR_MUL, result, ir_constant_from_lanes(ir_type_of(lanes), divisors));
  return binary(at, IR_SUB, lanes, result);
}

/* Each pair stays in its 2-byte lane. */
static ir_value divided_bytes(ir_builder at, enum ir_op op, ir_value bytes, const int64_t *divisors)
{
  unsigned size = shape_of(bytes).size;
  int64_t low[IR_MAX_LANES / 2] = {0}, high[IR_MAX_LANES / 2] = {0};
  for (unsigned i = 0; i < size; i++)
    (i % 2 == ir_big_endian() ? low : high)[i / 2] = divisors[i];
  ir_value pairs = ir_build_bitcast(at, type_of_lanes(IR_UNSIGNED, 2, size), bytes);
  ir_value lower = divided(at, op, with_number(at, IR_AND, pairs, UINT8_MAX), low, UINT8_MAX);
  ir_value upper = divided(at, op, with_number(at, IR_SHR, pairs, 8), high, UINT8_MAX);
  return ir_build_bitcast(at, ir_type_of(bytes),
                          binary(at, IR_OR, lower, with_number(at, IR_SHL, upper, 8)));
}

/* GCC shifts for powers of two, where each lane can have its own count. */
static bool is_done_by_shifts(ir_value divisors)
{
  for (unsigned lane = shape_of(divisors).lanes; lane-- > 0;)
    if (__builtin_popcountll(ir_constant_lane(divisors, lane)) != 1)
      return false;
  ir_type type = ir_type_of(divisors);
  ir_type piece = with_lanes(type, register_size(type) / shape_of(divisors).lane_size);
  return IR_EXISTS(splat_scalar(divisors)) || ir_target_supports(IR_SHR, piece, piece);
}

static bool should_multiply(ir_value divisors)
{
  struct ir_shape shape = shape_of(divisors);
  int64_t same;
  if (!is_integer(shape) || shape.lane_size > 4 || !ir_is_constant(divisors) ||
      register_size(ir_type_of(divisors)) < narrowest_register())
    return false;
  for (unsigned lane = 0; lane < shape.lanes; lane++)
    if (ir_constant_lane(divisors, lane) == 0)
      return false;
  ir_type multiplied = type_of_lanes(IR_UNSIGNED, max_unsigned(shape.lane_size, 2), shape.size);
  unsigned own = operation_cost(IR_MUL_HIGH, ir_type_of(divisors), 0),
           ours = operation_cost(IR_MUL_HIGH, multiplied, 0);
  bool gains = shape.size < BLOCK || (shape.lane_size == 1 ? own > 4 * ours : 2 * own > 3 * ours);
  if (uniform_constant(divisors, &same) && (same < 0 || !gains))
    return false;
  return IR_EXISTS(place_operation(IR_MUL_HIGH, multiplied, 0).operand) &&
         !IR_EXISTS(place_operation(IR_DIV, ir_type_of(divisors), 0).operand) &&
         !is_done_by_shifts(divisors);
}

/* GCC's own steps shift the sign in twice, which is dear for some lanes, and ignore the range. */
static ir_value divided_by_power(ir_stmt stmt, enum ir_op op)
{
  ir_value dividend = ir_operand(stmt, 0);
  ir_type type = ir_type_of(dividend);
  int64_t divisor;
  if (shape_of(dividend).kind != IR_SIGNED || register_size(type) < BLOCK ||
      !uniform_constant(ir_operand(stmt, 1), &divisor) || divisor < 2 || divisor & (divisor - 1))
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  int shift = __builtin_ctzll((uint64_t)divisor);
  if (signed_range(dividend).low >= 0)
    return op == IR_DIV ? with_number(at, IR_SHR, as_integers(at, IR_UNSIGNED, dividend), shift)
                        : with_number(at, IR_AND, dividend, divisor - 1);
  if (operation_cost(IR_SHR, type, WITH_CONSTANT) <= 2 * operation_cost(IR_LT, type, 0))
    return NO_VALUE;
  ir_value negative = spread(at, type, with_number(at, IR_LT, dividend, 0));
  ir_value raised =
      divisor == 2 ? binary(at, IR_SUB, dividend, negative)
                   : binary(at, IR_ADD, dividend, with_number(at, IR_AND, negative, divisor - 1));
  return op == IR_DIV ? with_number(at, IR_SHR, raised, shift)
                      : binary(at, IR_SUB, dividend, with_number(at, IR_AND, raised, -divisor));
}

ir_value division_by_constants(ir_stmt stmt, const struct options *options)
{
  (void)options;
  enum ir_op op = ir_opcode(stmt);
  ir_value shifted = op == IR_DIV || op == IR_MOD ? divided_by_power(stmt, op) : NO_VALUE;
  if (IR_EXISTS(shifted))
    return shifted;
  if ((op != IR_DIV && op != IR_MOD) || !should_multiply(ir_operand(stmt, 1)))
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  ir_value dividend = ir_operand(stmt, 0), lanes = as_integers(at, IR_UNSIGNED, dividend);
  struct ir_shape shape = shape_of(dividend);
  ir_type type = ir_type_of(lanes);
  int64_t magnitudes[IR_MAX_LANES] = {0}, flips[IR_MAX_LANES];
  for (unsigned lane = 0; lane < shape.lanes; lane++) {
    int64_t divisor = ir_constant_lane(ir_operand(stmt, 1), lane);
    magnitudes[lane] = divisor < 0 ? -divisor : divisor;
    flips[lane] = -(divisor < 0 && op == IR_DIV);
  }

  struct range range = signed_range(dividend);
  uint64_t most = range.low >= 0 ? range.high : low_bits(lane_bits(lanes));
  ir_value signs = ir_constant_from_lanes(type, flips);
  if (range.low < 0 && shape.kind == IR_SIGNED) {
    ir_value negative = spread(at, type, with_number(at, IR_LT, dividend, 0));
    most = range.high > -range.low ? range.high : -range.low;
    lanes = flip_and_subtract(at, lanes, negative);
    signs = is_splat_of(signs, 0) ? negative : binary(at, IR_XOR, negative, signs);
  }
  ir_value result = shape.lane_size == 1 ? divided_bytes(at, op, lanes, magnitudes)
                                         : divided(at, op, lanes, magnitudes, most);
  return is_splat_of(signs, 0) ? result : flip_and_subtract(at, result, signs);
}
