/* { dg-do compile } */
/* clang-format off */
#include "check.h"

KERNEL int twice(int a) { return a; }
KERNEL float twice(float a) { return a; }
LANEWISE_EXPAND(twice); /* { dg-error "more than one kernel is named 'twice'" } */

namespace other { KERNEL int away(int a) { return a; } }
LANEWISE_EXPAND(away); /* { dg-error "expand it beside its definition" } */

KERNEL int hidden(int a) { return a; }
namespace inner {
int hidden(int a) { return -a; }
LANEWISE_EXPAND(hidden); /* { dg-error "is not a kernel" } */
}

struct holder { static int member(int a) { return a; } };
LANEWISE_EXPAND(member); /* { dg-error "no kernel 'member'" } */
