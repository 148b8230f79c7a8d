/* The plain operations on lanes whose bits are known. */
#include "passes/language/language.h"

#include <math.h>
#include <string.h>

static term top_bit(struct lane_type type) { return (term)1 << (8 * type.size - 1); }
static term cut(struct lane_type type, term bits) { return bits & (2 * top_bit(type) - 1); }
static term mask(struct lane_type type, bool holds) { return holds ? cut(type, ~(term)0) : 0; }

static bool is_negative(struct lane_type type, term bits)
{
  return type.kind == IR_SIGNED && bits & top_bit(type);
}

static double float_of(struct lane_type type, term bits)
{
  uint64_t whole = (uint64_t)bits;
  uint32_t half = (uint32_t)bits;
  double twice;
  float single;
  memcpy(&twice, &whole, sizeof twice);
  memcpy(&single, &half, sizeof single);
  return type.size == sizeof twice ? twice : single;
}

/* A sum or product of floats rounds to the same by way of a double. */
static term bits_of(struct lane_type type, double number)
{
  float single = (float)number;
  uint64_t whole;
  uint32_t half;
  memcpy(&whole, &number, sizeof whole);
  memcpy(&half, &single, sizeof half);
  return type.size == sizeof number ? whole : half;
}

static bool is_less(struct lane_type type, term a, term b)
{
  if (type.kind == IR_FLOAT)
    return float_of(type, a) < float_of(type, b);
  term flip = type.kind == IR_SIGNED ? top_bit(type) : 0;
  return (a ^ flip) < (b ^ flip);
}

static bool is_equal(struct lane_type type, term a, term b)
{
  return type.kind == IR_FLOAT ? float_of(type, a) == float_of(type, b) : a == b;
}

static term quotient(struct lane_type type, term a, term b)
{
  term dividend = is_negative(type, a) ? cut(type, -a) : a,
       divisor = is_negative(type, b) ? cut(type, -b) : b;
  term magnitude = divisor ? dividend / divisor : 0;
  return is_negative(type, a) != is_negative(type, b) ? -magnitude : magnitude;
}

static double library_result(enum ir_op op, struct lane_type type, double a, double b, double c)
{
  switch (op) {
  case IR_TRUNC: return trunc(a);
  case IR_FLOOR: return floor(a);
  case IR_CEIL: return ceil(a);
  case IR_ROUND:
  case IR_LOUD_ROUND: return round(a);
  case IR_SQRT: return sqrt(a);
  case IR_FMA: return type.size == sizeof a ? fma(a, b, c) : fmaf((float)a, (float)b, (float)c);
  default: return nearbyint(a);
  }
}

static term uncut_result(enum ir_op op, struct lane_type type, term a, term b, term c)
{
  bool is_float = type.kind == IR_FLOAT;
  unsigned bits = 8 * type.size, count = (unsigned)b & (bits - 1), back = -count & (bits - 1);
  if (ir_op_is(op, IR_IS_IN_LIBM))
    return bits_of(
        type, library_result(op, type, float_of(type, a), float_of(type, b), float_of(type, c)));
  switch (op) {
  case IR_ORDERED: return mask(type, is_equal(type, a, a) && is_equal(type, b, b));
  case IR_UNORDERED: return mask(type, !is_equal(type, a, a) || !is_equal(type, b, b));
  case IR_SELECT: return a ? b : c;
  case IR_NEG: return is_float ? a ^ top_bit(type) : -a;
  case IR_NOT: return ~a;
  case IR_ADD: return is_float ? bits_of(type, float_of(type, a) + float_of(type, b)) : a + b;
  case IR_SUB: return is_float ? bits_of(type, float_of(type, a) - float_of(type, b)) : a - b;
  case IR_MUL: return is_float ? bits_of(type, float_of(type, a) * float_of(type, b)) : a * b;
  case IR_DIV: return quotient(type, a, b);
  case IR_AND: return a & b;
  case IR_OR: return a | b;
  case IR_XOR: return a ^ b;
  case IR_MIN: return is_less(type, a, b) ? a : b;
  case IR_MAX: return is_less(type, a, b) ? b : a;
  case IR_SHL: return a << count;
  case IR_SHR: return is_negative(type, a) ? ~(cut(type, ~a) >> count) : a >> count;
  case IR_ROTL: return a << count | a >> back;
  case IR_ROTR: return a >> count | a << back;
  case IR_EQ: return mask(type, is_equal(type, a, b));
  case IR_NE: return mask(type, !is_equal(type, a, b));
  case IR_LT: return mask(type, is_less(type, a, b));
  case IR_LE: return mask(type, is_less(type, a, b) || is_equal(type, a, b));
  default: return uncut_result(ir_swapped_comparison(op), type, b, a, c);
  }
}

static term operation(struct semantics *self, enum ir_op op, struct lane_type type,
                      const term *operands)
{
  (void)self;
  return cut(type, uncut_result(op, type, operands[0], operands[1], operands[2]));
}

static term conversion(struct semantics *self, struct lane_type to, struct lane_type from,
                       term value)
{
  (void)self;
  if (is_negative(from, value))
    value |= ~cut(from, ~(term)0);
  if (to.kind != IR_FLOAT)
    return cut(to, value);
  return bits_of(to, from.kind == IR_SIGNED ? (double)(int64_t)value : (double)(uint64_t)value);
}

static term number(struct semantics *self, struct lane_type type, term bits)
{
  (void)self;
  return cut(type, bits);
}

static term variable(struct semantics *self, enum variable variable, struct lane_type type,
                     unsigned lane)
{
  const struct evaluator *evaluator = (const struct evaluator *)self;
  return cut(type, evaluator->values[variable][lane % evaluator->lanes]);
}

static void require(struct semantics *self, struct lane_type type, term holds)
{
  (void)type;
  ((struct evaluator *)self)->is_undefined |= !holds;
}

void start_evaluator(struct evaluator *evaluator)
{
  *evaluator =
      (struct evaluator){{false, number, variable, operation, conversion, require}, .lanes = 1};
}
