/* Extracts that find their scalar. */
#include "rewrites.h"

/* clang-format off */
FIRES(through_constant, v1, 1, u64, u64x2, return ((u64x2){x, n} * (u64x2){3, 5})[0];)
FIRES(through_splat, v1, 1, u32, u32x4, return (((u32x4){0} + x) + (u32x4){1, 2, 3, 4})[2];)
FIRES(through_insert, v2, 1, u32, u32x4, a[3] = x; return (a + 9)[3];)
FIRES(past_insert, v2, 2, u32, u32x4, a[3] = x; return (REVERSE4(a) >> 1)[3];)
FIRES(through_permute, v3, 2, u32, u32x8, return (MIX(a, b, 1, 2, 3, 4, 5, 8, 7, 9) + 1)[5];)
FIRES(through_bitcast, v2, 1, u16, u32x4, return ((u16x8)REVERSE4(a))[1];)
FIRES(through_unary, v3, 2, u64, u64x4, return (-REVERSE4(a))[3];)
FIRES(through_binary, v3, 3, u64, u64x4, return (a * b)[0];)
FIRES(through_compare, v1, 5, i64, u64x2, return (p[0] < p[1])[1];)
FIRES(through_select, v1, 4, i64, i64x2, i64x2 less = p[0] < p[1]; return ((p[0] & less) | (p[1] & ~less))[1];)
FIRES(through_conversion, v3, 1, u32, u16x8, return __builtin_convertvector(a, u32x8)[6];)
FIRES(through_load, v3, 2, f32, f32x8, return (p[0] * p[1])[5];)
FIRES(half_of_load, v3, 2, f32x4, f32x8, f32x8 t = p[0] + p[1]; return (f32x4){t[4], t[5], t[6], t[7]};)
KEPT(plain_extract, v2, u32, u32x4, return a[2];)
KEPT(cheaper_as_vector, v2, u32, u32x4, return (a + b - c)[2];)
KEPT(vector_is_shared, v3, u64, u64x4, u64x4 t = a + b; p[0] = t; return t[3];)
KEPT(volatile_load, v2, u32, u32x4, u32x4 t = *(volatile u32x4 *)p; return t[2];)

/* A variable index. */
FIRES(index_into_load, v3, 4, f32, f32x8, f32x8 t = p[0] * x; return t[n];)
FIRES(index_into_loads, v3, 5, u32, u32x8, u32x8 t = (p[0] ^ p[1]) >> 2; return t[n];)
KEPT(index_after_store, v3, u32, u32x8, u32x8 t = p[0] + b; p[0] = a; return t[n];)
KEPT(index_into_register, v3, u32, u32x8, u32x8 t = a + p[0]; return t[n];)
KEPT(index_into_shared, v3, u32, u32x8, u32x8 t = p[0] + b; p[1] = t; return t[n];)
