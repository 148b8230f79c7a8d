/* Selectors against what they do to data: every two-input selector of 1, 2 and 4 lanes, with free
   and zero lanes, and a seeded sample of wider ones. */
#include "passes/analysis/selector.h"

#include <string.h>

#include "check.h"

enum { INPUTS = 2, MAX_DATA = INPUTS * SELECTOR_MAX_LANES };

/* Inputs laid end to end. A lane holds a number that names it, LANE_ANY or LANE_ZERO. */
struct data {
  int lane[MAX_DATA];
};

static struct data named_lanes(void)
{
  struct data data;
  for (int i = 0; i < MAX_DATA; i++)
    data.lane[i] = 1000 + i;
  return data;
}

static int lane_of(const struct selector *selector, const struct data *data, int i)
{
  return selector->index[i] < 0 ? selector->index[i] : data->lane[selector->index[i]];
}

static struct data results_of(const struct selector *inputs, const struct data *data)
{
  struct data results = {{0}};
  for (int i = 0; i < INPUTS * inputs->lanes; i++)
    results.lane[i] = lane_of(&inputs[i / inputs->lanes], data, i % inputs->lanes);
  return results;
}

static bool same_result(const struct selector *a, const struct data *a_data,
                        const struct selector *b, const struct data *b_data)
{
  for (int i = 0; i < a->lanes; i++)
    if (lane_of(a, a_data, i) != lane_of(b, b_data, i))
      return false;
  return a->lanes == b->lanes;
}

static bool is_tidy(const struct selector *selector)
{
  for (int i = selector->lanes; i < SELECTOR_MAX_LANES; i++)
    if (selector->index[i])
      return false;
  return true;
}

static int choices(int lanes) { return INPUTS * lanes + 2; }

static int selector_count(int lanes)
{
  int count = 1;
  for (int i = 0; i < lanes; i++)
    count *= choices(lanes);
  return count;
}

static struct selector numbered(int lanes, int number)
{
  struct selector selector = {(int16_t)lanes, {0}};
  for (int i = 0; i < lanes; i++, number /= choices(lanes))
    selector.index[i] = (int16_t)(number % choices(lanes) + LANE_ZERO);
  return selector;
}

static int random_below(int limit)
{
  static uint32_t state = 1;
  state = state * 1664525 + 1013904223;
  return (int)(state >> 8) % limit;
}

/* Half of them are mostly free, so that questions about wide ones are not all answered "no". */
static struct selector sampled(int lanes)
{
  struct selector selector = {(int16_t)lanes, {0}};
  int spacing = random_below(2) ? 1 : (lanes + 1) / 2;
  for (int i = 0; i < lanes; i++)
    selector.index[i] =
        (int16_t)(random_below(spacing) ? LANE_ANY : random_below(choices(lanes)) + LANE_ZERO);
  return selector;
}

static void check_makers(int lanes)
{
  for (int input = 0; input < SELECTOR_MAX_INPUTS; input++) {
    struct selector whole = selector_of_input(lanes, input),
                    filled = selector_filled(lanes, input + LANE_ZERO);
    CHECK(whole.lanes == lanes && is_tidy(&whole) && filled.lanes == lanes && is_tidy(&filled));
    for (int i = 0; i < lanes; i++)
      CHECK(whole.index[i] == input * lanes + i && filled.index[i] == input + LANE_ZERO);
  }
}

static void check_normal_form(const struct selector *selector)
{
  struct selector normal = *selector;
  int lanes = selector->lanes, old_input[SELECTOR_MAX_INPUTS], seen = 0;
  int count = selector_normalize(&normal, old_input);
  for (int i = 0; i < lanes; i++) {
    int index = normal.index[i];
    if (index < 0) {
      CHECK(index == selector->index[i]);
      continue;
    }
    CHECK(index / lanes <= seen);
    seen += index / lanes == seen;
    CHECK(old_input[index / lanes] * lanes + index % lanes == selector->index[i]);
  }
  CHECK(count == seen && is_tidy(&normal));

  struct selector other = selector_commute(selector);
  CHECK(selector_normalize(&other, old_input) == count);
  CHECK(memcmp(&other, &normal, sizeof normal) == 0);
}

