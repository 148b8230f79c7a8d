/* Widens operations on floats, so that they raise the exceptions of the scalar code and no others.

   A lane that is off gets a quiet NaN, which passes silently through a whole chain of arithmetic.
   Comparisons and conversions to integers would signal it, and get zero. */
#include "passes/widen/stage.h"

bool has_instruction_for(const struct body *body, enum ir_op op, ir_type lane)
{
  struct ir_shape shape = ir_shape_of(lane);
  if (op == IR_OPAQUE || !is_number(shape))
    return false;
  ir_type piece = ir_vector_type(lane, body->register_size / shape.size);
  return ir_target_supports(op, piece, piece);
}

static bool rounds_to_whole(enum ir_op op)
{
  return op == IR_FLOOR || op == IR_CEIL || op == IR_TRUNC;
}

bool has_vector_function(const struct body *body, enum ir_op op, ir_type lane)
{
  if (ir_shape_of(lane).kind != IR_FLOAT)
    return false;
  return rounds_to_whole(op) || op == IR_FMIN || op == IR_FMAX || op == IR_COPYSIGN ||
         (ir_op_is(op, IR_NEEDS_SUPPORT) && has_instruction_for(body, op, lane));
}

bool runs_by_lanes(const struct body *body, const struct node *node)
{
  if (node->role == NODE_CALL)
    return node->sets_errno || !has_vector_function(body, node->op, node->type);
  /* GCC's vector sequences for these raise exceptions of their own. */
  return node->op == IR_CONVERT && node->operands[0]->shape.kind == IR_FLOAT &&
         node->shape.kind == IR_UNSIGNED && node->shape.size >= 4 && ir_float_traps();
}

/* The lanes that may raise exceptions; none if all may. */
static ir_value watched_lanes(const struct stage *stage)
{
  return ir_float_traps() ? stage->live : NO_VALUE;
}

static unsigned fraction_bits(unsigned size) { return size == 4 ? 23 : 52; }

static bool is_number_constant(const struct node *node)
{
  int64_t all = low_bits(8 * node->shape.size - 1);
  return is_constant(node) &&
         (constant_of(node) & all) <= (all & ~low_bits(fraction_bits(node->shape.size)));
}

static bool passes_nans(const struct node *node)
{
  enum ir_op op = node->op;
  return node->role == NODE_OPERATION && node->shape.kind == IR_FLOAT &&
         (op == IR_ADD || op == IR_SUB || op == IR_MUL || op == IR_FLOAT_DIV || op == IR_SQRT);
}

static bool has_nans_already(const struct node *operand, const struct node *user)
{
  return passes_nans(operand) && operand->variation == VARYING && operand->block == user->block;
}

static ir_value with_nans(const struct stage *stage, ir_value where, ir_value vector)
{
  ir_builder at = stage->at;
  ir_type type = ir_type_of(vector);
  return ir_build_bitcast(
      at, type, binary(at, IR_OR, as_integers(at, IR_SIGNED, vector), mask_for(at, where, type)));
}

/* One quiet NaN silences the arithmetic, unless the other operand is a signalling one. No result of
   arithmetic is. */
static void silence_by_nans(const struct stage *stage, const struct node *node, ir_value *operands)
{
  ir_value live = watched_lanes(stage);
  bool has_nan = false;
  for (unsigned i = 0; i < node->count; i++)
    has_nan |= has_nans_already(node->operands[i], node);
  for (unsigned i = 0; IR_EXISTS(live) && i < node->count; i++) {
    const struct node *operand = node->operands[i];
    if (has_nans_already(operand, node) ||
        (passes_nans(node) && (is_number_constant(operand) || (has_nan && passes_nans(operand)))))
      continue;
    operands[i] = with_nans(stage, inverted(stage->at, live), operands[i]);
    has_nan = true;
  }
}

static void silence_by_zeros(const struct stage *stage, const struct node *node, ir_value lanes,
                             ir_value *operands)
{
  for (unsigned i = 0; i < node->count; i++)
    if (node->operands[i]->shape.kind != IR_FLOAT || !is_number_constant(node->operands[i]))
      operands[i] = keep_lanes(stage, lanes, operands[i]);
}

/* A target may do a quiet comparison of vectors by the opposite, signalling one. */
static ir_value build_comparison(const struct stage *stage, const struct node *node,
                                 ir_value *operands)
{
  enum ir_op op = node->op;
  silence_by_zeros(stage, node, watched_lanes(stage), operands);
  enum ir_op ordered = op == IR_UNLT   ? IR_LT
                       : op == IR_UNLE ? IR_LE
                       : op == IR_UNGT ? IR_GT
                       : op == IR_UNGE ? IR_GE
                       : op == IR_UNEQ ? IR_EQ
                                       : IR_OPAQUE;
  if (ir_is_plain_comparison(op) || !ir_float_traps())
    return compare(stage, op, operands[0], operands[1]);
  ir_value numbers = NO_VALUE;
  for (unsigned i = 0; i < 2; i++)
    if (!is_number_constant(node->operands[i]))
      numbers = both(stage->at, numbers, compare(stage, IR_EQ, operands[i], operands[i]));
  if (ordered == IR_OPAQUE)
    return op == IR_ORDERED ? numbers : inverted(stage->at, numbers);
  silence_by_zeros(stage, node, numbers, operands);
  ir_value holds = compare(stage, ordered, operands[0], operands[1]);
  return binary(stage->at, IR_OR, inverted(stage->at, numbers), holds);
}

