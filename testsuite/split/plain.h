/* Types and helpers for tests that need no system header. */
typedef __INT8_TYPE__ i8;
typedef __INT16_TYPE__ i16;
typedef __INT32_TYPE__ i32;
typedef __INT64_TYPE__ i64;
typedef __UINT8_TYPE__ u8;
typedef __UINT16_TYPE__ u16;
typedef __UINT32_TYPE__ u32;
typedef __UINT64_TYPE__ u64;
typedef float f32;
typedef double f64;

/* The unsigned integer of each type's size. */
typedef u8 BITS_i8, BITS_u8;
typedef u16 BITS_i16, BITS_u16;
typedef u32 BITS_i32, BITS_u32, BITS_f32;
typedef u64 BITS_i64, BITS_u64, BITS_f64;

#define VECTOR_OF(T, lanes) __attribute__((vector_size((lanes) * sizeof(T))))
/* For C only. */
#define VECTOR(T, lanes) __typeof__(T VECTOR_OF(T, lanes))
#define ALIGNED __attribute__((aligned(512)))
#define BIG_ENDIAN_TARGET (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

/* A function that neither the plugin nor GCC's optimizers change. */
#define MODEL __attribute__((noipa, optimize("O0"), lanewise("split=off", "permute=off")))
#define APART __attribute__((noipa))

#define CHECK(condition)                                                                           \
  ((condition) ? (void)0                                                                           \
               : (__builtin_printf("line %d: %s\n", __LINE__, #condition), __builtin_exit(1)))

/* Consecutive numbers. */
#define FROM_1(n) (n)
#define FROM_2(n) FROM_1(n), FROM_1(n + 1)
#define FROM_4(n) FROM_2(n), FROM_2(n + 2)
#define FROM_8(n) FROM_4(n), FROM_4(n + 4)
#define FROM_16(n) FROM_8(n), FROM_8(n + 8)
#define FROM_32(n) FROM_16(n), FROM_16(n + 16)
#define FROM_64(n) FROM_32(n), FROM_32(n + 32)
#define FROM_128(n) FROM_64(n), FROM_64(n + 64)
#define FROM_256(n) FROM_128(n), FROM_128(n + 128)
