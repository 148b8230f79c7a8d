/* Graphene's back end on vector_size: 4x4 matrices and vectors. */
#include "../job.h"
#define GRAPHENE_SIMD_BENCHMARK
#define GRAPHENE_HAS_GCC

#ifdef __clang__
/* Clang lacks this builtin. Every mask is a constant, so it folds to one shuffle. */
#define LANE(i) (mask_[i] < 4 ? first_ : second_)[mask_[i] & 3]
#define SHUFFLE(first, second, mask)                                                               \
  ({                                                                                               \
    graphene_simd4f_t first_ = (first), second_ = (second);                                        \
    graphene_simd4i_t mask_ = (mask);                                                              \
    (graphene_simd4f_t){LANE(0), LANE(1), LANE(2), LANE(3)};                                       \
  })
#define SHUFFLE_ONE(vector, mask) SHUFFLE(vector, first_, mask)
#define FOURTH(a, b, c, d, ...) d
#define __builtin_shuffle(...) FOURTH(__VA_ARGS__, SHUFFLE, SHUFFLE_ONE, )(__VA_ARGS__)
#endif

#include <graphene.h>

static volatile int count = 256;

/* A job that runs `statement` on a series of operands `a` and `b` and results `r`. */
#define EACH(name, type, statement)                                                                \
  JOB(name)                                                                                        \
  {                                                                                                \
    const type *a = (const type *)floats, *b = a + 1024;                                           \
    type *r = (type *)out;                                                                         \
    for (int n = count; n > 0; n--, a++, b++, r++)                                                 \
      statement;                                                                                   \
  }

EACH(multiply, graphene_simd4x4f_t, graphene_simd4x4f_matrix_mul(a, b, r))
EACH(inverse, graphene_simd4x4f_t, graphene_simd4x4f_inverse(a, r))
EACH(determinant, graphene_simd4x4f_t, graphene_simd4x4f_determinant(a, &r->x, &r->y))
EACH(transpose, graphene_simd4x4f_t, graphene_simd4x4f_transpose(a, r))
EACH(look_at, graphene_simd4x4f_t, graphene_simd4x4f_init_look_at(r, a->x, a->y, a->z))
EACH(point, graphene_simd4x4f_t, graphene_simd4x4f_point3_mul(a, &b->x, &r->x))
EACH(normal, graphene_simd4f_t, *r = graphene_simd4f_normalize3(graphene_simd4f_cross3(*a, *b)))
EACH(clamp, graphene_simd4f_t, *r = graphene_simd4f_clamp(*a, *b * 0.5f, *b))
