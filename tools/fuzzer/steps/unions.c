/* Steps in the style of SIMDe: vectors inside unions, handled lane by lane or part by part. */
#include "tools/fuzzer/steps/steps.h"

/* A variable whose lanes can be subscripted: a vector, or a union's array. */
typedef struct {
  Value lanes;
  const char *whole;
} Holder;

/* `initialise` may be false if every lane will be written before any is read. */
static Holder hold(Value a, bool in_union, bool initialise)
{
  Value copy = add_node(COPY, a->type, a, NULL, NULL);
  const char *name = name_for("h", copy), *type = type_name(a->type);
  Holder holder = {copy, in_union ? format("%s.whole", name) : name};
  if (in_union)
    emit("union { %s whole; %s lanes[%d]; } %s;", type, type_name(scalar_of(a->type.element)),
         a->type.lanes, name);
  else
    emit("%s %s;", type, name);
  copy->text = in_union && chance(50) ? format("%s.lanes", name) : holder.whole;
  if (initialise && a->opcode == COPY && chance(40))
    emit("__builtin_memcpy(&%s, &%s, sizeof %s);", name, a->text, name);
  else if (initialise)
    emit("%s = %s;", holder.whole, a->text);
  return holder;
}

static Value lane_index(Value counter, int lanes)
{
  switch (below(16)) {
  case 0: return binary(SUBTRACT, int_constant(lanes - 1), counter);
  case 1: return binary(XOR, counter, int_constant(below(lanes)));
  case 2:
    return binary(AND, binary(ADD, counter, int_constant(lanes - 1)), int_constant(lanes - 1));
  case 3: return binary(DIVIDE, counter, int_constant(2));
  default: return counter;
  }
}

static Value lane_operation(Value a, Value b, Value counter)
{
  Element element = a->type.element;
  switch (below(10)) {
  case 0: return a;
  case 1: return binary(random_comparison(), a, b);
  case 2:
  case 3: return extremum((Operator)(LESS + below(4)), a, b);
  case 4: return safe_binary(is_float(element) ? DIVIDE : (Operator)(SHIFT_LEFT + below(2)), a, b);
  case 5: return safe_binary(ADD, a, convert(counter, element));
  default: return safe_binary(random_operator(element), a, b);
  }
}

/* Some of these loops are no vector statement: they stop early, or read lanes that they wrote. */
void step_lane_loop(void)
{
  Value a = pick_short_vector(chance(85) ? 32 : 64);
  int lanes = a->type.lanes, count = chance(85) ? lanes : 1 + below(lanes);
  Value b = pick_partner(a);
  bool in_unions = chance(75);
  Holder left = hold(a, in_unions, true), right = hold(b, in_unions, true), result = left;
  bool is_conditional = chance(25);
  if (chance(75)) {
    Type type = chance(75) ? a->type : with_element(a->type, element_for_lanes(lanes));
    result =
        hold(uniform_constant(type, 0), in_unions, count < lanes || is_conditional || chance(30));
  }
  Value loop = open_loop(int_constant(count));
  Value x = extract_at(left.lanes, lane_index(loop, lanes));
  Value y = extract_at(right.lanes, lane_index(loop, lanes));
  if (chance(20)) {
    Element wider = random_element();
    x = declare_hidden(safe_convert(x, wider));
    y = declare_hidden(safe_convert(y, wider));
  }
  Value branch = is_conditional ? open_if(convert(binary(random_comparison(), x, y), I32)) : NULL;
  set_lane(result.lanes, loop,
           safe_convert(lane_operation(x, y, loop), result.lanes->type.element));
  if (branch)
    close_block(branch);
  close_block(loop);
  declare(spell(result.lanes, "%s", result.whole));
}

typedef struct {
  Value value;
  const char *name;
  Type part;
} Parts;

static Value read_part(const Parts *parts, int index)
{
  int selector[MAX_LANES];
  for (int i = 0; i < MAX_LANES; i++)
    selector[i] = index * parts->part.lanes + i;
  Value part = add_permutation(parts->value, NULL, selector, parts->part.lanes);
  if (chance(30))
    return declare(spell(part, "READ(%s, (u8 *)&%s + %d)", type_name(part->type), parts->name,
                         index * type_size(part->type)));
  return declare(spell(part, "%s.parts[%d]", parts->name, index));
}

static void write_part(Parts *parts, int index, Value part)
{
  Origin origins[MAX_LANES];
  int lanes = parts->part.lanes;
  for (int i = 0; i < parts->value->type.lanes; i++)
    origins[i] = i / lanes == index ? (Origin){part, i % lanes} : (Origin){parts->value, i};
  parts->value = add_assembly(parts->value->type, origins);
  if (chance(30))
    emit("__builtin_memcpy((u8 *)&%s + %d, &%s, %d);", parts->name, index * type_size(part->type),
         part->text, type_size(part->type));
  else
    emit("%s.parts[%d] = %s;", parts->name, index, part->text);
}

/* A union that is written and read whole and in halves or quarters, perhaps of another element. */
void step_union_parts(void)
{
  Value a = pick_vector();
  Element element = chance(60) ? a->type.element : random_element();
  int lanes = type_size(a->type) / element_size(element), count = chance(70) ? 2 : 4;
  if (lanes < count || lanes > 64)
    return;
  Parts parts = {bitcast(a, vector_of(element, lanes)), NULL, vector_of(element, lanes / count)};
  parts.value = add_node(COPY, parts.value->type, parts.value, NULL, NULL);
  parts.name = name_for("h", parts.value);
  emit("union { %s whole; %s parts[%d]; } %s = {%s}, %s_copy;", type_name(a->type),
       type_name(parts.part), count, parts.name, a->text, parts.name);
  for (int index = 0; index < count; index++) {
    if (chance(15))
      continue;
    Value part =
        chance(70) ? read_part(&parts, chance(70) ? index : below(count)) : pick(parts.part);
    if (chance(60)) {
      Value other = pick_partner(part);
      part = declare_hidden(safe_binary(random_operator(element), part, other));
    }
    write_part(&parts, index, part);
  }
  if (chance(50)) {
    emit(chance(50) ? "%s_copy = %s;" : "COPY(%s_copy, %s);", parts.name, parts.name);
    parts.name = format("%s_copy", parts.name);
  }
  if (chance(20))
    read_part(&parts, below(count));
  declare(spell(add_node(BITCAST, a->type, parts.value, NULL, NULL), "%s.whole", parts.name));
}
