/* Links with one kernel and prints "<checksum hex> <best ns per run>". With an argument, it runs
   the kernel once and prints only the checksum. */
#define _POSIX_C_SOURCE 200809L
#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include "bench.h"

enum { TOTAL_NS = 60000000, SAMPLE_NS = 50000 };

static int64_t now(void)
{
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return (int64_t)t.tv_sec * 1000000000 + t.tv_nsec;
}

int main(int argc, char **argv)
{
  (void)argv;
  kernel_init();
  kernel_run();
  uint64_t sum = kernel_checksum();
  if (argc > 1) {
    printf("%016" PRIx64 "\n", sum);
    return 0;
  }

  /* Short samples are rarely preempted; the fastest one is reported. */
  int64_t start = now(), t1;
  double best = 1e18;
  int reps = 1;
  do {
    int64_t t0 = now();
    for (int i = 0; i < reps; i++)
      kernel_run();
    t1 = now();
    double ns = (double)(t1 - t0) / reps;
    if (ns < best)
      best = ns;
    reps = 1 + (int)(SAMPLE_NS / (best + 1));
  } while (t1 - start < TOTAL_NS);

  if (kernel_checksum() != sum) {
    fputs("kernel_run is not repeatable\n", stderr);
    return 1;
  }
  printf("%016" PRIx64 " %.0f\n", sum, best);
  return 0;
}
