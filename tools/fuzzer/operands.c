#include "tools/fuzzer/operands.h"

#include <stddef.h>

#include "tools/fuzzer/options.h"
#include "tools/fuzzer/random.h"

static const char *const region_names[] = {"in", "out", "page"};
static Type home_type;

Element random_element(void)
{
  static const int weights[ELEMENT_COUNT] = {2, 3, 2, 3, 4, 4, 2, 3, 2, 5, 3};
  for (;;) {
    Element element = (Element)weighted(weights, ELEMENT_COUNT);
    if (element_enabled(element))
      return element;
  }
}

Element element_for_lanes(int lanes)
{
  for (;;) {
    Element element = random_element();
    if (element_size(element) * lanes <= MAX_BYTES)
      return element;
  }
}

void choose_home_type(void)
{
  /* For 1, 2, 4 ... lanes. Compile time grows with the lanes, faults do not. */
  static const int weights[] = {10, 40, 110, 120, 80, 28, 8, 2, 1};
  int lanes = 1 << weighted(weights, COUNT_OF(weights));
  home_type = vector_of(element_for_lanes(lanes), lanes);
}

Operator random_comparison(void) { return (Operator)(EQUAL + below(GREATER_EQUAL - EQUAL + 1)); }

Operator random_operator(Element element)
{
  static const Operator operators[] = {ADD, ADD, SUBTRACT, SUBTRACT, MULTIPLY, AND, OR, XOR};
  return operators[below(is_float(element) ? 5 : COUNT_OF(operators))];
}

Value random_constant(Type type)
{
  Lane lanes[MAX_LANES] = {0};
  Flavour flavour = is_float(type.element) || chance(50) ? SMALL : (Flavour)below(SPARSE + 1);
  /* Pieces of a constant are then often equal, or uniform, or zero. */
  int period = chance(50) ? type.lanes : 1 << below(4);
  int run = chance(75) ? 1 : 2 << below(3);
  int zero_percent = chance(20) ? 50 : 0;
  for (int i = 0; i < type.lanes; i++)
    if (i >= period || i % run)
      lanes[i] = lanes[i >= period ? i - period : i - 1];
    else if (!chance(zero_percent))
      lanes[i] = random_lane(type.element, flavour);
  return constant(type, lanes);
}

/* An lvalue whose type claims no more alignment than the offset has. */
static const char *memory_text(Type type, Region region, int offset, bool typed)
{
  const char *suffix = "_bytes";
  if (typed && offset % type_size(type) == 0 && chance(70))
    suffix = "";
  else if (typed && type.is_vector && offset % element_size(type.element) == 0)
    suffix = "_elements";
  return format("*(%s%s%s *)(%s + %d)", region == IN ? "const " : "", type_name(type), suffix,
                region_names[region], offset);
}

Value read_memory(Type type, Region region, int offset, bool typed)
{
  Value read = add_node(ACCESS, type, NULL, NULL, NULL);
  read->access = (Access){READ, region, offset, false};
  if (chance(10))
    return declare(spell(read, "READ(%s, %s + %d)", type_name(type), region_names[region], offset));
  return declare(spell(read, "%s", memory_text(type, region, offset, typed)));
}

void write_memory(Value value, Region region, int offset, bool typed)
{
  add_node(ACCESS, value->type, NULL, NULL, value)->access = (Access){WRITE, region, offset, false};
  if (value->opcode == COPY && chance(10))
    emit("__builtin_memcpy(%s + %d, &%s, %d);", region_names[region], offset, value->text,
         type_size(value->type));
  else
    emit("%s = %s;", memory_text(value->type, region, offset, typed), value->text);
}

Value load_input(Type type, Flavour flavour)
{
  int step = chance(70) ? type_size(type) : element_size(type.element);
  int offset = step * below((2 * MAX_BYTES - type_size(type)) / step + 1);
  return read_memory(type, IN, section_offset(type.element, flavour) + offset, true);
}

