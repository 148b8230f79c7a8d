/* Cases for rewrites.exp. Each is a function of the vectors a, b and c, the scalar x, a count n
   below the number of lanes, and a pointer p to two more vectors. The program checks each against
   the same source left unoptimized.

   FIRES(name, level, limit, R, V, body): at that x86-64 level it is rewritten, to `limit`
   instructions at most. KEPT(name, level, R, V, body): there it is not rewritten. */
#include "split/plain.h"

#define TYPES(T, n16, n32)                                                                         \
  typedef T T##x##n16 VECTOR_OF(T, n16);                                                           \
  typedef T T##x##n32 VECTOR_OF(T, n32);
/* clang-format off */
TYPES(u8, 16, 32) TYPES(u16, 8, 16) TYPES(i32, 4, 8) TYPES(u32, 4, 8) TYPES(u64, 2, 4)
TYPES(i64, 2, 4) TYPES(f32, 4, 8) TYPES(f64, 2, 4)
/* clang-format on */

#define LANE_OF(V) __typeof__(((V){0})[0])
#define SELECTOR_OF(v) __typeof__(((v) < (v))[0]) __attribute__((vector_size(sizeof(v))))
#define MIX(v, w, ...) __builtin_shuffle(v, w, (SELECTOR_OF(v)){__VA_ARGS__})
#define PICK(v, ...) __builtin_shuffle(v, (SELECTOR_OF(v)){__VA_ARGS__})
#define REVERSE4(v) PICK(v, 3, 2, 1, 0)
#define REVERSE8(v) PICK(v, 7, 6, 5, 4, 3, 2, 1, 0)

#define SPARE __attribute__((unused))
#define PARAMETERS(V)                                                                              \
  SPARE V a, SPARE V b, SPARE V c, SPARE LANE_OF(V) x, SPARE unsigned n, SPARE V *p

#define FIRES(name, level, limit, ...) KEPT(name, level, __VA_ARGS__)
#define KEPT(name, level, R, V, ...)                                                               \
  APART R name(PARAMETERS(V)){__VA_ARGS__} MODEL static R name##_model(PARAMETERS(V)){             \
      __VA_ARGS__} MODEL __attribute__((constructor)) static void name##_check(void)               \
  {                                                                                                \
    enum { LANES = sizeof(V) / sizeof(LANE_OF(V)) };                                               \
    static V ours[5], theirs[5];                                                                   \
    for (unsigned n = 0; n < 4 * LANES; n++) {                                                     \
      for (unsigned i = 0; i < 5 * LANES; i++)                                                     \
        ((LANE_OF(V) *)ours)[i] = ((LANE_OF(V) *)theirs)[i] = (LANE_OF(V))small_number();          \
      R found = name(ours[2], ours[3], ours[4], 3, n % LANES, ours);                               \
      R expected = name##_model(theirs[2], theirs[3], theirs[4], 3, n % LANES, theirs);            \
      compare(#name, &found, &expected, sizeof(R));                                                \
      compare(#name, ours, theirs, sizeof ours);                                                   \
    }                                                                                              \
  }

        static int failures;

/* From 1 to 250, so that nothing divides by zero or overflows. */
MODEL static int small_number(void)
{
  static u32 state = 1;
  state = state * 1664525 + 1013904223;
  return (int)(state >> 16) % 250 + 1;
}

MODEL static void compare(const char *name, const void *found, const void *expected, unsigned size)
{
  if (__builtin_memcmp(found, expected, size) != 0)
    failures += __builtin_printf("%s is wrong\n", name);
}

int main(void) { return failures != 0; }
