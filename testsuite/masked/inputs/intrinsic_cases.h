/* Defines cases that run one x86 intrinsic against the model. A statement sees `value`, `index`,
   the pointer `p`, and the mask both as `signs` and as `bits`. */
#include <immintrin.h>

#include "cases.h"

/* Only an element's sign counts, so its other bits are noise. */
static void keep_signs(struct operands *operands, long lanes, long size)
{
  for (long lane = 0; lane < lanes; lane++) {
    bool active = false;
    for (long byte = 0; byte < size; byte++)
      active |= operands->given[lane * size + byte] != 0;
    __builtin_memset(&operands->mask[lane * size], active, size);
    __builtin_memset(&operands->given[lane * size], active ? 0x80 : 0x7f, size);
  }
  operands->bits = lanes < 64 ? UINT64_MAX << lanes : 0;
  for (long lane = 0; lane < lanes; lane++)
    operands->bits |= (uint64_t)operands->mask[lane * size] << lane;
}

#define NUMBERED_INTRINSIC(ID, FULL, OP, N, SIZE, V, I, INDEX_SIZE, SCALE, STATEMENT)              \
  static void mask_##ID(struct operands *operands)                                                 \
  {                                                                                                \
    if (FULL)                                                                                      \
      __builtin_memset(operands->given, 1, sizeof operands->given);                                \
    keep_signs(operands, N, SIZE);                                                                 \
  }                                                                                                \
  static void run_##ID(struct operands *operands)                                                  \
  {                                                                                                \
    __attribute__((unused)) uint64_t bits = operands->bits;                                        \
    void *p = operands->pointer;                                                                   \
    V value, signs;                                                                                \
    I index;                                                                                       \
    READ(value, operands->value);                                                                  \
    READ(signs, operands->given);                                                                  \
    READ(index, operands->index);                                                                  \
    STATEMENT;                                                                                     \
    WRITE(operands->value, value);                                                                 \
  }                                                                                                \
  REGISTER(ID, #STATEMENT, OP, N, SIZE, false, SIZE, INDEX_SIZE, true, SCALE, mask_##ID, run_##ID)

#define EXPANDED_INTRINSIC(ID, ...) NUMBERED_INTRINSIC(ID, __VA_ARGS__)
/* An operation, its lanes and their size, the value's type, and the statement. */
#define INTRINSIC(OP, N, SIZE, V, STATEMENT)                                                       \
  EXPANDED_INTRINSIC(__COUNTER__, false, OP, N, SIZE, V, int, 1, SIZE, STATEMENT)
/* The same with the index's type, its lanes' size and its scale. */
#define INDEXED_INTRINSIC(...) EXPANDED_INTRINSIC(__COUNTER__, false, __VA_ARGS__)
#define UNMASKED_INTRINSIC(...) EXPANDED_INTRINSIC(__COUNTER__, true, __VA_ARGS__)
