/* The normal form of a permute, and permutes of permutes. */
#include "rewrites.h"

/* clang-format off */
/* Normal form. */
FIRES(unused_operand, v2, 1, u32x4, u32x4, u32x4 t = MIX(a, b * c, 0, 5, 2, 7); return PICK(t, 2, 0, 0, 2);)
FIRES(repeated_operand, v1, 1, u32x4, u32x4, u32x4 t = PICK(a, 1, 0, 3, 2); return MIX(t, a, 0, 4, 2, 7);)
KEPT(already_normal, v3, f32x4, f32x4, return MIX(a, b, 0, 4, 1, 5);)
KEPT(already_one_input, v1, u32x4, u32x4, return PICK(a, 2, 0, 3, 1);)

/* A mask that the target does badly or not at all. */
FIRES(two_cheap_steps, v1, 3, u32x4, u32x4, return MIX(a, b, 3, 4, 5, 6);)
FIRES(wider_lanes, v1, 2, u8x16, u8x16, return PICK(a, 6, 7, 4, 5, 2, 3, 0, 1, 14, 15, 12, 13, 10, 11, 8, 9);)
FIRES(three_cheap_steps, v1, 3, u16x8, u16x8, return REVERSE8(a);)
FIRES(shift_in_zeros, v1, 1, u16x8, u16x8, return MIX(a, (u16x8){0}, 1, 8, 3, 8, 5, 8, 7, 8);)
KEPT(target_does_it, v2, u16x8, u16x8, return REVERSE8(a);)

/* Merging. */
FIRES(to_identity, v3, 0, u32x8, u32x8,
      u32x8 low = MIX(a, b, 0, 8, 1, 9, 2, 10, 3, 11), high = MIX(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
      return MIX(low, high, 0, 2, 4, 6, 8, 10, 12, 14);)
FIRES(to_splat, v1, 1, u32x4, u32x4, u32x4 t = MIX(a, b, 2, 5, 2, 4); return PICK(t, 0, 2, 2, 0);)
FIRES(to_present_mask, v3, 1, f32x4, f32x4, f32x4 t = MIX(a, b, 0, 4, 1, 5); return MIX(t, b, 0, 4, 2, 5);)
FIRES(deep_chain, v1, 1, u32x4, u32x4,
      a = PICK(a, 1, 2, 3, 0); a = PICK(a, 0, 2, 1, 3); a = PICK(a, 3, 0, 2, 1); a = PICK(a, 1, 0, 2, 3);
      a = PICK(a, 2, 3, 1, 0); a = PICK(a, 0, 3, 2, 1); return PICK(a, 1, 3, 0, 2);)
FIRES(three_sources_to_two, v3, 1, f32x4, f32x4,
      f32x4 t = MIX(a, c, 0, 4, 1, 5), u = MIX(b, c, 2, 6, 3, 7); return MIX(t, u, 2, 0, 6, 4);)
FIRES(through_bitcast, v2, 1, u32x4, u32x4,
      u32x4 t = (u32x4)PICK((u16x8)a, 1, 0, 3, 2, 5, 4, 7, 6); return REVERSE4(t);)
KEPT(four_sources, v3, f32x4, f32x4,
     f32x4 t = MIX(a, b, 0, 4, 1, 5), u = MIX(c, p[0], 0, 4, 1, 5); return MIX(t, u, 0, 1, 4, 5);)
KEPT(variable_inner, v2, u32x4, u32x4, u32x4 t = __builtin_shuffle(a, b); return REVERSE4(t);)

/* Pitfall: two cheap shuffles were merged into one dear one. */
KEPT(cheap_pair, v3, u8x32, u8x32,
     u32x8 t = (u32x8)PICK(a, 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15,
                           16, 20, 24, 28, 17, 21, 25, 29, 18, 22, 26, 30, 19, 23, 27, 31);
     return (u8x32)PICK(t, 0, 4, 1, 5, 2, 6, 3, 7);)
/* Pitfall: a shared shuffle was repeated for each user. */
KEPT(shared_inner, v3, f32x8, f32x8,
     f32x8 t = MIX(a, b, 0, 8, 1, 9, 4, 12, 5, 13); p[0] = PICK(t, 1, 2, 3, 0, 5, 6, 7, 4);
     p[1] = PICK(t, 2, 1, 0, 3, 6, 5, 4, 7); return PICK(t, 3, 0, 1, 2, 7, 4, 5, 6);)
KEPT(inner_outside_loop, v3, f32x8, f32x8,
     f32x8 t = MIX(a, b, 0, 8, 1, 9, 4, 12, 5, 13); while (n--) c = MIX(c, t, 1, 0, 9, 8, 5, 4, 13, 12) + c; return c;)

/* Halves and joins. */
#if __GNUC__ >= 12
#define LOW(v) __builtin_shufflevector(v, v, 0, 1, 2, 3)
#define HIGH(v) __builtin_shufflevector(v, v, 4, 5, 6, 7)
#define JOIN(v, w) __builtin_shufflevector(v, w, 0, 1, 2, 3, 4, 5, 6, 7)
FIRES(half_of_join, v3, 1, u32x4, u32x4, u32x8 t = JOIN(a, b); t = REVERSE8(t); return HIGH(t);)
FIRES(join_of_halves, v3, 1, u32x8, u32x8, return JOIN(HIGH(a), LOW(a));)
FIRES(join_of_permuted_halves, v3, 1, f32x8, f32x8, return JOIN(REVERSE4(LOW(a)), REVERSE4(HIGH(a)));)
#endif

/* A rotation within lanes, and a swap of all pairs before a permute of words. */
FIRES(rotated_bytes, v1, 4, u8x16, u8x16,
      return PICK(a, 1, 2, 3, 0, 5, 6, 7, 4, 9, 10, 11, 8, 13, 14, 15, 12);)
FIRES(reversed_bytes, v1, 6, u8x16, u8x16,
      return PICK(a, 3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);)