static void check_commute(const struct selector *selector)
{
  int lanes = selector->lanes;
  struct data data = named_lanes(), swapped = data;
  for (int i = 0; i < INPUTS * lanes; i++)
    swapped.lane[i] = data.lane[(i + lanes) % (INPUTS * lanes)];
  struct selector commuted = selector_commute(selector);
  CHECK(same_result(selector, &data, &commuted, &swapped) && is_tidy(&commuted));
}

static bool pair_can_be(const int16_t *pair, int low, int high)
{
  return (pair[0] == LANE_ANY || pair[0] == low) && (pair[1] == LANE_ANY || pair[1] == high);
}

static void check_widen(const struct selector *selector)
{
  bool possible = selector->lanes > 1;
  struct selector expected = {(int16_t)(selector->lanes / 2), {0}}, wide;
  for (int i = 0; i < expected.lanes; i++) {
    const int16_t *pair = &selector->index[2 * (size_t)i];
    int found = 0;
    for (int index = LANE_ZERO; index < selector->lanes; index++) {
      if (index < 0 ? pair_can_be(pair, index, index)
                    : pair_can_be(pair, 2 * index, 2 * index + 1)) {
        expected.index[i] = (int16_t)(found++ ? LANE_ANY : index);
      }
    }
    possible &= found > 0;
  }
  CHECK(selector_widen(selector, &wide) == possible);
  CHECK(!possible || memcmp(&wide, &expected, sizeof wide) == 0);
}

static void check_narrow(const struct selector *selector)
{
  for (int factor = 1; selector->lanes * factor <= SELECTOR_MAX_LANES; factor *= 2) {
    struct selector narrow = selector_narrow(selector, factor);
    CHECK(narrow.lanes == selector->lanes * factor && is_tidy(&narrow));
    const int16_t *part = narrow.index;
    for (int i = 0; i < selector->lanes; i++)
      for (int offset = 0, index = selector->index[i]; offset < factor; offset++)
        CHECK(*part++ == (index < 0 ? index : index * factor + offset));
    for (int left = factor; left > 1; left /= 2)
      CHECK(selector_widen(&narrow, &narrow));
    CHECK(memcmp(&narrow, selector, sizeof narrow) == 0);
  }
}

static void check_queries(const struct selector *selector)
{
  int lanes = selector->lanes;
  bool has[MAX_DATA - LANE_ZERO] = {false};
  for (int i = 0; i < lanes; i++)
    has[selector->index[i] - LANE_ZERO] = true;
  for (int index = LANE_ZERO; index < INPUTS * lanes; index++)
    CHECK(selector_has(selector, index) == has[index - LANE_ZERO]);
  for (int block = 1; block <= 2 * lanes; block *= 2) {
    bool stays = true;
    for (int i = 0; i < lanes; i++)
      stays &= selector->index[i] < 0 || selector->index[i] % lanes / block == i / block;
    CHECK(selector_stays_within(selector, block) == stays);
  }
}

static void check_one(const struct selector *selector)
{
  check_normal_form(selector);
  check_commute(selector);
  check_widen(selector);
  check_narrow(selector);
  check_queries(selector);
}

/* No input will do if a fixed lane is wrong, or two lanes want different things of one place. */
static bool can_pull_back(const struct selector *goal, const struct selector *last)
{
  for (int i = 0; i < goal->lanes; i++) {
    if (goal->index[i] == LANE_ANY)
      continue;
    if (last->index[i] < 0 && goal->index[i] != last->index[i])
      return false;
    for (int j = 0; j < i; j++)
      if (last->index[j] == last->index[i] && goal->index[j] != LANE_ANY &&
          goal->index[j] != goal->index[i])
        return false;
  }
  return true;
}

