/* What the random kernels read, besides their cells. */
#ifndef KERNEL_FUZZER_DATA_H
#define KERNEL_FUZZER_DATA_H

#include <lanewise.h>

struct triple {
  uint16_t first, middle, last;
};

typedef unsigned quarters __attribute__((vector_size(16), aligned(4)));

enum mode { MODE_OFF, MODE_ON };

/* Each pointer's elements end at a page that faults. */
struct data {
  uint8_t small[64];
  uint8_t bytes[24];
  unsigned few[8];
  float reals[64];
  quarters vector;
  enum mode mode;
  unsigned number;
  float real, huge;
  int width;
  size_t start, limit;
  const unsigned *words, *padded, *table, *nowhere;
  const unsigned *part;    /* from `start` up to `limit` */
  const unsigned *written; /* three words, perhaps of the output */
  const struct triple *triples;
};

struct test_case {
  const char *name;
  const struct lanewise_info *info;
};

#endif
