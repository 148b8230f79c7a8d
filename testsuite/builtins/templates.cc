// The builtins in templates, lambdas and unevaluated operands, and beside exceptions.
// { dg-do run }
// { dg-options "-std=c++17 -Wall -Wextra" }
// { dg-loop short }
// { dg-option-sets "-fnon-call-exceptions" }
#include <cstdlib>
#include <type_traits>

static_assert(__LANEWISE__ >= 10000 && __has_builtin(__builtin_masked_gather));

template <typename T, int N> struct pack {
  typedef T type __attribute__((vector_size(sizeof(T) * N)));
};
using i4 = pack<int, 4>::type;
using d4 = pack<double, 4>::type;

static const i4 ends = {1, 0, 0, 1};
static double table[4] = {1, 2, 3, 4};

static_assert(std::is_same_v<decltype(__builtin_masked_load(ends, table)), d4>);
static_assert(std::is_void_v<decltype(__builtin_masked_store(ends, d4{}, table))>);

template <typename Mask, typename T>
static auto last_of(const Mask &mask, T (&cells)[4])
    -> std::decay_t<decltype(__builtin_masked_load(mask, cells)[0])>
{
  return __builtin_masked_load(mask, cells)[3];
}

// No argument depends on the parameter, so the call is resolved before instantiation too.
template <int Lane> static double lane_of_table()
{
  auto loaded = __builtin_masked_expand_load(ends, table);
  __builtin_masked_histogram_add(ends, ends, 0, table);
  return loaded[Lane];
}

template <typename... Arguments> static void scatter(Arguments &&...arguments)
{
  __builtin_masked_scatter(arguments...);
}

struct guard {
  int *cells;
  ~guard() { __builtin_masked_store(ends, i4{5, 6, 7, 8}, cells); }
};

__attribute__((noipa)) static int *checked(int *cells)
{
  if (!cells)
    throw 1;
  return cells;
}

static void expect(bool holds)
{
  if (!holds)
    std::abort();
}

int main()
{
  short shorts[4] = {1, 2, 3, 4};
  expect(last_of(ends, shorts) == 4 && last_of(ends == 0, table) == 0);
  expect(lane_of_table<3>() == 2);

  int cells[4] = {};
  scatter(ends, i4{2, 0, 0, 1}, i4{1, 2, 3, 4}, cells);
  auto bits_above = [&](auto limit) {
    return __builtin_mask_bits(__builtin_masked_load(ends | 2, cells) > limit);
  };
  expect(bits_above(0) == 6 && bits_above(1) == 2);

  try {
    guard on_exit{cells};
    __builtin_masked_store(ends, __builtin_masked_load(ends, checked(cells)), checked(nullptr));
    return 1;
  } catch (int) {
    expect(cells[0] == 5 && cells[1] == 4 && cells[3] == 8);
  }
  return 0;
}
