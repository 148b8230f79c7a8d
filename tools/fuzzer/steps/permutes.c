/* Steps that move lanes. */
#include "tools/fuzzer/steps/steps.h"

static Value random_permute(Value a, Value b)
{
  int selector[MAX_LANES];
  random_selector(selector, a->type.lanes);
  return permute(a, b, selector, a->type.lanes);
}

/* A permute, or a chain of them that keeps to the same two sources. */
void step_permute(void)
{
  Value a = pick_vector();
  Value b = chance(35) ? NULL : chance(20) ? uniform_constant(a->type, 0) : pick_partner(a);
  Value result = declare(random_permute(a, b));
  while (chance(35)) {
    Element element = random_element();
    int lanes = type_size(a->type) / element_size(element);
    if (lanes > 1 && lanes <= 32 && chance(30))
      result = bitcast(random_permute(bitcast(result, vector_of(element, lanes)), NULL), a->type);
    else if (chance(30))
      result = random_permute(result, random_permute(a, b));
    else
      result = random_permute(result, chance(50) ? NULL : chance(50) ? a : b);
    result = declare(result);
  }
}

void step_variable_permute(void)
{
  Value a = pick_short_vector(chance(85) ? 16 : 64);
  Value b = chance(50) ? pick_partner(a) : NULL;
  Value indices = pick(chance(50) ? signed_type(a->type) : unsigned_type(a->type));
  if (chance(40))
    indices = with_number(AND, indices, (a->type.lanes << below(2)) - 1);
  declare(variable_permute(a, b, indices));
}

static Value slice(Value a, Value b, int start, int stride, int lanes)
{
  int selector[MAX_LANES] = {0};
  for (int i = 0; i < lanes; i++)
    selector[i] = (start + i * stride) % (2 * a->type.lanes);
  return permute(a, b, selector, lanes);
}

/* Halves, joins and other permutes that change the number of lanes. */
void step_resize(void)
{
  Value a = pick_vector();
  int lanes = a->type.lanes, half = lanes / 2;
  if (2 * type_size(a->type) <= MAX_BYTES && (lanes == 1 || chance(lanes < 32 ? 40 : 8))) {
    Value b = pick_partner(a);
    int selector[MAX_LANES];
    random_selector(selector, 2 * lanes);
    for (int i = 0; i < 2 * lanes; i++)
      selector[i] %= 2 * lanes;
    declare(chance(60) ? slice(a, b, 0, 1, 2 * lanes) : permute(a, b, selector, 2 * lanes));
  } else if (chance(50)) {
    bool interleaved = chance(25);
    Value low = declare(slice(a, NULL, 0, 1 + interleaved, half));
    Value high = declare(slice(a, NULL, interleaved ? 1 : half, 1 + interleaved, half));
    if (chance(70))
      low = declare(safe_binary(random_operator(a->type.element), low, high));
    if (chance(60))
      declare(slice(low, high, below(2) * half, 1, lanes));
  } else {
    Value b = chance(30) ? pick_partner(a) : NULL;
    int start = below(2 * lanes), stride = 1 + below(3);
    declare(slice(a, b, start, stride, 1 << below(__builtin_ctz(lanes))));
  }
}

static Value lanewise_operation(Value a, Value b)
{
  Element element = a->type.element;
  switch (below(8)) {
  case 0: return safe_convert(a, element_for_lanes(a->type.lanes));
  case 1: return binary(random_comparison(), a, b);
  case 2: return extremum(LESS, a, b);
  case 3: return unary(is_float(element) ? NEGATE : COMPLEMENT, a);
  case 4: return safe_binary(is_float(element) || chance(30) ? DIVIDE : SHIFT_RIGHT, a, b);
  default: return safe_binary(random_operator(element), a, b);
  }
}

static Value few_lanes_of(Value wide, int lanes)
{
  int selector[MAX_LANES] = {0};
  int start = below(wide->type.lanes) & -(1 << below(3)), stride = 1 << below(3);
  for (int i = 0; i < lanes; i++)
    selector[i] = (start + i * stride) % wide->type.lanes;
  return declare(permute(wide, NULL, selector, lanes));
}

