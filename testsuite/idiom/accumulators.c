/* Sums that loops carry and that only a total reads, with terms at the limits of their types. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "-O1" "-O3 -g -fcompare-debug" } */
#include "split/plain.h"

enum { ROUNDS = 5 };

#define WIDE(N, narrow) __builtin_convertvector(narrow, VECTOR(u32, N))
#define DEFINE(attributes, name, Total, T, N, step)                                                \
  attributes Total name(const VECTOR(T, N) * in, int count)                                        \
  {                                                                                                \
    VECTOR(u32, N) sum = {7, -1U, 0, 9};                                                           \
    for (int i = 0; i < count; i++) {                                                              \
      VECTOR(u32, N) a = WIDE(N, in[i]), b = WIDE(N, in[count - i]);                               \
      step;                                                                                        \
    }                                                                                              \
    Total total = 0;                                                                               \
    for (int lane = 0; lane < (N); lane++)                                                         \
      total += sum[lane];                                                                          \
    return total;                                                                                  \
  }
#define CASE(name, Total, T, N, step)                                                              \
  DEFINE(APART, name, Total, T, N, step)                                                           \
  DEFINE(MODEL, name##_model, Total, T, N, step)                                                   \
  __attribute__((constructor)) static void check_##name(void)                                      \
  {                                                                                                \
    static VECTOR(T, N) in[ROUNDS + 1];                                                            \
    const T top = (T)(1U << (8 * sizeof(T) - 1));                                                  \
    for (int i = 0; i <= ROUNDS; i++)                                                              \
      for (int lane = 0; lane < (N); lane++)                                                       \
        in[i][lane] = lane < 4 ? top : (T)(lane * 7919 - i * 4099);                                \
    for (int count = 0; count <= ROUNDS; count++)                                                  \
      CHECK(name(in, count) == name##_model(in, count));                                           \
  }

CASE(bytes, u32, i8, 32, sum += a * b)
CASE(shorts, u32, i16, 8, sum -= a * b)
CASE(unsigned_shorts, u32, u16, 16, sum += a * b)
CASE(squares, u32, u8, 16, sum += (a - b) * (a - b))
CASE(wide_squares, u32, i16, 16, sum += (a - b) * (a - b))
CASE(plain, u16, u8, 32, sum = b - sum + a)
CASE(signed_plain, u32, i8, 16, sum += a - b)
CASE(in_a_branch, u32, u8, 16, if (i & 1) sum += a * 300; else sum -= b)
CASE(wide_total, u64, i16, 16, sum += a * b)

int main(void) { return 0; }
