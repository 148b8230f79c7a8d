#include "../workload.h"

int main(void)
{
  for (int steps = 0; steps <= STEPS; steps++)
    run_and_verify(steps);
  return 0;
}
