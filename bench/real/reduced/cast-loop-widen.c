/* Widens four channels to 64-bit lanes with lane loops, and packs them into big-endian pixels
   (skcms). */
#include "../job.h"

typedef float F __attribute__((vector_size(16)));
typedef unsigned U __attribute__((vector_size(16)));
typedef int I __attribute__((vector_size(16)));
typedef unsigned long L __attribute__((vector_size(32)));
#define CAST(T, v)                                                                                 \
  ({                                                                                               \
    __auto_type s = (v);                                                                           \
    T d;                                                                                           \
    for (int i = 0; i < 4; i++)                                                                    \
      d[i] = s[i];                                                                                 \
    d;                                                                                             \
  })
#define WIDE(x) CAST(L, (U)CAST(I, (x)*65535 + .5f))

static void cast_loop_widen(L *out, const F *in, int n)
{
  for (int k = 0; k < n; k++, in += 4) {
    L p = WIDE(in[0]) | WIDE(in[1]) << 16 | WIDE(in[2]) << 32 | WIDE(in[3]) << 48;
    out[k] = (p & 0x00ff00ff00ff00ff) << 8 | (p & 0xff00ff00ff00ff00) >> 8;
  }
}

LOOP_JOB(cast_loop_widen)
