/* Vectors that live across abnormal edges. */
/* { dg-do run } */
/* { dg-option-sets "split=scalar masked=branch" } */
#include "workload.h"
#include <setjmp.h>

static jmp_buf restart;
static struct memory memory;

__attribute__((noipa)) static void jump_at(int step, int when)
{
  if (step == when)
    longjmp(restart, 1);
}

__attribute__((noipa)) static void interrupted(int first_steps, int when)
{
  i32x16 saved = {0};
  fill(&memory);
  for (int step = 0; step < first_steps; step++)
    vector_step(&saved, &memory, step);

  /* SAVED does not change after this, so it must survive the jump. */
  if (setjmp(restart)) {
    fill(&memory);
    i32x16 again = {0};
    for (int step = 0; step < first_steps; step++)
      vector_step(&again, &memory, step);
    verify(saved, &memory, first_steps);
    return;
  }
  i32x16 state = saved;
  for (int step = first_steps; step < STEPS; step++) {
    jump_at(step, when);
    vector_step(&state, &memory, step);
  }
  verify(state, &memory, STEPS);
}

int main(void)
{
  interrupted(5, 11);
  interrupted(5, -1);
  return 0;
}
