/* Stereo mid/side processing; vectors are regrouped one lane at a time. */
#include "../bench.h"

typedef float f32x8 __attribute__((vector_size(32)));

enum { N = 4096 };
static f32x8 in[N], out[N];
static float width;

INLINE f32x8 lefts(f32x8 a, f32x8 b)
{
  return (f32x8){a[0], a[2], a[4], a[6], b[0], b[2], b[4], b[6]};
}

INLINE f32x8 rights(f32x8 a, f32x8 b)
{
  return (f32x8){a[1], a[3], a[5], a[7], b[1], b[3], b[5], b[7]};
}

INLINE f32x8 frames(f32x8 l, f32x8 r, int at)
{
  f32x8 v = {0};
  v[0] = l[at];
  v[1] = r[at];
  v[2] = l[at + 1];
  v[3] = r[at + 1];
  v[4] = l[at + 2];
  v[5] = r[at + 2];
  v[6] = l[at + 3];
  v[7] = r[at + 3];
  return v;
}

void kernel_init(void)
{
  uint32_t seed = 20;
  width = 0.7f;
  for (int i = 0; i < N; i++)
    for (int l = 0; l < 8; l++)
      in[i][l] = rndf(&seed);
}

void kernel_run(void)
{
  for (int i = 0; i < N; i += 2) {
    f32x8 l = lefts(in[i], in[i + 1]), r = rights(in[i], in[i + 1]);
    f32x8 mid = (l + r) * 0.5f, side = (l - r) * width;
    out[i] = frames(mid + side, mid - side, 0);
    out[i + 1] = frames(mid + side, mid - side, 4);
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
