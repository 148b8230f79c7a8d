/* The target's pack to _Float16 is not taken for one to bfloat16. */
/* { dg-require-effective-target { x86_64 && gcc>=13 } } */
/* { dg-options "-march=sapphirerapids" } */
#ifdef __BFLT16_MAX__
typedef float f32x64 __attribute__((vector_size(256)));
typedef __bf16 bf16x64 __attribute__((vector_size(128)));

void narrow(const f32x64 *from, bf16x64 *to) { *to = __builtin_convertvector(*from, bf16x64); }
#endif

/* { dg-final { scan-assembler-not {vcvtps2ph} } } */
