/* The clauses of `omp simd`, and calls that are made lane by lane, in order. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-options "-fopenmp-simd -fopt-info-vec -lm" } */
#include <math.h>

#include "kernel/check.h"

enum { CELLS = 103 };
static float cells[2 * CELLS];
static int seen[CELLS], calls;

static __attribute__((noipa)) float totals(int count, float *most, float *last)
{
  float sum = 0, top = -1, root = 0;
#pragma omp simd reduction(+ : sum) reduction(max : top) lastprivate(root) simdlen(8)
  for (int i = 0; i < count; i++) {
    root = cells[i] > 0 ? sqrtf(cells[i]) : 0;
    if (root > 2)
      sum += root;
    top = root > top ? root : top;
  }
  *most = top;
  *last = root;
  return sum;
}

static __attribute__((noipa)) int stepping(float *data, int count, int step)
{
  int at = 0;
  float pair[2];
#pragma omp simd linear(at : step) private(pair) simdlen(4)
  for (int i = 0; i < count; i++) {
    pair[0] = data[at] / 2;
    pair[1] = 1;
    data[at] = pair[data[at] > 9];
    at += step;
  }
  return at;
}

static __attribute__((noipa)) void eight_apart(float *data, int count)
{
#pragma omp simd safelen(8)
  for (int i = 8; i < count; i++)
    data[i] = data[i - 8] > 0 ? data[i - 8] * 2 : data[i - 8] / 2;
}

static __attribute__((noipa)) float noted(int i)
{
  seen[calls++] = i;
  return 1;
}

static __attribute__((noipa)) void calling(float *data, int count)
{
#pragma omp simd simdlen(8)
  for (int i = 0; i < count; i++)
    data[i] = data[i] == 4 ? noted(i) : data[i] / 2;
}

static void fill(void)
{
  for (int i = 0; i < 2 * CELLS; i++)
    cells[i] = i % 5 == 1 ? -1.0f : (float)(i % 5 * (i % 5));
}

int main(void)
{
  for (int count = 95; count <= CELLS; count++) {
    float most = 0, last = 0, want = 0;
    fill();
    for (int i = 0; i < count; i++)
      want += i % 5 > 2 ? (float)(i % 5) : 0;
    CHECK(totals(count, &most, &last) == want && most == 4);
    CHECK(last == ((count - 1) % 5 == 1 ? 0 : (float)((count - 1) % 5)));
  }
  CHECK(stepping(cells, CELLS, 2) == 2 * CELLS);
  CHECK(cells[2] == 2 && cells[3] == 9 && cells[4] == 1 && cells[202] == 2);
  fill();
  eight_apart(cells, CELLS);
  CHECK(cells[2 + 96] == 4 * 4096 && cells[1 + 96] == -1.0f / 4096);
  fill();
  calling(cells, CELLS);
  CHECK(calls == 21 && cells[2] == 1 && cells[3] == 4.5f);
  for (int i = 0; i < calls; i++)
    CHECK(seen[i] == 2 + 5 * i);
  return 0;
}
/* { dg-final { scan-remark-times "widening to 8 lanes" 3 { target { x86_64 || aarch64 } } } } */
/* { dg-final { scan-remark-times "widening to 4 lanes" 1 { target { x86_64 || aarch64 } } } } */
