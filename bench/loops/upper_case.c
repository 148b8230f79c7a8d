/* Makes text upper case, 32 bytes at a time, by a count that runs down. */
#include "loops.h"

typedef VECTOR(char, 32) chars;
static char text[BATCH + 32], upper[BATCH + 32];

__attribute__((noinline)) void upper_case(char *restrict to, const char *from, int n)
{
#ifdef PLAIN
  for (int i = 0; i < n; i++)
    to[i] = (char)(from[i] - (from[i] >= 'a' && from[i] <= 'z' ? 32 : 0));
#else
  const chars lane = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                      16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
  for (; n > 0; n -= 32, from += 32, to += 32) {
    chars live = lane < (char)(n < 32 ? n : 32), c = LOAD(live, from, (chars){0});
    STORE(live, c - ((c >= 'a') & (c <= 'z') & 32), to);
  }
#endif
}

void kernel_init(void)
{
  uint64_t seed = 7;
  for (int i = 0; i < BATCH; i++)
    text[i] = (char)(' ' + next_random(&seed) % 95);
}

void kernel_run(void)
{
  for (int b = 0; b < BATCHES; b++)
    upper_case(upper, text, batch);
}

uint64_t kernel_checksum(void) { return hash_bytes(upper, sizeof upper); }