/* fmin and fmax prefer a number to a NaN, without an exception. */
static ir_value build_extreme(const struct stage *stage, const struct node *node,
                              ir_value *operands)
{
  silence_by_zeros(stage, node, watched_lanes(stage), operands);
  ir_value a = operands[0], b = operands[1], numbers = NO_VALUE;
  if (!is_number_constant(node->operands[0]))
    a = blend(stage, compare(stage, IR_EQ, a, a), a, b);
  if (!is_number_constant(node->operands[1]))
    b = blend(stage, compare(stage, IR_EQ, b, b), b, a);
  if (!is_number_constant(node->operands[0]) && !is_number_constant(node->operands[1]))
    numbers = compare(stage, IR_EQ, a, a);
  ir_value left = keep_lanes(stage, numbers, a), right = keep_lanes(stage, numbers, b);
  return choose(stage->at, binary(stage->at, node->op == IR_FMIN ? IR_LT : IR_GT, left, right), a,
                b);
}

/* Clears the bits after the point, having first carried out of them where the result is further
   from zero. A conversion to an integer would raise the inexact exception. */
static ir_value build_whole(const struct stage *stage, enum ir_op op, ir_value value)
{
  ir_builder at = stage->at;
  unsigned size = shape_of(value).lane_size, width = fraction_bits(size);
  int64_t bias = size == 4 ? 127 : 1023, all = low_bits(8 * size - 1);
  ir_value bits = as_integers(at, IR_SIGNED, value), amount = with_number(at, IR_AND, bits, all);
  ir_type type = ir_type_of(bits);
  ir_value exponent = with_number(at, IR_SHR, amount, width);
  ir_value is_small = compare(stage, IR_LT, exponent, ir_constant(type, bias));
  ir_value places = binary(at, IR_SUB, ir_constant(type, bias + width), exponent);
  ir_value has_point =
      binary(at, IR_AND, inverted(at, is_small), compare(stage, IR_GT, places, zero(type)));
  ir_value unit = build_wrapping(
      at, IR_SHL, type, (ir_value[]){ir_constant(type, 1), binary(at, IR_AND, places, has_point)});
  ir_value fraction = with_number(at, IR_ADD, unit, -1),
           small = with_number(at, IR_AND, bits, ~all);
  if (op != IR_TRUNC) {
    ir_value away = compare(stage, op == IR_FLOOR ? IR_LT : IR_GE, bits, zero(type));
    ir_value is_one = binary(at, IR_AND, away, compare(stage, IR_GT, amount, zero(type)));
    small = binary(at, IR_OR, small, with_number(at, IR_AND, is_one, bias << width));
    bits = build_wrapping(at, IR_ADD, type, (ir_value[]){bits, binary(at, IR_AND, fraction, away)});
  }
  ir_value large = binary(at, IR_AND, bits, inverted(at, fraction));
  return ir_build_bitcast(at, ir_type_of(value), blend(stage, is_small, small, large));
}

static ir_value build_copysign(ir_builder at, ir_value value, ir_value sign)
{
  int64_t all = low_bits(lane_bits(value) - 1);
  ir_value amount = with_number(at, IR_AND, as_integers(at, IR_SIGNED, value), all);
  ir_value top = with_number(at, IR_AND, as_integers(at, IR_SIGNED, sign), ~all);
  return ir_build_bitcast(at, ir_type_of(value), binary(at, IR_OR, amount, top));
}

static ir_value build_conversion_of(const struct stage *stage, const struct node *node,
                                    ir_value value)
{
  struct node *source = node->operands[0];
  if (node->is_narrowed) {
    struct node narrow = *source;
    narrow.type = ir_scalar_type(IR_SIGNED, 4);
    narrow.is_guarded = false;
    narrow.scalar.value = as_scalar(stage->at, narrow.type, source->scalar.value);
    value = vector_of(stage, &narrow);
  }
  bool is_exact = is_integer(source->shape) && shape_of(value).lane_size < node->shape.size;
  if (!is_exact)
    value = keep_lanes(stage, watched_lanes(stage), value);
  return build_unary(stage->at, IR_CONVERT, lanes_type(stage, node->type), value);
}

ir_value build_float_operation(const struct stage *stage, const struct node *node)
{
  enum ir_op op = node->op;
  ir_value operands[IR_MAX_ARGUMENTS] = {NO_VALUE};
  for (unsigned i = 0; i < node->count; i++)
    operands[i] = vector_of(stage, node->operands[i]);
  if (ir_is_comparison(op))
    return convert(stage->at, mask_type(stage), build_comparison(stage, node, operands));
  if (op == IR_CONVERT)
    return build_conversion_of(stage, node, operands[0]);
  if (op == IR_COPYSIGN)
    return build_copysign(stage->at, operands[0], operands[1]);
  if (rounds_to_whole(op) && !has_instruction_for(stage->body, op, node->type))
    return build_whole(stage, op, operands[0]);
  if ((op == IR_FMIN || op == IR_FMAX) && !has_instruction_for(stage->body, op, node->type))
    return build_extreme(stage, node, operands);
  if (op == IR_MIN || op == IR_MAX)
    silence_by_zeros(stage, node, watched_lanes(stage), operands);
  else if (op != IR_NEG && op != IR_ABS && op != IR_BARRIER)
    silence_by_nans(stage, node, operands);
  return ir_build(stage->at, op, lanes_type(stage, node->type), operands);
}
