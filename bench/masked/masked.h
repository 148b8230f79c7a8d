/* One spelling of the masked operations for three builds:
     GCC with the plugin  its builtins;
     Clang 22             its builtins, which want ext vectors and _Bool masks;
     GCC alone            the per-lane loops that people write today.
   A mask is an integer vector, and a nonzero lane is active. */
#ifndef MASKED_H
#define MASKED_H
#include "../bench.h"

#define LANES(v) ((int)(sizeof(v) / sizeof((v)[0])))
#define EACH_ACTIVE(m)                                                                             \
  for (int k_ = 0; k_ < LANES(m); k_++)                                                            \
    if ((m)[k_])

#if defined(__clang__)
#define VECTOR(T, N) T __attribute__((ext_vector_type(N)))
#define MASK(m)                                                                                    \
  ({                                                                                               \
    typedef VECTOR(_Bool, LANES(m)) b_;                                                            \
    __builtin_convertvector(m, b_);                                                                \
  })
#else
#define VECTOR(T, N) T __attribute__((vector_size(sizeof(T) * (N))))
#define MASK(m) (m)
#endif

#if __has_builtin(__builtin_masked_load)
#define LOAD(m, p, pass) __builtin_masked_load(MASK(m), p, pass)
#define STORE(m, v, p) __builtin_masked_store(MASK(m), v, p)
#define EXPAND(m, p, pass) __builtin_masked_expand_load(MASK(m), p, pass)
#define COMPRESS(m, v, p) __builtin_masked_compress_store(MASK(m), v, p)
#define GATHER(m, i, p, pass) __builtin_masked_gather(MASK(m), i, p, pass)
#define SCATTER(m, i, v, p) __builtin_masked_scatter(MASK(m), i, v, p)
#else
#define LOAD(m, p, pass)                                                                           \
  ({                                                                                               \
    __auto_type r_ = pass;                                                                         \
    EACH_ACTIVE(m) r_[k_] = (p)[k_];                                                               \
    r_;                                                                                            \
  })
#define STORE(m, v, p) ({ EACH_ACTIVE(m)(p)[k_] = (v)[k_]; })
#define EXPAND(m, p, pass)                                                                         \
  ({                                                                                               \
    __auto_type r_ = pass;                                                                         \
    int j_ = 0;                                                                                    \
    EACH_ACTIVE(m) r_[k_] = (p)[j_++];                                                             \
    r_;                                                                                            \
  })
#define COMPRESS(m, v, p)                                                                          \
  ({                                                                                               \
    int j_ = 0;                                                                                    \
    EACH_ACTIVE(m)(p)[j_++] = (v)[k_];                                                             \
  })
#define GATHER(m, i, p, pass)                                                                      \
  ({                                                                                               \
    __auto_type r_ = pass;                                                                         \
    EACH_ACTIVE(m) r_[k_] = (p)[(i)[k_]];                                                          \
    r_;                                                                                            \
  })
#define SCATTER(m, i, v, p) ({ EACH_ACTIVE(m)(p)[(i)[k_]] = (v)[k_]; })
#endif

#if __has_builtin(__builtin_masked_histogram_add)
#define HISTOGRAM(m, i, n, p) __builtin_masked_histogram_add(m, i, n, p)
#else
#define HISTOGRAM(m, i, n, p) ({ EACH_ACTIVE(m)(p)[(i)[k_]] += (n); })
#endif

#define READ(V, p)                                                                                 \
  ({                                                                                               \
    V v_;                                                                                          \
    memcpy(&v_, p, sizeof v_);                                                                     \
    v_;                                                                                            \
  })

static inline uint32_t next_random(uint64_t *state)
{
  *state = *state * 6364136223846793005u + 1442695040888963407u;
  return (uint32_t)(*state >> 32);
}
#endif
