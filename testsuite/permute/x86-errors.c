/* An immediate out of range is still GCC's error, though its lanes could be read. */
/* { dg-require-effective-target x86 } */
/* { dg-options "-march=x86-64-v3" } */
typedef float quad __attribute__((vector_size(16)));
typedef float octet __attribute__((vector_size(32)));

float too_large(quad a) { return __builtin_ia32_vpermilps(a, 256)[1]; } /* { dg-error "immediate" } */
float wide_blend(quad a, quad b) { return __builtin_ia32_blendps(a, b, 17)[0]; } /* { dg-error "immediate" } */
float third_half(octet a) { return __builtin_ia32_vextractf128_ps256(a, 2)[0]; } /* { dg-error "immediate" } */
