/* Two threads write the same active lane. */
#include <pthread.h>
#ifdef __AVX2__
#include <immintrin.h>
#endif

typedef int i8 __attribute__((vector_size(32)));

int cells[8];
i8 mask = {0, 0, -1};
/* The sanitizer can miss writes that coincide. This orders them in time, and synchronizes nothing.
 */
int has_written;

static void *write_lanes(void *unused)
{
  while (!__atomic_load_n(&has_written, __ATOMIC_RELAXED))
    ;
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
  *(volatile int *)&cells[2] = 1;
  __atomic_store_n(&has_written, 1, __ATOMIC_RELAXED);
  pthread_join(other, NULL);
  return 0;
}
