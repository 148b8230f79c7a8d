/* Vectors of __int128 and _Float16. The model lacks these elements, so each step casts a vector to
   one of them, does what the model can express in its own, and casts back. */
#include "tools/fuzzer/steps/steps.h"

static const char *declare_type(const char *element, int size)
{
  const char *name = name_for("rare", next_node());
  emit("typedef %s %s __attribute__((vector_size(%d)));", element, name, size);
  return name;
}

/* Permutes, then moves a lane. A lane of `rare` is `unit` lanes of a and b. */
static Value move_lanes(Value a, Value b, const char *rare, const char *index_type, int unit)
{
  int lanes = a->type.lanes / unit, selector[MAX_LANES], by_units[MAX_LANES];
  const char *list = NULL, *moved = format("%s_moved", rare);
  random_selector(selector, lanes);
  for (int i = 0; i < lanes; i++)
    list = append(list, format("%d", selector[i]));
  emit("%s %s = __builtin_shuffle((%s)%s, (%s)%s, (%s){%s});", rare, moved, rare, a->text, rare,
       b->text, index_type, list);
  if (chance(50)) {
    int lane = below(lanes);
    selector[lane] = below(lanes);
    emit("%s[%d] = ((%s)%s)[%d];", moved, lane, rare, a->text, selector[lane]);
  }
  for (int i = 0; i < a->type.lanes; i++)
    by_units[i] = selector[i / unit] * unit + i % unit;
  return spell(add_permutation(a, b, by_units, a->type.lanes), "%s", moved);
}

void step_int128(void)
{
  Value a = declare(coerce(pick_vector(), vector_of(U64, 2 << below(4))));
  Value b = pick_partner(a);
  const char *rare = declare_type("unsigned __int128", type_size(a->type));
  Value moved = move_lanes(a, b, rare, rare, 2);
  declare(spell(binary(XOR, moved, b), "(%s)(%s ^ (%s)%s)", type_name(a->type), moved->text, rare,
                b->text));
}

void step_float16(void)
{
  int lanes = pick_short_vector(32)->type.lanes;
  Type bits = vector_of(U16, lanes);
  if (chance(50)) {
    Value a = pick(bits);
    Value b = pick_partner(a);
    Value moved = move_lanes(a, b, declare_type("_Float16", 2 * lanes), type_name(bits), 1);
    declare(spell(moved, "(%s)%s", type_name(bits), moved->text));
    return;
  }
  /* Sums of bytes are exact in half precision. */
  Value a = pick(vector_of(I8, lanes));
  Value b = pick_partner(a);
  const char *rare = declare_type("_Float16", 2 * lanes);
  Value left = convert(a, I16);
  Value sum =
      convert(binary(ADD, left, convert(b, I16)), enabled(WITH_FLOATS) && chance(50) ? F32 : I32);
  declare(spell(sum,
                "__builtin_convertvector(__builtin_convertvector(%s, %s) + "
                "__builtin_convertvector(%s, %s), %s)",
                a->text, rare, b->text, rare, type_name(sum->type)));
}
