#include "tools/fuzzer/expressions.h"

#include <inttypes.h>
#include <stddef.h>

#include "tools/fuzzer/options.h"
#include "tools/fuzzer/random.h"

static const char *const operator_texts[] = {"+",  "-",  "*",  "/", "%",  "&", "|",  "^", "<<",
                                             ">>", "==", "!=", "<", "<=", ">", ">=", "-", "~"};

static const char *literal(Element element, Lane lane)
{
  if (element == F16)
    return format("(f16)%a", lane_to_real(element, lane));
  if (is_float(element))
    return format("%a%s", lane_to_real(element, lane), element == F32 ? "f" : "");
  if (!is_signed(element))
    return format("%" PRIu64 "%s", lane, lane > INT32_MAX ? "u" : "");
  if (element == I64 && lane == sign_bit(I64))
    return "(-0x7fffffffffffffff - 1)";
  return format("%" PRId64, lane_to_integer(element, lane));
}

Value constant(Type type, const Lane *lanes)
{
  Value value = add_node(CONSTANT, type, NULL, NULL, NULL);
  const char *list = NULL;
  for (int i = 0; i < type.lanes; i++) {
    value->lanes[i] = lanes[i] & all_ones(type.element);
    list = append(list, literal(type.element, value->lanes[i]));
  }
  return spell(value, type.is_vector ? "((%s){%s})" : "((%s)%s)", type_name(type), list);
}

static Value progression(Type type, int64_t start, int64_t step)
{
  Lane lanes[MAX_LANES] = {0};
  for (int i = 0; i < type.lanes; i++)
    lanes[i] = lane_from_integer(type.element, start + i * step);
  return constant(type, lanes);
}

Value uniform_constant(Type type, int64_t number) { return progression(type, number, 0); }
Value lane_numbers(Type type) { return progression(type, 0, 1); }

Value int_constant(int number)
{
  return spell(uniform_constant(scalar_of(I32), number), "%d", number);
}

/* C widens a scalar _Float16 to float, which it then refuses to mix with a vector. */
static Value as_operand(Value a, Type type)
{
  if (type.element != F16 || a->type.is_vector == type.is_vector)
    return a;
  if (a->opcode != CONSTANT)
    return splat(a, type.lanes);
  Lane lanes[MAX_LANES] = {0};
  for (int i = 0; i < type.lanes; i++)
    lanes[i] = a->lanes[0];
  return constant(type, lanes);
}

Value binary(Operator op, Value a, Value b)
{
  Type type = a->type.is_vector ? a->type : b->type;
  a = as_operand(a, type);
  b = as_operand(b, type);
  Value result = add_node(COMPUTE, is_comparison(op) ? signed_type(type) : type, a, b, NULL);
  result->op = op;
  result->is_mask = is_comparison(op) || (op >= AND && op <= XOR && a->is_mask && b->is_mask);
  /* C would promote these to int, which can overflow. */
  bool promotes = !type.is_vector && type.element == U16 && op == MULTIPLY;
  const char *text =
      format("(%s%s %s %s)", promotes ? "(u32)" : "", a->text, operator_texts[op], b->text);
  if (type.is_vector && !is_comparison(op))
    return spell(result, "%s", text);
  return spell(result, "((%s)%s%s)", type_name(result->type),
               is_comparison(op) && !type.is_vector ? "-" : "", text);
}

Value unary(Operator op, Value a)
{
  Value result = add_node(COMPUTE, a->type, a, NULL, NULL);
  result->op = op;
  result->is_mask = op == COMPLEMENT && a->is_mask;
  return spell(result, "((%s)%s%s)", type_name(a->type), operator_texts[op], a->text);
}

Value with_number(Operator op, Value a, int64_t number)
{
  bool as_vector = a->type.lanes <= 16 && chance(30);
  return binary(op, a, uniform_constant(as_vector ? a->type : scalar_of(a->type.element), number));
}

Value convert(Value a, Element to)
{
  if (a->type.element == to)
    return a;
  Value result = add_node(CONVERT, with_element(a->type, to), a, NULL, NULL);
  result->is_mask = a->is_mask && is_signed(a->type.element) && !is_float(to);
  if (a->type.is_vector)
    return spell(result, "__builtin_convertvector(%s, %s)", a->text, type_name(result->type));
  return spell(result, "((%s)%s)", type_name(result->type), a->text);
}

