/* One function of a chosen shape and size: -DSHAPE=PERMUTE_CHAIN -DREPEAT=TIMES_1000. */
typedef int vector __attribute__((vector_size(64)));

#define TIMES_10(x) x x x x x x x x x x
#define TIMES_100(x) TIMES_10(TIMES_10(x))
#define TIMES_1000(x) TIMES_10(TIMES_100(x))

#define ARITHMETIC                                                                                 \
  a += *in++ * b;                                                                                  \
  b ^= (a > b) & a;
#define PERMUTE_CHAIN                                                                              \
  a = __builtin_shuffle(a, b, (vector){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0});     \
  b = __builtin_shuffle(b, a, (vector){3, 0, 1, 2, 7, 4, 5, 6, 11, 8, 9, 10, 15, 12, 13, 21});
#define PHI_WEB                                                                                    \
  if (*cells++) {                                                                                  \
    vector sum = a + b;                                                                            \
    a = b;                                                                                         \
    b = sum;                                                                                       \
  }
#define MASKED_CALLS                                                                               \
  a += __builtin_masked_load(*in++, cells);                                                        \
  __builtin_masked_store(a > b, a, cells += 16);

#ifndef SHAPE
#define SHAPE MASKED_CALLS
#define REPEAT TIMES_10
#endif

void function(vector *out, const vector *in, int *cells, int rounds)
{
  vector a = out[0], b = out[1];
  while (rounds--) {
    REPEAT(SHAPE)
  }
  out[0] = a;
  out[1] = b;
}
