/* What statements cost, in quarters of a simple instruction. */
#ifndef LANEWISE_COST_H
#define LANEWISE_COST_H

#include "plugin/ir/ir.h"

enum {
  COST_SLIGHT = 1,   /* a longer latency */
  COST_CONSTANT = 2, /* a load that a loop hoists, or that folds into its user */
  COST_OPERATION = 4,
  COST_LOAD = 3, /* it often folds into its user */
  COST_IMPOSSIBLE = 1 << 20,
};

/* Copies and constants are nearly free, and yet they make code longer. */
struct cost {
  unsigned amount;
  unsigned operations;
  unsigned overhead; /* the most instructions that copies and constants could add */
};

static inline struct cost add_costs(struct cost a, struct cost b)
{
  return (struct cost){a.amount + b.amount, a.operations + b.operations, a.overhead + b.overhead};
}

/* Do instructions overwrite an operand, so that keeping it takes a copy? */
bool overwrites_operands(void);

/* The size of the widest register in which the target computes on the lanes of `type`, up to the
   size of `type`; 0 if there is none. */
unsigned register_size(ir_type type);

/* Taking a value of `type` from `source` at a byte offset; a bitcast where the sizes are equal. */
unsigned part_cost(ir_type type, ir_type source, unsigned offset);
unsigned insert_cost(ir_type vector, unsigned offset);
/* A constructor with `count` parts, of which `variable` are not constants. */
unsigned construct_cost(ir_type type, ir_type part, unsigned variable, bool is_splat);

#endif
