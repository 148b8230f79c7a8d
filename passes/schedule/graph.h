/* The instructions of a stretch, what each must wait for, and the temporaries between them. */
#ifndef LANEWISE_SCHEDULE_GRAPH_H
#define LANEWISE_SCHEDULE_GRAPH_H

#include "plugin/ir/insns.h"

/* Instructions are named by their indices, and a temporary by the instruction that makes it. */
struct register_use;

struct link {
  unsigned step;
  struct link *next;
};

struct step {
  const struct ir_insn *insn;
  struct link *before, *after;
  unsigned *operands, operand_count; /* the temporaries that it reads */
  unsigned *readers, reader_count;   /* of its own temporary, in their first order */
};

struct graph {
  struct step *steps;
  unsigned count;
  unsigned registers; /* for temporaries */
};

/* `registers` has room for each register's number, and is zero before and after. */
struct graph build_graph(const struct ir_stretch *stretch, struct register_use *registers);
struct register_use *new_register_uses(void);

/* An order that prefers what is in registers, and runs at most `reach` ahead of the first one. */
unsigned *order_for_registers(const struct graph *graph, unsigned reach);

/* Places in the frame that hold nothing, by the logarithm of their size. */
struct slots {
  struct free_slot *free[8];
};
/* Gives the cost of the stores and loads that an order needs. With `slots`, builds them. */
unsigned spill_in_order(const struct graph *graph, const unsigned *order, struct slots *slots);

#endif
