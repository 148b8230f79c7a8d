/* Between a test's cases and the model that checks them. */
#ifndef MODEL_H
#define MODEL_H

#include <stdbool.h>
#include <stdint.h>

enum operation {
  LOAD,
  LOAD_ZERO,
  STORE,
  EXPAND,
  EXPAND_ZERO,
  COMPRESS,
  GATHER,
  GATHER_ZERO,
  SCATTER,
  ADD,
  ADD_SCALAR,
  UADD_SAT,
  UMIN,
  UMAX,
  BITS,
};

enum { MAX_VECTOR = 256 * 8 };

struct operands {
  uint8_t given[MAX_VECTOR], mask[MAX_VECTOR], value[MAX_VECTOR], index[MAX_VECTOR];
  void *pointer;
  int n, base;
  uint64_t bits;
};

struct test_case {
  const char *name;
  enum operation operation;
  int lanes, size;
  bool is_float;
  int mask_size, index_size;
  bool index_is_signed;
  int scale;
  void (*make_mask)(struct operands *); /* from `given`, `n` and `base`, into `mask` */
  void (*run)(struct operands *);       /* a load's result replaces `value` */
};

void add_case(const struct test_case *test);

#define REGISTER(ID, ...)                                                                          \
  __attribute__((constructor)) static void add_##ID(void)                                          \
  {                                                                                                \
    static const struct test_case test = {__VA_ARGS__};                                            \
    add_case(&test);                                                                               \
  }

#endif
