/* Vector types, masked memory and elementwise functions, spelled once for every compiler. Each
   lanewise_NAME is the __builtin_NAME of the Lanewise plugin, else that of Clang 22, else a plain
   loop with the same result. This file needs no other. See lanewise(7).

   SPDX-License-Identifier: 0BSD
   Unlike the plugin, this header is under the BSD Zero Clause License: use it for any purpose,
   with or without attribution. It comes with no warranty. */
#ifndef LANEWISE_VECTOR_H
#define LANEWISE_VECTOR_H

/* The macros nest, and so shadow their own names. */
#pragma GCC system_header

#define LANEWISE_VECTOR(T, N) T __attribute__((__vector_size__(sizeof(T) * (N))))

/* ---- Masked memory. A mask is a vector of integers, and a nonzero lane is active. ---- */

#define lanewise_masked_load(...)                                                                  \
  LANEWISE_MASKED_(masked_load, LANEWISE_CONTIGUOUS_READ_, __VA_ARGS__)
#define lanewise_masked_expand_load(...)                                                           \
  LANEWISE_MASKED_(masked_expand_load, LANEWISE_PACKED_READ_, __VA_ARGS__)
#define lanewise_masked_gather(...) LANEWISE_MASKED_(masked_gather, LANEWISE_GATHER_, __VA_ARGS__)
#define lanewise_masked_store(...)                                                                 \
  LANEWISE_MASKED_(masked_store, LANEWISE_CONTIGUOUS_WRITE_, __VA_ARGS__)
#define lanewise_masked_compress_store(...)                                                        \
  LANEWISE_MASKED_(masked_compress_store, LANEWISE_PACKED_WRITE_, __VA_ARGS__)
#define lanewise_masked_scatter(...)                                                               \
  LANEWISE_MASKED_(masked_scatter, LANEWISE_SCATTER_, __VA_ARGS__)
#define lanewise_mask_bits(...) LANEWISE_MASKED_(mask_bits, LANEWISE_MASK_BITS_, __VA_ARGS__)
#define lanewise_masked_gather_at(...)                                                             \
  LANEWISE_MASKED_(masked_gather_at, LANEWISE_GATHER_AT_, __VA_ARGS__)
#define lanewise_masked_scatter_at(...)                                                            \
  LANEWISE_MASKED_(masked_scatter_at, LANEWISE_SCATTER_AT_, __VA_ARGS__)
#define lanewise_masked_histogram_add(...)                                                         \
  LANEWISE_HISTOGRAM_(masked_histogram_add, LANEWISE_UPDATE_, LANEWISE_SUM_, __VA_ARGS__)
#define lanewise_masked_histogram_uadd_sat(...)                                                    \
  LANEWISE_HISTOGRAM_(masked_histogram_uadd_sat, LANEWISE_UPDATE_, LANEWISE_ADD_SAT_, __VA_ARGS__)
#define lanewise_masked_histogram_umin(...)                                                        \
  LANEWISE_HISTOGRAM_(masked_histogram_umin, LANEWISE_UPDATE_, LANEWISE_MIN_, __VA_ARGS__)
#define lanewise_masked_histogram_umax(...)                                                        \
  LANEWISE_HISTOGRAM_(masked_histogram_umax, LANEWISE_UPDATE_, LANEWISE_MAX_, __VA_ARGS__)
#define lanewise_masked_histogram_add_at(...)                                                      \
  LANEWISE_HISTOGRAM_(masked_histogram_add_at, LANEWISE_UPDATE_AT_, LANEWISE_SUM_, __VA_ARGS__)
#define lanewise_masked_histogram_uadd_sat_at(...)                                                 \
  LANEWISE_HISTOGRAM_(masked_histogram_uadd_sat_at, LANEWISE_UPDATE_AT_, LANEWISE_ADD_SAT_,        \
                      __VA_ARGS__)
#define lanewise_masked_histogram_umin_at(...)                                                     \
  LANEWISE_HISTOGRAM_(masked_histogram_umin_at, LANEWISE_UPDATE_AT_, LANEWISE_MIN_, __VA_ARGS__)
#define lanewise_masked_histogram_umax_at(...)                                                     \
  LANEWISE_HISTOGRAM_(masked_histogram_umax_at, LANEWISE_UPDATE_AT_, LANEWISE_MAX_, __VA_ARGS__)

/* ---- Each lane of a vector, or a scalar ---- */

#define lanewise_elementwise_abs(...) LANEWISE_EACH_(elementwise_abs, LANEWISE_ABS_, ~, __VA_ARGS__)
#define lanewise_elementwise_min(...) LANEWISE_EACH_(elementwise_min, LANEWISE_MIN_, ~, __VA_ARGS__)
#define lanewise_elementwise_max(...) LANEWISE_EACH_(elementwise_max, LANEWISE_MAX_, ~, __VA_ARGS__)
#define lanewise_elementwise_minnum(...)                                                           \
  LANEWISE_EACH_(elementwise_minnum, LANEWISE_MIN_, ~, __VA_ARGS__)
