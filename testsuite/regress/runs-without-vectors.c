/* On i686 no register holds 16 bytes, and GCC cannot insert into such a vector. */
/* { dg-require-effective-target x86 } */
/* { dg-options "-m32 -march=i686 -mno-sse -mfpmath=387 -O0" } */
/* { dg-option-sets "-O2 split=off" } */
typedef int i32x4 __attribute__((vector_size(16)));

void some_lanes(i32x4 *v, const int *p)
{
  *v = __builtin_masked_load(((i32x4){1, 0, 1, 1}), p, *v);
}
/* { dg-final { scan-function-not some_lanes {call\t__builtin} } } */
