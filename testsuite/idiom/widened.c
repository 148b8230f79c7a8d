/* Arithmetic on widened lanes that is narrowed again, in each mix of signedness. */
/* { dg-do run } */
/* { dg-loop short } */
#include "split/lanes.h"

/* clang-format off */
/* Hides a vector, so that GCC shares no arithmetic between two expressions. */
#define OWN(x) ({ value own_ = (x); __asm__ volatile("" : "+m"(own_)); own_; })
#define UP(T, x) __builtin_convertvector(x, T VECTOR_OF(T, LANES))
#define VECTOR_LEAST(x, y) ({ __auto_type x_ = (x); __auto_type m_ = (__typeof__(x_))(x_ < (y)); m_ & x_ | ~m_ & (y); })
#define VECTOR_MOST(x, y) ({ __auto_type v_ = (x); __auto_type n_ = (__typeof__(v_))(v_ > (y)); n_ & v_ | ~n_ & (y); })
#define SCALAR_LEAST(x, y) ((x) < (y) ? (x) : (y))
#define SCALAR_MOST(x, y) ((x) > (y) ? (x) : (y))
#define VECTOR_CUT(T, x) (x)
#define SCALAR_CUT(T, x) ((T)(x))
/* `e` computes on the wide x and y. A scalar is cut to their type where C would promote it. */
#define IN(X, T, e) X(PAIR, \
  ({ __auto_type x = UP(T, OWN(a)); __auto_type y = UP(T, OWN(b)); __builtin_convertvector(e(VECTOR, T), result); }), \
  ({ T x = (T)a, y = (T)b; e(SCALAR, T); }))

#define HALF (1L << (BITS - 1))
#define SUM(W, T) W##_CUT(T, x + y * 3)
#define HIGH(W, T) W##_CUT(T, x * y) >> BITS
#define HIGHER(W, T) W##_CUT(T, x * y) >> (BITS + 3)
#define LOWER(W, T) W##_CUT(T, x * y) >> (BITS - 1)
#define SCALED(W, T) W##_CUT(T, x * 100) >> BITS
#define ROUNDED(W, T) W##_CUT(T, x * y + (T)(HALF / 2)) >> (BITS - 1)
#define MEAN_UP(W, T) W##_CUT(T, x + y + 1) >> 1
#define MEAN_UP_EARLY(W, T) W##_CUT(T, x + 1 + y) >> 1
#define MEAN_DOWN(W, T) W##_CUT(T, x + y) >> 1
#define NOT_MEAN(W, T) W##_CUT(T, x + y + 2) >> 1
#define MIXED(W, T) W##_CUT(T, x * 3 + y) >> 2
#define THIRD(W, T) W##_CUT(T, x + y) / 3
#define REST(W, T) W##_CUT(T, x - y) % 7
#define SMALLER(W, T) W##_LEAST(x, y)
#define SIGNED_SUM(W, T) W##_MOST(W##_LEAST(W##_CUT(T, x + y), (T)(HALF - 1)), (T)-HALF)
#define SIGNED_REST(W, T) W##_LEAST(W##_MOST(W##_CUT(T, x - y), (T)-HALF), (T)(HALF - 1))
#define CAPPED_SUM(W, T) W##_LEAST(W##_CUT(T, x + y), (T)(2 * HALF - 1))
#define CAPPED_REST(W, T) W##_LEAST(W##_CUT(T, x - y), (T)(2 * HALF - 1))
#define FLOORED_REST(W, T) W##_MOST(W##_CUT(T, x - y), (T)0)
#define NEARLY_CAPPED(W, T) W##_LEAST(W##_CUT(T, x + y), (T)(2 * HALF - 2))
#define PRODUCT(W, T) W##_CUT(T, x * y)

#define EACH_IN(X, T) IN(X, T, SUM) IN(X, T, SCALED) IN(X, T, MEAN_UP) IN(X, T, MEAN_UP_EARLY) \
  IN(X, T, MEAN_DOWN) IN(X, T, NOT_MEAN) IN(X, T, MIXED) IN(X, T, THIRD) IN(X, T, REST) \
  IN(X, T, SMALLER) IN(X, T, SIGNED_SUM) IN(X, T, SIGNED_REST) IN(X, T, CAPPED_SUM) \
  IN(X, T, CAPPED_REST) IN(X, T, FLOORED_REST) IN(X, T, NEARLY_CAPPED)
#define PRODUCTS_IN(X, T) IN(X, T, HIGH) IN(X, T, HIGHER) IN(X, T, LOWER) IN(X, T, ROUNDED)
#define IN_I16(X) EACH_IN(X, i16)
#define IN_U16(X) EACH_IN(X, u16) PRODUCTS_IN(X, u16)
#define IN_I32(X) EACH_IN(X, i32) PRODUCTS_IN(X, i32)
#define IN_U32(X) EACH_IN(X, u32) PRODUCTS_IN(X, u32)
#define IN_I64(X) PRODUCTS_IN(X, i64) IN(X, i64, MEAN_UP) IN(X, i64, SUM)
#define IN_U64(X) PRODUCTS_IN(X, u64) IN(X, u64, MEAN_DOWN)
#define WHOLE(X) IN(X, u32, PRODUCT) IN(X, u32, SCALED)

CHECK_LANES(IN_I16, i8, i8, 16, ANY)
CHECK_LANES(IN_I16, u8, u8, 32, ANY)
CHECK_LANES(IN_U16, u8, u8, 16, ANY)
CHECK_LANES(IN_I32, u8, u8, 16, ANY)
CHECK_LANES(IN_I32, i16, i16, 16, ANY)
CHECK_LANES(IN_U32, i16, u16, 8, ANY)
CHECK_LANES(IN_U32, u16, u16, 8, ANY)
CHECK_LANES(IN_I64, i16, i16, 8, ANY)
CHECK_LANES(IN_U64, i16, i16, 8, ANY)
CHECK_LANES(IN_I64, u16, u16, 8, ANY)
CHECK_LANES(IN_I64, i32, i32, 4, ANY)
CHECK_LANES(WHOLE, i16, i32, 16, ANY)
CHECK_LANES(WHOLE, u16, u32, 8, ANY)
