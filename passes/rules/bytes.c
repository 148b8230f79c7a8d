/* x86 cannot shift, multiply or divide bytes, and GCC widens them all first. Here each pair stays
   in its 2-byte lane. */
#include "passes/rules/idioms.h"

#include "plugin/ir/cpu.h"

static ir_value pairs_of(ir_builder at, enum ir_kind kind, ir_value bytes)
{
  return ir_build_bitcast(at, type_of_lanes(kind, 2, shape_of(bytes).size), bytes);
}

/* In each byte, the low bits of `bits` shifted by `count`. */
static ir_value shifted_bits(ir_stmt stmt, enum ir_op op, int64_t bits, ir_value count)
{
  ir_builder at = outside_loop_if_possible(count, stmt);
  ir_value shifted = binary(at, op, ir_constant(unsigned_type(4), bits), count);
  return splat(at, convert(at, unsigned_type(1), shifted), shape_of(ir_result(stmt)).lanes);
}

/* One constant has only eight results. */
static ir_value shifted_by_table(ir_builder at, enum ir_op op, ir_value bytes, ir_value counts)
{
  static const char *const names[] = {"pshufb128", "pshufb256", "pshufb512_mask"};
  int64_t number, table[IR_MAX_LANES];
  if (!ir_target_cpu().has_ssse3 || !uniform_constant(bytes, &number) || ir_is_constant(counts))
    return NO_VALUE;
  for (unsigned i = shape_of(bytes).lanes; i-- > 0;)
    table[i] = op == IR_SHL ? number * (1 << i % BLOCK) : number >> i % BLOCK;
  return call_on_pieces(at, names, ir_constant_from_lanes(ir_type_of(bytes), table), counts);
}

static ir_value shifted(ir_stmt stmt, enum ir_op op, ir_value bytes, ir_value count)
{
  ir_builder at = ir_before(stmt);
  bool keeps_sign = op == IR_SHR && shape_of(bytes).kind == IR_SIGNED;
  if (shape_of(count).is_vector) {
    ir_value scalar = splat_scalar(count);
    if (!IR_EXISTS(scalar))
      return shifted_by_table(at, op, bytes, count);
    count = scalar;
  }
  int64_t known;
  if (keeps_sign && is_splat_of(count, 7))
    return spread(at, ir_type_of(bytes), with_number(at, IR_LT, bytes, 0));
  /* GCC has a sequence for each constant count, but doubles bytes again and again. */
  if (uniform_constant(count, &known) && (op == IR_SHR || known < 3 || known > 7))
    return NO_VALUE;

  ir_value moved = binary(at, op, pairs_of(at, IR_UNSIGNED, bytes), count);
  ir_value kept = shifted_bits(stmt, op, UINT8_MAX, count);
  moved = binary(at, IR_AND, ir_build_bitcast(at, ir_type_of(kept), moved), kept);
  if (!keeps_sign)
    return moved;
  ir_value sign = shifted_bits(stmt, op, 0x80, count);
  return binary(at, IR_SUB, binary(at, IR_XOR, moved, sign), sign);
}

static ir_value product(ir_stmt stmt, ir_value a, ir_value b)
{
  /* GCC makes these of a shift and a sum. */
  int64_t factor;
  if (uniform_constant(b, &factor) &&
      (__builtin_popcount((uint8_t)factor) <= 2 || __builtin_popcount((uint8_t)(factor + 1)) <= 1))
    return NO_VALUE;
  ir_builder at = ir_before(stmt), early = outside_loop_if_possible(b, stmt);
  a = pairs_of(at, IR_UNSIGNED, a);
  b = pairs_of(early, IR_UNSIGNED, b);
  ir_value high_factors = with_number(early, IR_SHR, b, 8);
  ir_value low = with_number(at, IR_AND, binary(at, IR_MUL, a, b), UINT8_MAX);
  return binary(at, IR_OR, low,
                binary(at, IR_MUL, with_number(at, IR_AND, a, 0xff00), high_factors));
}

/* Of lanes that each hold one byte's value. The reciprocal's error stays below 1 / 256. */
static ir_value divided(ir_builder at, enum ir_op op, ir_value lanes, int64_t divisor)
{
  ir_type type = ir_type_of(lanes);
  ir_value quotient = build_on_pieces(at, IR_MUL_HIGH, type,
                                      (ir_value[]){lanes, ir_constant(type, 65536 / divisor + 1)});
  if (shape_of(lanes).kind == IR_SIGNED)
    quotient = binary(at, IR_SUB, quotient, with_number(at, IR_SHR, lanes, 15));
  ir_value result = op == IR_DIV
                        ? quotient
                        : binary(at, IR_SUB, lanes, with_number(at, IR_MUL, quotient, divisor));
  return as_integers(at, IR_UNSIGNED, result);
}

static ir_value quotient_or_remainder(ir_builder at, enum ir_op op, ir_value bytes,
                                      ir_value divisors)
{
  enum ir_kind kind = shape_of(bytes).kind;
  int64_t divisor;
  if (!uniform_constant(divisors, &divisor) || divisor < 3 || (divisor & (divisor - 1)) == 0)
    return NO_VALUE;
  ir_value pairs = pairs_of(at, IR_UNSIGNED, bytes);
  ir_value low =
      kind == IR_UNSIGNED
          ? with_number(at, IR_AND, pairs, UINT8_MAX)
          : with_number(at, IR_SHR, as_integers(at, kind, with_number(at, IR_SHL, pairs, 8)), 8);
  low = divided(at, op, low, divisor);
  if (kind == IR_SIGNED)
    low = with_number(at, IR_AND, low, UINT8_MAX);
  ir_value high =
      divided(at, op, with_number(at, IR_SHR, as_integers(at, kind, pairs), 8), divisor);
  return binary(at, IR_OR, low, with_number(at, IR_SHL, high, 8));
}

ir_value bytes_in_pairs(ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  if (shape_of(ir_result(stmt)).lane_size != 1 || !x86_register(ir_result(stmt)))
    return NO_VALUE;
  switch (op) {
  case IR_SHL:
  case IR_SHR: return shifted(stmt, op, ir_operand(stmt, 0), ir_operand(stmt, 1));
  case IR_MUL: return product(stmt, ir_operand(stmt, 0), ir_operand(stmt, 1));
  case IR_DIV:
  case IR_MOD:
    return quotient_or_remainder(ir_before(stmt), op, ir_operand(stmt, 0), ir_operand(stmt, 1));
  default: return NO_VALUE;
  }
}
