/* Namespaces, linkage, overloads, classes and exceptions. */
/* { dg-do run } */
/* { dg-options "-std=c++11 -Wall -Wextra -pedantic" } */
/* { dg-additional-sources "inputs/elsewhere.cc" } */
#include "check.h"
#include <utility>

KERNEL static int value(int a) { return a + 1; }
LANEWISE_EXPAND(value);

namespace outer {
KERNEL inline int value(int a) { return a + 2; }
inline int value(double) { return 0; }
LANEWISE_EXPAND(value);

namespace inner {
LANEWISE_EXPAND_STATIC(value);
}

inline namespace v2 {
KERNEL constexpr int versioned(int a) { return a + 3; }
} // namespace v2
LANEWISE_EXPAND_STATIC(versioned);
} // namespace outer

namespace {
template <int N> int plus(int a) { return a + N; }
KERNEL int hidden(int a) noexcept { return plus<4>(a); }
} // namespace
LANEWISE_EXPAND_STATIC(hidden);

extern "C" {
KERNEL static inline int unmangled(int a) { return a + 5; }
LANEWISE_EXPAND(unmangled);
}

/* Of the same name as a static expansion in the other file. */
KERNEL static int local(int a) { return a + 6; }
LANEWISE_EXPAND_STATIC(local);

int added_elsewhere(int which);

struct empty {};
KERNEL static std::pair<int, int> swapped(std::pair<int, int> p, empty)
{
  return {p.second, p.first};
}
LANEWISE_EXPAND_STATIC(swapped);

struct counted {
  int n;
  ~counted() { n = 0; }
};
KERNEL static void bump(counted *out) { out->n++; }
LANEWISE_EXPAND_STATIC(bump);

KERNEL static int fussy(int a)
{
  if (a < 0)
    throw int{a};
  return a * 2;
}
LANEWISE_EXPAND_STATIC(fussy);

static int added_by(const lanewise_info &kernel)
{
  int cell = 0;
  run_packed(&kernel, &cell, &cell, 1);
  return cell;
}

static void test_classes()
{
  std::pair<int, int> pairs[2] = {{1, 2}, {3, 4}};
  empty nothing;
  lanewise_row row = packed_row(&swapped_info, pairs, pairs);
  row.in[1] = &nothing;
  swapped_expand(&row, 0, 2);
  CHECK(pairs[0].first == 2 && pairs[1].second == 3 && swapped_info.in_size[1] == 1);

  counted objects[2] = {{1}, {7}};
  run_packed(&bump_info, nullptr, objects, 2);
  CHECK(objects[0].n == 2 && objects[1].n == 8);
}

static void test_exception()
{
  int cells[4] = {1, 2, -3, 4}, caught = 0;
  lanewise_row row = packed_row(&fussy_info, cells, cells);
  try {
    fussy_expand(&row, 0, 4);
  } catch (int thrown) {
    caught = thrown;
  }
  CHECK(caught == -3 && cells[1] == 4 && cells[2] == -3 && cells[3] == 4);
}

int main()
{
  CHECK(added_by(value_info) == 1);
  CHECK(added_by(outer::value_info) == 2);
  CHECK(added_by(outer::inner::value_info) == 2);
  CHECK(added_by(outer::versioned_info) == 3);
  CHECK(added_by(hidden_info) == 4);
  CHECK(added_by(local_info) == 6);
  CHECK(added_elsewhere(0) == 2 && added_elsewhere(1) == 5 && added_elsewhere(2) == 7);
  test_classes();
  test_exception();
}
