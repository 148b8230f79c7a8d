/* Checks vector expressions against their scalar meaning, lane by lane, in C and C++.

   CHECK_LANES(LIST, T, R, N, INPUTS) takes each X(FORM, ...) of LIST(X) on vectors of N lanes of T,
   with results of R. An expression can use:

     a, b, c   the operands            s      b's first lane, a scalar
     i         the lane's number       BITS   the width of a lane
     value     the operands' type      LANES  N

   The forms are SAME(e); TRUTH(e), which is -1 if true; CONVERT(e); PAIR(vector, scalar), where the
   scalar has the arrays all_a, all_b and all_c; and PICK(index), which is a lane of a and b. */
#include "plain.h"

#define VECTOR_SAME(...) __VA_ARGS__
#define SCALAR_SAME(...) __VA_ARGS__
#define VECTOR_TRUTH(e) e
#define SCALAR_TRUTH(e) -(e)
#define VECTOR_CONVERT(e) __builtin_convertvector(e, result)
#define SCALAR_CONVERT(e) e
#define VECTOR_PAIR(vector, scalar) vector
#define SCALAR_PAIR(vector, scalar) scalar
#define VECTOR_PICK(e) __builtin_shuffle(a, b, (lane_bits)(e))
#define SCALAR_PICK(e) ((lane_bits)(e) / LANES % 2 ? all_b : all_a)[(lane_bits)(e) % LANES]