static void check_two(const struct selector *goal, const struct selector *last)
{
  int lanes = goal->lanes, missed = 0;
  for (int i = 0; i < lanes; i++)
    missed += goal->index[i] != LANE_ANY && goal->index[i] != last->index[i];
  CHECK(selector_satisfies(last, goal) == !missed);

  struct selector inputs[INPUTS];
  bool possible = selector_pull_back(goal, last, inputs);
  CHECK(possible == can_pull_back(goal, last));
  if (!possible)
    return;
  struct selector actual = selector_compose(last, inputs);
  CHECK(selector_satisfies(&actual, goal) && is_tidy(&inputs[0]) && is_tidy(&inputs[1]));
  /* It asks for nothing that the goal can do without. */
  for (int place = 0; place < INPUTS * lanes; place++) {
    bool needed = false;
    for (int i = 0; i < lanes; i++)
      needed |= last->index[i] == place && goal->index[i] != LANE_ANY;
    CHECK(needed == (inputs[place / lanes].index[place % lanes] != LANE_ANY));
  }
}

static int distance(int place, int lane, int block)
{
  return (place != lane) + (place / block != lane / block);
}

static void check_express(const struct selector *goal, const struct selector *inputs, int count,
                          int block)
{
  int lanes = goal->lanes;
  struct selector rest;
  bool expressed = selector_express(goal, inputs, count, block, &rest), possible = true;
  for (int i = 0; i < lanes; i++) {
    enum { NOWHERE = 3 };
    int nearest = NOWHERE;
    for (int place = 0; place < count * lanes; place++)
      if (inputs[place / lanes].index[place % lanes] == goal->index[i] &&
          distance(place % lanes, i, block) < nearest)
        nearest = distance(place % lanes, i, block);
    possible &= goal->index[i] < 0 || nearest != NOWHERE;
    if (expressed && goal->index[i] >= 0)
      CHECK(rest.index[i] < count * lanes && distance(rest.index[i] % lanes, i, block) == nearest);
  }
  CHECK(expressed == possible);
  if (expressed) {
    struct selector actual = selector_compose(&rest, inputs);
    CHECK(memcmp(&actual, goal, sizeof actual) == 0);
  }
}

static void check_three(const struct selector *outer, const struct selector *inputs)
{
  struct data data = named_lanes(), middle = results_of(inputs, &data);
  struct selector composed = selector_compose(outer, inputs);
  CHECK(same_result(&composed, &data, outer, &middle) && is_tidy(&composed));
  for (int block = 1; block <= 2 * outer->lanes; block *= 4) {
    check_express(outer, inputs, 1, block);
    check_express(outer, inputs, INPUTS, block);
    check_express(&composed, inputs, INPUTS, 2 * block);
  }
}

static void check_all_combinations(int lanes)
{
  int count = selector_count(lanes);
  for (int pair = 0; pair < count * count; pair++) {
    struct selector inputs[INPUTS] = {numbered(lanes, pair / count), numbered(lanes, pair % count)};
    check_two(&inputs[0], &inputs[1]);
    for (int number = 0; number < count; number++) {
      struct selector outer = numbered(lanes, number);
      check_three(&outer, inputs);
    }
  }
}

static void check_sample(const struct selector *selector)
{
  struct selector inputs[INPUTS] = {sampled(selector->lanes), sampled(selector->lanes)};
  check_one(selector);
  check_two(selector, &inputs[0]);
  check_two(&inputs[1], selector);
  check_three(selector, inputs);
}

static void check_later_inputs(void)
{
  struct selector selector = {4, {255, 9, LANE_ZERO, 1}};
  struct selector commuted = selector_commute(&selector);
  CHECK(memcmp(&commuted, &(struct selector){4, {255, 9, LANE_ZERO, 5}}, sizeof selector) == 0);
  int old_input[SELECTOR_MAX_INPUTS];
  CHECK(selector_normalize(&selector, old_input) == 3);
  CHECK(old_input[0] == 63 && old_input[1] == 2 && old_input[2] == 0);
  CHECK(memcmp(&selector, &(struct selector){4, {3, 5, LANE_ZERO, 9}}, sizeof selector) == 0);
}

int main(void)
{
  check_later_inputs();
  check_all_combinations(1);
  check_all_combinations(2);
  for (int lanes = 1; lanes <= SELECTOR_MAX_LANES; lanes *= 2) {
    check_makers(lanes);
    for (int number = 0; number < (lanes <= 4 ? selector_count(lanes) : 300); number++) {
      struct selector selector = lanes <= 4 ? numbered(lanes, number) : sampled(lanes);
      check_sample(&selector);
    }
  }
  return 0;
}
