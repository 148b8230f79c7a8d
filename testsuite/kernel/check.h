/* What the kernel tests share. */
#ifndef KERNEL_CHECK_H
#define KERNEL_CHECK_H
#include <lanewise.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KERNEL __attribute__((lanewise_kernel))

#define CHECK(condition)                                                                           \
  ((condition) ? (void)0 : (printf("line %d: %s\n", __LINE__, #condition), exit(1)))

/* A row of packed cells, with one input at most. */
static inline struct lanewise_row packed_row(const struct lanewise_info *kernel, const void *in,
                                             void *out)
{
  struct lanewise_row row;
  memset(&row, 0, sizeof row);
  row.in[0] = in;
  row.in_step[0] = kernel->in_size[0];
  row.out = out;
  row.out_step = kernel->out_size;
  return row;
}

static inline void run_packed(const struct lanewise_info *kernel, const void *in, void *out,
                              size_t count)
{
  struct lanewise_row row = packed_row(kernel, in, out);
  kernel->expand(&row, 0, count);
}
#endif
