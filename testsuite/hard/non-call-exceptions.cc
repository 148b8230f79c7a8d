// A fault in a wide load or store, or in a masked builtin's active lane, reaches the handler.
// { dg-do run { target native } }
// { dg-options "-fnon-call-exceptions" }
// { dg-option-sets "split=scalar masked=branch" }
#include "workload.h"
#include <signal.h>
#include <sys/mman.h>

enum access_kind { WIDE_LOAD, WIDE_STORE, MASKED_LOAD, MASKED_STORE };

static void throw_fault(int) { throw 1; }

template <access_kind kind> __attribute__((noipa)) static bool faults(int32_t *cells, int active)
{
  struct memory memory;
  i32x16 state = {0};
  fill(&memory);
  try {
    for (int step = 0; step < STEPS; step++)
      vector_step(&state, &memory, step);
    if (kind == WIDE_LOAD)
      state += *(i32x16 *)cells;
    else if (kind == WIDE_STORE)
      *(i32x16 *)cells = state;
    else if (kind == MASKED_LOAD)
      state += __builtin_masked_load(lane_number < active, cells);
    else
      __builtin_masked_store(lane_number < active, state, cells);
  } catch (int) {
    verify(state, &memory, STEPS);
    return true;
  }
  verify(state, &memory, STEPS);
  return false;
}

int main()
{
  struct sigaction action = {};
  action.sa_handler = throw_fault;
  action.sa_flags = SA_NODEFER;
  sigaction(SIGSEGV, &action, nullptr);
  int32_t *forbidden =
      (int32_t *)mmap(nullptr, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  CHECK(faults<WIDE_LOAD>(forbidden, 0));
  CHECK(faults<WIDE_STORE>(forbidden, 0));
  CHECK(!faults<MASKED_LOAD>(forbidden, 0));
  CHECK(!faults<MASKED_STORE>(forbidden, 0));
  CHECK(faults<MASKED_LOAD>(forbidden, 3));
  CHECK(faults<MASKED_STORE>(forbidden, 3));
  return 0;
}
