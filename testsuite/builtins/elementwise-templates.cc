/* What C++ asks of a builtin once __has_builtin has said yes. Tests no pass. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-std=c++20 -Wall -Wextra -lm" } */
#include <type_traits>

#include "inputs/elementwise-types.h"

static_assert(__has_builtin(__builtin_elementwise_max) && __has_builtin(__builtin_reduce_add));

template <typename T> constexpr T clamped(T value, T low, T high)
{
  return EACH(min, EACH(max, value, low), high);
}
static_assert(clamped<short>(9, 1, 5) == 5);
static_assert(__builtin_reduce_add(clamped(i32x4{-1, 2, 9, 4}, i32x4{}, i32x4{5, 5, 5, 5})) == 11);
static_assert(EACH(fshl, 1U, 0x80000000U, 33U) == 3 && EACH(bitreverse, char{2}) == 64);
static_assert(EACH(abs, -1.5) == 1.5 && EACH(fma, 2.0F, 3.0F, 1.0F) == 7 && EACH(ctzg, 0, 9) == 9);
static_assert(EACH(sub_sat, u8x256{3}, u8x256{4})[0] == 0 &&
              __builtin_reduce_mul(i32x4{1, 2, 3, 4}) == 24);
template <int N>
struct counted : std::integral_constant<int, EACH(popcount, N) + EACH(max, 0, -1)> {
};
static_assert(counted<7>::value == 3);

static_assert(std::is_same_v<decltype(EACH(max, short{}, short{})), short>);
static_assert(std::is_same_v<decltype(__builtin_reduce_max(u8x256{})), unsigned char>);
static_assert(noexcept(EACH(sin, f32x8{})));

/* A wrong argument is a substitution failure. */
template <typename A, typename B>
concept has_max = requires(A a, B b)
{
  EACH(max, a, b);
};
struct number {
  operator int() const;
};
static_assert(has_max<int, const int &> && has_max<f32x8, f32x8>);
static_assert(!has_max<int, long> && !has_max<i32x4, int> && !has_max<number, number> &&
              !has_max<bool, bool>);
template <typename... T>
concept has_root = requires(T... operands)
{
  EACH(sqrt, operands...);
};
static_assert(has_root<double> && !has_root<int> && !has_root<> && !has_root<double, double>);
template <typename Mask, typename P>
concept loads = requires(Mask mask, P p)
{
  __builtin_masked_load(mask, p);
};
static_assert(loads<i32x4, float *> && !loads<f32x8, float *> && !loads<i32x4, void *>);

template <typename T> auto total(T lanes, int) -> decltype(__builtin_reduce_add(lanes))
{
  return __builtin_reduce_add(lanes);
}
template <typename T> T total(T scalar, long) { return scalar; }

int main()
{
  check_types();
  volatile int two = 2;
  CHECK(total(i32x4{1, two, 3, 4}, 0) == 10 && total(+two, 0) == 2);
  CHECK([](auto x) { return clamped(x, x - x, x); }(i32x4{two})[0] == 2);
}
