#include "passes/analysis/selector.h"

struct selector selector_filled(int lanes, int index)
{
  struct selector result = {(int16_t)lanes, {0}};
  for (int i = 0; i < lanes; i++)
    result.index[i] = (int16_t)index;
  return result;
}

struct selector selector_of_input(int lanes, int input)
{
  struct selector result = {(int16_t)lanes, {0}};
  for (int i = 0; i < lanes; i++)
    result.index[i] = (int16_t)(input * lanes + i);
  return result;
}

int selector_normalize(struct selector *selector, int *old_input)
{
  int lanes = selector->lanes, count = 0;
  for (int i = 0; i < lanes; i++) {
    int index = selector->index[i];
    if (index < 0)
      continue;
    int input = 0;
    while (input < count && old_input[input] != index / lanes)
      input++;
    if (input == count)
      old_input[count++] = index / lanes;
    selector->index[i] = (int16_t)(input * lanes + index % lanes);
  }
  return count;
}

struct selector selector_commute(const struct selector *selector)
{
  struct selector result = *selector;
  for (int i = 0; i < result.lanes; i++)
    if (result.index[i] >= 0 && result.index[i] < 2 * result.lanes)
      result.index[i] = (int16_t)(result.index[i] ^ result.lanes);
  return result;
}

struct selector selector_compose(const struct selector *outer, const struct selector *inputs)
{
  struct selector result = *outer;
  for (int i = 0; i < result.lanes; i++) {
    int index = outer->index[i];
    if (index >= 0)
      result.index[i] = inputs[index / result.lanes].index[index % result.lanes];
  }
  return result;
}

bool selector_pull_back(const struct selector *goal, const struct selector *last,
                        struct selector *inputs)
{
  int lanes = goal->lanes;
  inputs[0] = inputs[1] = selector_filled(lanes, LANE_ANY);
  for (int i = 0; i < lanes; i++) {
    int wanted = goal->index[i], from = last->index[i];
    if (wanted == LANE_ANY || (wanted == LANE_ZERO && from == LANE_ZERO))
      continue;
    if (from < 0)
      return false;
    int16_t *slot = &inputs[from / lanes].index[from % lanes];
    if (*slot != LANE_ANY && *slot != wanted)
      return false;
    *slot = (int16_t)wanted;
  }
  return true;
}

/* Where `inputs` hold `wanted`, as near to `lane` as may be; LANE_ANY if nowhere. */
static int nearest_copy(int wanted, int lane, const struct selector *inputs, int count, int block)
{
  int lanes = inputs->lanes;
  const int reaches[] = {1, block < lanes ? block : lanes, lanes};
  for (int r = 0; r < 3; r++) {
    int first = lane & -reaches[r];
    for (int input = 0; input < count; input++)
      for (int i = first; i < first + reaches[r]; i++)
        if (inputs[input].index[i] == wanted)
          return input * lanes + i;
  }
  return LANE_ANY;
}

bool selector_express(const struct selector *goal, const struct selector *inputs, int count,
                      int block, struct selector *rest)
{
  *rest = *goal;
  for (int i = 0; i < goal->lanes; i++) {
    if (goal->index[i] < 0)
      continue;
    rest->index[i] = (int16_t)nearest_copy(goal->index[i], i, inputs, count, block);
    if (rest->index[i] == LANE_ANY)
      return false;
  }
  return true;
}

bool selector_widen(const struct selector *selector, struct selector *wide)
{
  if (selector->lanes < 2)
    return false;
  struct selector result = selector_filled(selector->lanes / 2, LANE_ANY);
  for (int i = 0; i < selector->lanes; i++) {
    int index = selector->index[i];
    if (index == LANE_ANY)
      continue;
    int pair = index == LANE_ZERO ? LANE_ZERO : index / 2;
    if ((index >= 0 && index % 2 != i % 2) ||
        (result.index[i / 2] != LANE_ANY && result.index[i / 2] != pair))
      return false;
    result.index[i / 2] = (int16_t)pair;
  }
  *wide = result;
  return true;
}

int selector_unit(const struct selector *selector)
{
  struct selector wide = *selector;
  while (selector_widen(&wide, &wide))
    continue;
  return selector->lanes / wide.lanes;
}

struct selector selector_narrow(const struct selector *selector, int factor)
{
  struct selector result = {(int16_t)(selector->lanes * factor), {0}};
  for (int i = 0; i < result.lanes; i++) {
    int index = selector->index[i / factor];
    result.index[i] = (int16_t)(index < 0 ? index : index * factor + i % factor);
  }
  return result;
}

bool selector_satisfies(const struct selector *actual, const struct selector *goal)
{
  for (int i = 0; i < goal->lanes; i++)
    if (goal->index[i] != LANE_ANY && goal->index[i] != actual->index[i])
      return false;
  return true;
}

bool selector_has(const struct selector *selector, int index)
{
  for (int i = 0; i < selector->lanes; i++)
    if (selector->index[i] == index)
      return true;
  return false;
}

bool selector_stays_within(const struct selector *selector, int block)
{
  for (int i = 0; i < selector->lanes; i++)
    if (selector->index[i] >= 0 && ((selector->index[i] & (selector->lanes - 1)) ^ i) >= block)
      return false;
  return true;
}
