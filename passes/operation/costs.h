/* What an operation on any number of lanes costs, and where the target's instruction does it. */
#ifndef LANEWISE_OPERATION_COSTS_H
#define LANEWISE_OPERATION_COSTS_H

#include "passes/target/cost.h"
#include "passes/target/instructions.h"

/* How an operation on a vector is cut into instructions. */
struct placement {
  ir_type operand; /* one register of the first operand; none if there is no instruction */
  const struct instruction *row; /* null, or without code, for GCC's own */
  unsigned cost;                 /* of all of them */
};

/* In each, `type` is that of the first operand, or of a select's arms. */
struct placement place_operation(enum ir_op op, ir_type type, unsigned situation);
/* By its instructions, its cheapest generic form, or a sequence. */
unsigned operation_cost(enum ir_op op, ir_type type, unsigned situation);
/* The same for a shift or rotation, whose count may differ by lane. */
unsigned shift_cost(enum ir_op op, ir_type type, ir_value count);
unsigned cost_of_shift_by_lanes(enum ir_op op, ir_type type);
/* Is that lane operation best done by the target's instructions? */
bool prefers_instruction(enum ir_op op, ir_type type);

unsigned conversion_cost(ir_type to, ir_type from, unsigned situation);
/* A loop makes its constants once. */
static inline unsigned constant_cost(bool is_in_loop)
{
  return is_in_loop ? COST_SLIGHT : COST_CONSTANT;
}
/* How many registers a value takes, or else scalars. */
unsigned register_count(ir_type type);

/* What being an operand of `user` says of an operation. */
unsigned situation_in(enum ir_op user, unsigned index);
/* With its operands as they are, and without its constants. */
unsigned statement_cost(ir_stmt stmt, unsigned situation);

#endif
