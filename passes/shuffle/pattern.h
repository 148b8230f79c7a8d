/* The two-input shuffles that instruction sets tend to have. The target says which are cheap. */
#ifndef LANEWISE_PATTERN_H
#define LANEWISE_PATTERN_H

#include "passes/analysis/selector.h"

enum pattern {
  PATTERN_ZIP_LOW,
  PATTERN_ZIP_HIGH,
  PATTERN_UNZIP_EVEN,
  PATTERN_UNZIP_ODD,
  PATTERN_TRANSPOSE_EVEN,
  PATTERN_TRANSPOSE_ODD,
  PATTERN_ALIGN, /* a window on both inputs, from lane `start` */
  PATTERN_COUNT
};

/* The index of lane `i`, for a pattern that repeats in each `block` of the `lanes`. */
static inline int pattern_index(enum pattern pattern, int lanes, int block, int start, int i)
{
  int within = i & (block - 1), base = i - within, parity = i & 1;
  switch (pattern) {
  case PATTERN_ZIP_LOW: return parity * lanes + base + within / 2;
  case PATTERN_ZIP_HIGH: return parity * lanes + base + (block + within) / 2;
  case PATTERN_TRANSPOSE_EVEN: return parity * lanes + i - parity;
  case PATTERN_TRANSPOSE_ODD: return parity * lanes + i - parity + 1;
  case PATTERN_UNZIP_EVEN: within = 2 * within; break;
  case PATTERN_UNZIP_ODD: within = 2 * within + 1; break;
  default: within += start; break;
  }
  return within < block ? base + within : lanes + base + within - block;
}

static inline struct selector pattern_selector(enum pattern pattern, int lanes, int block,
                                               int start)
{
  struct selector result = {(int16_t)lanes, {0}};
  for (int i = 0; i < lanes; i++)
    result.index[i] = (int16_t)pattern_index(pattern, lanes, block, start, i);
  return result;
}

#endif
