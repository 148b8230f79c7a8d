/* Tests no pass. */
/* { dg-options "builtins=masked" } */
#if __has_builtin(__builtin_elementwise_max) || __has_builtin(__builtin_nontemporal_load) || \
    !__has_builtin(__builtin_masked_load) || !__has_builtin(__builtin_mask_bits)
#error /* wrong on purpose for any other compiler */
#endif
