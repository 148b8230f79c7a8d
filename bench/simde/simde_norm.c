/* Scale, bias and clamp with running statistics, in AVX-512 through SIMDe. */
#include "../bench.h"
#include <simde/x86/avx512/add.h>
#include <simde/x86/avx512/loadu.h>
#include <simde/x86/avx512/max.h>
#include <simde/x86/avx512/min.h>
#include <simde/x86/avx512/mul.h>
#include <simde/x86/avx512/set1.h>
#include <simde/x86/avx512/setzero.h>
#include <simde/x86/avx512/storeu.h>

enum { ROWS = 32, COLS = 1024 };
static _Alignas(64) float in[ROWS][COLS], gain[COLS];
static struct {
  _Alignas(64) float y[ROWS][COLS], sum[ROWS][16], squares[ROWS][16];
} out;

void kernel_init(void)
{
  uint32_t s = 2;
  for (int r = 0; r < ROWS; r++)
    for (int i = 0; i < COLS; i++) {
      s = s * 747796405u + 2891336453u;
      in[r][i] = (float)(s >> 8) * 0x1p-20f - 8.0f;
      gain[i] = (float)(s & 255) * 0x1p-7f;
    }
}

void kernel_run(void)
{
  const simde__m512 lo = simde_mm512_set1_ps(-1.0f), hi = simde_mm512_set1_ps(6.0f);
  for (int r = 0; r < ROWS; r++) {
    simde__m512 sum = simde_mm512_setzero_ps(), squares = sum;
    simde__m512 bias = simde_mm512_set1_ps(0.125f * (float)r);
    for (int i = 0; i < COLS; i += 16) {
      simde__m512 v =
          simde_mm512_mul_ps(simde_mm512_loadu_ps(in[r] + i), simde_mm512_loadu_ps(gain + i));
      v = simde_mm512_min_ps(simde_mm512_max_ps(simde_mm512_add_ps(v, bias), lo), hi);
      simde_mm512_storeu_ps(out.y[r] + i, v);
      sum = simde_mm512_add_ps(sum, v);
      squares = simde_mm512_add_ps(squares, simde_mm512_mul_ps(v, v));
    }
    simde_mm512_storeu_ps(out.sum[r], sum);
    simde_mm512_storeu_ps(out.squares[r], squares);
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
