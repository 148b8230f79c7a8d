/* Lane sets against arrays of flags: every range, and every set of the lanes at the words' edges.
 */
#include "passes/analysis/lane_set.h"

#include "check.h"

struct flags {
  bool has[LANE_SET_CAPACITY];
};

static const unsigned edge_lanes[] = {0, 1, 63, 64, 127, 128, 191, 192, 255, 2, 31, 32, 254};
enum { EDGE_LANES = sizeof edge_lanes / sizeof *edge_lanes, MERGED_LANES = 7 };

static unsigned count_in(const struct flags *flags, unsigned first, unsigned count)
{
  unsigned found = 0;
  for (unsigned lane = first; lane < first + count; lane++)
    found += flags->has[lane];
  return found;
}

static struct lane_span smallest_span(const struct flags *flags)
{
  unsigned total = count_in(flags, 0, LANE_SET_CAPACITY);
  for (unsigned count = 1; total; count *= 2)
    for (unsigned first = 0; first < LANE_SET_CAPACITY; first += count)
      if (count_in(flags, first, count) == total)
        return (struct lane_span){first, count};
  return (struct lane_span){0, 0};
}

static void check_set(const struct lane_set *set, const struct flags *flags)
{
  for (unsigned lane = 0; lane < LANE_SET_CAPACITY; lane++)
    CHECK(lane_set_has(set, lane) == flags->has[lane]);
  CHECK(lane_set_count(set) == count_in(flags, 0, LANE_SET_CAPACITY));
  struct lane_span found = lane_set_span(set), expected = smallest_span(flags);
  CHECK(found.first == expected.first && found.count == expected.count);
}

/* The edge lanes that `choice` has a bit for; they are also added to `flags`. */
static struct lane_set edge_set(unsigned choice, struct flags *flags)
{
  struct lane_set set = {{0}};
  for (unsigned i = 0; i < EDGE_LANES; i++) {
    if (choice >> i & 1) {
      lane_set_add(&set, edge_lanes[i]);
      lane_set_add(&set, edge_lanes[i]);
      flags->has[edge_lanes[i]] = true;
    }
  }
  return set;
}

int main(void)
{
  for (unsigned first = 0; first <= LANE_SET_CAPACITY; first++) {
    struct flags flags = {{false}};
    for (unsigned count = 0; first + count <= LANE_SET_CAPACITY; count++) {
      if (count)
        flags.has[first + count - 1] = true;
      struct lane_set set = lane_set_range(first, count);
      check_set(&set, &flags);
    }
  }
  for (unsigned choice = 0; choice < 1U << EDGE_LANES; choice++) {
    struct flags flags = {{false}};
    struct lane_set set = edge_set(choice, &flags);
    check_set(&set, &flags);
  }
  for (unsigned ours = 0; ours < 1U << MERGED_LANES; ours++) {
    for (unsigned theirs = 0; theirs < 1U << MERGED_LANES; theirs++) {
      struct flags flags = {{false}};
      struct lane_set set = edge_set(ours, &flags), more = edge_set(theirs, &flags);
      CHECK(lane_set_merge(&set, &more) == ((theirs & ~ours) != 0));
      check_set(&set, &flags);
    }
  }
  return 0;
}
