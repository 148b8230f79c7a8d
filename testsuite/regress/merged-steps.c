/* Newer GCCs merge the steps of this narrowing into a permute that SSE2 lacks. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64 split=64" } */
/* { dg-option-sets "-Og" "permute=off" } */
typedef int i32x4 __attribute__((vector_size(16)));
typedef unsigned char u8x4 __attribute__((vector_size(4)));

void narrow(const i32x4 *in, u8x4 *out) { *out = __builtin_convertvector(*in, u8x4); }
/* { dg-final { scan-function narrow {punpck|pack} } } */
