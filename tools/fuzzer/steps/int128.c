/* Vectors of __int128. The model lacks this element, so the step casts a vector to it, does what
   the model can express in its own, and casts back. */
#include "tools/fuzzer/steps/steps.h"

/* Permutes, then moves a lane. A lane of `wide` is two lanes of a and b. */
static Value move_lanes(Value a, Value b, const char *wide)
{
  int lanes = a->type.lanes / 2, selector[MAX_LANES], by_halves[MAX_LANES];
  const char *list = NULL, *moved = format("%s_moved", wide);
  random_selector(selector, lanes);
  for (int i = 0; i < lanes; i++)
    list = append(list, format("%d", selector[i]));
  emit("%s %s = __builtin_shuffle((%s)%s, (%s)%s, (%s){%s});", wide, moved, wide, a->text, wide,
       b->text, wide, list);
  if (chance(50)) {
    int lane = below(lanes);
    selector[lane] = below(lanes);
    emit("%s[%d] = ((%s)%s)[%d];", moved, lane, wide, a->text, selector[lane]);
  }
  for (int i = 0; i < a->type.lanes; i++)
    by_halves[i] = selector[i / 2] * 2 + i % 2;
  return spell(add_permutation(a, b, by_halves, a->type.lanes), "%s", moved);
}

void step_int128(void)
{
  Value a = declare(coerce(pick_vector(), vector_of(U64, 2 << below(4))));
  Value b = pick_partner(a);
  const char *wide = name_for("wide", next_node());
  emit("typedef unsigned __int128 %s __attribute__((vector_size(%d)));", wide, type_size(a->type));
  Value moved = move_lanes(a, b, wide);
  declare(spell(binary(XOR, moved, b), "(%s)(%s ^ (%s)%s)", type_name(a->type), moved->text, wide,
                b->text));
}