Value bitcast(Value a, Type to)
{
  if (same_type(a->type, to))
    return a;
  Value result = add_node(BITCAST, to, a, NULL, NULL);
  result->is_mask = a->is_mask && to.lanes >= a->type.lanes && !is_float(to.element);
  if ((!to.is_vector && is_float(to.element)) || (!a->type.is_vector && is_float(a->type.element)))
    return spell(result, "PUN(%s, %s)", type_name(to), a->text);
  return spell(result, "((%s)%s)", type_name(to), a->text);
}

static Value as_unsigned(Value a) { return bitcast(a, unsigned_type(a->type)); }

Value safe_binary(Operator op, Value a, Value b)
{
  Checkpoint before = checkpoint();
  Value plain = binary(op, a, b);
  Type type = plain->type;
  if (is_float(type.element) || keep_if_defined(before))
    return plain;
  if (op == DIVIDE || op == REMAINDER) {
    /* Neither 0 nor -1. */
    Value divisor = with_number(OR, with_number(AND, b, ~4), 1);
    return binary(op, a, divisor);
  }
  if (op == SHIFT_LEFT || op == SHIFT_RIGHT)
    b = with_number(AND, b, element_bits(type.element) - 1);
  if (op == SHIFT_RIGHT)
    return binary(op, a, b);
  a = as_unsigned(a);
  return bitcast(binary(op, a, as_unsigned(b)), type);
}

Value safe_convert(Value a, Element to)
{
  Checkpoint before = checkpoint();
  Value plain = convert(a, to);
  if (keep_if_defined(before))
    return plain;
  Element from = a->type.element;
  if (!is_float(from))
    return convert(a, to);
  double limit = (double)sign_bit(to) * (is_signed(to) ? 1 : 2);
  /* The limit must itself be finite. */
  if (from == F16 && limit > 0x1p15)
    limit = 0x1p15;
  Lane low = lane_from_real(from, is_signed(to) ? -limit : 0), high = lane_from_real(from, limit);
  a = declare_hidden(a);
  Value above = binary(GREATER_EQUAL, a, constant(scalar_of(from), &low));
  Value in_range = binary(AND, above, binary(LESS, a, constant(scalar_of(from), &high)));
  return convert(bitcast(binary(AND, bitcast(a, in_range->type), in_range), a->type), to);
}

Value conditional(Value condition, Value a, Value b)
{
  Value result = add_node(SELECT, a->type, condition, a, b);
  result->is_mask = a->is_mask && b->is_mask;
  return spell(result, "(%s ? %s : %s)", condition->text, a->text, b->text);
}

Value blend(Value mask, Value a, Value b)
{
  Type type = a->type;
  if (!type.is_vector || (enabled(WITH_CXX) && chance(70)))
    return conditional(mask, a, b);
  mask = declare_hidden(bitcast(mask, is_float(type.element) ? signed_type(type) : type));
  a = bitcast(a, mask->type);
  b = bitcast(b, mask->type);
  if (chance(35))
    return bitcast(binary(XOR, b, binary(AND, binary(XOR, a, b), mask)), type);
  Value on = binary(AND, mask, a);
  Value off = binary(AND, unary(COMPLEMENT, mask), b);
  return bitcast(binary(chance(85) ? OR : XOR, on, off), type);
}

Value extremum(Operator op, Value a, Value b)
{
  Value mask = binary(op, a, b);
  /* Uncast, the front ends see the idiom. */
  if (!a->type.is_vector || enabled(WITH_CXX))
    return conditional(spell(mask, "%s %s %s", a->text, operator_texts[op], b->text), a, b);
  return blend(mask, a, b);
}

static const char *origin_text(Origin origin)
{
  const Node *value = origin.value;
  if (value->opcode == CONSTANT && value->type.is_vector)
    return literal(value->type.element, value->lanes[origin.lane]);
  return value->type.is_vector ? format("%s[%d]", value->text, origin.lane) : value->text;
}

Value extract(Value vector, int lane)
{
  Value result = add_assembly(scalar_of(vector->type.element), &(Origin){vector, lane});
  return spell(result, "%s[%d]", vector->text, lane);
}

Value extract_at(Value vector, Value index)
{
  Value result = add_node(SHUFFLE, scalar_of(vector->type.element), vector, NULL, index);
  return spell(result, "%s[%s]", vector->text, index->text);
}

