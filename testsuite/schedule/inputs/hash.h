/* Rounds of a hash on 16 vectors of two registers each, written a step at a time. */
#include "split/plain.h"

typedef VECTOR(u32, 8) words;

#define FOUR(step, k) step(0, k) step(1, k) step(2, k) step(3, k)
#define ROTATED(x, n) ((x) << (n) | (x) >> (32 - (n)))
#define STEP_A(i, k) a[i] += b[(i + k) % 4] + message[(i * 3 + k) % 8];
#define STEP_D(i, k) d[(i + 3 * k) % 4] = ROTATED(d[(i + 3 * k) % 4] ^ a[i], 5);
#define STEP_C(i, k) c[(i + 2 * k) % 4] += d[(i + 3 * k) % 4];
#define STEP_B(i, k) b[(i + k) % 4] = ROTATED(b[(i + k) % 4] ^ c[(i + 2 * k) % 4], 11);
#define HALF(k) FOUR(STEP_A, k) FOUR(STEP_D, k) FOUR(STEP_C, k) FOUR(STEP_B, k)
#define ROUND(k) HALF(k) HALF(k)
#define READ(i, k) a[i] = state[i], b[i] = state[4 + i], c[i] = state[8 + i], d[i] = state[12 + i];
#define WRITE(i, k) state[i] = a[i] ^ c[i], state[4 + i] = b[i] ^ d[i];

#define HASH(name)                                                                                 \
  void name(words *state, const words *message)                                                    \
  {                                                                                                \
    words a[4], b[4], c[4], d[4];                                                                  \
    FOUR(READ, 0) ROUND(0) ROUND(1) FOUR(WRITE, 0) ROUND(0) ROUND(1) FOUR(WRITE, 0)                \
  }
