/* Lanes may hold addresses, and GCC must go on knowing what those point to. */
/* { dg-do run } */
/* { dg-loop short } */
#include <stdint.h>

typedef uintptr_t addresses __attribute__((vector_size(2 * sizeof(uintptr_t))));

/* Moves a local's address from one array to another, and writes to the local through it. */
#define CASE(name, move)                                                                           \
  __attribute__((noipa)) static int name(const addresses *mask)                                    \
  {                                                                                                \
    int local = 0;                                                                                 \
    uintptr_t from[2] = {(uintptr_t)&local}, to[2] = {0};                                          \
    move;                                                                                          \
    *(int *)to[0] = 1; /* NOLINT */                                                                \
    return local;                                                                                  \
  }

static const addresses lane = {0, 1};

CASE(load, to[0] = __builtin_masked_load(*mask, from)[0])
CASE(expand, to[0] = __builtin_masked_expand_load(*mask, from)[0])
CASE(gather, to[0] = __builtin_masked_gather(*mask, lane, from)[0])
CASE(store, __builtin_masked_store(*mask, (addresses){from[0]}, to))
CASE(compress, __builtin_masked_compress_store(*mask, (addresses){from[0]}, to))
CASE(scatter, __builtin_masked_scatter(*mask, lane, (addresses){from[0]}, to))
CASE(histogram, __builtin_masked_histogram_add(*mask, lane, from[0], to))

int main(void)
{
  const addresses mask = {1, 0};
  return !(load(&mask) && expand(&mask) && gather(&mask) && store(&mask) && compress(&mask) &&
           scatter(&mask) && histogram(&mask));
}
