/* What the expressions of examples.tsv may use. They are C++, for its `?:` on vectors. V has 16
   bytes, M is its mask, and x has lanes of twice the size. */
#include <type_traits>

#include "split/plain.h"

template <typename T, unsigned lanes> using vector_of VECTOR_OF(T, lanes) = T;
template <typename V> using lane_of = std::remove_cv_t<std::remove_reference_t<decltype(V{}[0])>>;
template <typename V> constexpr unsigned lanes_of = sizeof(V) / sizeof(lane_of<V>);

template <unsigned size>
using signed_of_size =
    std::conditional_t<size == 1, i8,
                       std::conditional_t<size == 2, i16, std::conditional_t<size == 4, i32, i64>>>;
template <typename T, unsigned times>
using wider = std::conditional_t<std::is_signed_v<T>, signed_of_size<times * sizeof(T)>,
                                 std::make_unsigned_t<signed_of_size<times * sizeof(T)>>>;

#define W(v) __builtin_convertvector(v, X)
#define WW(v) __builtin_convertvector(v, XX)
#define N(v) __builtin_convertvector(v, V)
#define DOUBLES(v) __builtin_convertvector(v, D)
#define SELECT(mask, yes, no) (V)(((mask) & (M)(yes)) | (~(mask) & (M)(no)))
#define CLAMP(v, low, high) ((v) > (high) ? (high) : (v) < (low) ? (low) : (v))
#ifdef __clang__
#define SHUFFLE __builtin_shufflevector
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, M{__VA_ARGS__})
#endif
#if defined __aarch64__
#define AS_HALVES(v) __builtin_convertvector(v, vector_of_halves)
typedef __fp16 vector_of_halves VECTOR_OF(__fp16, 4);
#elif defined __FLT16_MAX__ && defined __SSE2__
#define AS_HALVES(v) __builtin_convertvector(v, vector_of_halves)
typedef _Float16 vector_of_halves VECTOR_OF(_Float16, 4);
#else
#define AS_HALVES(v) (v)
#endif
#ifdef __SSE__
#define CMPLTPS(a, b) (M) __builtin_ia32_cmpltps(a, b)
#else
#define CMPLTPS(a, b) ((a) < (b))
#endif
#define ABSOLUTE(v) ((v) < 0 ? -(v) : (v))
#define SWAP(v, count, mask)                                                                       \
  ({                                                                                               \
    V all = v;                                                                                     \
    (all >> (count) & (mask)) | (all & (mask)) << (count);                                         \
  })
#define NARROW_MASK(v) (__builtin_convertvector(v, M) != 0)
#define FLOATS(v) __builtin_convertvector(v, F)
/* So many even or odd lanes of a vector. */
#define EVEN(lanes, v) PICK(lanes, v, 0)
#define ODD(lanes, v) PICK(lanes, v, 1)
#define EVERY_SECOND_2(f, n) f(n), f(n + 2)
#define EVERY_SECOND_4(f, n) EVERY_SECOND_2(f, n), EVERY_SECOND_2(f, n + 4)
#define EVERY_SECOND_8(f, n) EVERY_SECOND_4(f, n), EVERY_SECOND_4(f, n + 8)
#if __has_builtin(__builtin_shufflevector)
#define PICK(lanes, v, first) __builtin_shufflevector(v, v, EVERY_SECOND_##lanes(, first))
#define JOIN(low, high) __builtin_shufflevector(low, high, 0, 1)
#else
#define JOIN(low, high)                                                                            \
  (V) { (low)[0], (high)[0] }
#define LANE_OF_ALL(i) all[i]
#define PICK(lanes, v, first)                                                                      \
  ({                                                                                               \
    auto all = v;                                                                                  \
    vector_of<lane_of<decltype(all)>, lanes>{EVERY_SECOND_##lanes(LANE_OF_ALL, first)};            \
  })
#endif
#define WIDE(v) __builtin_convertvector(v, P)
/* For the vectorizer of GCC: the pragma keeps the loop from being widened. */
#define EACH(lane)                                                                                 \
  ({                                                                                               \
    V each;                                                                                        \
    _Pragma("GCC unroll 1") for (unsigned i = 0; i < lanes_of<V>; i++) each[i] = lane;             \
    each;                                                                                          \
  })
#define TOTAL(v)                                                                                   \
  ({                                                                                               \
    auto all = v;                                                                                  \
    lane_of<decltype(all)> total = 0;                                                              \
    for (unsigned i = 0; i < lanes_of<V>; i++)                                                     \
      total += all[i];                                                                             \
    total;                                                                                         \
  })

#define BODY(T, ...)                                                                               \
  (void *result, vector_of<T, 16 / sizeof(T)> a, vector_of<T, 16 / sizeof(T)> b,                   \
   vector_of<T, 16 / sizeof(T)> c, const void *wide, int n)                                        \
  {                                                                                                \
    using V = decltype(a);                                                                         \
    using M = decltype(a < b);                                                                     \
    using X = vector_of<wider<T, 2>, lanes_of<V>>;                                                 \
    using SX = decltype(X{} < X{});                                                                \
    using XX = vector_of<wider<T, 4>, lanes_of<V>>;                                                \
    using D = vector_of<double, lanes_of<V>>;                                                      \
    using U = vector_of<std::make_unsigned_t<lane_of<M>>, lanes_of<V>>;                            \
    using F = vector_of<float, lanes_of<V>>;                                                       \
    using P = vector_of<wider<T, 2>, lanes_of<V> / 2>;                                             \
    X x = *(const X *)wide;                                                                        \
    auto value = __VA_ARGS__;                                                                      \
    *(decltype(value) *)result = value;                                                            \
  }

#ifdef ONLY_CODE
#define EXAMPLE(number, T, ...) extern "C" void example_##number BODY(T, __VA_ARGS__)
#else
#define EXAMPLE(number, T, ...)                                                                    \
  APART static void example_##number BODY(T, __VA_ARGS__)                                          \
  MODEL static void model_##number BODY(T, __VA_ARGS__) static const bool checked_##number =       \
      check<T>(number, example_##number, model_##number);

static int failures;

/* Each lane is random, or is near a power of two. */
template <typename T> MODEL static void fill(void *lanes, unsigned size)
{
  static u64 state = 1;
  for (unsigned offset = 0; offset < size; offset += sizeof(T)) {
    state = state * 6364136223846793005 + 1442695040888963407;
    i64 near = (i64)((1ULL << (state >> 40) % (8 * sizeof(T))) + (state >> 50) % 3 - 1);
    i64 number =
        state >> 62 ? state >> 61 & 1 ? near : (i64)(0 - (u64)near) : (i64)(state ^ state >> 32);
    T lane = (T)number;
    __builtin_memcpy((char *)lanes + offset, &lane, sizeof lane);
  }
}

template <typename T, typename F> MODEL static bool check(int number, F *example, F *model)
{
  for (int trial = 0; trial < 300; trial++) {
    vector_of<T, 16 / sizeof(T)> v[3];
    u8 wide[32] ALIGNED, results[2][128] ALIGNED = {};
    fill<T>(v, sizeof v);
    fill<wider<T, 2>>(wide, sizeof wide);
    example(results[0], v[0], v[1], v[2], wide, trial % 8);
    model(results[1], v[0], v[1], v[2], wide, trial % 8);
    if (__builtin_memcmp(results[0], results[1], sizeof *results) != 0) {
      __builtin_printf("the example on line %d is wrong\n", number);
      return ++failures;
    }
  }
  return true;
}

int main() { return failures != 0; }
#endif
