/* Stand-ins for the builtins that clang-tidy's compiler lacks, so that it can read the tests. They
   have the right types, and hand their arguments to a function that the analyzer cannot see. */
#pragma clang system_header

void tidy_use(int unused, ...);

#define TIDY_LANES(vector) (sizeof(vector) / sizeof((vector)[0]))
#ifdef __cplusplus
template <typename Element, unsigned long Lanes> struct tidy_vector {
  typedef Element type __attribute__((vector_size(sizeof(Element) * Lanes)));
};
template <typename Mask, typename Element, typename... Rest>
typename tidy_vector<Element, sizeof(Mask) / sizeof(Mask{}[0])>::type
tidy_load(Mask, const Element *, Rest...);
#define TIDY_LOAD tidy_load
#else
void *tidy_result(int unused, ...);
/* A bool, an enumeration or a pointer is loaded as an integer. */
#define TIDY_LANE(zero)                                                                            \
  _Generic(zero, _Bool                                                                             \
           : (unsigned char)0, unsigned : 0U, int : 0, default                                     \
           : __builtin_choose_expr(__builtin_classify_type(zero) == 5, 0UL, zero))
#define TIDY_LOAD(mask, p, ...)                                                                    \
  (*(__typeof__(TIDY_LANE((__typeof__(*(p)))0)) __attribute__((                                    \
      vector_size(sizeof *(p)*TIDY_LANES(mask)))) *)tidy_result(0, mask, p, ##__VA_ARGS__))
#endif

#define __builtin_masked_load(...) TIDY_LOAD(__VA_ARGS__)
#define __builtin_masked_expand_load(...) TIDY_LOAD(__VA_ARGS__)
#define __builtin_masked_gather(mask, index, ...) (tidy_use(0, index), TIDY_LOAD(mask, __VA_ARGS__))
#define __builtin_masked_store(...) tidy_use(0, __VA_ARGS__)
#define __builtin_masked_scatter(...) tidy_use(0, __VA_ARGS__)
#define __builtin_masked_compress_store(...) tidy_use(0, __VA_ARGS__)
#define __builtin_masked_histogram_add(...) tidy_use(0, __VA_ARGS__)
#define __builtin_masked_histogram_uadd_sat(...) tidy_use(0, __VA_ARGS__)
#define __builtin_masked_histogram_umin(...) tidy_use(0, __VA_ARGS__)
#define __builtin_masked_histogram_umax(...) tidy_use(0, __VA_ARGS__)
#define __builtin_masked_gather_at(mask, at, ...) (tidy_use(0, mask, at), (__VA_ARGS__))
#define __builtin_masked_scatter_at(...) tidy_use(0, __VA_ARGS__)
#define __builtin_masked_histogram_add_at(...) tidy_use(0, __VA_ARGS__)
#define __builtin_masked_histogram_uadd_sat_at(...) tidy_use(0, __VA_ARGS__)
#define __builtin_masked_histogram_umin_at(...) tidy_use(0, __VA_ARGS__)
#define __builtin_masked_histogram_umax_at(...) tidy_use(0, __VA_ARGS__)
unsigned long long tidy_bits(int unused, ...);
#define __builtin_mask_bits(...) tidy_bits(0, __VA_ARGS__)
#define __builtin_shuffle(vector, ...) (tidy_use(0, __VA_ARGS__), (vector))
#define TIDY_LIKE_FIRST(first, ...) (tidy_use(0, ##__VA_ARGS__), (first))
#define __builtin_elementwise_add_sat(...) TIDY_LIKE_FIRST(__VA_ARGS__)
#define __builtin_elementwise_sub_sat(...) TIDY_LIKE_FIRST(__VA_ARGS__)
#define __builtin_elementwise_popcount(...) TIDY_LIKE_FIRST(__VA_ARGS__)
#define __builtin_elementwise_bitreverse(...) TIDY_LIKE_FIRST(__VA_ARGS__)
#define __builtin_elementwise_clzg(...) TIDY_LIKE_FIRST(__VA_ARGS__)
#define __builtin_elementwise_ctzg(...) TIDY_LIKE_FIRST(__VA_ARGS__)
#define __builtin_elementwise_fshl(...) TIDY_LIKE_FIRST(__VA_ARGS__)
#define __builtin_elementwise_fshr(...) TIDY_LIKE_FIRST(__VA_ARGS__)
#define __builtin_elementwise_round(...) TIDY_LIKE_FIRST(__VA_ARGS__)
#define __builtin_elementwise_rint(...) TIDY_LIKE_FIRST(__VA_ARGS__)
#define __builtin_elementwise_nearbyint(...) TIDY_LIKE_FIRST(__VA_ARGS__)
#define __builtin_elementwise_sqrt(...) TIDY_LIKE_FIRST(__VA_ARGS__)
#define __builtin_elementwise_fma(...) TIDY_LIKE_FIRST(__VA_ARGS__)
#define __builtin_elementwise_maximum(...) TIDY_LIKE_FIRST(__VA_ARGS__)
#define __builtin_elementwise_sin(...) TIDY_LIKE_FIRST(__VA_ARGS__)
#define __builtin_elementwise_pow(...) TIDY_LIKE_FIRST(__VA_ARGS__)
#define __builtin_reduce_mul(...) ((__VA_ARGS__)[0])
#define __builtin_reduce_add(...) ((__VA_ARGS__)[0])
#define __builtin_exit(status) __builtin_abort()
#define __LANEWISE__ 10000
