/* Expanding what is not a kernel defined in this file. */
/* { dg-do compile } */
/* clang-format off */
#include "check.h"

LANEWISE_EXPAND(absent); /* { dg-error "no kernel 'absent' is defined in this file" } */

KERNEL int declared(int a);
LANEWISE_EXPAND(declared); /* { dg-error "use 'LANEWISE_DECLARE' elsewhere" } */

int plain(int a) { return a; }
LANEWISE_EXPAND_STATIC(plain); /* { dg-error "'plain' is not a kernel; define it with" } */

int variable;
LANEWISE_EXPAND(variable); /* { dg-error "no kernel 'variable'" } */
