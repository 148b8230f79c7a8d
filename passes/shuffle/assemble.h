/* Makes a value from a map of its bytes, in the cheapest known way. */
#ifndef LANEWISE_ASSEMBLE_H
#define LANEWISE_ASSEMBLE_H

#include "passes/analysis/origin.h"
#include "passes/target/cost.h"

/* The map has the size of `type`, at most BYTE_MAP_MAX_SIZE. */
ir_value assemble(ir_builder at, struct byte_map map, ir_type type);
/* A cost above `limit` may be too high. Up to this limit, no sequence of steps is searched. */
enum { ONE_STEP_LIMIT = 2 * COST_OPERATION - 1 };
struct cost assemble_cost_in_full(struct byte_map map, ir_type type, unsigned limit);
static inline unsigned assemble_cost(struct byte_map map, ir_type type, unsigned limit)
{
  return assemble_cost_in_full(map, type, limit).amount;
}

ir_value build_splat(ir_builder at, ir_type type, ir_value scalar);
/* An IR_CONVERT; or an unpack, where that saves moving the upper half of a register. */
ir_value build_conversion(ir_builder at, ir_type type, ir_value value);

#endif
