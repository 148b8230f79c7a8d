/* One expansion is complete in this header, and one waits for its kernel. */
#ifndef TWICE_H
#define TWICE_H
#include "../check.h"

KERNEL static int twice(int a) { return a * 2; /* a debugger stops here */ }
LANEWISE_EXPAND_STATIC(twice);
LANEWISE_EXPAND(negate);
#endif
