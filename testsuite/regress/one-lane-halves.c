/* A vector that is joined from one-lane vectors, and cut again, leaves valid GIMPLE. */
/* { dg-loop short } */
/* { dg-require-effective-target gcc>=12 } */
#include "split/plain.h"

typedef VECTOR(i32, 4) whole;
typedef VECTOR(i64, 1) half;

void repeat(const whole *from, const half *factor, VECTOR(i32, 2) * to)
{
  union {
    whole all;
    half halves[2];
  } parts = {*from};
  parts.halves[0] = *factor * *factor;
  half copy;
  __builtin_memcpy(&copy, &parts, sizeof copy);
  parts.halves[1] = copy;
  whole joined = parts.all;
  *to = __builtin_shufflevector(joined, joined, 2, 3);
}
