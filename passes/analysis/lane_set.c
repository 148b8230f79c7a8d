#include "passes/analysis/lane_set.h"

enum { WORDS = LANE_SET_CAPACITY / 64 };

struct lane_set lane_set_range(unsigned first, unsigned count)
{
  struct lane_set set = {{0}};
  for (unsigned lane = first; lane < first + count; lane++)
    lane_set_add(&set, lane);
  return set;
}

void lane_set_add(struct lane_set *set, unsigned lane)
{
  set->word[lane / 64] |= UINT64_C(1) << lane % 64;
}

bool lane_set_has(const struct lane_set *set, unsigned lane)
{
  return set->word[lane / 64] >> lane % 64 & 1;
}

bool lane_set_merge(struct lane_set *set, const struct lane_set *more)
{
  uint64_t added = 0;
  for (unsigned i = 0; i < WORDS; i++) {
    added |= more->word[i] & ~set->word[i];
    set->word[i] |= more->word[i];
  }
  return added != 0;
}

unsigned lane_set_count(const struct lane_set *set)
{
  unsigned count = 0;
  for (unsigned i = 0; i < WORDS; i++)
    count += (unsigned)__builtin_popcountll(set->word[i]);
  return count;
}

struct lane_span lane_set_span(const struct lane_set *set)
{
  struct lane_span span = {0, 0};
  for (unsigned i = 0; i < WORDS; i++) {
    if (!set->word[i])
      continue;
    if (!span.count)
      span = (struct lane_span){i * 64 + (unsigned)__builtin_ctzll(set->word[i]), 1};
    unsigned last = i * 64 + 63 - (unsigned)__builtin_clzll(set->word[i]);
    while (last >= span.first + span.count) {
      span.count *= 2;
      span.first &= ~(span.count - 1);
    }
  }
  return span;
}
