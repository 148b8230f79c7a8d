/* RGBA to luma, and its difference from a reference, in AVX2 through SIMDe. */
#include "../bench.h"
#include <simde/x86/avx2.h>

enum { PIXELS = 16384 };
static _Alignas(64) uint8_t rgba[4 * PIXELS], ref[PIXELS];
static struct {
  _Alignas(64) uint8_t luma[PIXELS];
  uint64_t sad[8];
} out;

INLINE simde__m256i luma8(const uint8_t *p)
{
  simde__m256i v = simde_mm256_loadu_si256((const simde__m256i *)p);
  simde__m256i rb = simde_mm256_and_si256(v, simde_mm256_set1_epi16(0xff));
  simde__m256i ga = simde_mm256_srli_epi16(v, 8);
  rb = simde_mm256_madd_epi16(rb, simde_mm256_set1_epi32(29 << 16 | 77));
  ga = simde_mm256_madd_epi16(ga, simde_mm256_set1_epi32(150));
  return simde_mm256_srli_epi32(simde_mm256_add_epi32(rb, ga), 8);
}

void kernel_init(void)
{
  uint32_t s = 1;
  for (int i = 0; i < 4 * PIXELS; i++) {
    s = s * 747796405u + 2891336453u;
    rgba[i] = (uint8_t)(s >> 24);
    ref[i / 4] = (uint8_t)(s >> 16);
  }
}

void kernel_run(void)
{
  const simde__m256i order = simde_mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
  simde__m256i sad = simde_mm256_setzero_si256();
  for (int i = 0; i < PIXELS; i += 32) {
    const uint8_t *p = rgba + 4 * i;
    simde__m256i a = simde_mm256_packs_epi32(luma8(p), luma8(p + 32));
    simde__m256i b = simde_mm256_packs_epi32(luma8(p + 64), luma8(p + 96));
    simde__m256i y = simde_mm256_permutevar8x32_epi32(simde_mm256_packus_epi16(a, b), order);
    simde__m256i r = simde_mm256_loadu_si256((const simde__m256i *)(ref + i));
    simde_mm256_storeu_si256((simde__m256i *)(out.luma + i), y);
    sad = simde_mm256_add_epi64(sad, simde_mm256_sad_epu8(y, r));
  }
  simde_mm256_storeu_si256((simde__m256i *)out.sad, sad);
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
