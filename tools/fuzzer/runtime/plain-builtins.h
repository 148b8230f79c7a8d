/* The masked builtins as plain loops, so that a failing program can be tried without the plugin. */
#ifndef GENERATOR_PLAIN_BUILTINS_H
#define GENERATOR_PLAIN_BUILTINS_H

#define LANES(v) ((int)(sizeof(v) / sizeof((v)[0])))
/* GCC 12 crashes on some masks that it can see into. */
#define FOR_ACTIVE(mask, action)                                                                   \
  do {                                                                                             \
    __typeof__(mask) mask_ = mask;                                                                 \
    __asm__("" : "+m"(mask_));                                                                     \
    for (int i_ = 0, packed_ = 0; i_ < LANES(mask_); i_++)                                         \
      if (mask_[i_]) {                                                                             \
        action;                                                                                    \
        packed_++;                                                                                 \
      }                                                                                            \
  } while (0)
#define PLAIN_READ(mask, p, at, ...)                                                               \
  ({                                                                                               \
    typedef __typeof__(*(p)) element_;                                                             \
    typedef element_ result_type_ __attribute__((vector_size(sizeof(element_) * LANES(mask))));    \
    result_type_ result_ = (result_type_){0} __VA_OPT__(; result_ = __VA_ARGS__);                  \
    FOR_ACTIVE(mask, result_[i_] = (p)[at]);                                                       \
    result_;                                                                                       \
  })
#define PLAIN_UPDATE(mask, index, n, p, value)                                                     \
  do {                                                                                             \
    typedef __typeof__(*(p)) element_;                                                             \
    typedef element_ amounts_ __attribute__((vector_size(sizeof(element_) * LANES(mask))));        \
    amounts_ all_ = (amounts_){0} + (n);                                                           \
    FOR_ACTIVE(mask, element_ old_ = (p)[(index)[i_]]; element_ n_ = all_[i_];                     \
               element_ sum_ = (element_)((u64)old_ + n_); (p)[(index)[i_]] = (value));            \
  } while (0)

/* NOLINTBEGIN(bugprone-reserved-identifier) */
#define __builtin_masked_load(mask, p, ...) PLAIN_READ(mask, p, i_, __VA_ARGS__)
#define __builtin_masked_gather(mask, index, p, ...) PLAIN_READ(mask, p, (index)[i_], __VA_ARGS__)
#define __builtin_masked_expand_load(mask, p, ...) PLAIN_READ(mask, p, packed_, __VA_ARGS__)
#define __builtin_masked_store(mask, v, p) FOR_ACTIVE(mask, (p)[i_] = (v)[i_])
#define __builtin_masked_scatter(mask, index, v, p) FOR_ACTIVE(mask, (p)[(index)[i_]] = (v)[i_])
#define __builtin_masked_compress_store(mask, v, p) FOR_ACTIVE(mask, (p)[packed_] = (v)[i_])
#define __builtin_masked_histogram_add(...) PLAIN_UPDATE(__VA_ARGS__, sum_)
#define __builtin_masked_histogram_uadd_sat(...) PLAIN_UPDATE(__VA_ARGS__, sum_ < old_ ? -1 : sum_)
#define __builtin_masked_histogram_umin(...) PLAIN_UPDATE(__VA_ARGS__, n_ < old_ ? n_ : old_)
#define __builtin_masked_histogram_umax(...) PLAIN_UPDATE(__VA_ARGS__, n_ > old_ ? n_ : old_)
#define __builtin_mask_bits(mask)                                                                  \
  ({                                                                                               \
    u64 bits_ = 0;                                                                                 \
    FOR_ACTIVE(mask, bits_ |= 1ULL << i_);                                                         \
    bits_;                                                                                         \
  })
/* NOLINTEND(bugprone-reserved-identifier) */

#endif
