/* A set of lanes, as a small value. */
#ifndef LANEWISE_LANE_SET_H
#define LANEWISE_LANE_SET_H

#include <stdbool.h>
#include <stdint.h>

enum { LANE_SET_CAPACITY = 256 };

/* All zero is the empty set. */
struct lane_set {
  uint64_t word[LANE_SET_CAPACITY / 64];
};

struct lane_set lane_set_range(unsigned first, unsigned count);
void lane_set_add(struct lane_set *set, unsigned lane);
bool lane_set_has(const struct lane_set *set, unsigned lane);
/* Returns whether `set` grew. */
bool lane_set_merge(struct lane_set *set, const struct lane_set *more);
unsigned lane_set_count(const struct lane_set *set);

/* The smallest run of lanes that holds the whole set, is a power of two long, and starts at a
   multiple of its length. It has no lanes if the set is empty. */
struct lane_span {
  unsigned first, count;
};
struct lane_span lane_set_span(const struct lane_set *set);

#endif
