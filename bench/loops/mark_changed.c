/* Stamps the rows whose value has changed, half of them, and leaves the others untouched. */
#include "loops.h"

typedef VECTOR(uint32_t, 8) u32x8;
static int32_t before[ROWS], after[ROWS], stamps[ROWS];

__attribute__((noinline)) void mark_changed(int32_t *restrict to, const int32_t *a,
                                            const int32_t *b, unsigned n, int32_t now)
{
#if defined PLAIN && defined __AVX2__
  /* The vectorizer takes this form; without masked stores its branch would not predict. */
  for (unsigned i = 0; i < n; i++)
    if (a[i] != b[i])
      to[i] = now;
#elif defined PLAIN
  int32_t unused;
  for (unsigned i = 0; i < n; i++) {
    int32_t *places[] = {&unused, to + i};
    *places[a[i] != b[i]] = now;
  }
#else
  const i32x8 zero = {0};
  for (unsigned i = 0; i < n; i += 8) {
    i32x8 live = (u32x8)LANE8 + i < n;
    STORE(live & (LOAD(live, a + i, zero) != LOAD(live, b + i, zero)), zero + now, to + i);
  }
#endif
}

void kernel_init(void)
{
  uint64_t seed = 7;
  for (int i = 0; i < ROWS; i++) {
    before[i] = (int32_t)next_random(&seed);
    after[i] = before[i] ^ (int32_t)(next_random(&seed) % 2);
  }
}

void kernel_run(void)
{
  for (size_t at = 0; at < ROWS; at += BATCH)
    mark_changed(stamps + at, before + at, after + at, batch, 9);
}

uint64_t kernel_checksum(void) { return hash_bytes(stamps, sizeof stamps); }
