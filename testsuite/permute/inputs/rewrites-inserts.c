/* Chains of inserts, and constructors. */
#include "rewrites.h"

/* clang-format off */
FIRES(chain_over_base, v3, 1, f32x8, f32x8, a[2] = b[2]; a[5] = b[5]; a[6] = b[6]; return a;)
FIRES(chain_that_permutes, v2, 1, u16x8, u16x8, c = a; c[0] = a[3]; c[3] = a[6]; c[6] = a[0]; return c;)
FIRES(chain_of_zeros, v1, 1, u16x8, u16x8, a[1] = 0; a[4] = 0; a[6] = 0; return a;)
FIRES(chain_of_constants, v2, 1, u32x4, u32x4, a[1] = 7; a[3] = 9; return a;)
FIRES(overwritten_insert, v2, 1, u32x4, u32x4, a[1] = x * n; a[2] = b[2]; a[1] = b[1]; return a;)
FIRES(insert_in_place, v2, 0, u32x4, u32x4, c = a; c[1] = x; c[2] = a[2]; c[1] = a[1]; return c;)
FIRES(constructor_with_zeros, v1, 1, u32x4, u32x4, return (u32x4){a[1], a[2], a[3], 0};)
FIRES(constructor_with_constants, v3, 1, f32x4, f32x4, return (f32x4){a[0], 1, ((f32x4)PICK((f64x2)a, 1, 0))[0], 2};)
FIRES(constructor_of_three, v3, 2, f32x4, f32x4, return (f32x4){a[0], b[1], c[2], a[3]};)
FIRES(constructor_of_four, v3, 4, u16x8, u16x8, u16x8 d = p[0];
      return (u16x8){a[0], b[1], c[2], d[3], a[4], b[5], c[6], d[7]};)
FIRES(constructor_with_scalar, v3, 2, u32x4, u32x4, return (u32x4){a[3], a[2], x, a[0]};)
FIRES(constructor_from_wider, v3, 2, u16x8, u16x16, return (u16x8){a[8], b[0], a[9], b[1], a[10], b[2], a[11], b[3]};)
FIRES(constructor_from_narrower, v3, 3, u32x8, u32x4, return (u32x8){a[1], a[0], a[3], a[2], b[1], b[0], b[3], b[2]};)
KEPT(one_scalar_insert, v2, u32x4, u32x4, a[2] = x; return a;)
KEPT(constructor_of_scalars, v2, u32x4, u32x4, return (u32x4){x, n, x + n, x * n};)
KEPT(changed_lanes, v2, u32x4, u32x4, a[1] = b[1] / x; return a;)
KEPT(insert_at_variable, v2, u32x4, u32x4, a[n] = x; return a;)
