/* A header that uses a builtin, for precompiling. */
typedef float f8 __attribute__((vector_size(32)));
typedef int i8 __attribute__((vector_size(32)));

static inline void double_first(float *cells, int count)
{
  const i8 lane = {0, 1, 2, 3, 4, 5, 6, 7};
  __builtin_masked_store(lane < count, __builtin_masked_load(lane < count, cells) * 2, cells);
}