#define lanewise_elementwise_maxnum(...)                                                           \
  LANEWISE_EACH_(elementwise_maxnum, LANEWISE_MAX_, ~, __VA_ARGS__)
#define lanewise_elementwise_minimum(...)                                                          \
  LANEWISE_EACH_(elementwise_minimum, LANEWISE_MINIMUM_, ~, __VA_ARGS__)
#define lanewise_elementwise_maximum(...)                                                          \
  LANEWISE_EACH_(elementwise_maximum, LANEWISE_MAXIMUM_, ~, __VA_ARGS__)
#define lanewise_elementwise_minimumnum(...)                                                       \
  LANEWISE_EACH_(elementwise_minimumnum, LANEWISE_MINIMUMNUM_, ~, __VA_ARGS__)
#define lanewise_elementwise_maximumnum(...)                                                       \
  LANEWISE_EACH_(elementwise_maximumnum, LANEWISE_MAXIMUMNUM_, ~, __VA_ARGS__)
#define lanewise_elementwise_add_sat(...)                                                          \
  LANEWISE_EACH_(elementwise_add_sat, LANEWISE_ADD_SAT_, ~, __VA_ARGS__)
#define lanewise_elementwise_sub_sat(...)                                                          \
  LANEWISE_EACH_(elementwise_sub_sat, LANEWISE_SUB_SAT_, ~, __VA_ARGS__)
#define lanewise_elementwise_popcount(...)                                                         \
  LANEWISE_EACH_(elementwise_popcount, LANEWISE_POPCOUNT_, ~, __VA_ARGS__)
#define lanewise_elementwise_bitreverse(...)                                                       \
  LANEWISE_EACH_(elementwise_bitreverse, LANEWISE_BITREVERSE_, ~, __VA_ARGS__)
#define lanewise_elementwise_clzg(...)                                                             \
  LANEWISE_EACH_(elementwise_clzg, LANEWISE_CLZ_, ~, __VA_ARGS__)
#define lanewise_elementwise_ctzg(...)                                                             \
  LANEWISE_EACH_(elementwise_ctzg, LANEWISE_CTZ_, ~, __VA_ARGS__)
#define lanewise_elementwise_fshl(...)                                                             \
  LANEWISE_EACH_(elementwise_fshl, LANEWISE_FSHL_, ~, __VA_ARGS__)
#define lanewise_elementwise_fshr(...)                                                             \
  LANEWISE_EACH_(elementwise_fshr, LANEWISE_FSHR_, ~, __VA_ARGS__)
#define lanewise_elementwise_canonicalize(...)                                                     \
  LANEWISE_EACH_(elementwise_canonicalize, LANEWISE_CANONICAL_, ~, __VA_ARGS__)
#define lanewise_elementwise_sqrt(...)                                                             \
  LANEWISE_EACH_(elementwise_sqrt, LANEWISE_SQRT_, ~, __VA_ARGS__)
#define lanewise_elementwise_ldexp(...)                                                            \
  LANEWISE_EACH_(elementwise_ldexp, LANEWISE_LDEXP_, ~, __VA_ARGS__)
#define lanewise_elementwise_fma(...) LANEWISE_EACH_(elementwise_fma, LANEWISE_FMA_, ~, __VA_ARGS__)
#define lanewise_elementwise_ceil(...)                                                             \
  LANEWISE_EACH_(elementwise_ceil, LANEWISE_UNARY_, __builtin_ceil, __VA_ARGS__)
#define lanewise_elementwise_floor(...)                                                            \
  LANEWISE_EACH_(elementwise_floor, LANEWISE_UNARY_, __builtin_floor, __VA_ARGS__)
#define lanewise_elementwise_trunc(...)                                                            \
  LANEWISE_EACH_(elementwise_trunc, LANEWISE_UNARY_, __builtin_trunc, __VA_ARGS__)
#define lanewise_elementwise_round(...)                                                            \
  LANEWISE_EACH_(elementwise_round, LANEWISE_UNARY_, __builtin_round, __VA_ARGS__)
#define lanewise_elementwise_roundeven(...)                                                        \
  LANEWISE_EACH_(elementwise_roundeven, LANEWISE_UNARY_, lanewise_libm_roundeven, __VA_ARGS__)
#define lanewise_elementwise_rint(...)                                                             \
  LANEWISE_EACH_(elementwise_rint, LANEWISE_UNARY_, __builtin_rint, __VA_ARGS__)
#define lanewise_elementwise_nearbyint(...)                                                        \
  LANEWISE_EACH_(elementwise_nearbyint, LANEWISE_UNARY_, __builtin_nearbyint, __VA_ARGS__)
#define lanewise_elementwise_sin(...)                                                              \
  LANEWISE_EACH_(elementwise_sin, LANEWISE_UNARY_, __builtin_sin, __VA_ARGS__)
