/* minimap2's aligners through SIMDe, as on a CPU without SSE: two sequences of 256 bases. */
#define SIMDE_NO_NATIVE
#include "../shim/x86.h"
#include "../job.h"
#include <ksw2_extz2_sse.c>
#include <ksw2_extd2_sse.c>
#include <ksw2_exts2_sse.c>
#include <ksw2_ll_sse.c>

enum { LENGTH = 256, BASES = 5, BAND = 100, DROP = 400 };

static uint8_t query[LENGTH], target[LENGTH];
static int8_t scores[BASES * BASES];

/* The sequences differ in about one base of ten. */
static void prepare(const uint8_t *bytes)
{
  if (scores[0])
    return;
  for (int i = 0; i < BASES * BASES; i++)
    scores[i] = i % (BASES + 1) ? -4 : 2;
  for (int i = 0; i < LENGTH; i++) {
    query[i] = bytes[i] & 3;
    target[i] = bytes[i + (bytes[LENGTH + i] < 32)] & 3;
  }
}

#define ALIGN(name, function, ...)                                                                 \
  JOB(name)                                                                                        \
  {                                                                                                \
    ksw_extz_t result = {0};                                                                       \
    prepare(bytes);                                                                                \
    OPAQUE(function)(0, LENGTH, query, LENGTH, target, BASES, scores, __VA_ARGS__, &result);       \
    memcpy(out, &result, offsetof(ksw_extz_t, reach_end));                                         \
    if (result.cigar)                                                                              \
      memcpy(out + sizeof result, result.cigar, result.n_cigar * sizeof *result.cigar);            \
    free(result.cigar);                                                                            \
  }

ALIGN(one_gap, ksw_extz2_sse, 4, 2, BAND, DROP, 0, 0)
ALIGN(one_gap_score, ksw_extz2_sse, 4, 2, BAND, DROP, 0, KSW_EZ_SCORE_ONLY)
ALIGN(two_gaps, ksw_extd2_sse, 4, 2, 24, 1, BAND, DROP, 0, 0)
ALIGN(two_gaps_right, ksw_extd2_sse, 4, 2, 24, 1, BAND, DROP, 0, KSW_EZ_RIGHT | KSW_EZ_APPROX_MAX)
ALIGN(splice, ksw_exts2_sse, 2, 1, 32, 9, DROP, 0, KSW_EZ_SPLICE_FOR, 0)

JOB(local)
{
  int *result = (int *)out;
  prepare(bytes);
  void *profile = OPAQUE(ksw_ll_qinit)(0, 2, LENGTH, query, BASES, scores);
  result[0] = OPAQUE(ksw_ll_i16)(profile, LENGTH, target, 4, 2, result + 1, result + 2);
  free(profile);
}
