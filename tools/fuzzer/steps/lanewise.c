/* Steps that treat each lane alike: operators, selects and conversions. */
#include "tools/fuzzer/steps/steps.h"

void step_arithmetic(void)
{
  Value a = pick_vector();
  Element element = a->type.element;
  if (chance(15)) {
    declare(unary(is_float(element) || chance(50) ? NEGATE : COMPLEMENT, a));
    return;
  }
  for (int count = chance(70) ? 1 : 2; count > 0; count--) {
    Operator op = random_operator(element);
    Value b = chance(85) ? pick_partner(a) : pick(scalar_of(element));
    a = declare(chance(50) ? safe_binary(op, a, b) : safe_binary(op, b, a));
  }
}

/* Shift counts in range, in any form. */
static Value shift_count(Type type)
{
  int bits = element_bits(type.element);
  int step = chance(50) ? 8 : 1;
  Type count_type = chance(55) ? scalar_of(type.element) : type;
  if (chance(35))
    return declare_hidden(with_number(AND, pick(count_type), bits - 1));
  Lane counts[MAX_LANES] = {0};
  bool uniform = chance(40);
  for (int i = 0; i < count_type.lanes; i++)
    counts[i] = uniform && i > 0 ? counts[0] : (Lane)step * below(bits / step);
  if (uniform && !counts[0])
    return uniform_constant(count_type, chance(50) ? 1 : bits - 1);
  return constant(count_type, counts);
}

void step_shift(void)
{
  Value a = pick_integer_vector();
  Value count = shift_count(a->type);
  if (chance(15))
    a = uniform_constant(a->type, chance(50) ? 1 : (int64_t)random_lane(a->type.element, ANY));
  /* A scalar count need not have the element's type. */
  if (!count->type.is_vector && chance(50))
    count = spell(add_node(COPY, count->type, count, NULL, NULL), "((%s)(int)%s)",
                  type_name(count->type), count->text);
  declare(safe_binary(chance(45) ? SHIFT_LEFT : SHIFT_RIGHT, a, count));
}

void step_rotate(void)
{
  Value a = pick_vector();
  /* Now and then the right shift is arithmetic, and the whole is no rotate. */
  Type type = unsigned_type(a->type), right_type = chance(90) ? type : signed_type(type);
  Value count = shift_count(type);
  Value rest = with_number(AND, unary(NEGATE, count), element_bits(type.element) - 1);
  if (count->opcode == CONSTANT) {
    Lane counts[MAX_LANES] = {0};
    for (int i = 0; i < count->type.lanes; i++)
      counts[i] = -count->lanes[i] % element_bits(type.element);
    rest = constant(count->type, counts);
  }
  Value left = binary(SHIFT_LEFT, bitcast(a, type), count);
  rest = bitcast(rest, with_element(rest->type, right_type.element));
  Value right = bitcast(binary(SHIFT_RIGHT, bitcast(a, right_type), rest), type);
  static const Operator joins[] = {OR, OR, OR, XOR, ADD};
  declare(binary(ONE_OF(joins), left, right));
}

/* Freeing the unwanted lanes of this divisor would let its base's zeros through. */
static Value divisor_over_zeros(Type type)
{
  Value nonzero = load_input(type, SMALL);
  if (type.lanes <= 8 && chance(50)) {
    Value divisor = declare_hidden(uniform_constant(type, 0));
    for (int i = 0; i < type.lanes; i++) {
      Value scalar = extract(nonzero, below(type.lanes));
      set_lane(divisor, int_constant(i), scalar);
    }
    return divisor;
  }
  Lane keep[MAX_LANES] = {0};
  int selector[MAX_LANES] = {0};
  for (int i = 0; i < type.lanes; i++) {
    keep[i] = i % 2 ? 0 : UINT64_MAX;
    selector[i] = below(type.lanes) & ~1;
  }
  return permute(binary(AND, nonzero, constant(type, keep)), NULL, selector, type.lanes);
}

static Value divisor_for_each_lane(Type type)
{
  Lane divisors[MAX_LANES] = {0};
  int bits = 1 + below(element_bits(type.element));
  for (int i = 0; i < type.lanes; i++) {
    Lane number =
        chance(15) ? random_lane(type.element, ANY) : random_lane(U64, ANY) >> (64 - bits);
    divisors[i] = chance(15) || !number ? (Lane)1 << below(bits) : number;
  }
  return constant(type, divisors);
}

