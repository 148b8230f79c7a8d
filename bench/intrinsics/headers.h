/* SIMDe's x86 and NEON functions, and the wrapper by which one is timed. */
#ifndef INTRINSICS_HEADERS_H
#define INTRINSICS_HEADERS_H

#include <simde/arm/neon.h>
#include <simde/x86/avx512.h>
#include <simde/x86/f16c.h>
#include <simde/x86/gfni.h>

#include "layout.h"

#define ARGUMENT(type, number) (*(const type *)(in + (number)*ARRAY_SIZE))

#define TIMED(name, type, call)                                                                    \
  void timed_##name(void *restrict out, const char *restrict in) { *(type *)out = call; }

#endif
