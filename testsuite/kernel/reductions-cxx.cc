/* Reductions in C++: an overloaded combiner, a namespace, and braces for the identity. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-options "-std=c++11 -Wall -Wextra -Wpedantic -Wshadow -Wold-style-cast" } */
#include <lanewise.h>

namespace bounds {

struct interval {
  int low, high;
};

__attribute__((lanewise_kernel)) static interval point(int a) { return {a, a}; }
static int join(int a, int b) { return a + b; }
static interval join(const interval &a, const interval &b)
{
  return {a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high};
}
LANEWISE_REDUCTION(hull, point, join, interval{1000, -1000});

} // namespace bounds

int main()
{
  int values[700];
  for (int i = 0; i < 700; i++)
    values[i] = bounds::join(i * 7 % 701, -300);
  lanewise_buffer in = lanewise_buffer_1d(values, sizeof(int), 700);
  bounds::interval hull = {};
  lanewise_launch_reduction(&bounds::hull_reduction, &in, 1, &hull, sizeof hull, nullptr, nullptr);
  return hull.low != -300 || hull.high != 400;
}
