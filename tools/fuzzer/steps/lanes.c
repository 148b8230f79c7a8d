/* Steps on single lanes: constructors, extracts, inserts and reductions. */
#include "tools/fuzzer/steps/steps.h"

void step_construct(void)
{
  Value a = pick_short_vector(32);
  Type type = a->type, scalar = scalar_of(type.element);
  if (chance(25)) {
    declare(splat(chance(50) ? pick(scalar) : extract(a, below(type.lanes)), type.lanes));
    return;
  }
  Value b = pick_partner(a);
  Value others[] = {NULL, NULL, NULL};
  others[0] = chance(50) ? uniform_constant(type, 0) : random_constant(type);
  others[1] = chance(40) ? pick(scalar) : others[0];
  others[2] = chance(30) ? pick(type) : others[1];
  int selector[MAX_LANES], other_percent = 25 * below(4);
  Origin origins[MAX_LANES];
  random_selector(selector, type.lanes);
  for (int i = 0; i < type.lanes; i++) {
    origins[i] = (Origin){selector[i] < type.lanes ? a : b, selector[i] % type.lanes};
    if (chance(other_percent))
      origins[i].value = ONE_OF(others);
  }
  declare(
      construct(vector_of(type.element, type.lanes > 1 && chance(15) ? type.lanes / 2 : type.lanes),
                origins));
}

void step_extract(void)
{
  Value a = pick_vector();
  declare(chance(65) ? extract(a, below(a->type.lanes)) : extract_at(a, pick_index(a->type.lanes)));
}

void step_insert(void)
{
  Value a = pick_vector();
  int lanes = a->type.lanes, selector[MAX_LANES];
  Value b = pick_partner(a);
  if (b->opcode == CONSTANT)
    b = declare_hidden(b);
  Value result = declare_hidden(chance(85) ? a : uniform_constant(a->type, 0));
  random_selector(selector, lanes);
  bool in_order = lanes <= 16 && chance(30);
  int count = in_order ? lanes - below(2) : 1 + below(4);
  for (int i = 0; i < count; i++) {
    int lane = in_order ? i : below(lanes);
    Value source = selector[lane] < lanes ? b : chance(70) ? a : result;
    Value scalar = NULL;
    if (chance(in_order ? 95 : 65))
      scalar = extract(source, selector[lane] % lanes);
    else
      scalar = chance(50) ? pick(scalar_of(a->type.element))
                          : random_constant(scalar_of(a->type.element));
    set_lane(result, !in_order && chance(12) ? pick_index(lanes) : int_constant(lane), scalar);
    /* A link of the chain with a second user. */
    if (chance(4))
      store_result(result);
  }
  declare(result);
}

/* A splat or a constructor of a scalar, often cast to other lanes. */
static Value spread(Value scalar)
{
  Type type = vector_of(scalar->type.element, 2 << below(4));
  Value vector = NULL;
  if (chance(65)) {
    vector = splat(scalar, type.lanes);
  } else {
    Value other = pick_partner(scalar);
    Origin origins[MAX_LANES];
    for (int i = 0; i < type.lanes; i++)
      origins[i] = (Origin){chance(50) ? scalar : other, 0};
    vector = construct(type, origins);
  }
  Element element = chance(50)                ? random_element()
                    : is_signed(type.element) ? unsigned_element(type.element)
                                              : signed_element(type.element);
  int lanes = type_size(type) / element_size(element);
  return lanes > 0 && lanes <= 32 && chance(70) ? bitcast(vector, vector_of(element, lanes))
                                                : vector;
}

void step_splat(void) { declare(spread(pick(scalar_of(random_element())))); }

/* Changes lanes under conditions, mostly in a loop, of a vector that is new or is carried along. */
void step_conditional_insert(void)
{
  Value vector = chance(35) ? declare(pick_short_vector(32)) : NULL;
  Value loop = chance(75) ? open_loop(pick_index(8)) : NULL;
  Type type = scalar_of(vector ? vector->type.element : random_element());
  Value scalar = loop ? declare(input_element(type.element, ANY, loop)) : pick(type);
  if (!vector)
    vector = declare(chance(75) ? spread(scalar) : pick_short_vector(32));
  type = scalar_of(vector->type.element);
  for (int count = 1 + chance(25); count > 0; count--) {
    Value branch =
        open_if(chance(30)                       ? pick_condition()
                : is_float(scalar->type.element) ? with_number(LESS, scalar, 0)
                                                 : with_number(AND, scalar, 1 << below(4)));
    Value index =
        chance(85) ? int_constant(below(vector->type.lanes)) : pick_index(vector->type.lanes);
    set_lane(vector, index, chance(50) ? random_constant(type) : pick(type));
    close_block(branch);
  }
  bool outlives_loop = !loop || vector < loop;
  if (!outlives_loop || chance(30))
    store_result(vector);
  if (loop)
    close_block(loop);
  if (outlives_loop)
    declare(vector);
}

/* `op` is a comparison for a minimum or maximum. */
static Value combine(Operator op, Value total, Value next)
{
  if (is_comparison(op))
    return extremum(op, next, total);
  if (!is_signed(total->type.element) || op > MULTIPLY || chance(70))
    return safe_binary(op, total, next);
  Type wrapping = unsigned_type(total->type);
  Value left = bitcast(total, wrapping);
  return bitcast(binary(op, left, bitcast(next, wrapping)), total->type);
}

void step_reduce(void)
{
  Value a = pick_short_vector(chance(80) ? 32 : 64);
  Element element = a->type.element;
  if (!is_float(element) && chance(30))
    element = (Element)below(INTEGER_COUNT);
  Operator op = chance(35)   ? (Operator)(LESS + below(4))
                : chance(50) ? ADD
                             : random_operator(element);
  /* Some reductions skip the last lanes or take one twice. */
  int lanes = a->type.lanes, count = chance(85) ? lanes : 1 + below(lanes);
  if (lanes > 16 || chance(50)) {
    Value total = declare_hidden(chance(50) ? uniform_constant(scalar_of(element), op == MULTIPLY)
                                            : convert(extract(a, 0), element));
    Value loop = open_loop(int_constant(count));
    assign(total, combine(op, total, convert(extract_at(a, loop), element)));
    close_block(loop);
    declare(total);
    return;
  }
  int order[MAX_LANES], inverse[MAX_LANES];
  Value terms[2 * MAX_LANES] = {NULL};
  random_bijection(order, inverse, lanes);
  if (chance(10))
    order[0] = order[lanes - 1];
  for (int i = 0; i < count; i++)
    terms[i] = convert(extract(a, order[i]), element);
  /* A queue makes a tree of the terms; reusing its head makes a chain. */
  bool as_tree = chance(35);
  int head = 0, tail = count;
  while (tail - head > 1) {
    Value total = declare_hidden(combine(op, terms[head], terms[head + 1]));
    head += as_tree ? 2 : 1;
    terms[as_tree ? tail++ : head] = total;
    if (chance(2))
      store_result(total);
  }
  declare(terms[head]);
}
