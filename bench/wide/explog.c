/* Softplus, log(1 + exp(x)), from polynomials and exponent-field bit casts. */
#include "../bench.h"

typedef float f32x16 __attribute__((vector_size(64)));
typedef int32_t i32x16 __attribute__((vector_size(64)));
typedef uint32_t u32x16 __attribute__((vector_size(64)));

enum { N = 768 };
static f32x16 in[N], out[N];

INLINE f32x16 splat(float x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE f32x16 blend(i32x16 m, f32x16 a, f32x16 b)
{
  return (f32x16)((m & (i32x16)a) | (~m & (i32x16)b));
}

INLINE f32x16 vexp(f32x16 x)
{
  x = blend(x > 80.0f, splat(80.0f), x);
  x = blend(x < -80.0f, splat(-80.0f), x);
  f32x16 n = (x * 1.442695f + 0x1.8p23f) - 0x1.8p23f;
  f32x16 r = x - n * 0.6931472f;
  f32x16 p = r * (1.0f / 120) + 1.0f / 24;
  p = (((p * r + 1.0f / 6) * r + 0.5f) * r + 1.0f) * r + 1.0f;
  return p * (f32x16)((u32x16)(__builtin_convertvector(n, i32x16) + 127) << 23);
}

INLINE f32x16 vlog(f32x16 x)
{
  i32x16 e = ((i32x16)x >> 23) - 127;
  f32x16 m = (f32x16)(((i32x16)x & 0x7fffff) | 0x3f800000);
  i32x16 big = m > 1.4142135f;
  m = blend(big, m * 0.5f, m);
  f32x16 s = (m - 1.0f) / (m + 1.0f), z = s * s;
  f32x16 p = ((z * (2.0f / 7) + 0.4f) * z + 2.0f / 3) * z + 2.0f;
  return p * s + __builtin_convertvector(e - big, f32x16) * 0.6931472f;
}

void kernel_init(void)
{
  uint32_t seed = 7;
  for (int i = 0; i < N; i++)
    for (int l = 0; l < 16; l++)
      in[i][l] = 12.0f * rndf(&seed);
}

void kernel_run(void)
{
  for (int i = 0; i < N; i++)
    out[i] = vlog(1.0f + vexp(in[i]));
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
