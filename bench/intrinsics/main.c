/* Usage: main STOCK.so PLUGIN.so CLANG.so <names

   Prints a row for each function: its name, the nanoseconds of a call in each build, ours over
   Clang's, ours over stock GCC's, and whether our result differs from stock GCC's. */
#define _POSIX_C_SOURCE 200809L
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "../bench.h"
#include "layout.h"

enum build { STOCK, PLUGIN, CLANG, BUILDS };
enum { ROUNDS = 15, REPEATS = 16 };

typedef void timed(void *out, const char *in);

static _Alignas(64) uint32_t inputs[(size_t)MAX_ARGUMENTS * ARRAY_SIZE / sizeof(uint32_t)];
static _Alignas(64) char outputs[ARRAY_SIZE];

static void *found(void *handle)
{
  if (handle)
    return handle;
  (void)fprintf(stderr, "%s\n", dlerror());
  exit(EXIT_FAILURE);
}

static double now(void)
{
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static double time_of_call(timed *function)
{
  double start = now();
  for (int i = 0; i < REPEATS; i++)
    for (size_t offset = 0; offset < (size_t)CALLS * ELEMENT_SIZE; offset += ELEMENT_SIZE)
      function(outputs + offset, (const char *)inputs + offset);
  return (now() - start) / (REPEATS * CALLS);
}

static void measure(const char *name, void *const *libraries)
{
  char symbol[128];
  (void)snprintf(symbol, sizeof symbol, "timed_%s", name);
  timed *functions[BUILDS];
  uint64_t hashes[BUILDS];
  double best[BUILDS];
  for (enum build build = 0; build < BUILDS; build++) {
    functions[build] = (timed *)found(dlsym(libraries[build], symbol));
    memset(outputs, 0, sizeof outputs);
    best[build] = time_of_call(functions[build]);
    hashes[build] = hash_bytes(outputs, sizeof outputs);
  }
  for (int round = 0; round < ROUNDS; round++) {
    for (enum build build = 0; build < BUILDS; build++) {
      double time = time_of_call(functions[build]);
      best[build] = time < best[build] ? time : best[build];
    }
  }
  printf("%s\t%.2f\t%.2f\t%.2f\t%.2f\t%.2f\t%s\n", name, best[STOCK], best[PLUGIN], best[CLANG],
         best[PLUGIN] / best[CLANG], best[PLUGIN] / best[STOCK],
         hashes[PLUGIN] == hashes[STOCK] ? "" : "differs");
}

int main(int count, char **paths)
{
  if (count != 1 + BUILDS)
    return EXIT_FAILURE;
  void *libraries[BUILDS];
  for (enum build build = 0; build < BUILDS; build++)
    libraries[build] = found(dlopen(paths[1 + build], RTLD_NOW));
  /* As floats and as doubles, these are ordinary numbers of either sign, none of which is slow. */
  uint32_t state = 1;
  for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++)
    inputs[i] = (rnd(&state) & 0x81ffffff) + 0x3f000000;
  for (char name[100]; scanf("%99s", name) == 1;)
    measure(name, libraries);
  return EXIT_SUCCESS;
}
