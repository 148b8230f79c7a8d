/* Selects, minima, maxima and absolute values, which only C++ can spell on vectors. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=scalar" "split=64" } */
/* { dg-require-effective-target c++ } */
#include "lanes.h"

/* clang-format off */
#define SELECTS(X) X(SAME, a < b ? a : b) X(SAME, a > c ? a : c) X(SAME, a == b ? c : a) \
  X(SAME, b != 0 ? a : c) X(SAME, s > 0 ? a : b) X(SAME, a < b && b < c ? c : -b)
#if defined __OPTIMIZE__ && (defined __SSE2__ || defined __aarch64__ || defined __VX__)
#define ABSOLUTE(X) X(SAME, a < 0 ? -a : a) X(SAME, b > 0 ? -b : b)
#else /* Nothing is split here by default, and stock GCC 12 lowers the negated form wrongly. */
#define ABSOLUTE(X) X(SAME, a < 0 ? -a : a)
#endif

CHECK_LANES(SELECTS, i8, i8, 8, NOT_EDGE)
CHECK_LANES(SELECTS, u16, u16, 16, ANY)
CHECK_LANES(SELECTS, i32, i32, 16, NOT_EDGE)
CHECK_LANES(SELECTS, i64, i64, 2, NOT_EDGE)
CHECK_LANES(SELECTS, u64, u64, 8, ANY)
CHECK_LANES(SELECTS, f32, f32, 16, ANY)
CHECK_LANES(SELECTS, f64, f64, 4, ANY)
CHECK_LANES(ABSOLUTE, i8, i8, 16, NOT_EDGE)
CHECK_LANES(ABSOLUTE, i32, i32, 8, NOT_EDGE)
CHECK_LANES(ABSOLUTE, i64, i64, 8, NOT_EDGE)