void set_lane(Value variable, Value index, Value scalar)
{
  add_node(SET_LANE, scalar->type, variable, index, scalar);
  emit("%s[%s] = %s;", variable->text, index->text, scalar->text);
}

Value construct(Type type, const Origin *origins)
{
  const char *list = NULL;
  for (int i = 0; i < type.lanes; i++)
    list = append(list, origin_text(origins[i]));
  return spell(add_assembly(type, origins), "((%s){%s})", type_name(type), list);
}

Value splat(Value scalar, int lanes)
{
  Type type = vector_of(scalar->type.element, lanes);
  if (is_float(type.element) ? type.element != F16 && chance(25) : lanes > 16 || chance(50)) {
    Value zero = spell(uniform_constant(type, 0), "((%s){0})", type_name(type));
    /* Adding zero to a float would change -0. */
    return is_float(type.element) ? binary(SUBTRACT, scalar, zero) : binary(ADD, zero, scalar);
  }
  Origin origins[MAX_LANES];
  scalar = declare_hidden(scalar);
  for (int i = 0; i < MAX_LANES; i++)
    origins[i] = (Origin){scalar, 0};
  return construct(type, origins);
}

Value add_permutation(Value a, Value b, const int *selector, int lanes)
{
  Origin origins[MAX_LANES] = {0};
  int count = a->type.lanes;
  for (int i = 0; i < lanes; i++)
    origins[i] = (Origin){b && selector[i] >= count ? b : a, selector[i] % count};
  Value result = add_assembly(vector_of(a->type.element, lanes), origins);
  result->is_mask = a->is_mask && (!b || b->is_mask);
  return result;
}

/* Repeating an expression for each lane would make the text grow exponentially. */
static Value as_variable(Value a)
{
  return !a || a->opcode == COPY || a->opcode == CONSTANT ? a : declare_hidden(a);
}

Value permute(Value a, Value b, const int *selector, int lanes)
{
  bool can_shuffle = lanes == a->type.lanes;
  bool by_lanes = (lanes <= 16 && chance(15)) || (!can_shuffle && !enabled(WITH_SHUFFLEVECTOR));
  /* GCC keeps such a selector in bytes, which cannot index two inputs of 256 lanes. */
  by_lanes |= b && (lanes == MAX_LANES || a->type.lanes == MAX_LANES);
  a = as_variable(a);
  b = as_variable(b);
  Value result = add_permutation(a, b, selector, lanes);
  const char *list = NULL;
  if (by_lanes) {
    for (int i = 0; i < lanes; i++)
      list = append(list, origin_text(result->origins[i]));
    return spell(result, "((%s){%s})", type_name(result->type), list);
  }
  for (int i = 0; i < lanes; i++)
    list = append(list, format("%d", b ? selector[i] : selector[i] % a->type.lanes));
  if (can_shuffle && (!enabled(WITH_SHUFFLEVECTOR) || chance(60)))
    return spell(result, "__builtin_shuffle(%s, (%s){%s})", b ? append(a->text, b->text) : a->text,
                 type_name(unsigned_type(a->type)), list);
  return spell(result, "__builtin_shufflevector(%s, %s, %s)", a->text, (b ? b : a)->text, list);
}

Value variable_permute(Value a, Value b, Value indices)
{
  return spell(add_node(SHUFFLE, a->type, a, b, indices), "__builtin_shuffle(%s, %s)",
               b ? append(a->text, b->text) : a->text, indices->text);
}

Value coerce(Value a, Type to)
{
  if (same_type(a->type, to))
    return a;
  if (!a->type.is_vector) {
    Value scalar = safe_convert(a, to.element);
    return to.is_vector ? splat(scalar, to.lanes) : scalar;
  }
  if (!to.is_vector)
    return safe_convert(extract(as_variable(a), below(a->type.lanes)), to.element);
  if (a->type.lanes == to.lanes && (type_size(a->type) != type_size(to) || chance(50)))
    return safe_convert(a, to.element);
  if (type_size(a->type) == type_size(to))
    return bitcast(a, to);
  int lanes = type_size(to) / element_size(a->type.element);
  if (lanes == 0)
    return coerce(coerce(a, scalar_of(to.element)), to);
  int selector[MAX_LANES];
  int start = below(a->type.lanes) / lanes * lanes;
  for (int i = 0; i < MAX_LANES; i++)
    selector[i] = start + i;
  return bitcast(permute(a, NULL, selector, lanes), to);
}
