/* Makes a value from a map of its bytes as source code would: by constructors and permutes, which
   the rules can read and the permute pass later plans. It also works before the planner does. */
#ifndef LANEWISE_SHUFFLE_PLAIN_H
#define LANEWISE_SHUFFLE_PLAIN_H

#include "passes/analysis/origin.h"

/* The map has the size of the vector `type`. */
ir_value build_plainly(ir_builder at, struct byte_map map, ir_type type);
/* A guess, which takes every permute for one instruction a register. */
unsigned plain_cost(struct byte_map map, ir_type type);

#endif
