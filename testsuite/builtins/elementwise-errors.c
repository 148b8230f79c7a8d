/* A wrong argument of one of Clang's builtins is an error at that argument. */
#include "inputs/elementwise-types.h"

typedef unsigned u32x4 __attribute__((vector_size(16)));
typedef char i8x512 __attribute__((vector_size(512)));

void f(i32x4 v, u32x4 u, f32x8 x, char c, i8x512 *longer, enum level e)
{
  __builtin_elementwise_max(c, 1); /* { dg-error "32:argument 2 of '__builtin_elementwise_max' must have the type of argument 1, but has type 'int'" } */
  __builtin_elementwise_max(1.0F, 1.0); /* { dg-error "must have the type of argument 1, but has type .double." } */
  __builtin_elementwise_min(v, u); /* { dg-error "32:argument 2 of .__builtin_elementwise_min. must have the type of argument 1" } */
  __builtin_elementwise_min(v, 1); /* { dg-error "must have the type of argument 1, but has type .int." } */
  __builtin_elementwise_min(e, e); /* { dg-error "be a number or a vector of them" } */
  __builtin_elementwise_abs(u); /* { dg-error "must be a signed number" } */
  __builtin_elementwise_sqrt(4); /* { dg-error "must be a floating-point number" } */
  __builtin_elementwise_popcount(x); /* { dg-error "must be an integer" } */
  __builtin_elementwise_ldexp(x, v); /* { dg-error "an integer for each lane" } */
  __builtin_elementwise_popcount(*longer); /* { dg-error "at most 256" } */
  __builtin_elementwise_fma(x, x); /* { dg-error "too few arguments .* at least 3" } */
  __builtin_elementwise_clzg(v, v, v); /* { dg-error "too many arguments .* at most 2" } */
  __builtin_reduce_add(x); /* { dg-error "must be a vector of integers" } */
  __builtin_reduce_max(c); /* { dg-error "must be a vector of numbers" } */
  __builtin_nontemporal_load((void *)longer); /* { dg-error "must point to a number, a pointer or a vector" } */
  __builtin_nontemporal_store(x, &c); /* { dg-error "the type that argument 2 points to" } */
  __builtin_elementwise_abs(unknown); /* { dg-error "'unknown'" } */
}
/* { dg-prune-output "each undeclared identifier" } */
