/* A comparison that was typed for one target compiles in a clone that has mask registers. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64" } */
/* { dg-option-sets "-O3" "split=off" } */
#include "split/plain.h"

typedef VECTOR(f32, 16) f32x16;
typedef VECTOR(i32, 16) i32x16;

#define CLONED __attribute__((target_clones("default", "avx512f")))

CLONED void store_between(f32 *to, const f32x16 *v)
{
  __builtin_masked_store((*v > 0) & (*v < 9), *v, to);
}

CLONED void store_tail(i32 *to, const i32x16 *v, int count)
{
  __builtin_masked_store(((i32x16){FROM_16(0)} < count) & (*v != 0), *v, to);
}

CLONED void pick(i32x16 *v)
{
  i32x16 mask = (v[0] > v[1]) | (v[2] == 0);
  v[0] = (mask & v[1]) | (~mask & v[2]);
}

CLONED u64 bits(const i32x16 *v) { return __builtin_mask_bits(~(v[0] > v[1]) & (v[2] > 0)); }

static inline void keep_positive(i32x16 *v, const i32x16 *other, i32 *to)
{
  i32x16 mask = *v > 0;
  *v = (mask & *v) | (~mask & *other);
  __builtin_masked_store(mask & (*other > 1), *v, to);
}

__attribute__((target("avx512f"))) void inlined(i32x16 *v, i32 *to)
{
  i32x16 other = v[0] < v[1];
  keep_positive(&other, v, to);
  v[2] = other & (v[3] > 0);
}

CLONED void in_loop(f32x16 *v, i32 *to, int count)
{
  for (int i = 0; i < count; i++) {
    i32x16 live = v[i] > 0;
    if (__builtin_mask_bits(live))
      __builtin_masked_scatter(live, (i32x16)v[i + 1], live & (v[i] < v[0]), to);
    v[i] = __builtin_masked_load(live, (f32 *)to, v[i]) * 2;
  }
}
