/* The names and the version exist with no header, draw no warning, and survive -g3. */
/* { dg-do compile } */
/* { dg-options "-std=c11 -g3 -Wall -Wextra -Wpedantic -Wunused-macros" } */
#if __LANEWISE__ < 10000
#error "no version"
#endif

#if !(__has_builtin(__builtin_masked_load) && __has_builtin(__builtin_masked_store) &&             \
      __has_builtin(__builtin_masked_gather) && __has_builtin(__builtin_masked_scatter) &&         \
      __has_builtin(__builtin_masked_expand_load) &&                                               \
      __has_builtin(__builtin_masked_compress_store) &&                                            \
      __has_builtin(__builtin_masked_histogram_add) &&                                             \
      __has_builtin(__builtin_masked_histogram_uadd_sat) &&                                        \
      __has_builtin(__builtin_masked_histogram_umin) &&                                            \
      __has_builtin(__builtin_masked_histogram_umax) && __has_builtin(__builtin_mask_bits))
#error "a builtin is missing"
#endif

typedef char c4 __attribute__((vector_size(4)));
typedef double d4 __attribute__((vector_size(32)));
extern const c4 mask;
extern const double table[4];

_Static_assert(_Generic(__builtin_masked_load(mask, table), d4 : 1, default : 0),
               "the element's type and the mask's lanes");
_Static_assert(_Generic(__builtin_mask_bits(mask), unsigned long long : 1, default : 0), "bits");
