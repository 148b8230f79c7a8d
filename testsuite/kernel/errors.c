/* Signatures that cannot be expanded. */
/* { dg-do compile } */
/* { dg-option-sets "-fsyntax-only" "-O0" } */
/* clang-format off */
#include "check.h"

struct opaque;
struct nothing {};
typedef int i;

KERNEL i nine(i a, i b, i c, i d, i e, i f, i g, i h,
              i ninth) { return 0; } /* { dg-error "17: kernel 'nine': more than 8 inputs; group" } */
KERNEL int variadic(int a, ...) { return a; } /* { dg-error "cannot be variadic" } */
KERNEL int signed_x(int x) { return x; } /* { dg-error "25: kernel 'signed_x': 'x', 'y' and 'z' are coordinates; declare this one as 'size_t' or 'uint32_t'" } */
KERNEL int float_y(float y) { return 0; } /* { dg-error "are coordinates" } */
KERNEL int short_z(uint16_t z) { return 0; } /* { dg-error "are coordinates" } */
KERNEL int pointer_x(size_t *x) { return 0; } /* { dg-error "are coordinates" } */
KERNEL int other(const int *table) { return 0; } /* { dg-error "must be named 'in', 'out', 'user' or 'row'" } */
KERNEL int array(int table[4]) { return 0; } /* { dg-error "must be named" } */
KERNEL int returns_in(const int *in) { return 0; } /* { dg-error "returns a value cannot take a pointer" } */
KERNEL int returns_out(int *out) { return 0; } /* { dg-error "returns a value cannot take a pointer" } */
KERNEL void mixed(const int *in, int b, int *out) {} /* { dg-error "cannot stand beside inputs" } */
KERNEL void mixed_later(int b, const int *in) {} /* { dg-error "cannot stand beside inputs" } */
KERNEL void wrong_row(const float *row) {} /* { dg-error "const struct lanewise_row" } */
KERNEL void incomplete(struct opaque *out) {} /* { dg-error "constant size above zero, or to 'void'" } */
KERNEL void function(void (*in)(void)) {} /* { dg-error "constant size above zero, or to 'void'" } */
KERNEL void variable(size_t x, int (*out)[x]) {} /* { dg-error "constant size above zero, or to 'void'" } */
KERNEL void empty(struct nothing a) {} /* { dg-error "by value must have a constant size" } */
LANEWISE_EXPAND(nine);

int outer(int b)
{
  KERNEL int nested(int a) { return a + b; } /* { dg-error "nested function" } */
  return nested(1);
}
