/* Usage: runner BUILD.so... <JOBS
   Runs each job in each build of one program. It prints a line for each pair: the job, the build's
   file, the least nanoseconds of a run, and a checksum of the output. */
#define _POSIX_C_SOURCE 200809L
#include <dlfcn.h>
#include <err.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <time.h>
#include "../bench.h"
#include "job.h"

enum { MAX_BUILDS = 4, JOB_NS = 20000000, SAMPLE_NS = 20000, LEAST_SAMPLES = 3, PAGE = 4096 };

typedef struct {
  const char *file;
  void *object;
  job_function *job;
  uint64_t checksum;
  double least_ns;
} build;

static _Alignas(PAGE) struct {
  uint8_t bytes[JOB_BYTES];
  float floats[JOB_BYTES / sizeof(float)];
  /* A load waits for an earlier store at the same offset in another page. */
  uint8_t gap[PAGE / 2];
  uint8_t out[JOB_BYTES];
} data;

static double now(void)
{
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return (double)t.tv_sec * 1e9 + (double)t.tv_nsec;
}

static void fill_inputs(void)
{
  uint32_t seed = 1;
  for (size_t i = 0; i < JOB_BYTES; i++)
    data.bytes[i] = (uint8_t)(rnd(&seed) >> 24);
  for (size_t i = 0; i < JOB_BYTES / sizeof(float); i++)
    data.floats[i] = 0.5f + 0.45f * rndf(&seed);
}

static void start_job(build *b, const char *symbol)
{
  b->job = (job_function *)dlsym(b->object, symbol);
  if (!b->job)
    errx(1, "%s", dlerror());
  memset(data.out, 0, JOB_BYTES);
  b->job(data.out, data.bytes, data.floats);
  b->checksum = hash_bytes(data.out, JOB_BYTES);
  b->least_ns = INFINITY;
}

/* Short samples are rarely preempted. */
static void take_sample(build *b)
{
  int runs = 1 + (int)(SAMPLE_NS / (b->least_ns + 1));
  double start = now();
  for (int i = 0; i < runs; i++)
    b->job(data.out, data.bytes, data.floats);
  b->least_ns = fmin(b->least_ns, (now() - start) / runs);
}

int main(int argc, char **argv)
{
  int count = argc - 1;
  if (count < 1 || count > MAX_BUILDS)
    errx(2, "usage: runner BUILD.so... <JOBS, with at most %d builds", MAX_BUILDS);
  build builds[MAX_BUILDS];
  for (int i = 0; i < count; i++) {
    builds[i] = (build){.file = argv[i + 1], .object = dlopen(argv[i + 1], RTLD_NOW)};
    if (!builds[i].object)
      errx(1, "%s", dlerror());
  }
  fill_inputs();

  char symbol[128];
  while (scanf("%127s", symbol) == 1) {
    for (int i = 0; i < count; i++)
      start_job(&builds[i], symbol);
    double end = now() + JOB_NS;
    for (int samples = 0; samples < LEAST_SAMPLES || now() < end; samples++)
      for (int i = 0; i < count; i++)
        take_sample(&builds[i]);
    for (int i = 0; i < count; i++)
      printf("%s %s %.1f %016" PRIx64 "\n", symbol + strlen("job_"), builds[i].file,
             builds[i].least_ns, builds[i].checksum);
    fflush(stdout);
  }
  return 0;
}
