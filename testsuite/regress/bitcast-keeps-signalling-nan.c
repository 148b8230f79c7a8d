/* Integers that are cast to floats and stored do not pass through x87 registers. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-options "-mno-sse -mfpmath=387" { target x86 } } */
typedef unsigned u32x8 __attribute__((vector_size(32)));
typedef float f32x8 __attribute__((vector_size(32)));

enum { SIGNALLING_NAN = 0x7f800001 };

__attribute__((noipa)) static void store_bits(unsigned x, unsigned y, f32x8 *result)
{
  *result = (f32x8)(u32x8){x, y, y, x, 1, x, y, y};
}

int main(void)
{
  union {
    f32x8 floats;
    unsigned bits[8];
  } result;
  store_bits(SIGNALLING_NAN, SIGNALLING_NAN, &result.floats);
  return result.bits[0] != SIGNALLING_NAN || result.bits[7] != SIGNALLING_NAN;
}
