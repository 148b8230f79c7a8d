/* Clang's builtins become the target's instructions, whatever their width. */
/* { dg-do compile } */
/* { dg-require-effective-target { x86_64 || aarch64 } } */
/* { dg-options "-Wpsabi" } */
/* { dg-additional-options "-march=x86-64-v3" { target x86_64 } } */
#include "split/plain.h"

typedef VECTOR(f32, 16) floats;
typedef VECTOR(u8, 64) bytes;
typedef VECTOR(i32, 4) words;

void whole(floats *v) { *v = __builtin_elementwise_floor(__builtin_elementwise_sqrt(*v)); }
/* { dg-final { scan-function-times whole {vroundps|vsqrtps} 4 { target x86_64 } } } */
/* { dg-final { scan-function-times whole {frintm|fsqrt} 8 { target aarch64 } } } */

void twice(bytes *v, const bytes *w)
{
  *v = __builtin_elementwise_add_sat(*v, *w) ^ __builtin_elementwise_add_sat(*v, *w) << 1;
}
/* { dg-final { scan-function-times twice {vpaddusb} 2 { target x86_64 } } } */

u8 least(const bytes *v) { return __builtin_reduce_min(*v); }
/* { dg-final { scan-function least {phminposuw|uminv} } } */

u8 product(const bytes *v) { return __builtin_reduce_mul(*v); }
/* { dg-final { instructions-at-most product 20 } } */

int any(const floats *v) { return __builtin_reduce_or(*v > 1) != 0; }
/* { dg-final { instructions-at-most any 18 } } */

static inline words counted(words v) { return __builtin_elementwise_popcount(v); }
words folded(void) { return counted((words){1, 3, 7, -1}); }
/* { dg-final { instructions-at-most folded 2 } } */

void stream(floats *to, const floats *from) { __builtin_nontemporal_store(*from, to); }
/* { dg-final { scan-function-times stream {vmovnt} 2 { target x86_64 } } } */

void stream_bytes(bytes *to, long *word, const bytes *from)
{
  __builtin_nontemporal_store(*from + 1, to);
  __builtin_nontemporal_store((long)from, word);
}
/* { dg-final { scan-function-times stream_bytes {movnt} 3 { target x86_64 } } } */

typedef floats __attribute__((aligned(4))) loose_floats;
void unaligned(loose_floats *to, const floats *from) { __builtin_nontemporal_store(*from, to); }
/* { dg-final { scan-function-not unaligned {movnt|movaps\t%.mm\d+, } } } */

/* GCC vectorizes a loop over the builtins on scalars. */
void roots(float *restrict to, const float *restrict from)
{
#pragma GCC ivdep
  for (int i = 0; i < 1024; i++)
    to[i] = __builtin_elementwise_sqrt(__builtin_elementwise_abs(from[i]));
}
/* { dg-final { scan-function roots {vsqrtps|fsqrt\tv} { target gcc>=12 } } } */
