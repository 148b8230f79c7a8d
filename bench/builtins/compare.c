/* Usage: compare [ROUNDS]
   Fails unless both builds of cases.c agree at the corners of each lane type. With ROUNDS, it then
   prints a line for each case: builtin, lane type, width, and our and their best nanoseconds. */
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "../bench.h"
#include "cases.h"

enum { CORNERS = 24, SAMPLE_NS = 10000 };

static unsigned char operands[MAX_OPERANDS][OPERAND_BYTES] __attribute__((aligned(128)));
/* A little apart, so that no store seems to alias a load. */
static unsigned char results[2][OPERAND_BYTES + 1024] __attribute__((aligned(128)));

static void put_integer(unsigned char *to, unsigned size, uint64_t number)
{
  bool is_big_endian = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__;
  memcpy(to, (const char *)&number + (is_big_endian ? sizeof number - size : 0), size);
}

static void put_float(unsigned char *to, unsigned size, double number)
{
  float single = (float)number;
  memcpy(to, size == sizeof single ? (const void *)&single : &number, size);
}

static double float_at(const unsigned char *from, unsigned size)
{
  float single = 0;
  double number = 0;
  memcpy(size == sizeof single ? (void *)&single : &number, from, size);
  return size == sizeof single ? single : number;
}

static uint64_t integer_corner(unsigned size, unsigned index)
{
  uint64_t top = UINT64_C(1) << (8 * size - 1), half = UINT64_C(1) << 4 * size,
           bits = UINT64_C(8) * size;
  const uint64_t corners[CORNERS / 2] = {0,
                                         1,
                                         2,
                                         bits - 1,
                                         bits,
                                         half,
                                         half - 1,
                                         top / 2,
                                         top - 1,
                                         top - 2,
                                         0x5555555555555555,
                                         0x0123456789abcd1f};
  return index % 2 ? ~corners[index / 2] : corners[index / 2];
}

static double float_corner(unsigned size, unsigned index)
{
  bool is_single = size == sizeof(float);
  double whole = is_single ? 0x1p23 : 0x1p52;
  const double corners[CORNERS / 2] = {0,
                                       is_single ? 0x1p-149 : 0x1p-1074,
                                       0.5 - 0.25 / whole,
                                       0.5,
                                       1,
                                       1.5,
                                       2.5,
                                       whole - 0.5,
                                       whole + 1,
                                       is_single ? 0x1.fffffep127 : 0x1.fffffffffffffp1023,
                                       INFINITY,
                                       NAN};
  return index % 2 ? -corners[index / 2] : corners[index / 2];
}

/* Lanes from `first` on of a sequence that has every pair of corners, and then ordinary numbers. */
static void fill(const struct builtin_case *of, unsigned first)
{
  uint32_t seed = first;
  unsigned size = of->lane_size;
  for (size_t i = 0; i < OPERAND_BYTES / size; i++) {
    unsigned lane = first + (unsigned)i;
    const unsigned index[MAX_OPERANDS] = {lane % CORNERS, lane / CORNERS, lane / 5 % CORNERS};
    bool is_corner = lane < CORNERS * CORNERS;
    for (unsigned n = 0; n < MAX_OPERANDS; n++) {
      uint64_t high = rnd(&seed), random = (high << 32 | rnd(&seed)) >> (lane % 2 ? 0 : high % 64);
      uint64_t integer = is_corner ? integer_corner(size, index[n]) : random;
      if (of->kind == FLOATS)
        put_float(&operands[n][i * size], size,
                  is_corner ? float_corner(size, index[n]) : 3.0 * rndf(&seed));
      else
        put_integer(&operands[n][i * size], size,
                    of->quirk == NOT_ZERO && !(integer << (64 - 8 * size)) ? 4 : integer);
    }
  }
  for (size_t i = 0; of->quirk == EXPONENT && i < OPERAND_BYTES / sizeof(int32_t); i++)
    put_integer(&operands[2][i * sizeof(int32_t)], sizeof(int32_t),
                first + i < CORNERS * CORNERS ? integer_corner(1 + i % 2 * 3, i / 5 % CORNERS)
                                              : rnd(&seed) % 32 - UINT64_C(16));
}

static void run(const struct builtin_case *of, unsigned char *to)
{
  of->run(to, operands[0], operands[1], operands[2]);
}

static bool agree(const struct builtin_case *of, size_t at)
{
  if (memcmp(&results[0][at], &results[1][at], of->lane_size) == 0)
    return true;
  if (of->kind != FLOATS)
    return false;
  double ours = float_at(&results[0][at], of->lane_size),
         theirs = float_at(&results[1][at], of->lane_size);
  return (isnan(ours) && isnan(theirs)) || (of->quirk == EITHER_ZERO && ours == theirs);
}

static bool check(const struct builtin_case *ours, const struct builtin_case *theirs)
{
  for (unsigned first = 0; first < 2 * CORNERS * CORNERS;
       first += OPERAND_BYTES / ours->lane_size) {
    fill(ours, first);
    memset(results, 0, sizeof results);
    run(ours, results[0]);
    run(theirs, results[1]);
    for (size_t at = 0; at < OPERAND_BYTES; at += ours->lane_size) {
      if (!agree(ours, at)) {
        (void)fprintf(stderr, "%s of %s in %u bytes differs in result %zu\n", ours->builtin,
                      ours->lane, ours->width, first + at / ours->lane_size);
        return false;
      }
    }
  }
  return true;
}

static double nanoseconds(const struct builtin_case *of, int runs)
{
  struct timespec start, end;
  clock_gettime(CLOCK_MONOTONIC, &start);
  for (int i = 0; i < runs; i++)
    run(of, results[1]);
  clock_gettime(CLOCK_MONOTONIC, &end);
  return ((double)(end.tv_sec - start.tv_sec) * 1e9 + (double)(end.tv_nsec - start.tv_nsec)) / runs;
}

static void measure(const struct builtin_case *ours, const struct builtin_case *theirs, long rounds)
{
  fill(ours, CORNERS * CORNERS);
  double best[2] = {nanoseconds(ours, 1), nanoseconds(theirs, 1)};
  for (long round = 0; round < 2 * rounds; round++)
    best[round % 2] = fmin(best[round % 2], nanoseconds(round % 2 ? theirs : ours,
                                                        1 + (int)(SAMPLE_NS / best[round % 2])));
  printf("%s\t%s\t%u\t%.1f\t%.1f\n", ours->builtin, ours->lane, ours->width, best[0], best[1]);
}

int main(int count, char **arguments)
{
  bool all_agree = true;
  for (size_t i = 0; our_cases[i].builtin; i++) {
    all_agree &= check(&our_cases[i], &their_cases[i]);
    if (count > 1)
      measure(&our_cases[i], &their_cases[i], strtol(arguments[1], NULL, 10));
  }
  return !all_agree;
}
