/* The longest vector that is split. Pitfall: a lane mask was made by shifting by 64. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-option-sets "split=scalar" "split=512" } */
#include "lanes.h"

/* clang-format off */
#define MIXED(X) X(PAIR, __builtin_shuffle(a, ~i) + b, all_a[LANES - 1 - i] + b) X(TRUTH, a < c)
#define EDGES(X) X(PAIR, (lane)((a + b)[63] + (a - c)[LANES - 1]) + (value){0}, \
                   all_a[63] + all_b[63] + all_a[LANES - 1] - all_c[LANES - 1])

CHECK_LANES(MIXED, u8, u8, 64, ANY)
CHECK_LANES(MIXED, u8, u8, 256, ANY)
CHECK_LANES(EDGES, u8, u8, 64, ANY)
CHECK_LANES(EDGES, u16, u16, 128, ANY)
