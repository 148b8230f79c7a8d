/* A vector is never loaded from narrower stores, which would stall. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v3 -fopt-info-vec-optimized" } */
#include "split/plain.h"

typedef VECTOR(u16, 8) shorts;
typedef VECTOR(f32, 4) floats;
struct box {
  f32 left, top, right, bottom;
};

shorts through_arrays(shorts v)
{
  const u16 up[8] = {0, v[0], v[1], v[2], v[3], v[4], v[5], v[6]};
  struct {
    u64 low, high;
  } halves;
  __builtin_memcpy(&halves.low, up, 8);
  __builtin_memcpy(&halves.high, up + 4, 8);
  __builtin_memcpy(&v, &halves, 16);
  return v;
}
/* { dg-final { instructions-at-most through_arrays 1 } } */

void observe(const f32 *);

floats escapes(f32 x, f32 y)
{
  static f32 lanes[4];
  observe(lanes);
  lanes[1] = x;
  lanes[3] = y;
  floats v;
  __builtin_memcpy(&v, lanes, sizeof v);
  return v + v; /* { dg-optimized "values that were stored" "" { target gcc>=12 } .-1 } */
}
/* { dg-final { scan-function escapes {vinsertps|vunpcklps|vshufps} } } */

floats argument(struct box box)
{
  floats v;
  __builtin_memcpy(&v, &box, sizeof v);
  return v * v;
}
/* { dg-final { instructions-at-most argument 2 { target { ! gcc>=14 } } } } */

struct box make_box(void);

floats returned(void)
{
  struct box box = make_box();
  floats v;
  __builtin_memcpy(&v, &box, sizeof v);
  return v * v;
}
/* { dg-final { scan-function-not returned {\(%rsp\)} { target { ! gcc>=14 } } } } */

VECTOR(u16, 4) bytes_of_word(const u32 *p)
{
  u32 word = *p;
  u16 lanes[4] = {word & 255, word >> 8 & 255, word >> 16 & 255, word >> 24};
  VECTOR(u16, 4) v;
  __builtin_memcpy(&v, lanes, sizeof v);
  return v;
}
/* { dg-final { instructions-at-most bytes_of_word 2 } } */

struct box result(floats v)
{
  struct box box;
  v *= v;
  __builtin_memcpy(&box, &v, sizeof v);
  return box;
}
/* { dg-final { scan-function-not result {\(%rsp\)} } } */