#define lanewise_elementwise_cos(...)                                                              \
  LANEWISE_EACH_(elementwise_cos, LANEWISE_UNARY_, __builtin_cos, __VA_ARGS__)
#define lanewise_elementwise_tan(...)                                                              \
  LANEWISE_EACH_(elementwise_tan, LANEWISE_UNARY_, __builtin_tan, __VA_ARGS__)
#define lanewise_elementwise_asin(...)                                                             \
  LANEWISE_EACH_(elementwise_asin, LANEWISE_UNARY_, __builtin_asin, __VA_ARGS__)
#define lanewise_elementwise_acos(...)                                                             \
  LANEWISE_EACH_(elementwise_acos, LANEWISE_UNARY_, __builtin_acos, __VA_ARGS__)
#define lanewise_elementwise_atan(...)                                                             \
  LANEWISE_EACH_(elementwise_atan, LANEWISE_UNARY_, __builtin_atan, __VA_ARGS__)
#define lanewise_elementwise_sinh(...)                                                             \
  LANEWISE_EACH_(elementwise_sinh, LANEWISE_UNARY_, __builtin_sinh, __VA_ARGS__)
#define lanewise_elementwise_cosh(...)                                                             \
  LANEWISE_EACH_(elementwise_cosh, LANEWISE_UNARY_, __builtin_cosh, __VA_ARGS__)
#define lanewise_elementwise_tanh(...)                                                             \
  LANEWISE_EACH_(elementwise_tanh, LANEWISE_UNARY_, __builtin_tanh, __VA_ARGS__)
#define lanewise_elementwise_exp(...)                                                              \
  LANEWISE_EACH_(elementwise_exp, LANEWISE_UNARY_, __builtin_exp, __VA_ARGS__)
#define lanewise_elementwise_exp2(...)                                                             \
  LANEWISE_EACH_(elementwise_exp2, LANEWISE_UNARY_, __builtin_exp2, __VA_ARGS__)
#define lanewise_elementwise_exp10(...)                                                            \
  LANEWISE_EACH_(elementwise_exp10, LANEWISE_UNARY_, lanewise_libm_exp10, __VA_ARGS__)
#define lanewise_elementwise_log(...)                                                              \
  LANEWISE_EACH_(elementwise_log, LANEWISE_UNARY_, __builtin_log, __VA_ARGS__)
#define lanewise_elementwise_log2(...)                                                             \
  LANEWISE_EACH_(elementwise_log2, LANEWISE_UNARY_, __builtin_log2, __VA_ARGS__)
#define lanewise_elementwise_log10(...)                                                            \
  LANEWISE_EACH_(elementwise_log10, LANEWISE_UNARY_, __builtin_log10, __VA_ARGS__)
#define lanewise_elementwise_copysign(...)                                                         \
  LANEWISE_EACH_(elementwise_copysign, LANEWISE_BINARY_, __builtin_copysign, __VA_ARGS__)
#define lanewise_elementwise_pow(...)                                                              \
  LANEWISE_EACH_(elementwise_pow, LANEWISE_BINARY_, __builtin_pow, __VA_ARGS__)
#define lanewise_elementwise_atan2(...)                                                            \
  LANEWISE_EACH_(elementwise_atan2, LANEWISE_BINARY_, __builtin_atan2, __VA_ARGS__)
#define lanewise_elementwise_fmod(...)                                                             \
  LANEWISE_EACH_(elementwise_fmod, LANEWISE_BINARY_, __builtin_fmod, __VA_ARGS__)

/* ---- All lanes of a vector ---- */

#define lanewise_reduce_add(...) LANEWISE_ALL_(reduce_add, LANEWISE_SUM_, __VA_ARGS__)
#define lanewise_reduce_mul(...) LANEWISE_ALL_(reduce_mul, LANEWISE_PRODUCT_, __VA_ARGS__)
#define lanewise_reduce_and(...) LANEWISE_ALL_(reduce_and, LANEWISE_AND_, __VA_ARGS__)
#define lanewise_reduce_or(...) LANEWISE_ALL_(reduce_or, LANEWISE_OR_, __VA_ARGS__)
#define lanewise_reduce_xor(...) LANEWISE_ALL_(reduce_xor, LANEWISE_XOR_, __VA_ARGS__)
#define lanewise_reduce_min(...) LANEWISE_ALL_(reduce_min, LANEWISE_MIN_, __VA_ARGS__)
#define lanewise_reduce_max(...) LANEWISE_ALL_(reduce_max, LANEWISE_MAX_, __VA_ARGS__)
#define lanewise_reduce_minimum(...) LANEWISE_ALL_(reduce_minimum, LANEWISE_MINIMUM_, __VA_ARGS__)
#define lanewise_reduce_maximum(...) LANEWISE_ALL_(reduce_maximum, LANEWISE_MAXIMUM_, __VA_ARGS__)

