/* Lanes that nothing reads. */
#include "rewrites.h"

/* clang-format off */
FIRES(unwanted_insert, v2, 2, u32x4, u32x4, a[3] = x * n; a += b; return PICK(a, 0, 1, 2, 2);)
FIRES(unwanted_mask_entries, v3, 3, u32x8, u32x8,
      a = MIX(a, b, 0, 13, 2, 8, 4, 9, 6, 15) * c; return PICK(a, 0, 0, 2, 2, 4, 4, 6, 6) + c;)
FIRES(unwanted_value, v2, 2, u32x4, u32x4, a = MIX(a, b * b * c, 0, 5, 2, 7) + c; return PICK(a, 2, 2, 0, 0);)
FIRES(unwanted_piece, v1, 8, u32, u32x8, u32x8 t = REVERSE8(p[0]) + p[1]; return t[5] * t[6];)
FIRES(unwanted_in_cycle, v2, 10, u32x4, u32x4,
      while (n--) { a += b; a[3] = n * x; } return PICK(a, 0, 1, 2, 2);)
KEPT(wanted_by_store, v2, u32x4, u32x4, a[3] = x; a += b; p[0] = a; return PICK(a, 0, 1, 2, 2);)
KEPT(wanted_next_turn, v2, u32, u32x4,
     while (n--) { a = PICK(a, 1, 2, 3, 0) * b; a[3] = n; } return a[0];)
KEPT(wanted_by_divisor, v3, f32x4, f32x4, b[3] = x; a /= b; return PICK(a, 0, 1, 2, 2);)

/* Loops that carry a vector of which little is used. */
FIRES(scalar_loop, v3, 12, u64, u64x4, a = p[0]; do a = a * 0x2545f4914f6cdd1d + 1; while (n--); return a[2];)
FIRES(scalar_loop_with_exit_phi, v3, 16, u64, u64x4,
      a = p[0]; for (unsigned i = 0; i < n; i++) a = a * b ^ a >> 7; return a[1];)
FIRES(scalar_loop_with_compare, v1, 20, i64, i64x2, a = p[0]; while (n--) a += (a > 100) + 9; return a[1];)
FIRES(scalar_branch, v3, 9, u64, u64x4, a = p[0]; if (n) a *= p[1]; else p[1] = b; return a[3];)
FIRES(half_loop, v3, 14, u32, u32x8, a = p[0]; while (n--) a = a * a + 1; return a[4] ^ a[7];)
KEPT(every_lane_used, v3, u64x4, u64x4, while (n--) a = a * b + 1; return a;)
KEPT(lanes_in_both_halves, v3, u32, u32x8, while (n--) a = a * a + 1; return a[0] ^ a[7];)
KEPT(stored_in_loop, v3, u64, u64x4, do p[n % 2] = a += b; while (n--); return a[0];)
KEPT(lanes_mix_in_loop, v3, u32, u32x4, while (n--) a += PICK(a, 1, 2, 3, 0); return a[0];)
