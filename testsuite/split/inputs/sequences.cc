/* Operations that SSE2 has no instruction for. */
#include "split/plain.h"

#define SEQUENCE(name, T, lanes, ...)                                                              \
  extern "C" void name(void *out, const void *in, __attribute__((unused)) unsigned n)              \
  {                                                                                                \
    typedef T value VECTOR_OF(T, lanes);                                                           \
    value a = ((const value *)in)[0], b = ((const value *)in)[1];                                  \
    auto result = (__VA_ARGS__);                                                                   \
    *(__typeof__(result) *)out = result;                                                           \
  }
#define ROUTE(name, T, R, lanes)                                                                   \
  SEQUENCE(name, T, lanes, ({                                                                      \
             typedef R converted VECTOR_OF(R, lanes);                                              \
             __builtin_convertvector(a, converted);                                                \
           }))

/* clang-format off */
SEQUENCE(padded_product, u8, 8, a * b)
SEQUENCE(padded_shift, u16, 4, a >> b)
SEQUENCE(signed_compare, i64, 2, a < b)
SEQUENCE(unsigned_compare, u64, 4, a >= b)
SEQUENCE(equality, u64, 2, a != b)
SEQUENCE(choice, i64, 4, a == 0 ? b : a)
SEQUENCE(minimum, u32, 4, a < b ? a : b)
SEQUENCE(maximum, i64, 4, a > b ? a : b)
SEQUENCE(absolute, i64, 4, a < 0 ? -a : a)
SEQUENCE(rotation, u32, 8, a << 7 | a >> 25)
SEQUENCE(uniform_shift, u32, 8, a << (n + value{}))
SEQUENCE(signed_shift, i64, 2, a >> 9)
SEQUENCE(shift_by_product, u16, 8, a << value{FROM_8(0)})
SEQUENCE(shift_by_high_product, i16, 8, a >> value{FROM_8(0)})
SEQUENCE(each_constant_count, u32, 4, a >> value{1, 3, 1, 2})
SEQUENCE(each_count, i32, 8, a >> b)
SEQUENCE(each_long_count, u64, 4, a << b)
SEQUENCE(shift_by_power, u32, 8, a << b)
SEQUENCE(constant_ladder, u8, 16, a >> (value{FROM_16(0)} & 7))
SEQUENCE(variable_ladder, u16, 8, a >> b)
SEQUENCE(two_step_permute, u32, 4, __builtin_shuffle(a, b, value{3, 4, 5, 6}))
ROUTE(bytes_to_words, i8, i32, 16)
ROUTE(bytes_to_longs, u8, u64, 16)
ROUTE(bytes_to_floats, u8, f32, 16)
ROUTE(few_shorts_to_doubles, i16, f64, 4)
ROUTE(words_to_bytes, u32, u8, 16)
ROUTE(longs_to_bytes, u64, u8, 16)
ROUTE(longs_to_words, i64, i32, 8)
ROUTE(floats_to_shorts, f32, i16, 16)
ROUTE(doubles_to_bytes, f64, i8, 16)
ROUTE(floats_to_doubles, f32, f64, 8)
ROUTE(doubles_to_floats, f64, f32, 8)
