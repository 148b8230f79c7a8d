/* Permutes that move across lane-wise operations. */
#include "rewrites.h"

/* clang-format off */
#define FLOATS(v) __builtin_convertvector(v, f32x8)
FIRES(across_binary, v3, 1, f32x8, f32x8, return REVERSE8(REVERSE8(a) + REVERSE8(b));)
FIRES(across_unary, v3, 2, i32x8, i32x8, return REVERSE8(~REVERSE8(a));)
FIRES(across_constant, v1, 1, u32x4, u32x4, return REVERSE4(REVERSE4(a) + ((u32x4){1, 2, 3, 4}));)
FIRES(across_splat, v3, 2, f32x4, f32x4, return REVERSE4(REVERSE4(a) * x);)
FIRES(across_shift, v1, 1, u32x4, u32x4, return REVERSE4(REVERSE4(a) >> 3);)
FIRES(across_conversion, v3, 1, f32x8, i32x8, return REVERSE8(FLOATS(REVERSE8(a)));)
FIRES(across_compare, v3, 1, i32x8, i32x8, i32x8 t = REVERSE8(a) > REVERSE8(b); return REVERSE8(t);)
FIRES(across_two, v3, 2, u32x8, u32x8, return REVERSE8((REVERSE8(a) - REVERSE8(b)) ^ REVERSE8(c));)
FIRES(across_division, v3, 1, f32x4, f32x4, return REVERSE4(REVERSE4(a) / REVERSE4(b));)
FIRES(one_for_two, v3, 2, f32x4, f32x4, return PICK(a, 1, 2, 3, 0) - PICK(b, 1, 2, 3, 0);)
FIRES(two_like_operations, v3, 2, u32x4, u32x4, return MIX(a * b, a * c, 0, 5, 2, 7);)
FIRES(remade_for_blend, v3, 3, u32x4, u32x4, return MIX(REVERSE4(a) * 3, b, 3, 5, 1, 7);)
KEPT(unlike_permutes, v3, f32x4, f32x4, return PICK(a, 1, 2, 3, 0) - PICK(b, 2, 0, 3, 1);)
KEPT(nothing_cancels, v3, f32x4, f32x4, return REVERSE4(a + b);)
KEPT(shared_operation, v3, f32x4, f32x4, f32x4 t = REVERSE4(a) * b; p[0] = t; return REVERSE4(t);)
KEPT(unlike_operations, v3, u32x4, u32x4, return MIX(a * b, a - c, 0, 5, 2, 7);)
KEPT(unlike_shifts, v3, u32x4, u32x4, return MIX(a << 3, b << 5, 0, 5, 2, 7);)

/* Pitfall: two folds undid each other for ever. Here each direction costs the same. */
KEPT(either_way, v3, u32x4, u32x4, return REVERSE4(a) + (u32x4){1, 2, 3, 4};)
KEPT(either_way_back, v3, u32x4, u32x4, return REVERSE4(a + ((u32x4){1, 2, 3, 4}));)
