/* Defines cases that run one builtin against a scalar model, beside guard pages. */
#ifndef CASES_H
#define CASES_H

#include "model.h"

#define VECTOR(T, N) __typeof__(T) __attribute__((vector_size(sizeof(T) * (N))))
#define READ(vector, bytes) __builtin_memcpy(&(vector), bytes, sizeof(vector))
#define WRITE(bytes, vector) __builtin_memcpy(bytes, &(vector), sizeof(vector))

#define COUNT_2(k) (k), (k) + 1
#define COUNT_4(k) COUNT_2(k), COUNT_2((k) + 2)
#define COUNT_8(k) COUNT_4(k), COUNT_4((k) + 4)
#define COUNT_16(k) COUNT_8(k), COUNT_8((k) + 8)
#define COUNT_32(k) COUNT_16(k), COUNT_16((k) + 16)
#define COUNT_64(k) COUNT_32(k), COUNT_32((k) + 32)
#define COUNT_128(k) COUNT_64(k), COUNT_64((k) + 64)

/* Masks, from random lanes `given`, a scalar `n` near the range of lanes, and a large `base`. */
#define ANY(N) given
#define COMPARED(N) (given != 0)
#define UNIFORM(N) ((Mask){0} + (Lane)(n & 2))
#define BELOW(N) ((Mask){COUNT_##N(0)} < (Lane)n)
#define UP_TO(N) ((Lane)n >= (Mask){COUNT_##N(3)})
#define TAIL(N) ((Mask){COUNT_##N(0)} + (Lane)base < (Lane)(base + n))
#define ALL(N) ((Mask){0} + 4)
#define NONE(N) ((Mask){0})
#define ODD(N) ((Mask){COUNT_##N(0)} & 1)
#define MIDDLE(N) (((Mask){COUNT_##N(0)} > 0) & ((Mask){COUNT_##N(0)} < (N)*3 / 4))

#define DO_LOAD value = __builtin_masked_load(mask, p, value)
#define DO_LOAD_ZERO value = __builtin_masked_load(mask, p)
#define DO_STORE __builtin_masked_store(mask, value, p)
#define DO_EXPAND value = __builtin_masked_expand_load(mask, p, value)
#define DO_EXPAND_ZERO value = __builtin_masked_expand_load(mask, p)
#define DO_COMPRESS __builtin_masked_compress_store(mask, value, p)
#define DO_GATHER value = __builtin_masked_gather(mask, index, p, value)
#define DO_GATHER_ZERO value = __builtin_masked_gather(mask, index, p)
#define DO_SCATTER __builtin_masked_scatter(mask, index, value, p)
#define DO_ADD __builtin_masked_histogram_add(mask, index, value, p)
#define DO_ADD_SCALAR __builtin_masked_histogram_add(mask, index, value[0], p)
#define DO_UADD_SAT __builtin_masked_histogram_uadd_sat(mask, index, value, p)
#define DO_UMIN __builtin_masked_histogram_umin(mask, index, value, p)
#define DO_UMAX __builtin_masked_histogram_umax(mask, index, value, p)
#define DO_BITS operands->bits = __builtin_mask_bits(mask)

#define MAKE_MASK(N, M, SHAPE)                                                                     \
  typedef M Lane;                                                                                  \
  typedef VECTOR(Lane, N) Mask;                                                                    \
  Mask given;                                                                                      \
  READ(given, operands->given);                                                                    \
  __attribute__((unused)) int n = operands->n, base = operands->base;                              \
  Mask mask = (Mask)SHAPE(N)

#define NUMBERED_CASE(ID, OP, N, T, M, SHAPE, I)                                                   \
  static void mask_##ID(struct operands *operands)                                                 \
  {                                                                                                \
    MAKE_MASK(N, M, SHAPE);                                                                        \
    WRITE(operands->mask, mask);                                                                   \
  }                                                                                                \
  static void run_##ID(struct operands *operands)                                                  \
  {                                                                                                \
    MAKE_MASK(N, M, SHAPE);                                                                        \
    __attribute__((unused)) __typeof__(T) *p = operands->pointer;                                  \
    VECTOR(T, N) value;                                                                            \
    VECTOR(I, N) index;                                                                            \
    READ(value, operands->value);                                                                  \
    READ(index, operands->index);                                                                  \
    DO_##OP;                                                                                       \
    WRITE(operands->value, value);                                                                 \
  }                                                                                                \
  REGISTER(ID, #OP " " #N " " #T " " #M " " #SHAPE " " #I, OP, N, sizeof(T), (T)0.5 != 0,          \
           sizeof(M), sizeof(I), (I)-1 < 1, sizeof(T), mask_##ID, run_##ID)

#define EXPANDED_CASE(ID, ...) NUMBERED_CASE(ID, __VA_ARGS__)
/* An operation, its lanes, the types of an element and of a mask's lane, and the mask. */
#define CASE(OP, N, T, M, SHAPE) EXPANDED_CASE(__COUNTER__, OP, N, T, M, SHAPE, int8_t)
/* The same, with the type of an index. */
#define INDEXED_CASE(...) EXPANDED_CASE(__COUNTER__, __VA_ARGS__)

#endif
