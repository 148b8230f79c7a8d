/* Every conversion between the ten types, on short, register-wide and over-wide vectors. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=scalar" "split=64" } */
#include "lanes.h"

#define CAST(X) X(CONVERT, a)

/* clang-format off */
/* The lane counts take turns among the result types. */
#define FROM(T, inputs, n1, n2, n3, n4) \
  CHECK_LANES(CAST, T, i8, n1, inputs) CHECK_LANES(CAST, T, u8, n2, inputs) \
  CHECK_LANES(CAST, T, i16, n3, inputs) CHECK_LANES(CAST, T, u16, n4, inputs) \
  CHECK_LANES(CAST, T, i32, n1, inputs) CHECK_LANES(CAST, T, u32, n2, inputs) \
  CHECK_LANES(CAST, T, i64, n3, inputs) CHECK_LANES(CAST, T, u64, n4, inputs) \
  CHECK_LANES(CAST, T, f32, n3, ANY) CHECK_LANES(CAST, T, f64, n1, ANY)

FROM(i8, ANY, 16, 4, 8, 2)
FROM(u8, ANY, 4, 16, 16, 8)
FROM(i16, ANY, 8, 2, 4, 16)
FROM(u16, ANY, 2, 8, 16, 4)
FROM(i32, ANY, 16, 4, 2, 8)
FROM(u32, ANY, 4, 16, 8, 2)
FROM(i64, ANY, 8, 2, 4, 16)
FROM(u64, ANY, 2, 8, 8, 4)
FROM(f32, IN_RANGE, 16, 4, 2, 8)
FROM(f64, IN_RANGE, 8, 2, 16, 4)
