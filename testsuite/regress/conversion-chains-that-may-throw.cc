/* Two conversions in a row both take place under -fnon-call-exceptions, with a handler or none. */
/* { dg-do run } */
/* { dg-options "-fnon-call-exceptions" } */
#include "split/plain.h"

typedef f64 f64x2 VECTOR_OF(f64, 2);
typedef f32 f32x2 VECTOR_OF(f32, 2);
typedef f64 f64x4 VECTOR_OF(f64, 4);
typedef f32 f32x4 VECTOR_OF(f32, 4);
typedef f64 f64x8 VECTOR_OF(f64, 8);
typedef f32 f32x8 VECTOR_OF(f32, 8);

template <typename doubles, typename floats> struct chains {
  static void round_trip(doubles *v)
  {
    *v = __builtin_convertvector(__builtin_convertvector(*v, floats), doubles);
  }

  APART static void plain(doubles *v) { round_trip(v); }

  APART static void handled(doubles *v)
  {
    try {
      round_trip(v);
    } catch (...) {
      *v = doubles{};
    }
  }

  static void check()
  {
    doubles first = doubles{} + 0.1, second = first;
    volatile f32 rounded = 0.1f;
    plain(&first);
    handled(&second);
    for (unsigned i = 0; i < sizeof first / sizeof(f64); i++)
      CHECK(first[i] == rounded && second[i] == rounded);
  }
};

int main()
{
  chains<f64x2, f32x2>::check();
  chains<f64x4, f32x4>::check();
  chains<f64x8, f32x8>::check();
}
