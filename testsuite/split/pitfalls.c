/* Mistakes that other compilers shipped. The rest are named where their subject is tested. */
/* { dg-do run } */
/* { dg-option-sets "split=scalar" "split=64" } */
#include <fenv.h>

#include "plain.h"

typedef VECTOR(i32, 4) i32x4;
typedef VECTOR(i16, 4) i16x4;
typedef VECTOR(i32, 16) i32x16;
typedef VECTOR(f32, 2) f32x2;
typedef VECTOR(f32, 4) f32x4;
typedef VECTOR(f32, 16) f32x16;
typedef VECTOR(f64, 2) f64x2;

#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (i32x4){__VA_ARGS__})

/* Pitfall: a don't-care lane reached a divisor and trapped. The other lanes of b are zero. */
APART i32x4 divide_by_some(i32x4 a, i32x4 b)
{
  i32x4 quotient = a / SHUFFLE(b, b, 2, 2, 0, 0);
  return SHUFFLE(quotient, quotient, 0, 0, 2, 2);
}

APART i32 divide_by_inserted(i32x4 a, i32x4 b, i32 x)
{
  b[1] = b[3] = x;
  i32x4 quotient = a / b;
  return quotient[0] + quotient[2];
}

APART void divide_short(i16x4 *a, const i16x4 *b) { *a /= *b; }

/* Pitfall: a lane was dropped as unwanted, then given a new use. */
APART i32 wanted_again(i32x4 a, i32x4 b, i32 x)
{
  a[1] = x;
  i32x4 sum = SHUFFLE(a, b, 1, 4, 1, 6) + SHUFFLE(b, a, 3, 5, 0, 5);
  i32x4 splat = SHUFFLE(sum, sum, 3, 3, 3, 3) * SHUFFLE(sum, a, 5, 0, 5, 0);
  return splat[0] * 1000 + splat[3];
}

/* Pitfall: a blend was folded into floating-point arithmetic and changed NaNs. */
APART void add_to_some(f32x4 *a, const f32x4 *b) { *a = SHUFFLE(*a, *a + *b, 0, 5, 2, 3); }
APART void scale_some(f32x4 *a) { *a = SHUFFLE(*a * 2, *a, 4, 1, 6, 7); }

/* Pitfall: mind -ftrapping-math. No spare lane may raise an exception that the source does not. */
APART void divide_pair(f32x2 *a, const f32x2 *b) { *a /= *b; }
APART void widen_pair(f64x2 *out, const f32x4 *a)
{
  *out = __builtin_convertvector((f32x2){(*a)[0], (*a)[2]}, f64x2);
}

APART f32x4 divide_chosen(f32x4 a, f32x4 b)
{
  f32x4 quotient = SHUFFLE(a, a, 2, 0, 2, 0) / SHUFFLE(b, b, 2, 0, 2, 0);
  return SHUFFLE(quotient, a, 1, 5, 0, 7);
}

APART f32 loop_on_chosen(f32x4 a, f32x4 b, int turns)
{
  b[1] = b[3] = 1;
  while (turns--)
    a /= b;
  return a[0] + a[2];
}

/* Nor may one be lost from a lane that is used, or a quiet comparison become a signalling one. */
APART void divide_wide(f32x16 *a, const f32x16 *b) { *a /= *b; }
APART void differ_wide(i32x16 *out, const f32x16 *a) { *out = *a != 1; }

MODEL static void check_integers(void)
{
  i32x4 a = {60, 1, 90, 1}, b = {3, 0, 5, 0}, quotient = divide_by_some(a, b);
  CHECK(quotient[0] == 12 && quotient[1] == 12 && quotient[2] == 30 && quotient[3] == 30);
  CHECK(divide_by_inserted(a, b, 1) == 38);
  i16x4 shorts = {8, 9, 10, -12};
  divide_short(&shorts, &(i16x4){2, 3, 5, 4});
  CHECK(shorts[0] == 4 && shorts[1] == 3 && shorts[2] == 2 && shorts[3] == -3);
  CHECK(wanted_again(a, b, 7) == 12 * 7 * 1000 + 12 * 7);
}

MODEL static void check_nans(void)
{
  const i32x4 bits = {0x7fa00001, 0x3f800000, (i32)0x80000000, (i32)0xffa12345};
  f32x4 a = (f32x4)bits;
  add_to_some(&a, &(f32x4){1, 1, 1, 1});
  scale_some(&a);
  i32x4 found = (i32x4)a;
  CHECK(found[0] == bits[0] && a[1] == 4 && found[2] == bits[2] && found[3] == bits[3]);
}

MODEL static void check_exceptions(void)
{
  f32x2 pair = {6, 8};
  f32x4 a = {8, 0, 16, 0}, b = {2, 0, 4, 0},
        signalling = (f32x4)(i32x4){0, 0x7fa00000, 0, 0x7fa00000};
  f32x16 wide = {FROM_16(1)}, divisor = {FROM_16(-15)};
  f64x2 doubles;
  i32x16 mask;
  feclearexcept(FE_ALL_EXCEPT);
  divide_pair(&pair, &(f32x2){2, 4});
  widen_pair(&doubles, &signalling);
  f32x4 chosen = divide_chosen(a, b);
  CHECK(pair[0] == 3 && pair[1] == 2 && chosen[0] == 4 && chosen[2] == 4);
  CHECK(loop_on_chosen(a, b, 2) == 3);
  CHECK(!fetestexcept(FE_ALL_EXCEPT));

  divide_wide(&wide, &divisor);
  CHECK(fetestexcept(FE_DIVBYZERO));
  wide[9] = __builtin_nanf("");
  differ_wide(&mask, &wide);
  CHECK(mask[9] == -1 && !fetestexcept(FE_INVALID));
}

MODEL int main(void)
{
  check_integers();
  check_nans();
  check_exceptions();
  return 0;
}
