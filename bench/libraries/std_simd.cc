// std::experimental::simd: clamps samples, quantizes them, and sums each block.
#include "../bench.h"
#include <experimental/simd>

namespace stdx = std::experimental;
using floats = stdx::fixed_size_simd<float, 16>;
using ints = stdx::fixed_size_simd<int32_t, 16>;

enum { SAMPLES = 8192 };
static float in[SAMPLES];
static struct {
  int32_t level[SAMPLES], block_sum[SAMPLES / 16];
} out;

void kernel_init(void)
{
  uint32_t seed = 33;
  for (float &sample : in)
    sample = rndf(&seed);
}

void kernel_run(void)
{
  for (int i = 0; i < SAMPLES; i += 16) {
    floats v(in + i, stdx::element_aligned);
    where(v < 0.0f, v) *= 0.25f;
    ints level = stdx::static_simd_cast<ints>(stdx::min(v, floats(0.75f)) * 1000.0f);
    level.copy_to(out.level + i, stdx::element_aligned);
    out.block_sum[i / 16] = stdx::reduce(level);
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
