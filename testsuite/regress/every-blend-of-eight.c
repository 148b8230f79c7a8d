/* With fixed-length SVE, GCC takes a wrong lane in some blends. */
/* { dg-do run } */
/* { dg-loop short } */
#include "split/plain.h"

typedef VECTOR(i32, 8) i32x8;

#define LANE(bits, i) ((i) + 8 * ((bits) >> (i)&1))
#define SELECTOR(bits)                                                                             \
  {                                                                                                \
    LANE(bits, 0), LANE(bits, 1), LANE(bits, 2), LANE(bits, 3), LANE(bits, 4), LANE(bits, 5),      \
        LANE(bits, 6), LANE(bits, 7)                                                               \
  }
#define BLEND_1(bits) out[bits] = __builtin_shuffle(a, b, (i32x8)SELECTOR(bits));
#define BLEND_4(bits) BLEND_1(bits) BLEND_1(bits + 1) BLEND_1(bits + 2) BLEND_1(bits + 3)
#define BLEND_16(bits) BLEND_4(bits) BLEND_4(bits + 4) BLEND_4(bits + 8) BLEND_4(bits + 12)
#define BLEND_64(bits) BLEND_16(bits) BLEND_16(bits + 16) BLEND_16(bits + 32) BLEND_16(bits + 48)

APART static void blend(i32x8 *out, const i32x8 *in)
{
  i32x8 a = in[0], b = in[1];
  BLEND_64(0) BLEND_64(64) BLEND_64(128) BLEND_64(192)
}

int main(void)
{
  static const i32x8 in[] = {{FROM_8(0)}, {FROM_8(8)}};
  static i32x8 out[256];
  blend(out, in);
  for (int bits = 0; bits < 256; bits++)
    for (int i = 0; i < 8; i++)
      CHECK(out[bits][i] == LANE(bits, i));
  return 0;
}
