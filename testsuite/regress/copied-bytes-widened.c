/* GCC reads a copy of 16 bytes as one integer, and crashes on short vectors that are cut from it.
 */
/* { dg-do run } */
typedef signed char i8x16 __attribute__((vector_size(16)));
typedef long long i64x16 __attribute__((vector_size(128)));

__attribute__((noipa)) void widen(const signed char *in, i64x16 *out)
{
  i8x16 bytes;
  __builtin_memcpy(&bytes, in, sizeof bytes);
  *out = __builtin_convertvector(bytes, i64x16);
}

/* On a 32-bit target, 8 bytes are such an integer. */
void widen_half(const signed char *in, long long __attribute__((vector_size(64))) * out)
{
  signed char __attribute__((vector_size(8))) bytes;
  __builtin_memcpy(&bytes, in, sizeof bytes);
  *out = __builtin_convertvector(bytes, __typeof__(*out));
}

#ifdef __SIZEOF_INT128__
void widen_sum(__int128 a, __int128 b, i64x16 *out)
{
  *out = __builtin_convertvector((i8x16)(a + b), i64x16);
}
#endif

int main(void)
{
  signed char in[17];
  for (int i = 0; i < 17; i++)
    in[i] = (signed char)(i * 15 - 120);
  i64x16 out;
  widen(in + 1, &out);
  for (int i = 0; i < 16; i++)
    if (out[i] != in[i + 1])
      __builtin_abort();
  return 0;
}
