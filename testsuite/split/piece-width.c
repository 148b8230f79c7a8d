/* A piece's width follows the operation and the function's target. */
/* { dg-require-effective-target x86 } */
/* { dg-options "-march=x86-64" } */
#include "plain.h"

#define FOR(isa) __attribute__((target(isa)))
typedef VECTOR(f32, 32) floats;
typedef VECTOR(i32, 32) ints;
typedef VECTOR(i8, 128) bytes;

void sse2(floats *v) { *v *= *v; }
/* { dg-final { scan-function-times sse2 {mulps\t%xmm} 8 } } */
FOR("avx") void avx_floats(floats *v) { *v *= *v; }
/* { dg-final { scan-function-times avx_floats {vmulps\t%ymm} 4 } } */
FOR("avx") void avx_ints(ints *v) { *v *= *v; }
/* { dg-final { scan-function-times avx_ints {vpmulld\t%xmm} 8 } } */
FOR("avx") void avx_logic(ints *out, const floats *v) { *out = (*v < 1) & (*v > 0); }
/* { dg-final { scan-function-times avx_logic {vcmp\w+ps\t[^\n]*%ymm} 8 } } */
/* { dg-final { scan-function-times avx_logic {vandps\t[^\n]*%ymm} 4 } } */
FOR("avx2") void avx2(ints *v) { *v *= *v; }
/* { dg-final { scan-function-times avx2 {vpmulld\t%ymm} 4 } } */
FOR("avx512f") void avx512_ints(ints *v) { *v *= *v; }
/* { dg-final { scan-function-times avx512_ints {vpmulld\t%zmm} 2 } } */
FOR("avx512f") void avx512_bytes(bytes *v) { *v += *v; }
/* { dg-final { scan-function-times avx512_bytes {vpaddb\t%ymm} 4 } } */

/* Logic on packed truth vectors stays in the mask registers. */
FOR("avx512f") void avx512_truths(ints *v) { *v = (v[0] < v[1]) & (v[0] > v[2]); }
/* { dg-final { scan-function-times avx512_truths {vpcmp} 4 } } */
/* { dg-final { scan-function-not avx512_truths {vpand} } } */

/* The target of one function does not leak into the next. */
void sse2_again(ints *v) { *v += *v; }
/* { dg-final { scan-function-not sse2_again {[yz]mm} } } */
