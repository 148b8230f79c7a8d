/* overrun KIND LANES: accesses that many lanes of an array of three. */
#include <stdlib.h>
#include <string.h>
#ifdef __AVX2__
#include <immintrin.h>
#endif

typedef int i8 __attribute__((vector_size(32)));

i8 sink;

int main(int argc, char **argv)
{
  if (argc != 3)
    return 2;
  const i8 lane = {0, 1, 2, 3, 4, 5, 6, 7};
  const char *kind = argv[1];
  int count = (int)strtol(argv[2], NULL, 10), *cells = (int *)calloc(3, sizeof(int));
  i8 mask = lane < count;
  if (strcmp(kind, "load") == 0)
    sink = __builtin_masked_load(mask, cells);
  if (strcmp(kind, "store") == 0)
    __builtin_masked_store(mask, lane, cells);
  if (strcmp(kind, "constant") == 0 && count > 3)
    __builtin_masked_store(lane < 4, lane, cells);
  if (strcmp(kind, "compress") == 0)
    __builtin_masked_compress_store(mask, lane, cells);
  if (strcmp(kind, "gather") == 0)
    sink = __builtin_masked_gather(mask, lane, cells);
  if (strcmp(kind, "histogram") == 0)
    __builtin_masked_histogram_add(mask, lane, 1, cells);
#ifdef __AVX2__
  const __m256i on = (__m256i)mask, index = (__m256i)lane;
  if (strcmp(kind, "maskload") == 0)
    sink = (i8)_mm256_maskload_epi32(cells, on);
  if (strcmp(kind, "maskstore") == 0)
    _mm256_maskstore_epi32(cells, on, index);
  if (strcmp(kind, "i32gather") == 0)
    sink = (i8)_mm256_mask_i32gather_epi32(index, cells, index, on, 4);
#endif
  sink[0] = cells[0];
  free(cells);
  return 0;
}
