/* Where logic becomes a select and a select an extreme, and where neither may. */
/* { dg-require-effective-target x86 } */
/* { dg-options "-march=x86-64-v3" } */
#include "split/plain.h"

typedef VECTOR(i32, 8) ints;
typedef VECTOR(f32, 8) floats;

static inline ints blend(ints mask, ints yes, ints no) { return (mask & yes) | (~mask & no); }
static inline floats blend_floats(ints mask, floats yes, floats no)
{
  return (floats)blend(mask, (ints)yes, (ints)no);
}

ints on_compare(ints a, ints b, ints c) { return blend(a == b, c, a); }
/* { dg-final { scan-function on_compare {blendv} } } */
ints on_any_bits(ints a, ints b, ints c) { return blend(b, c, a); }
/* { dg-final { scan-function-not on_any_bits {blendv} } } */
ints on_sign(ints a, ints b, ints c) { return blend(b >> 31, c, a); }
/* { dg-final { scan-function on_sign {blendv} } } */
ints on_two_bits(ints a, ints b, ints c) { return blend(b >> 30, c, a); }
/* { dg-final { scan-function-not on_two_bits {blendv} } } */
ints on_two_masks(ints a, ints b, ints c) { return ((a > b) & a) | ((b > c) & c); }
/* { dg-final { scan-function-not on_two_masks {blendv} } } */

ints minimum(ints a, ints b) { return blend(a < b, a, b); }
/* { dg-final { scan-function minimum {pminsd} } } */
ints maximum_by_xor(ints a, ints b) { return a ^ ((a ^ b) & (a < b)); }
/* { dg-final { scan-function maximum_by_xor {pmaxsd} } } */
ints off_by_one(ints a) { return blend(a < 8, a, (ints){0} + 7); }
/* { dg-final { scan-function off_by_one {pminsd} } } */
ints off_by_two(ints a) { return blend(a < 8, a, (ints){0} + 6); }
/* { dg-final { scan-function-not off_by_two {pminsd} } } */

ints clamp(ints a) { return ((a > 90) & 90) | ((a < 3) & 3) | (~((a > 90) | (a < 3)) & a); }
/* { dg-final { scan-function-times clamp {pminsd|pmaxsd} 2 } } */
ints crossed(ints a) { return blend(a > 3, (ints){0} + 3, blend(a < 90, (ints){0} + 90, a)); }
/* { dg-final { scan-function-not crossed {pminsd} } } */

ints absolute(ints a) { return blend(a < 0, -a, a); }
/* { dg-final { scan-function absolute {pabsd} } } */
ints not_absolute(ints a) { return blend(a < 5, -a, a); }
/* { dg-final { scan-function-not not_absolute {pabsd} } } */

floats as_floats(floats a, floats b, floats c) { return blend_floats(a == b, c, a); }
/* { dg-final { scan-function as_floats {blendvps} } } */
floats float_minimum(floats a) { return blend_floats(a < 2, a, (floats){0} + 2); }
/* { dg-final { scan-function float_minimum {minps} } } */
floats keeps_nans(floats a) { return blend_floats(a >= 2, (floats){0} + 2, a); }
/* { dg-final { scan-function-not keeps_nans {minps} } } */

ints of_difference(ints a, ints b) { return blend(a - b < 0, b - a, a - b); }
/* { dg-final { scan-function of_difference {pabsd} } } */