/* ---- Memory that will not be used again soon ---- */

#ifdef __has_builtin
#define LANEWISE_HAS_(name) __has_builtin(name)
#else
#define LANEWISE_HAS_(name) 0
#endif

#if LANEWISE_HAS_(__builtin_nontemporal_load)
#define lanewise_nontemporal_load(...) __builtin_nontemporal_load(__VA_ARGS__)
#define lanewise_nontemporal_store(...) __builtin_nontemporal_store(__VA_ARGS__)
#else
#define lanewise_nontemporal_load(p)                                                               \
  __extension__({                                                                                  \
    LANEWISE_AUTO_ lanewise_value = *(p);                                                          \
    lanewise_value;                                                                                \
  })
#define lanewise_nontemporal_store(v, p) ((void)(*(p) = (v)))
#endif

/* ---- The rest is no part of the interface. First, who does the work. ---- */

#ifdef __LANEWISE__
#define LANEWISE_MASKED_(name, plain, ...) __builtin_##name(__VA_ARGS__)
#define LANEWISE_HISTOGRAM_(name, plain, step, ...) __builtin_##name(__VA_ARGS__)
#else
#define LANEWISE_MASKED_(name, plain, ...) plain(__VA_ARGS__)
#define LANEWISE_HISTOGRAM_(name, plain, step, ...) plain(step, __VA_ARGS__)
#endif

/* Of these builtins, Clang got those two last. */
#if LANEWISE_HAS_(__builtin_elementwise_ldexp) && LANEWISE_HAS_(__builtin_elementwise_fshl)
#define LANEWISE_EACH_(name, step, function, ...) __builtin_##name(__VA_ARGS__)
#define LANEWISE_ALL_(name, step, ...) __builtin_##name(__VA_ARGS__)
#else
#define LANEWISE_EACH_(name, step, function, ...)                                                  \
  LANEWISE_FOURTH_(__VA_ARGS__, LANEWISE_EACH_3_, LANEWISE_EACH_2_, LANEWISE_EACH_1_, ~)           \
  (step, function, __VA_ARGS__)
#define LANEWISE_ALL_(name, step, ...) LANEWISE_FOLD_(step, (__VA_ARGS__))
#endif

/* ---- Types ---- */

#define LANEWISE_FOURTH_(first, second, third, fourth, ...) fourth
#define LANEWISE_COUNT_(lanes) (sizeof(lanes) / sizeof((lanes)[0]))
#define LANEWISE_IS_FLOAT_(T) (__builtin_classify_type((T)0) == __builtin_classify_type(0.0))

/* LANE_ is the type of a vector's lanes, or of a scalar. ELEMENT_ is that which a lane has for what
   `p` points to. */
#ifdef __cplusplus
extern "C++" {
template <typename T, bool = __is_enum(T)> struct lanewise_element_ {
  typedef T type;
};
template <typename T> struct lanewise_element_<T, true> : lanewise_element_<__underlying_type(T)> {
};
template <typename T> struct lanewise_element_<T *, false> {
  typedef __UINTPTR_TYPE__ type;
};
template <> struct lanewise_element_<bool, false> {
  typedef unsigned char type;
};
template <typename T> typename lanewise_element_<T>::type lanewise_element_of_(const T *);
template <typename T> T lanewise_value_of_(T);
template <typename V> auto lanewise_lane_of_(const V &v, int) -> decltype(lanewise_value_of_(v[0]));
template <typename T> T lanewise_lane_of_(const T &, long);
}
#define LANEWISE_AUTO_ auto
#define LANEWISE_BOOL_ bool
#define LANEWISE_LANE_(x) decltype(lanewise_lane_of_(x, 0))
#define LANEWISE_ELEMENT_(p) decltype(lanewise_element_of_(p))
#else
#define LANEWISE_AUTO_ __auto_type
#define LANEWISE_BOOL_ _Bool
#define LANEWISE_IS_SCALAR_(x)                                                                     \
  ((unsigned)__builtin_classify_type(x) <= __builtin_classify_type(0.0))
#define LANEWISE_LANE_(x)                                                                          \
  __typeof__(__builtin_choose_expr(LANEWISE_IS_SCALAR_(x), x,                                      \
                                   __builtin_choose_expr(LANEWISE_IS_SCALAR_(x), "", x)[0]))
/* An enumeration is compatible with one of the integers. */
#define LANEWISE_ELEMENT_(p)                                                                       \
  __typeof__(_Generic(                                                                             \
      *(p), _Bool                                                                                  \
      : (unsigned char)0, signed char                                                              \
      : (signed char)0, unsigned char                                                              \
      : (unsigned char)0, short                                                                    \
      : (short)0, unsigned short                                                                   \
      : (unsigned short)0, int : 0, unsigned : 0U, long : 0L, unsigned long : 0UL, default         \
      : __builtin_choose_expr(__builtin_classify_type(*(p)) == __builtin_classify_type(""),        \
                              (__UINTPTR_TYPE__)0, (__typeof__(*(p)))0)))
