/* Vectors that flow through branches and loops. */
/* { dg-do run } */
/* { dg-option-sets "split=scalar" "split=64" } */
#include "lanes.h"

/* clang-format off */
#define TURNS ((unsigned)(s + 5) % 8)
#define REPEAT for (unsigned turn = 0; turn < TURNS; turn++)

/* Pitfall: scalarizing a PHI swapped the operands of a subtraction. */
#define SUBTRACTED ({ value x = a, y = b; REPEAT { x = x - c; y = c - y; } x - y; })
#define EXCHANGED ({ value x = a, y = c; REPEAT { value old = x; x = y; y = old; } x + x - y; })
#define LAGGING ({ value x = a, last = {0}; REPEAT { last = x; x += b; } last; })
#define JOINED ({ value x = c; \
  switch (TURNS) { case 0: x = a + b; break; case 1: x = 2 - (value){0}; break; case 2: x -= a; } x; })
#define NESTED ({ value x = a; REPEAT { REPEAT x += c; if (turn == 3) break; x = b - x; } x; })
#define SET_LATE ({ value x; REPEAT x = turn ? x + a : b; TURNS ? x : c; })
#define FLOWS(X) X(SAME, SUBTRACTED) X(SAME, EXCHANGED) X(SAME, LAGGING) X(SAME, JOINED) \
  X(SAME, NESTED) X(SAME, SET_LATE)
#define MASKS(X) X(TRUTH, ({ __typeof__(a < b) seen = a < b; value x = a; \
  REPEAT { x += c; seen = seen ^ (x > b); } seen; }))

/* NOLINTBEGIN(clang-analyzer-core.*): SET_LATE reads only what it has set */
CHECK_LANES(FLOWS, u8, u8, 8, SMALL)
CHECK_LANES(FLOWS, i32, i32, 8, SMALL)
CHECK_LANES(FLOWS, f64, f64, 8, SMALL)
/* NOLINTEND(clang-analyzer-core.*) */
CHECK_LANES(MASKS, f32, i32, 16, SMALL)
