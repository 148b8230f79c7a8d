/* Calls that are the same in C and C++. */
#include <stdbool.h>

typedef int i32x4 __attribute__((vector_size(16)));
typedef long i64x1 __attribute__((vector_size(sizeof(long))));
typedef float f32x8 __attribute__((vector_size(32)));
typedef unsigned char u8x256 __attribute__((vector_size(256)));
enum level { LOW, HIGH = 5 };

#define CHECK(condition)                                                                           \
  ((condition) ? (void)0 : (__builtin_printf("line %d\n", __LINE__), __builtin_abort()))
#define EACH(name, ...) __builtin_elementwise_##name(__VA_ARGS__)

static void check_narrow_integers(void)
{
  volatile bool yes = true, no = false;
  CHECK(EACH(add_sat, yes, yes) && !EACH(sub_sat, no, yes) && EACH(popcount, yes));
  CHECK(EACH(bitreverse, yes) && EACH(fshl, yes, no, yes) && !EACH(fshr, yes, no, yes));
  CHECK(!EACH(clzg, yes) && EACH(ctzg, no, yes));
  volatile enum level level = HIGH;
  CHECK(EACH(popcount, level) == 2);
  volatile struct {
    int small : 3;
    unsigned long long large : 40;
  } fields = {-4, 1};
  CHECK(EACH(abs, fields.small) == 4 && EACH(clzg, fields.large) == 63);
  CHECK(EACH(max, fields.small, 100) == 100);
}

static void check_long_integers(void)
{
#ifdef __SIZEOF_INT128__
  __extension__ typedef __int128 i128;
  __extension__ typedef unsigned __int128 u128;
  typedef u128 u128x2 __attribute__((vector_size(32)));
  volatile u128 high = (u128)3 << 100, one = 1;
  CHECK(EACH(popcount, ~high) == 126 && EACH(clzg, high) == 26 && EACH(ctzg, high) == 100);
  CHECK(EACH(clzg, one) == 127 && EACH(ctzg, high | one) == 0 && EACH(clzg, one - 1, high) == high);
  CHECK(EACH(bitreverse, high | one) == (one << 127 | 3 << 26));
  CHECK(EACH(fshl, high, high, one * 27) == (one << 127 | 1) &&
        EACH(fshr, one, high, one * 228) == (one << 28 | 3));
  CHECK(EACH(add_sat, (i128)(one << 126), (i128)(one << 126)) == (i128)(-one >> 1));
  u128x2 pair = {high, one};
  CHECK(EACH(ctzg, pair)[0] == 100 && __builtin_reduce_add(pair) == high + 1);
#endif
}

#define CHECK_FLOAT(T)                                                                             \
  do {                                                                                             \
    volatile T half = (T)2.5F, zero = (T)0.0F, minus_zero = (T)-0.0F, nan = (T)__builtin_nanf(""); \
    CHECK(EACH(floor, half) == 2 && EACH(round, half) == 3 && EACH(roundeven, half) == 2);         \
    CHECK(EACH(fma, half, half, half) == 8.75F && EACH(ldexp, half, 2LL) == 10 &&                  \
          EACH(cos, zero) == 1);                                                                   \
    CHECK(EACH(min, nan, half) == 2.5F && __builtin_isnan((float)EACH(maximum, half, nan)));       \
    CHECK(__builtin_signbit((float)EACH(minimumnum, zero, minus_zero)));                           \
    CHECK(EACH(abs, EACH(copysign, half, minus_zero)) == 2.5F);                                    \
    T __attribute__((vector_size(4 * sizeof(T)))) four = {half, nan, minus_zero, zero};            \
    CHECK(EACH(ceil, four)[0] == 3 && EACH(canonicalize, four)[0] == 2.5F &&                       \
          __builtin_reduce_max(four) == 2.5F);                                                     \
  } while (0)

static void check_floats(void)
{
#ifndef __i386__
  CHECK_FLOAT(long double);
#endif
#ifdef __x86_64__
  CHECK_FLOAT(__float128);
#endif
#ifdef __aarch64__
  CHECK_FLOAT(__fp16);
#elif defined __x86_64__ && __GNUC__ >= 12
  CHECK_FLOAT(_Float16);
#endif
  volatile long long huge = 1LL << 32;
  CHECK(__builtin_isinf(EACH(ldexp, 1.0, huge)) && EACH(ldexp, 1.0, -huge) == 0);
}

static void check_vectors(void)
{
  volatile i64x1 single = {-7};
  CHECK(EACH(abs, single)[0] == 7 && __builtin_reduce_min(single) == -7);
  volatile u8x256 longest = {1, 2, 255};
  CHECK(__builtin_reduce_add(EACH(popcount, longest)) == 10);
  volatile i32x4 v = {1, -2, 3, -4};
  CHECK(__builtin_reduce_or(v < 0) == -1 && EACH(max, v, v > 0)[1] == 0);
  /* Two builtins on the same operands are different functions. */
  i32x4 a = v, b = -a;
  CHECK((EACH(max, a, b) - EACH(min, a, b))[3] == 8);
  int calls = 0;
  CHECK(EACH(fshl, ++calls, 0, 1) == 2 && calls == 1);
}

static void check_memory(void)
{
  static f32x8 aligned[2];
  static float floats[9];
  typedef f32x8 __attribute__((aligned(4), may_alias)) loose;
  f32x8 v = {1, 2, 3, 4, 5, 6, 7, 8};
  __builtin_nontemporal_store(v, aligned + 1);
  __builtin_nontemporal_store(__builtin_nontemporal_load(&aligned[1]), (loose *)(floats + 1));
  __builtin_nontemporal_store(9, floats);
  CHECK(floats[0] == 9 && floats[8] == 8 && __builtin_nontemporal_load((loose *)floats)[1] == 1);
  float *pointer;
  __builtin_nontemporal_store(floats, &pointer);
  CHECK(__builtin_nontemporal_load(&pointer) == floats);
}

static void check_types(void)
{
  check_narrow_integers();
  check_long_integers();
  check_floats();
  check_vectors();
  check_memory();
}
