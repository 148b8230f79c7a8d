/* Widens operations on floats, so that they raise the exceptions of the scalar code and no others.

   A lane that is off gets a quiet NaN, which passes silently through a whole chain of arithmetic.
   Comparisons and conversions to integers would signal it, and get zero. */
#include "passes/widen/stage.h"

/* The lanes that may raise exceptions; none if all may. */
static ir_value watched_lanes(const struct stage *stage)
{
  return ir_float_traps() ? stage->live : NO_VALUE;
}

ir_value with_nans(const struct stage *stage, ir_value live, ir_value vector)
{
  if (!IR_EXISTS(live))
    return vector;
  ir_builder at = stage->at;
  ir_type type = ir_type_of(vector);
  ir_value off = mask_for(at, inverted(at, live), type);
  return ir_build_bitcast(at, type, binary(at, IR_OR, as_integers(at, IR_SIGNED, vector), off));
}

/* One quiet NaN silences the arithmetic, unless another operand is a signalling one. A fused
   product must have it in a factor. */
static void silence_by_nans(const struct stage *stage, const struct node *node, ir_value *operands)
{
  ir_value live = watched_lanes(stage);
  bool has_nan = false;
  unsigned best = 0;
  for (unsigned i = 0; i < node->count; i++) {
    const struct node *operand = node->operands[i];
    bool is_nan = has_nans(operand, node->block);
    if (!is_nan && !is_quiet(operand, node->block)) {
      operands[i] = with_nans(stage, live, operands[i]);
      is_nan = true;
    }
    has_nan |= is_nan && i < 2;
    /* A product stays next to its sum, to be fused, and a uniform operand is ready early. */
    if (i == 1 && (is_operation(node->operands[0], IR_MUL) || operand->variation == UNIFORM))
      best = i;
  }
  if (has_nan)
    return;
  if (node->count == 2 && node->operands[0] == node->operands[1])
    operands[0] = operands[1] = with_nans(stage, live, operands[0]);
  else
    operands[best] = with_nans(stage, live, operands[best]);
}

/* For an operation that raises an exception only for a signalling NaN or, if it `orders`, any. */
static void silence_by_zeros(const struct stage *stage, const struct node *node, bool orders,
                             ir_value *operands)
{
  for (unsigned i = 0; i < node->count; i++)
    if (!(orders ? is_ordered : is_quiet)(node->operands[i], node->block))
      operands[i] = keep_lanes(stage, watched_lanes(stage), operands[i]);
}

/* A target may do a quiet comparison of vectors by the opposite, signalling one. */
static ir_value build_comparison(const struct stage *stage, const struct node *node,
                                 ir_value *operands)
{
  static const enum ir_op ordered[IR_OP_COUNT] = {[IR_UNLT] = IR_LT,
                                                  [IR_UNLE] = IR_LE,
                                                  [IR_UNGT] = IR_GT,
                                                  [IR_UNGE] = IR_GE,
                                                  [IR_UNEQ] = IR_EQ};
  enum ir_op op = node->op;
  silence_by_zeros(stage, node, ir_is_order(op), operands);
  if (ir_is_plain_comparison(op) || !ir_float_traps())
    return compare(stage, op, operands[0], operands[1]);
  ir_value numbers = ir_constant(with_integer_lanes(ir_type_of(operands[0]), IR_SIGNED), -1);
  for (unsigned i = 0; i < 2; i++) {
    if (!is_never_nan(node->operands[i])) {
      ir_value is_number = compare(stage, IR_EQ, operands[i], operands[i]);
      operands[i] = keep_lanes(stage, is_number, operands[i]);
      numbers = both(stage->at, numbers, is_number);
    }
  }
  if (ordered[op] == IR_OPAQUE)
    return op == IR_ORDERED ? numbers : inverted(stage->at, numbers);
  ir_value holds = compare(stage, ordered[op], operands[0], operands[1]);
  return binary(stage->at, IR_OR, inverted(stage->at, numbers), holds);
}

