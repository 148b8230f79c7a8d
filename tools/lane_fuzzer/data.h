/* What the random functions read and write. */
#ifndef LANE_FUZZER_DATA_H
#define LANE_FUZZER_DATA_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_LANES = 32, ROOM = 8 * MAX_LANES };

struct vectors {
  _Alignas(ROOM) unsigned char a[ROOM], b[ROOM], r[ROOM], f[ROOM], g[ROOM], e[ROOM];
  uint64_t scalars[4];
};

/* `p` has two lanes for each, and `part` only `number % lanes` in all; each ends at a page that
   faults. `q` may overlap `p`. */
struct data {
  struct vectors *vectors;
  const void *p, *part;
  void *q;
  bool flags[MAX_LANES];
  unsigned number, one;
  float real;
};

struct test_case {
  const char *name, *text;
  void (*run)(const struct data *data, void *restrict out);
  unsigned lanes, integer_size, float_size;
};

#endif
