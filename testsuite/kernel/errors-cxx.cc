/* { dg-do compile } */
/* { dg-option-sets "-fsyntax-only" "-O0" } */
/* clang-format off */
#include "check.h"

struct owner { ~owner(); int n; };
static int shared;

KERNEL int reference(const int &a) { return a; } /* { dg-error "33: kernel 'reference': a cell cannot be passed by reference" } */
KERNEL int user_reference(int &user) { return user; } /* { dg-error "by reference" } */
KERNEL int &returns_reference() { return shared; } /* { dg-error "by reference" } */
KERNEL int takes_owner(owner a) { return a.n; } /* { dg-error "trivial to copy and destroy" } */
KERNEL owner gives_owner(int a) { return {a}; } /* { dg-error "trivial to copy and destroy" } */
KERNEL int unnamed(int *) { return 0; } /* { dg-error "must be named" } */
KERNEL inline int signed_x(int x) { return x; } /* { dg-error "are coordinates" } */
