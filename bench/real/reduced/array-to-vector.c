/* Moves lanes up by one through a local array that is read as one 128-bit integer, as memcpy of a
   C++ initializer_list is (Skia's blur). */
#include "../job.h"

typedef unsigned short V __attribute__((vector_size(16)));
typedef struct {
  _Alignas(16) unsigned long lo;
  unsigned long hi;
} S;

static void array_to_vector(V *out, const V *in, int n)
{
  for (int k = 0; k < n; k++) {
    V v = in[k] * 77, moved;
    const unsigned short up[8] = {0, v[0], v[1], v[2], v[3], v[4], v[5], v[6]};
    unsigned short copy[8] = {0};
    S s;
    __builtin_memcpy(copy, up, 16);
    __builtin_memcpy(&s.lo, copy, 8), __builtin_memcpy(&s.hi, copy + 4, 8);
    __builtin_memcpy(&moved, &s, 16);
    out[k] = moved + v;
  }
}

LOOP_JOB(array_to_vector)
