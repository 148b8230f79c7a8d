/* COPY takes a name, a vector type, and a number of bytes that may depend on `n`. */
typedef unsigned char b16 __attribute__((vector_size(16)));
typedef unsigned char b64 __attribute__((vector_size(64)));
typedef unsigned short s8 __attribute__((vector_size(16)));
typedef int i8 __attribute__((vector_size(32)));
typedef struct {
  i8 lanes;
} wrapped;

#define FUNCTIONS(NAME, V, BYTES)                                                                  \
  __attribute__((noipa)) void load_##NAME(V *vector, const void *p,                                \
                                          __attribute__((unused)) unsigned n)                      \
  {                                                                                                \
    V v = *vector;                                                                                 \
    __builtin_memcpy(&v, p, BYTES);                                                                \
    *vector = v;                                                                                   \
  }                                                                                                \
  __attribute__((noipa)) void store_##NAME(const V *vector, void *p,                               \
                                           __attribute__((unused)) unsigned n)                     \
  {                                                                                                \
    V v = *vector;                                                                                 \
    __builtin_memcpy(p, &v, BYTES);                                                                \
  }

COPY(shorts, s8, 6)
COPY(ints, i8, 28)
COPY(odd, i8, 13)
COPY(quarters, b64, 48)
COPY(some_bytes, b16, n % 17)
COPY(some_ints, i8, n % 9 * sizeof(int))
COPY(some_wrapped, wrapped, n % 33)
