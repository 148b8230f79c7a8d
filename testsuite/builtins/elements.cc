// An enumeration's lanes have its underlying type, and a pointer's are uintptr_t.
// { dg-do run }
// { dg-loop none }
// { dg-options "-std=c++17 -Wall" }
#include <cstddef>
#include <cstdint>
#include <type_traits>

using mask = int __attribute__((vector_size(16)));
using addresses = std::uintptr_t __attribute__((vector_size(4 * sizeof(void *))));
enum class level : short { low = -1, high = 1 };
enum class answer : bool { no, yes };

template <typename Lane, typename T> constexpr bool has_lanes(T *p)
{
  return std::is_same_v<std::decay_t<decltype(__builtin_masked_load(mask{}, p)[0])>, Lane>;
}
static_assert(has_lanes<unsigned char, std::byte>(nullptr));
static_assert(has_lanes<unsigned char, bool>(nullptr));
static_assert(has_lanes<unsigned char, answer>(nullptr));
static_assert(has_lanes<short, const level>(nullptr));
static_assert(has_lanes<std::uintptr_t, const char *>(nullptr));

int main()
{
  const mask first = {1};
  std::byte bytes[2] = {};
  __builtin_masked_histogram_umax(first, mask{}, std::byte{4}, bytes);
  __builtin_masked_histogram_add_at(first, addresses{std::uintptr_t(bytes)}, std::byte{255});
  return bytes[0] != std::byte{3} || bytes[1] != std::byte{0};
}
