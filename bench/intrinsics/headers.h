/* SIMDe's x86 and NEON functions, and the loop that times one of them. */
#ifndef INTRINSICS_HEADERS_H
#define INTRINSICS_HEADERS_H

#include <simde/arm/neon.h>
#include <simde/x86/avx512.h>
#include <simde/x86/f16c.h>
#include <simde/x86/gfni.h>

#include "layout.h"

#define ARGUMENT(type, number) (((const type *)(in + (number)*ARRAY_SIZE))[i])

/* The barrier keeps a compiler from working on several calls at once. */
#define TIMED(name, type, call)                                                                    \
  void timed_##name(void *restrict out, const char *restrict in, long count)                       \
  {                                                                                                \
    for (long i = 0; i < count; i++) {                                                             \
      ((type *)out)[i] = call;                                                                     \
      __asm__ volatile("" ::: "memory");                                                           \
    }                                                                                              \
  }

#endif
