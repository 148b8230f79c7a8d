/* Pixel stages that each convert to their own layout and back, so that most
   of the shuffles cancel once the stages are inlined. */
#include "../bench.h"

#define SHUF __builtin_shufflevector

typedef float f32x8 __attribute__((vector_size(32)));
typedef float f32x4 __attribute__((vector_size(16)));

enum { N = 4096 };
static f32x8 in[N], out[N], gain, bias;

INLINE f32x8 swap_rb(f32x8 v) { return SHUF(v, v, 2, 1, 0, 3, 6, 5, 4, 7); }
INLINE f32x8 rgba_to_argb(f32x8 v) { return SHUF(v, v, 3, 0, 1, 2, 7, 4, 5, 6); }
INLINE f32x8 argb_to_rgba(f32x8 v) { return SHUF(v, v, 1, 2, 3, 0, 5, 6, 7, 4); }
INLINE f32x4 low(f32x8 v) { return SHUF(v, v, 0, 1, 2, 3); }
INLINE f32x4 high(f32x8 v) { return SHUF(v, v, 4, 5, 6, 7); }
INLINE f32x8 join(f32x4 a, f32x4 b) { return SHUF(a, b, 0, 1, 2, 3, 4, 5, 6, 7); }
INLINE f32x8 mirror(f32x8 v) { return join(high(v), low(v)); }

/* Every stage takes and returns two RGBA pixels. */
INLINE f32x8 apply_gain(f32x8 v, f32x8 bgra) { return swap_rb(swap_rb(v) * bgra); }
INLINE f32x8 apply_bias(f32x8 v, f32x8 bgra) { return swap_rb(swap_rb(v) + bgra); }

INLINE f32x8 premultiply(f32x8 v)
{
  f32x8 p = rgba_to_argb(v);
  f32x8 scaled = p * SHUF(p, p, 0, 0, 0, 0, 4, 4, 4, 4);
  return argb_to_rgba(SHUF(p, scaled, 0, 9, 10, 11, 4, 13, 14, 15));
}

void kernel_init(void)
{
  uint32_t seed = 19;
  for (int l = 0; l < 8; l++) {
    gain[l] = rndf(&seed);
    bias[l] = rndf(&seed);
    for (int i = 0; i < N; i++)
      in[i][l] = rndf(&seed);
  }
}

void kernel_run(void)
{
  for (int i = 0; i < N; i++) {
    f32x8 v = mirror(swap_rb(in[i]));
    v = premultiply(apply_bias(apply_gain(v, gain), bias));
    out[i] = mirror(rgba_to_argb(v));
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