#endif

/* ---- One lane: each takes its type, the C library's function if any, and three operands ---- */

typedef unsigned long long lanewise_word_;

#define LANEWISE_BITS_(T) (8 * sizeof(T))
#define LANEWISE_WORD_(T, a) ((lanewise_word_)(a) & ~0ULL >> (64 - LANEWISE_BITS_(T)))
#define LANEWISE_MOST_(T) (LANEWISE_WORD_(T, -1) >> ((T)-1 < 1))

static __inline__ lanewise_word_ lanewise_reversed_(lanewise_word_ word)
{
  word = __builtin_bswap64(word);
  for (unsigned step = 4; step; step /= 2) {
    lanewise_word_ lower = ~0ULL / ((1U << step) + 1);
    word = (word & lower) << step | (word >> step & lower);
  }
  return word;
}

#define LANEWISE_SUM_(T, f, a, b, c)                                                               \
  (LANEWISE_IS_FLOAT_(T) ? (T)((a) + (b)) : (T)((lanewise_word_)(a) + (lanewise_word_)(b)))
#define LANEWISE_PRODUCT_(T, f, a, b, c) ((lanewise_word_)(a) * (lanewise_word_)(b))
#define LANEWISE_AND_(T, f, a, b, c) ((a) & (b))
#define LANEWISE_OR_(T, f, a, b, c) ((a) | (b))
#define LANEWISE_XOR_(T, f, a, b, c) ((a) ^ (b))
#define LANEWISE_ABS_(T, f, a, b, c)                                                               \
  (LANEWISE_IS_FLOAT_(T) ? LANEWISE_LIBM_(T, __builtin_fabs, a)                                    \
   : (a) < 0             ? (T)(0 - (lanewise_word_)(a))                                            \
                         : (a))
#define LANEWISE_MIN_(T, f, a, b, c) ((a) != (a) || (b) < (a) ? (b) : (a))
#define LANEWISE_MAX_(T, f, a, b, c) ((a) != (a) || (b) > (a) ? (b) : (a))
#define LANEWISE_BEFORE_(a, b) ((a) < (b) || ((a) == (b) && __builtin_signbit(a)))
#define LANEWISE_MINIMUM_(T, f, a, b, c) ((a) != (a) || LANEWISE_BEFORE_(a, b) ? (a) : (b))
#define LANEWISE_MAXIMUM_(T, f, a, b, c) ((a) != (a) || LANEWISE_BEFORE_(b, a) ? (a) : (b))
#define LANEWISE_MINIMUMNUM_(T, f, a, b, c) ((b) != (b) || LANEWISE_BEFORE_(a, b) ? (a) : (b))
#define LANEWISE_MAXIMUMNUM_(T, f, a, b, c) ((b) != (b) || LANEWISE_BEFORE_(b, a) ? (a) : (b))
#define LANEWISE_SATURATED_(T, overflows, a, b, is_low)                                            \
  __extension__({                                                                                  \
    T lanewise_exact;                                                                              \
    overflows(a, b, &lanewise_exact) ? (T)((is_low) ? ~LANEWISE_MOST_(T) : LANEWISE_MOST_(T))      \
                                     : lanewise_exact;                                             \
  })
#define LANEWISE_ADD_SAT_(T, f, a, b, c)                                                           \
  LANEWISE_SATURATED_(T, __builtin_add_overflow, a, b, (b) < 1)
#define LANEWISE_SUB_SAT_(T, f, a, b, c)                                                           \
  LANEWISE_SATURATED_(T, __builtin_sub_overflow, a, b, (b) > 0)
#define LANEWISE_POPCOUNT_(T, f, a, b, c) __builtin_popcountll(LANEWISE_WORD_(T, a))
#define LANEWISE_BITREVERSE_(T, f, a, b, c)                                                        \
  (lanewise_reversed_((lanewise_word_)(a)) >> (64 - LANEWISE_BITS_(T)))
#define LANEWISE_CLZ_(T, f, a, b, c)                                                               \
  ((a) ? (T)__builtin_clzll((lanewise_word_)(a) << (64 - LANEWISE_BITS_(T))) : (T)(b))
#define LANEWISE_CTZ_(T, f, a, b, c) ((a) ? (T)__builtin_ctzll((lanewise_word_)(a)) : (T)(b))
#define LANEWISE_COUNT_OF_(T, c) ((lanewise_word_)(c) % LANEWISE_BITS_(T))
#define LANEWISE_FSHL_(T, f, a, b, c)                                                              \
  ((lanewise_word_)(a) << LANEWISE_COUNT_OF_(T, c) |                                               \
   LANEWISE_WORD_(T, b) >> 1 >> LANEWISE_COUNT_OF_(T, ~(c)))
