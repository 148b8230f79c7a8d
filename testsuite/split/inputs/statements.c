/* One function for each kind of statement. Types are spelled out, so that dumps show their lanes.
 */
#include "split/plain.h"

#define INTS VECTOR(u32, 16)
#define SIGNED VECTOR(i32, 16)
#define FLOATS VECTOR(f32, 16)
#define KIND(name, T, ...)                                                                         \
  void name(void *out, const void *in, __attribute__((unused)) int n)                              \
  {                                                                                                \
    const T *operands = in;                                                                        \
    T a = operands[0], b = operands[1];                                                            \
    __auto_type result = (__VA_ARGS__);                                                            \
    *(__typeof__(result) *)out = result;                                                           \
  }

/* clang-format off */
KIND(unary, INTS, ~a)
KIND(binary, FLOATS, a / b)
KIND(ternary, FLOATS, a * b + a)
KIND(shift_by_scalar, INTS, a << n)
KIND(shift_by_vector, INTS, a >> (INTS){FROM_16(0)})
KIND(rotate, INTS, a << 5 | a >> 27)
KIND(compare, FLOATS, (SIGNED)(a < b))
KIND(logic_on_truths, INTS, (SIGNED)((a < b) & ~(a == 3)))
KIND(select_by_vector, SIGNED, (a & (a < b)) | (b & ~(a < b)))
KIND(select_by_scalar, INTS, n ? a + 1 : b - 1)
KIND(convert, SIGNED, __builtin_convertvector(a, FLOATS))
KIND(widen, VECTOR(u16, 16), __builtin_convertvector(a, INTS))
KIND(narrow, INTS, __builtin_convertvector(a, VECTOR(u16, 16)))
KIND(to_more_lanes, INTS, (VECTOR(u16, 32))(a + b) + 1)
KIND(to_fewer_lanes, INTS, (VECTOR(u64, 8))(a + b) + 1)
KIND(construct, INTS, a + (INTS){n, 1, 2, 3, 4})
KIND(splat, INTS, a + n)
KIND(extract, INTS, (a + b)[9] + b)
KIND(insert, INTS, ({ a[9] = n; a + b; }))
KIND(insert_at_variable, INTS, ({ a[n] = 5; a + b; }))
KIND(permute, INTS, __builtin_shuffle(a, b, (INTS){FROM_16(3)}))
KIND(reverse, FLOATS, __builtin_shuffle(a, 15 - (INTS){FROM_16(0)}))
KIND(phi, FLOATS, ({ while (n--) a += b; a; }))
KIND(load_and_store, INTS, a)
