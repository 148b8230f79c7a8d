/* One source for GCC with the plugin, stock GCC and Clang, as C or as C++. */
#include <lanewise_vector.h>
#include <stdio.h>

typedef LANEWISE_VECTOR(float, 8) f32x8;
typedef LANEWISE_VECTOR(int, 8) i32x8;

/* Rounds the positive samples, packs them into `kept`, and returns how many there are. */
static int keep_positive(float *kept, const float *samples, int count, float *largest)
{
  const i32x8 lane = {0, 1, 2, 3, 4, 5, 6, 7};
  f32x8 peaks = {0};
  int total = 0;
  for (int i = 0; i < count; i += 8) {
    f32x8 v = lanewise_masked_load(lane < count - i, samples + i);
    i32x8 positive = v > 0;
    lanewise_masked_compress_store(positive, lanewise_elementwise_round(v), kept + total);
    total -= lanewise_reduce_add(positive);
    peaks = lanewise_elementwise_maxnum(peaks, lanewise_elementwise_abs(v));
  }
  *largest = lanewise_reduce_max(peaks);
  return total;
}

int main(void)
{
  enum { COUNT = 11 };
  const float samples[COUNT] = {1.5F, -2, 0.25F, 7.75F, -9.5F, 3, 0, 2.5F, -1, 4.49F, 6};
  float kept[COUNT] = {0}, largest = 0;
  int total = keep_positive(kept, samples, COUNT, &largest);
  for (int i = 0; i < total; i++)
    printf("%g ", kept[i]);
  printf("peak %g\n", largest);
  return 0;
}