#define LANEWISE_FSHR_(T, f, a, b, c)                                                              \
  ((lanewise_word_)(a) << 1 << LANEWISE_COUNT_OF_(T, ~(c)) |                                       \
   LANEWISE_WORD_(T, b) >> LANEWISE_COUNT_OF_(T, c))

/* <math.h> declares these only on request, and Clang has not always had their builtins. */
float lanewise_libm_roundevenf(float) __asm__("roundevenf");
double lanewise_libm_roundeven(double) __asm__("roundeven");
long double lanewise_libm_roundevenl(long double) __asm__("roundevenl");
float lanewise_libm_exp10f(float) __asm__("exp10f");
double lanewise_libm_exp10(double) __asm__("exp10");
long double lanewise_libm_exp10l(long double) __asm__("exp10l");

#define LANEWISE_LIBM_(T, name, ...)                                                               \
  (sizeof(T) <= sizeof(float)    ? (T)name##f(__VA_ARGS__)                                         \
   : sizeof(T) == sizeof(double) ? (T)name(__VA_ARGS__)                                            \
                                 : (T)name##l(__VA_ARGS__))
#define LANEWISE_UNARY_(T, f, a, b, c) LANEWISE_LIBM_(T, f, a)
#define LANEWISE_BINARY_(T, f, a, b, c) LANEWISE_LIBM_(T, f, a, b)
#define LANEWISE_FMA_(T, f, a, b, c)                                                               \
  (sizeof(T) < sizeof(float) ? (T)__builtin_fma(a, b, c)                                           \
                             : LANEWISE_LIBM_(T, __builtin_fma, a, b, c))
#define LANEWISE_CANONICAL_(T, f, a, b, c) ((a) != (a) ? (a) + (a) : (a))
#define LANEWISE_SQRT_(T, f, a, b, c)                                                              \
  ((a) < 0 ? (T)__builtin_nan("") : LANEWISE_LIBM_(T, __builtin_sqrt, a))
#define LANEWISE_LDEXP_(T, f, a, b, c)                                                             \
  LANEWISE_LIBM_(T, __builtin_ldexp, a,                                                            \
                 (b) > 0                   ? ((b) > 65536 ? 65536 : (int)(b))                      \
                 : (long long)(b) < -65536 ? -65536                                                \
                                           : (int)(b))

/* ---- Loops over lanes ---- */

/* Declares `name`, the array of a value's lanes, and `name_whole`. */
#define LANEWISE_UNPACK_(name, value)                                                              \
  LANEWISE_AUTO_ name##_whole = (value);                                                           \
  typedef LANEWISE_LANE_(name##_whole) name##_lane;                                                \
  name##_lane name[sizeof name##_whole / sizeof(name##_lane)];                                     \
  __builtin_memcpy(name, &name##_whole, sizeof name)
#define LANEWISE_MAP_(step, function, b, c)                                                        \
  for (unsigned lanewise_i = 0; lanewise_i < LANEWISE_COUNT_(lanewise_a); lanewise_i++)            \
    lanewise_a[lanewise_i] =                                                                       \
        (lanewise_a_lane)(step(lanewise_a_lane, function, lanewise_a[lanewise_i], b, c));          \
  __builtin_memcpy(&lanewise_a_whole, lanewise_a, sizeof lanewise_a);                              \
  lanewise_a_whole
#define LANEWISE_EACH_1_(step, function, a)                                                        \
  __extension__({                                                                                  \
    LANEWISE_UNPACK_(lanewise_a, a);                                                               \
    LANEWISE_MAP_(step, function, LANEWISE_BITS_(lanewise_a_lane), ~);                             \
  })
#define LANEWISE_EACH_2_(step, function, a, b)                                                     \
  __extension__({                                                                                  \
    LANEWISE_UNPACK_(lanewise_a, a);                                                               \
    LANEWISE_UNPACK_(lanewise_b, b);                                                               \
    LANEWISE_MAP_(step, function, lanewise_b[lanewise_i], ~);                                      \
  })
#define LANEWISE_EACH_3_(step, function, a, b, c)                                                  \
  __extension__({                                                                                  \
    LANEWISE_UNPACK_(lanewise_a, a);                                                               \
    LANEWISE_UNPACK_(lanewise_b, b);                                                               \
    LANEWISE_UNPACK_(lanewise_c, c);                                                               \
    LANEWISE_MAP_(step, function, lanewise_b[lanewise_i], lanewise_c[lanewise_i]);                 \
  })
#define LANEWISE_FOLD_(step, a)                                                                    \
  __extension__({                                                                                  \
    LANEWISE_UNPACK_(lanewise_a, a);                                                               \
    lanewise_a_lane lanewise_total = lanewise_a[0];                                                \
    for (unsigned lanewise_i = 1; lanewise_i < LANEWISE_COUNT_(lanewise_a); lanewise_i++)          \
      lanewise_total =                                                                             \
          (lanewise_a_lane)(step(lanewise_a_lane, ~, lanewise_total, lanewise_a[lanewise_i], ~));  \
    lanewise_total;                                                                                \
  })

/* ---- Masked memory without the plugin ---- */

/* `lanewise_i` is an active lane, and `lanewise_rank` counts those before it. */
#define LANEWISE_FOR_ACTIVE_(action)                                                               \
  for (unsigned lanewise_i = 0, lanewise_rank __attribute__((__unused__)) = 0;                     \
       lanewise_i < LANEWISE_COUNT_(lanewise_mask); lanewise_i++)                                  \
    if (lanewise_mask[lanewise_i]) {                                                               \
      action;                                                                                      \
      lanewise_rank++;                                                                             \
    }                                                                                              \
  (void)0
#define LANEWISE_ACCESS_(mask, p)                                                                  \
  LANEWISE_AUTO_ lanewise_mask = (mask);                                                           \
  LANEWISE_AUTO_ lanewise_p = (p);                                                                 \
  typedef LANEWISE_ELEMENT_(lanewise_p) lanewise_element;                                          \
  typedef lanewise_element lanewise_elements __attribute__((                                       \
      __vector_size__(sizeof(lanewise_element) * LANEWISE_COUNT_(lanewise_mask)), __unused__))
#define LANEWISE_READ_LANES_(place)                                                                \
  LANEWISE_FOR_ACTIVE_(lanewise_value[lanewise_i] = (lanewise_element)lanewise_p[place])
#define LANEWISE_WRITE_LANES_(place)                                                               \
  LANEWISE_FOR_ACTIVE_(lanewise_p[place] = (__typeof__(*lanewise_p))lanewise_value[lanewise_i])

#if defined __clang__ && LANEWISE_HAS_(__builtin_masked_gather)
/* Clang has vectors of its own for these, with masks of bool. */
#define LANEWISE_CLANG_TYPE_(T, name)                                                              \
  typedef T name __attribute__((__ext_vector_type__(LANEWISE_COUNT_(lanewise_mask)), __unused__))
#define LANEWISE_CLANG_TYPES_                                                                      \
  LANEWISE_CLANG_TYPE_(LANEWISE_BOOL_, lanewise_bools);                                            \
  LANEWISE_CLANG_TYPE_(lanewise_element, lanewise_lanes);                                          \
  LANEWISE_CLANG_TYPE_(__PTRDIFF_TYPE__, lanewise_offsets)
#define LANEWISE_BOOLS_ __builtin_convertvector(lanewise_mask, lanewise_bools)
#define LANEWISE_READ_(builtin, place, ...)                                                        \
  LANEWISE_CLANG_TYPES_;                                                                           \
  lanewise_value = (__typeof__(lanewise_value))builtin(                                            \
      LANEWISE_BOOLS_, __VA_ARGS__(const lanewise_element *) lanewise_p,                           \
      (lanewise_lanes)lanewise_value)
#define LANEWISE_WRITE_(builtin, place, ...)                                                       \
  LANEWISE_CLANG_TYPES_;                                                                           \
  builtin(LANEWISE_BOOLS_, __VA_ARGS__(lanewise_lanes) lanewise_value,                             \
          (lanewise_element *)lanewise_p)
/* Clang 22.1 extends any index by its sign, and scales a scatter's by the index's own size. */
#define LANEWISE_GATHER_LANES_                                                                     \
  LANEWISE_READ_(__builtin_masked_gather, ~,                                                       \
                 __builtin_convertvector(lanewise_index, lanewise_offsets), )
#define LANEWISE_SCATTER_LANES_                                                                    \
  if (sizeof lanewise_index == sizeof lanewise_value &&                                            \
      (LANEWISE_LANE_(lanewise_index)) - 1 < 1) {                                                  \
    LANEWISE_CLANG_TYPE_(LANEWISE_LANE_(lanewise_index), lanewise_indices);                        \
    LANEWISE_WRITE_(__builtin_masked_scatter, ~, (lanewise_indices)lanewise_index, );              \
  } else {                                                                                         \
    LANEWISE_WRITE_LANES_(lanewise_index[lanewise_i]);                                             \
  }                                                                                                \
  (void)0
#else
#define LANEWISE_READ_(builtin, place, ...) LANEWISE_READ_LANES_(place)
#define LANEWISE_WRITE_(builtin, place, ...) LANEWISE_WRITE_LANES_(place)
#define LANEWISE_GATHER_LANES_ LANEWISE_READ_LANES_(lanewise_index[lanewise_i])
#define LANEWISE_SCATTER_LANES_ LANEWISE_WRITE_LANES_(lanewise_index[lanewise_i])
#endif

/* Without a last argument, the inactive lanes are zero. */
#define LANEWISE_LOAD_(read, mask, p, pass, ...)                                                   \
  __extension__({                                                                                  \
    LANEWISE_ACCESS_(mask, p);                                                                     \
    const lanewise_elements lanewise_zeros __attribute__((__unused__)) = {0};                      \
    LANEWISE_AUTO_ lanewise_value = (pass);                                                        \
    read;                                                                                          \
    lanewise_value;                                                                                \
  })
#define LANEWISE_STORE_(write, mask, v, p)                                                         \
  __extension__({                                                                                  \
    LANEWISE_ACCESS_(mask, p);                                                                     \
    LANEWISE_AUTO_ lanewise_value = (v);                                                           \
    write;                                                                                         \
  })
#define LANEWISE_CONTIGUOUS_READ_(...)                                                             \
  LANEWISE_LOAD_(LANEWISE_READ_(__builtin_masked_load, lanewise_i, ), __VA_ARGS__, lanewise_zeros, \
                 ~)
#define LANEWISE_PACKED_READ_(...)                                                                 \
  LANEWISE_LOAD_(LANEWISE_READ_(__builtin_masked_expand_load, lanewise_rank, ), __VA_ARGS__,       \
                 lanewise_zeros, ~)
#define LANEWISE_GATHER_(mask, index, ...)                                                         \
  LANEWISE_LOAD_(LANEWISE_AUTO_ lanewise_index = (index);                                          \
                 LANEWISE_GATHER_LANES_, mask, __VA_ARGS__, lanewise_zeros, ~)
#define LANEWISE_CONTIGUOUS_WRITE_(mask, v, p)                                                     \
  LANEWISE_STORE_(LANEWISE_WRITE_(__builtin_masked_store, lanewise_i, ), mask, v, p)
#define LANEWISE_PACKED_WRITE_(mask, v, p)                                                         \
  LANEWISE_STORE_(LANEWISE_WRITE_(__builtin_masked_compress_store, lanewise_rank, ), mask, v, p)
#define LANEWISE_SCATTER_(mask, index, v, p)                                                       \
  LANEWISE_STORE_(LANEWISE_AUTO_ lanewise_index = (index); LANEWISE_SCATTER_LANES_, mask, v, p)
#define LANEWISE_MASK_BITS_(mask)                                                                  \
  __extension__({                                                                                  \
    LANEWISE_AUTO_ lanewise_mask = (mask);                                                         \
    lanewise_word_ lanewise_bits = 0;                                                              \
    LANEWISE_FOR_ACTIVE_(lanewise_bits |= 1ULL << lanewise_i);                                     \
    lanewise_bits;                                                                                 \
  })

/* One number stands for all lanes. */
#define LANEWISE_UPDATE_LANES_(step, place)                                                        \
  LANEWISE_FOR_ACTIVE_(                                                                            \
      lanewise_element lanewise_n =                                                                \
          (lanewise_element)lanewise_value[lanewise_i % LANEWISE_COUNT_(lanewise_value)];          \
      lanewise_element lanewise_old = (lanewise_element)(place);                                   \
      (place) = (__typeof__(place))(lanewise_element)(step(lanewise_element, ~, lanewise_old,      \
                                                           lanewise_n, ~)))
#define LANEWISE_UPDATE_(step, mask, index, n, p)                                                  \
  __extension__({                                                                                  \
    LANEWISE_ACCESS_(mask, p);                                                                     \
    LANEWISE_AUTO_ lanewise_index = (index);                                                       \
    LANEWISE_UNPACK_(lanewise_value, n);                                                           \
    LANEWISE_UPDATE_LANES_(step, lanewise_p[lanewise_index[lanewise_i]]);                          \
  })

/* `lanewise_place` may alias any type. */
#define LANEWISE_AT_(mask, at, v, action)                                                          \
  __extension__({                                                                                  \
    LANEWISE_AUTO_ lanewise_mask = (mask);                                                         \
    LANEWISE_AUTO_ lanewise_at = (at);                                                             \
    LANEWISE_UNPACK_(lanewise_value, v);                                                           \
    typedef LANEWISE_ELEMENT_(lanewise_value) lanewise_element;                                    \
    typedef lanewise_element __attribute__((__may_alias__)) lanewise_place;                        \
    action;                                                                                        \
  })
#define LANEWISE_PLACE_ (*(lanewise_place *)lanewise_at[lanewise_i])
#define LANEWISE_GATHER_AT_(mask, at, pass)                                                        \
  LANEWISE_AT_(mask, at, pass,                                                                     \
               LANEWISE_FOR_ACTIVE_(lanewise_value_whole[lanewise_i] = LANEWISE_PLACE_);           \
               lanewise_value_whole)
#define LANEWISE_SCATTER_AT_(mask, at, v)                                                          \
  LANEWISE_AT_(mask, at, v, LANEWISE_FOR_ACTIVE_(LANEWISE_PLACE_ = lanewise_value[lanewise_i]))
#define LANEWISE_UPDATE_AT_(step, mask, at, n)                                                     \
  LANEWISE_AT_(mask, at, n, LANEWISE_UPDATE_LANES_(step, LANEWISE_PLACE_))

#endif
