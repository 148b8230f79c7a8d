/* Plain loops that lead GCC's vectorizer to each of its operations, checked against themselves. */
#include "split/plain.h"

enum { COUNT = 256 };

#ifdef __riscv /* Stock GCC 12 vectorizes a high product wrongly there. */
enum { HIGH_HALF = 15 };
#else
enum { HIGH_HALF = 16 };
#endif

#define LOOP_FUNCTION(name, T, R, start, ...)                                                      \
  void name(void *restrict results, const void *restrict operands)                                 \
  {                                                                                                \
    const T *a = operands, *b = a + COUNT;                                                         \
    R *out = results, total = start;                                                               \
    for (int i = 0; i < COUNT / 2; i++)                                                            \
      __VA_ARGS__;                                                                                 \
    out[COUNT] = total;                                                                            \
  }
#define DEFINE(name, T, R, ...)                                                                    \
  APART LOOP_FUNCTION(name, T, R, __VA_ARGS__)                                                     \
  MODEL LOOP_FUNCTION(name##_model, T, R, __VA_ARGS__)
#define LIST(name, T, R, ...) {#name, name, name##_model, (T)0.5 > 0 ? sizeof(T) : 0},

/* clang-format off */
#define LOOPS(X) \
  X(unpack_signed, i8, i32, 0, out[i] = a[i]) \
  X(unpack_unsigned, u16, u32, 0, out[i] = a[i]) \
  X(unpack_floats, f32, f64, 0, out[i] = a[i]) \
  X(unpack_to_floats, i32, f64, 0, out[i] = a[i]) \
  X(pack, u32, u8, 0, out[i] = (u8)a[i]) \
  X(pack_floats, f64, f32, 0, out[i] = (f32)a[i]) \
  X(pack_to_integers, f64, i32, 0, out[i] = (i32)a[i]) \
  X(unpack_truths, i16, i32, 0, out[i] = a[i] < b[i] ? i : 7) \
  X(pack_truths, i32, i16, 0, out[i] = a[i] < b[i] ? (i16)i : 7) \
  X(widening_product, i16, i32, 0, out[i] = a[i] * b[i]) \
  X(even_and_odd_products, u32, u64, 0, total += (u64)a[i] * b[i]) \
  X(high_product, i16, i16, 0, out[i] = (i16)(a[i] * b[i] >> HIGH_HALF)) \
  X(divide_by_constant, u32, u32, 0, out[i] = a[i] / 7) \
  X(dot_product, i16, u32, 0, total += (u32)(a[i] * b[i])) \
  X(byte_dot_product, i8, i32, 0, total += a[i] * b[i]) \
  X(widening_sum, u16, u32, 0, total += a[i]) \
  X(distances, u8, i32, 0, total += __builtin_abs(a[i] - b[i])) \
  X(average, u8, u8, 0, out[i] = (u8)((a[i] + b[i] + 1) >> 1)) \
  X(absolute, i16, u16, 0, out[i] = (u16)__builtin_abs(a[i])) \
  X(sum, u32, u32, 5, total += a[i]) \
  X(least, i16, i16, 99, total = a[i] < total ? a[i] : total) \
  X(greatest, u32, u32, 0, total = a[i] > total ? a[i] : total) \
  X(parity, u32, u32, 0, total ^= a[i]) \
  X(induction, u32, u32, 0, out[i] = a[i] + 3U * i) \
  X(interleave, u16, u16, 0, (out[2 * i] = a[2 * i + 1], out[2 * i + 1] = a[2 * i] + b[i])) \
  X(add_and_subtract, f32, f32, 0, (out[2 * i] = a[2 * i] - b[2 * i], out[2 * i + 1] = a[2 * i + 1] + b[2 * i + 1])) \
  X(unordered, f32, i32, 0, out[i] = __builtin_isunordered(a[i], b[i]) + 2 * !__builtin_isless(a[i], b[i])) \
  X(root, f32, f32, 0, out[i] = __builtin_sqrtf(__builtin_fabsf(a[i]))) \
  X(signs, f64, f64, 0, out[i] = __builtin_copysign(a[i], b[i])) \
  X(rounding, f64, f64, 0, out[i] = __builtin_floor(a[i]) + __builtin_trunc(b[i])) \
  X(fused, f32, f32, 0, out[i] = __builtin_fmaf(a[i], b[i], 1) + __builtin_fmaf(a[i], -b[i], a[i]))
/* clang-format on */

LOOPS(DEFINE) /* NOLINT(bugprone-signed-char-misuse): they are numbers */

static const struct {
  const char *name;
  void (*loop)(void *, const void *), (*model)(void *, const void *);
  unsigned float_size;
} loops[] = {LOOPS(LIST)};

MODEL int main(void)
{
  static union {
    u64 bits[2 * COUNT];
    f32 floats[2 * COUNT];
    f64 doubles[2 * COUNT];
  } in, found, expected;
  u64 state = 1;
  int failures = 0;
  for (unsigned k = 0; k < sizeof loops / sizeof *loops; k++) {
    for (int i = 0; i < 2 * COUNT; i++) {
      state = state * 6364136223846793005ULL + 1442695040888963407ULL;
      if (loops[k].float_size == 4)
        in.floats[i] = (f32)(i16)(state >> 48) / 7;
      else if (loops[k].float_size == 8)
        in.doubles[i] = (f64)(i16)(state >> 48) / 7;
      else
        in.bits[i] = state ^ state >> 32;
    }
    found = expected;
    loops[k].loop(&found, &in);
    loops[k].model(&expected, &in);
    if (__builtin_memcmp(&found, &expected, sizeof found) != 0)
      failures += __builtin_printf("%s is wrong\n", loops[k].name);
  }
  return failures != 0;
}