#define STORE_VECTOR(form, ...) *out++ = (result)(VECTOR_##form(__VA_ARGS__));
#define STORE_SCALAR(form, ...)                                                                    \
  out[i] = (result)(SCALAR_##form(__VA_ARGS__));                                                   \
  out += LANES;
#define SPELL(form, ...) #form " " #__VA_ARGS__,

#define CHECK_LANES(LIST, T, R, N, inputs)                                                         \
  CHECK_NAMED(LIST##_##T##_##R##_##N, LIST, T, R, N, inputs)
#define CHECK_NAMED(name, LIST, T, R, N, inputs)                                                   \
  __attribute__((noipa)) void name(void *results, const void *operands)                            \
  {                                                                                                \
    enum { LANES = N, BITS = 8 * sizeof(T) };                                                      \
    typedef T lane;                                                                                \
    typedef T value VECTOR_OF(T, N);                                                               \
    typedef R result VECTOR_OF(R, N);                                                              \
    typedef BITS_##T lane_bits VECTOR_OF(T, N);                                                    \
    const lane_bits i = {FROM_##N(0)};                                                             \
    const value *in = (const value *)operands, a = in[0], b = in[1], c = in[2];                    \
    const lane s = b[0];                                                                           \
    result *out = (result *)results;                                                               \
    LIST(STORE_VECTOR)                                                                             \
  }                                                                                                \
  MODEL static void name##_model(void *results, const void *operands)                              \
  {                                                                                                \
    enum { LANES = N, BITS = 8 * sizeof(T) };                                                      \
    typedef T lane, value;                                                                         \
    typedef R result;                                                                              \
    typedef BITS_##T lane_bits;                                                                    \
    const T *all_a = (const T *)operands, *all_b = all_a + N, *all_c = all_b + N;                  \
    for (unsigned i = 0; i < N; i++) {                                                             \
      const T a = all_a[i], b = all_b[i], c = all_c[i], s = *all_b;                                \
      R *out = (R *)results;                                                                       \
      LIST(STORE_SCALAR)                                                                           \
    }                                                                                              \
  }                                                                                                \
  static const char *const name##_texts[] = {LIST(SPELL) 0};                                       \
  static const struct lanes_case name##_case REGISTERED = {                                        \
      #name, name##_texts, name, name##_model, KIND(T), KIND(R), N, inputs};

/* The linker gathers the cases into an array. */
#define REGISTERED __attribute__((used, section("lanes_cases"), aligned(sizeof(void *))))
#define KIND(T)                                                                                    \
  {                                                                                                \
    sizeof(T), (T)0.5 > 0, (T)-1 < 0                                                               \
  }

struct kind {
  unsigned size;
  int is_float, is_signed;
};

enum inputs {
  ANY,      /* the type's edges among random values */
  SMALL,    /* -5 to 5 without 0, so that nothing overflows */
  NOT_EDGE, /* neither 0 nor the least signed value, which division and negation cannot take */
  IN_RANGE  /* floats that the result's integer type can hold */
};

struct lanes_case {
  const char *name;
  const char *const *texts;
  void (*vector)(void *, const void *), (*model)(void *, const void *);
  struct kind operand, result;
  unsigned lanes;
  enum inputs inputs;
};

extern const struct lanes_case first_case[] __asm__("__start_lanes_cases");
extern const struct lanes_case last_case[] __asm__("__stop_lanes_cases");

MODEL static u64 random_bits(void)
{
  static u64 state = 1;
  state = state * 6364136223846793005ULL + 1442695040888963407ULL;
  return state ^ state >> 32;
}

/* The last edge lies just past a tie between two floats, which a detour through double loses. */
MODEL static i64 random_integer(struct kind kind, enum inputs inputs)
{
  unsigned spare = 64 - 8 * kind.size;
  u64 top = 1ULL << (8 * kind.size - 1);
  u64 edges[] = {
      0, 1, ~0ULL, top, top - 1, top + 1, 1ULL << 31, 1ULL << 32, top / 2 + (top >> 25) + 1};
  u64 bits = random_bits() % 2 ? edges[random_bits() % 9] : random_bits() >> random_bits() % 2 * 29;
  if (inputs == SMALL)
    bits = (random_bits() % 5 + 1) * (random_bits() % 2 ? 1 : ~0ULL);
  if (inputs == NOT_EDGE && bits << spare << 1 == 0)
    bits = 3;
  return kind.is_signed ? (i64)(bits << spare) >> spare : (i64)(bits << spare >> spare);
}

MODEL static f64 random_float(const struct lanes_case *test)
{
  static const f64 edges[] = {0.0,   -0.0, __builtin_inf(), -__builtin_inf(), __builtin_nan(""),
                              1e-40, 1e38, 1 + 0x1p-24};
  i64 whole = random_integer(test->inputs == IN_RANGE ? test->result : test->operand, test->inputs);
  if (test->inputs == IN_RANGE)
    return (test->result.is_signed ? (f64)whole : (f64)(u64)whole) * 0.999;
  if (test->inputs == SMALL)
    return (f64)whole;
  return random_bits() % 3 ? (f64)(whole % 1000) / 12 : edges[random_bits() % 8];
}

MODEL static void fill_lane(const struct lanes_case *test, void *lane)
{
  unsigned size = test->operand.size;
  i64 integer = random_integer(test->operand, test->inputs);
  if (!test->operand.is_float)
    __builtin_memcpy(lane, (u8 *)&integer + (BIG_ENDIAN_TARGET ? 8 - size : 0), size);
  else if (size == 4)
    *(f32 *)lane = (f32)random_float(test);
  else
    *(f64 *)lane = random_float(test);
}

/* Which NaN arithmetic gives is not specified; pitfalls.c checks the bits that must survive. */
MODEL static int is_nan(struct kind kind, const void *lane)
{
  return kind.is_float && (kind.size == 4 ? __builtin_isnan(*(const f32 *)lane)
                                          : __builtin_isnan(*(const f64 *)lane));
}

MODEL static int passes_once(const struct lanes_case *test)
{
  static u8 operands[3 * 512] ALIGNED, found[32 * 512] ALIGNED, expected[sizeof found] ALIGNED;
  for (unsigned long lane = 0; lane < 3UL * test->lanes; lane++)
    fill_lane(test, operands + lane * test->operand.size);
  test->vector(found, operands);
  test->model(expected, operands);
  for (unsigned long lane = 0, size = test->result.size; test->texts[lane / test->lanes]; lane++) {
    const u8 *ours = found + lane * size, *theirs = expected + lane * size;
    if (__builtin_memcmp(ours, theirs, size) != 0 &&
        !(is_nan(test->result, ours) && is_nan(test->result, theirs))) {
      __builtin_printf("%s: lane %lu of %s\n", test->name, lane % test->lanes,
                       test->texts[lane / test->lanes]);
      return 0;
    }
  }
  return 1;
}

MODEL int main(void) /* NOLINT(misc-definitions-in-headers): a test includes this once */
{
  int failures = 0;
  for (const struct lanes_case *test = first_case; test != last_case; test++) {
    unsigned rounds = 2000 / test->lanes;
    while (rounds && passes_once(test))
      rounds--;
    failures += rounds != 0;
  }
  return failures != 0;
}
