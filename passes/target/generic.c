#include "passes/target/generic.h"

#include "passes/analysis/values.h"

/* Crossing between blocks is slow, the more so by a table of narrow lanes. */
static unsigned crossing_cost(const struct selector *bytes, bool has_table)
{
  if (selector_stays_within(bytes, BLOCK))
    return 0;
  return selector_unit(bytes) >= 8 || !has_table ? COST_SLIGHT : 2 * COST_SLIGHT;
}

struct cost generic_permute_cost(struct ir_expansion expansion, const struct selector *bytes,
                                 int lane_size, enum ir_permute_inputs inputs)
{
  (void)lane_size;
  unsigned operations = max_unsigned(expansion.operations, 1);
  struct cost cost = {operations * COST_OPERATION + expansion.constants * COST_CONSTANT +
                          crossing_cost(bytes, expansion.constants > 0),
                      operations, expansion.constants};
  if (inputs == IR_ONE_INPUT || !expansion.constants)
    return cost;
  /* A table look-up in two registers also overwrites one, or needs them side by side. */
  if (operations == 1)
    return add_costs(cost, (struct cost){COST_SLIGHT, 0, 1});
  /* Of two long ways across blocks, the one without a table has steps that a neighbour can share.
   */
  if (!selector_stays_within(bytes, BLOCK))
    cost.amount += COST_SLIGHT;
  return cost;
}

const struct target generic_target = {.moves = GENERIC_MOVE_COSTS,
                                      .permute_cost = generic_permute_cost};
