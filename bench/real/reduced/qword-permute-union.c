/* Splits pairs of shorts with SIMDe's permute4x64: a vector that SRA leaves with partial stores
   stays in memory (VOLK). */
#include "../job.h"
#include <simde/x86/avx2.h>

static void qword_permute_union(simde__m256i *out, const simde__m256i *in, int n)
{
  const simde__m256i order = simde_mm256_set_epi64x(0x0f0e0b0a07060302, 0x0d0c090805040100,
                                                    0x0f0e0b0a07060302, 0x0d0c090805040100);
  for (int k = 0; k < n; k++, in += 2, out += 2) {
    simde__m256i a = simde_mm256_permute4x64_epi64(simde_mm256_shuffle_epi8(in[0], order), 0xd8);
    simde__m256i b = simde_mm256_permute4x64_epi64(simde_mm256_shuffle_epi8(in[1], order), 0xd8);
    out[0] = simde_mm256_permute2x128_si256(a, b, 0x20),
    out[1] = simde_mm256_permute2x128_si256(a, b, 0x31);
  }
}

LOOP_JOB(qword_permute_union)
