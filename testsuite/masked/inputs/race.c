/* Two threads write the same active lane. */
#include <pthread.h>
#ifdef __AVX2__
#include <immintrin.h>
#endif

typedef int i8 __attribute__((vector_size(32)));

int cells[8];
i8 mask = {0, 0, -1};

static void *write_lanes(void *unused)
{
#ifdef __AVX2__
  _mm256_maskstore_epi32(cells, (__m256i)mask, (__m256i)mask);
#else
  __builtin_masked_store(mask, mask, cells);
#endif
  return unused;
}

int main(void)
{
  pthread_t other;
  if (pthread_create(&other, NULL, write_lanes, NULL) != 0)
    return 0;
  for (int round = 0; round < 1000000; round++)
    *(volatile int *)&cells[2] = round;
  pthread_join(other, NULL);
  return 0;
}