void step_divide(void)
{
  static const int divisors[] = {1, 2, 3, 4, 5, 7, 8, 10, 16, 64, 100, 127, 255, -1, -2, -3, -8};
  Value a = pick_short_vector(32);
  Element element = a->type.element;
  Operator op = is_float(element) || chance(60) ? DIVIDE : REMAINDER;
  if (chance(35)) {
    declare(with_number(op, a, ONE_OF(divisors)));
  } else if (!is_float(element) && chance(40)) {
    if (chance(30))
      a = with_number(SHIFT_RIGHT, a, below(element_bits(element)));
    declare(safe_binary(op, a, divisor_for_each_lane(a->type)));
  } else if (!is_float(element) && chance(40)) {
    Value quotient = declare_hidden(binary(op, a, divisor_over_zeros(a->type)));
    declare(extract(quotient, below(a->type.lanes)));
  } else {
    declare(safe_binary(op, a, chance(80) ? pick_partner(a) : pick(scalar_of(element))));
  }
}

void step_mask_logic(void)
{
  Value a = pick_vector();
  Value b = pick_partner(a);
  Value mask = binary(random_comparison(), a, b);
  for (int count = below(3); count > 0; count--) {
    Value other = pick_mask(a->type);
    if (chance(25))
      other = unary(COMPLEMENT, other);
    mask = binary(chance(90) ? (Operator)(AND + below(3)) : random_comparison(), mask, other);
  }
  mask = declare(mask);
  /* Counting and clearing by a mask. */
  if (chance(35)) {
    Value data = pick(mask->type);
    declare(safe_binary(chance(50) ? AND : SUBTRACT, data, mask));
  }
}

void step_select(void)
{
  Value a = pick_vector();
  Value b = pick_partner(a);
  if (chance(12)) {
    declare(conditional(pick_condition(), a, b));
    return;
  }
  if (chance(10)) {
    a = random_constant(a->type);
    b = random_constant(a->type);
  }
  /* Some masks only look like a comparison's: they are arbitrary bits, or have narrower lanes. */
  Type mask_type = signed_type(a->type);
  Value mask = NULL;
  if (chance(10))
    mask = pick(mask_type);
  else if (chance(10))
    mask =
        with_number(SHIFT_RIGHT, pick(mask_type), element_bits(mask_type.element) - 1 - below(2));
  else if (type_size(mask_type) <= 64 && type_size(mask_type) > 1 && chance(10))
    mask = bitcast(pick_mask(vector_of(I16, type_size(mask_type) / 2)), mask_type);
  else
    mask = pick_mask(a->type);
  declare(blend(mask, a, b));
}

void step_extremum(void)
{
  Value a = pick_vector();
  Value b = pick_partner(a);
  Operator op = (Operator)(LESS + below(4));
  if (chance(12)) {
    Value negated = unary(NEGATE, a);
    /* In one expression, GCC 12 folds `a > 0 ? -a : a` to the absolute value. */
    if (op >= GREATER)
      negated = declare_hidden(negated);
    Value mask = with_number(op, a, 0);
    declare(chance(70) ? blend(mask, negated, a) : blend(mask, a, declare_hidden(negated)));
  } else if (chance(15)) {
    /* The other signedness, or floats compared as integers. */
    Type type = is_signed(a->type.element) ? unsigned_type(a->type) : signed_type(a->type);
    Value left = bitcast(a, type);
    declare(blend(binary(op, left, bitcast(b, type)), a, b));
  } else {
    declare(chance(70) ? extremum(op, a, b) : blend(binary(op, a, b), b, a));
  }
}

void step_convert(void)
{
  Value a = pick_vector();
  if (!is_float(a->type.element) && chance(20))
    a = with_number(SHIFT_RIGHT, a, below(element_bits(a->type.element)));
  Value converted = declare(safe_convert(a, element_for_lanes(a->type.lanes)));
  if (chance(30)) {
    Value b = safe_convert(pick_partner(a), converted->type.element);
    Value result = declare(
        safe_binary(random_operator(converted->type.element), converted, declare_hidden(b)));
    if (chance(60))
      declare(safe_convert(result, a->type.element));
  }
}

/* Conversions in a row, which GCC is keen to merge. They often end where they began. */
void step_convert_chain(void)
{
  Value a = pick_short_vector(16);
  if (chance(50))
    a = load_input(with_element(a->type, random_element()), chance(50) ? ANY : LOW);
  Value converted = a;
  for (int count = 1 + below(2); count > 0; count--) {
    Element element = random_element();
    for (int tries = below(4); tries > 0 && is_float(element) != is_float(a->type.element); tries--)
      element = random_element();
    converted = safe_convert(converted, element);
    if (chance(50))
      converted = declare_hidden(converted);
  }
  declare(safe_convert(converted, chance(60) ? a->type.element : random_element()));
}

void step_bitcast(void)
{
  Value a = pick_vector();
  Element element = random_element();
  int lanes = type_size(a->type) / element_size(element);
  if (lanes == 1 && chance(50))
    declare(bitcast(a, scalar_of(element)));
  else if (lanes > 0 && (lanes <= 32 || lanes <= a->type.lanes || chance(25)))
    declare(bitcast(a, vector_of(element, lanes)));
}