/* Work on a few lanes of a wider vector. The others would raise exceptions if they were used. */
void step_few_floats(void)
{
  Element element = random_element();
  while (!is_float(element))
    element = random_element();
  Value wide = load_input(vector_of(element, 4 << below(3)), chance(80) ? HAZARDS : EDGES);
  int lanes = wide->type.lanes > 4 && chance(30) ? 4 : 2;
  Value few = few_lanes_of(wide, lanes);
  for (int depth = 1 + below(2); depth > 0; depth--) {
    /* A constant or a load has zeros in its spare lanes, which make most arithmetic harmless. */
    Value partner = chance(35)   ? few
                    : chance(50) ? few_lanes_of(wide, lanes)
                    : chance(50) ? random_constant(few->type)
                                 : load_input(few->type, SMALL);
    few = declare(lanewise_operation(few, partner));
    if (few->type.element != element)
      return;
  }
}

/* undo(op(move(a), move(b))), and near misses of it. */
void step_cancelling_permutes(void)
{
  Value a = pick_vector();
  int lanes = a->type.lanes, selector[MAX_LANES], inverse[MAX_LANES];
  random_bijection(selector, inverse, lanes);
  if (chance(15))
    random_selector(selector, lanes);
  Value result = declare(permute(a, NULL, selector, lanes));
  for (int depth = 1 + below(2); depth > 0; depth--) {
    Value b = pick_partner(result);
    if (b->opcode != CONSTANT && chance(90))
      b = declare(chance(15) ? splat(extract(b, 0), lanes)
                             : permute(b, NULL, chance(90) ? selector : inverse, lanes));
    result = declare(lanewise_operation(result, b));
  }
  if (chance(85))
    declare(permute(result, NULL, chance(90) ? inverse : selector, lanes));
}

/* A permute with -1 for the lanes that the next one does not read. */
void step_undefined_lanes(void)
{
  Value a = pick_short_vector(MAX_LANES / 2);
  Value b = pick_partner(a);
  int lanes = a->type.lanes, first[MAX_LANES], second[MAX_LANES];
  bool wanted[MAX_LANES] = {false};
  random_selector(first, lanes);
  random_selector(second, lanes);
  for (int i = 0; i < lanes; i++)
    if (second[i] < lanes)
      wanted[second[i]] = true;
  const char *list = NULL;
  for (int i = 0; i < lanes; i++)
    list = append(list, format("%d", wanted[i] ? first[i] : -1));
  Value partial = spell(add_permutation(a, b, first, lanes), "__builtin_shufflevector(%s, %s, %s)",
                        a->text, b->text, list);
  declare(permute(partial, b, second, lanes));
}

/* Masks of whole bytes or lanes, which are blends with zero in disguise. */
void step_byte_mask(void)
{
  Value a = pick_integer_vector();
  Type type = a->type;
  Lane keep[MAX_LANES] = {0}, rest[MAX_LANES] = {0};
  bool whole_lanes = chance(50), uniform = !whole_lanes && chance(50);
  for (int i = 0; i < type.lanes; i++) {
    for (int byte = 0; byte < element_size(type.element); byte++)
      keep[i] = keep[i] << 8 | (whole_lanes && byte ? keep[i] & 0xff : (Lane)0xff * below(2));
    if (uniform)
      keep[i] = keep[0];
    rest[i] = ~keep[i];
  }
  if (chance(10))
    keep[below(type.lanes)] ^= 0x10;
  Value moved = chance(70) ? random_permute(a, NULL) : a;
  Value result = binary(chance(85) ? AND : OR, moved, constant(type, keep));
  if (chance(50)) {
    Value b = pick_partner(a);
    result = binary(chance(70) ? OR : XOR, result, binary(AND, b, constant(type, rest)));
  }
  declare(chance(40) ? random_permute(result, NULL) : result);
}
