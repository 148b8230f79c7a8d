/* Where the attribute cannot stand. */
/* { dg-do compile } */
/* { dg-options "-std=c++14" } */
/* clang-format off */
#include "check.h"

template <class T> KERNEL T twice(T a) { return a + a; } /* { dg-error "cannot be a template; call it" } */
LANEWISE_EXPAND(twice);

struct image {
  KERNEL int member(int a) { return a; } /* { dg-error "cannot be a member function; call it" } */
  KERNEL static int shared(int a) { return a; } /* { dg-error "cannot be a member function" } */
  int later(int a);
};
KERNEL int image::later(int a) { return a; } /* { dg-error "cannot be a member function" } */

auto lambda = [](int a) KERNEL { return a; }; /* { dg-error "cannot be a member function" } */
KERNEL int variable; /* { dg-error "applies only to functions" } */
int forged __attribute__((lanewise_expands("twice"))); /* { dg-error "only for 'LANEWISE_EXPAND'" } */
