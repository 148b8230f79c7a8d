// A handler and a destructor see the vectors as they were at the throw.
// { dg-do run }
// { dg-option-sets "split=scalar -fnon-call-exceptions" }
#include "workload.h"

__attribute__((noipa)) static i32x16 pass_or_throw(i32x16 value, bool throws)
{
  if (throws)
    throw 1;
  return value;
}

struct last_lane_recorder {
  const i32x16 &state;
  int32_t &record;
  ~last_lane_recorder() { record = state[15]; }
};

__attribute__((noipa)) static void run_until(int throwing_step)
{
  struct memory memory;
  i32x16 state = {0};
  int32_t last_lane = 0;
  fill(&memory);
  try {
    last_lane_recorder recorder{state, last_lane};
    for (int step = 0; step < STEPS; step++) {
      state = pass_or_throw(state, step == throwing_step);
      vector_step(&state, &memory, step);
    }
    verify(state, &memory, STEPS);
  } catch (int) {
    verify(state, &memory, throwing_step);
  }
  CHECK(last_lane == state[15]);
}

int main()
{
  run_until(0);
  run_until(13);
  run_until(-1);
  return 0;
}
