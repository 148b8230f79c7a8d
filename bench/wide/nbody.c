/* Softened gravitational acceleration, 8 bodies per struct of vectors. */
#include "../bench.h"

typedef float f32x8 __attribute__((vector_size(32)));
typedef uint32_t u32x8 __attribute__((vector_size(32)));

enum { N = 128 };
typedef struct {
  f32x8 x, y, z;
} vec3;
static vec3 pos[N / 8], out[N / 8];
static struct {
  float x, y, z, mass;
} body[N];

INLINE f32x8 splat(float x) { return (f32x8){x, x, x, x, x, x, x, x}; }
INLINE vec3 add(vec3 a, vec3 b) { return (vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
INLINE vec3 sub(vec3 a, vec3 b) { return (vec3){a.x - b.x, a.y - b.y, a.z - b.z}; }
INLINE vec3 scale(vec3 a, f32x8 s) { return (vec3){a.x * s, a.y * s, a.z * s}; }
INLINE f32x8 dot(vec3 a, vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

INLINE f32x8 rsqrt(f32x8 x)
{
  f32x8 y = (f32x8)(0x5f375a86u - ((u32x8)x >> 1)), half = 0.5f * x;
  y *= 1.5f - half * y * y;
  return y * (1.5f - half * y * y);
}

void kernel_init(void)
{
  uint32_t seed = 16;
  for (int i = 0; i < N; i++) {
    pos[i / 8].x[i % 8] = body[i].x = rndf(&seed);
    pos[i / 8].y[i % 8] = body[i].y = rndf(&seed);
    pos[i / 8].z[i % 8] = body[i].z = rndf(&seed);
    body[i].mass = 1.5f + rndf(&seed);
  }
}

void kernel_run(void)
{
  for (int i = 0; i < N / 8; i++) {
    vec3 p = pos[i], acc = {{0}, {0}, {0}};
    for (int j = 0; j < N; j++) {
      vec3 d = sub((vec3){splat(body[j].x), splat(body[j].y), splat(body[j].z)}, p);
      f32x8 inv = rsqrt(dot(d, d) + 0.01f);
      acc = add(acc, scale(d, inv * inv * inv * body[j].mass));
    }
    out[i] = acc;
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
