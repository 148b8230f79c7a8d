/* Half floats are converted and computed on in vectors, with the results of scalars. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-require-effective-target { { x86_64 && gcc>=12 } || aarch64 } } */
/* { dg-additional-options "-march=x86-64-v3" { target x86_64 } } */
#include "split/plain.h"

#ifdef __clang__
typedef __fp16 f16;
#else
typedef _Float16 f16;
#endif
enum { COUNT = 1 << 16 };

static union {
  u16 bits[COUNT + 16];
  f16 halves[COUNT + 16];
} inputs[2];

/* Which NaN comes out of two is open. */
#define SAME(a, b) ((a) != (a) ? (b) != (b) : __builtin_memcmp(&(a), &(b), sizeof(a)) == 0)

#define CASE(name, lanes, R, vector, scalar)                                                       \
  APART static void name(R *results, const f16 *first, const f16 *second)                          \
  {                                                                                                \
    typedef VECTOR(R, lanes) result;                                                               \
    VECTOR(f16, lanes) a, b;                                                                       \
    __builtin_memcpy(&a, first, sizeof a);                                                         \
    __builtin_memcpy(&b, second, sizeof b);                                                        \
    result value = vector;                                                                         \
    __builtin_memcpy(results, &value, sizeof value);                                               \
  }                                                                                                \
  MODEL __attribute__((constructor(200))) static void check_##name(void)                           \
  {                                                                                                \
    for (unsigned first = 0; first < COUNT; first += lanes) {                                      \
      R results[lanes];                                                                            \
      name(results, inputs[0].halves + first, inputs[1].halves + first);                           \
      for (unsigned i = 0; i < lanes; i++) {                                                       \
        f16 a = inputs[0].halves[first + i], b = inputs[1].halves[first + i];                      \
        R expected = scalar;                                                                       \
        CHECK(SAME(expected, results[i]));                                                         \
      }                                                                                            \
    }                                                                                              \
  }

MODEL __attribute__((constructor(150))) static void fill(void)
{
  for (unsigned i = 0; i < COUNT; i++) {
    inputs[0].bits[i] = (u16)i;
    inputs[1].bits[i] = (u16)(i % 5 ? i * 40503 >> 3 : i + i % 3);
  }
}

#define TO(T, v) __builtin_convertvector(v, VECTOR(T, sizeof(v) / sizeof(v)[0]))
#define BITS(T, v) ((VECTOR(T, sizeof(v) / sizeof(T)))(v))
#define BITS_OF(T, half)                                                                           \
  ((union {                                                                                        \
     f16 from;                                                                                     \
     T to;                                                                                         \
   }){half}                                                                                        \
       .to)

CASE(sum, 8, f16, a + b, a + b)
CASE(difference, 4, f16, a - b, a - b)
CASE(product, 16, f16, a *b, a *b)
CASE(quotient, 8, f16, a / b, a / b)
CASE(less, 8, i16, a < b, -(a < b))
CASE(unequal, 16, i16, a != b, -(a != b))
CASE(floats, 8, f32, TO(f32, a), a)
CASE(few_floats, 4, f32, TO(f32, a), a)
CASE(doubles, 8, f64, TO(f64, a), a)
CASE(from_floats, 8, f16, TO(f16, TO(f32, a) * 1.37F), (f16)((f32)a * 1.37F))
CASE(from_shorts, 8, f16, TO(f16, BITS(i16, a)), BITS_OF(i16, a))
CASE(from_ints, 8, f16, TO(f16, TO(u32, BITS(u16, a)) * 3), BITS_OF(u16, a) * 3U)

int main(void) { return 0; }

/* { dg-final { scan-function-times sum {vcvtph2ps} 2 { target { x86_64 && optimize } } } } */
/* { dg-final { scan-function-times product {fcvtn} 4 { target { aarch64 && optimize } } } } */