static Value load_any_input(Type type)
{
  static const int for_integers[FLAVOUR_COUNT] = {3, 2, 6, 1},
                   for_floats[FLAVOUR_COUNT] = {8, 2, 4, 1, 2, 1};
  return load_input(
      type, (Flavour)weighted(is_float(type.element) ? for_floats : for_integers, FLAVOUR_COUNT));
}

/* A variable of this type, or any vector if there is no type. May be null. */
static Value find_variable(const Type *type, const Node *except)
{
  Value chosen = NULL;
  for (Node *node = scope_start(); node < next_node(); node++) {
    if (!node->visible || node == except ||
        !(type ? same_type(node->type, *type) : node->type.is_vector))
      continue;
    int percent = 55;
    if (chosen && !chosen->first_user != !node->first_user)
      percent = node->first_user ? 10 : 90;
    if (!chosen || chance(percent))
      chosen = node;
  }
  return chosen;
}

Value pick_vector(void)
{
  Value found = find_variable(NULL, NULL);
  return found && chance(95) ? found : load_any_input(home_type);
}

Value pick_integer_vector(void)
{
  Value found = pick_vector();
  if (!is_float(found->type.element))
    return found;
  return declare(
      bitcast(found, chance(50) ? signed_type(found->type) : unsigned_type(found->type)));
}

Value pick_short_vector(int max_lanes)
{
  Value found = pick_vector();
  if (found->type.lanes <= max_lanes)
    return found;
  return declare(coerce(found, vector_of(found->type.element, max_lanes)));
}

static Value pick_except(Type type, const Node *except)
{
  Value found = find_variable(&type, except);
  if (found && chance(found->first_user ? 60 : 95))
    return found;
  found = find_variable(NULL, except);
  if (found && !same_type(found->type, type) && chance(found->first_user ? 20 : 60))
    return declare(coerce(found, type));
  return load_any_input(type);
}

Value pick(Type type) { return pick_except(type, NULL); }

Value pick_partner(Value other)
{
  if (chance(3))
    return other;
  return chance(18) ? random_constant(other->type) : pick_except(other->type, other);
}

Value pick_mask(Type type)
{
  Type mask_type = signed_type(type);
  Value found = find_variable(&mask_type, NULL);
  if (found && found->is_mask && chance(70))
    return found;
  Value a = pick(chance(80) ? type : with_element(type, element_for_lanes(type.lanes)));
  Value b = chance(20) ? uniform_constant(scalar_of(a->type.element), 0) : pick_partner(a);
  return declare(convert(binary(random_comparison(), a, b), mask_type.element));
}

Value pick_index(int limit)
{
  Value source = chance(30) ? pick(scalar_of(I32)) : load_input(scalar_of(I32), ANY);
  return declare_hidden(binary(AND, source, int_constant(limit - 1)));
}

Value pick_condition(void)
{
  if (chance(50))
    return pick_index(2);
  Value a = pick(scalar_of(random_element()));
  Value b = pick_partner(a);
  return declare_hidden(binary(random_comparison(), a, b));
}

void store_result(Value value)
{
  int size = type_size(value->type);
  write_memory(value, OUT, reserve_out(size, chance(70) ? size : 1), true);
}

static void store_some_lanes(Value value)
{
  int lanes = value->type.lanes;
  if (chance(35))
    store_result(
        coerce(value, vector_of(value->type.element, lanes / (lanes > 2 && chance(30) ? 4 : 2))));
  else
    for (int count = chance(60) ? 1 : 2 + below(2); count > 0; count--)
      store_result(extract(value, below(lanes)));
}

void store_unused(Node *start)
{
  const Node *end = next_node();
  for (Node *node = start; node < end; node++) {
    /* Storing a value that has a use makes it a shared one. */
    if (!node->visible || (node->first_user && !chance(4)))
      continue;
    if (node->type.lanes > 1 && chance(22))
      store_some_lanes(node);
    else
      store_result(node);
  }
}
