/* An interpreter whose vector registers meet in PHIs on abnormal edges. */
/* { dg-do run } */
/* { dg-option-sets "split=scalar masked=branchless" } */
#include "workload.h"

typedef int32_t i32x4 __attribute__((vector_size(16)));

enum opcode { STEP, NEGATE, SWAP, STOP };

/* GCC 12 itself crashes on an operation that the target lacks if its operand is on an abnormal
   edge, so such operands pass through a call first. */
__attribute__((noipa)) static i32x16 copy_wide(i32x16 value) { return value; }
#if defined __SSE2__ || defined __ARM_NEON || defined __VX__
#define copy_narrow(value) (value)
#else
__attribute__((noipa)) static i32x4 copy_narrow(i32x4 value) { return value; }
#endif

__attribute__((noipa)) static void interpret(const enum opcode *program)
{
  static const void *const handlers[] = {&&step, &&negate, &&swap, &&stop};
  struct memory memory;
  i32x16 state = {0}, spare = lane_number, held;
  i32x4 tally = {0};
  int steps = 0;
  fill(&memory);
  goto *handlers[*program++];
step:
  state = copy_wide(state);
  vector_step(&state, &memory, steps++);
  tally = copy_narrow(tally) + (i32x4){1, 2, 3, 4};
  goto *handlers[*program++];
negate:
  state = -copy_wide(state);
  tally = __builtin_shuffle(copy_narrow(tally), (i32x4){1, 2, 3, 0});
  goto *handlers[*program++];
swap:
  held = state;
  state = spare;
  spare = held;
  goto *handlers[*program++];
stop:
  verify(state, &memory, steps);
  CHECK(spare[3] == -3 && spare[15] == -15);
  CHECK(tally[0] == 12 && tally[1] == 9 && tally[2] == 14 && tally[3] == 15);
}

int main(void)
{
  static const enum opcode program[] = {STEP,   STEP, NEGATE, NEGATE, STEP, SWAP,
                                        NEGATE, SWAP, STEP,   STEP,   STOP};
  interpret(program);
  return 0;
}