/* Where the second operand is a number, it can stand in for a NaN in the first. */
static ir_value build_extreme(const struct stage *stage, const struct node *node,
                              ir_value *operands)
{
  ir_type type = ir_type_of(operands[0]);
  ir_type piece = with_lanes(type, stage->body->register_size / node->shape.size);
  if (!is_never_nan(node->operands[1]) || ir_target_supports(node->op, piece, piece))
    return ir_build(stage->at, node->op, type, operands);
  if (!is_never_nan(node->operands[0]) && ir_float_traps())
    operands[0] =
        blend(stage, compare(stage, IR_EQ, operands[0], operands[0]), operands[0], operands[1]);
  return ir_build(stage->at, node->op == IR_FMIN ? IR_LESSER : IR_GREATER, type, operands);
}

/* GCC's own sequence raises the invalid exception. Taking the top bit off is exact. */
static ir_value build_unsigned(const struct stage *stage, ir_type type, ir_value value)
{
  ir_builder at = stage->at;
  unsigned size = shape_of(value).lane_size, bits = 8 * ir_shape_of(type).lane_size;
  int64_t top = size == 4 ? (int64_t)(126 + bits) << 23 : (int64_t)(1022 + bits) << 52;
  ir_value half = ir_constant(ir_type_of(value), top), is_high = compare(stage, IR_GE, value, half);
  ir_value rest = binary(at, IR_SUB, value, keep_lanes(stage, is_high, half));
  ir_value low = as_integers(
      at, IR_UNSIGNED, build_unary(at, IR_CONVERT, with_integer_lanes(type, IR_SIGNED), rest));
  return binary(
      at, IR_XOR, low,
      keep_lanes(stage, is_high, ir_constant(type, (int64_t)(UINT64_C(1) << (bits - 1)))));
}

static ir_value build_conversion_of(const struct stage *stage, const struct node *node,
                                    ir_value value)
{
  struct node *source = node->operands[0];
  ir_type type = lanes_type(stage, node->type);
  if (node->is_narrowed)
    value = narrow_lanes_of(stage, source);
  bool is_exact = is_integer(source->shape) && shape_of(value).lane_size < node->shape.size;
  if (!is_exact)
    value = keep_lanes(stage, watched_lanes(stage), value);
  if (node->chosen_by) {
    ir_value test = vector_of(stage, node->chosen_by->operands[0]);
    const struct node *arm = node->chosen_by->operands[1];
    bool if_true = arm == node || (arm->count && arm->operands[0] == node);
    value = keep_lanes(stage, if_true ? test : inverted(stage->at, test), value);
  }
  if (node->shape.kind == IR_UNSIGNED && node->shape.size >= 4 && ir_float_traps())
    return build_unsigned(stage, type, value);
  return build_unary(stage->at, IR_CONVERT, type, value);
}

ir_value build_float_operation(const struct stage *stage, const struct node *node)
{
  enum ir_op op = node->op;
  ir_value operands[IR_MAX_ARGUMENTS] = {NO_VALUE};
  for (unsigned i = 0; i < node->count; i++)
    operands[i] = vector_of(stage, node->operands[i]);
  note_signals(node);
  if (ir_is_comparison(op))
    return convert(stage->at, mask_type(stage), build_comparison(stage, node, operands));
  if (op == IR_CONVERT)
    return build_conversion_of(stage, node, operands[0]);
  if (passes_nans(node))
    silence_by_nans(stage, node, operands);
  else if (op != IR_NEG && op != IR_ABS && op != IR_BARRIER && op != IR_COPYSIGN)
    silence_by_zeros(stage, node, op == IR_MIN || op == IR_MAX, operands);
  if (op == IR_FMIN || op == IR_FMAX)
    return build_extreme(stage, node, operands);
  ir_type type = lanes_type(stage, node->type);
  ir_value result = ir_build(stage->at, op, type, operands);
  return node->is_unfused ? build_unary(stage->at, IR_BARRIER, type, result) : result;
}
