/* UPDATE takes a name, a vector type, and what changes lane `k` of `a`. */
typedef int i16 __attribute__((vector_size(64)));
typedef short s8 __attribute__((vector_size(16)));
typedef float f8 __attribute__((vector_size(32)));
typedef double d8 __attribute__((vector_size(64)));

#define IN_LANE(K, CHANGE)                                                                         \
  {                                                                                                \
    enum { k = (K) };                                                                              \
    CHANGE;                                                                                        \
  }
#define FUNCTION(NAME, V, CHANGE)                                                                  \
  V NAME(V a, __attribute__((unused)) V b)                                                         \
  {                                                                                                \
    IN_LANE(1, CHANGE) IN_LANE(6, CHANGE) IN_LANE(3, CHANGE) return a;                             \
  }

UPDATE(subtract, i16, a[k] -= b[k])
UPDATE(toggle, s8, a[k] ^= 5)
UPDATE(negate, f8, a[k] = -b[k])
UPDATE(add, d8, a[k] += b[k])
UPDATE(scale, f8, a[k] *= b[0])
UPDATE(chained, i16, a[k] += a[6])
UPDATE(shifted, i16, a[k] += b[k + 1])
