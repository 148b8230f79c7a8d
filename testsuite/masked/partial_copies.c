/* A copy of part of a vector moves just its bytes, which end at an unmapped page. */
/* { dg-do run } */
#include <string.h>

#include "inputs/guarded.h"

#define COPY(NAME, V, BYTES)                                                                       \
  FUNCTIONS(NAME, V, BYTES)                                                                        \
  __attribute__((constructor)) static void check_##NAME(void)                                      \
  {                                                                                                \
    unsigned char *end = guarded_end();                                                            \
    for (unsigned n = 0; n < 40; n++) {                                                            \
      V v;                                                                                         \
      unsigned char *p = end - (BYTES), *lanes = memset(&v, 0xee, sizeof v);                       \
      for (unsigned char *byte = p - 1; byte < end; byte++)                                        \
        *byte = (unsigned char)(byte - p);                                                         \
      load_##NAME(&v, p, n);                                                                       \
      for (unsigned i = 0; i < sizeof v; i++)                                                      \
        wrong |= lanes[i]++ != (i < (BYTES) ? i : 0xee);                                           \
      store_##NAME(&v, p, n);                                                                      \
      wrong |= memcmp(p, lanes, BYTES) != 0 || p[-1] != 0xff;                                      \
    }                                                                                              \
  }

static int wrong;
#include "inputs/partial_copies.h"

int main(void) { return wrong; }
