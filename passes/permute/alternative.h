/* Other ways to make a root's bytes, from values further up its dying set. */
#ifndef LANEWISE_ALTERNATIVE_H
#define LANEWISE_ALTERNATIVE_H

#include "passes/permute/dying_set.h"

enum alternative_kind {
  ALTERNATIVE_ASSEMBLE,  /* moves the mapped bytes */
  ALTERNATIVE_LOAD,      /* loads them, as part of a node's load; a lone lane fills the type */
  ALTERNATIVE_OPERATION, /* does a node's operation on the parts */
  ALTERNATIVE_REMAKE,    /* assembles, with the one part in place of a node's value */
};

struct alternative {
  enum alternative_kind kind;
  struct byte_map map;
  ir_type type;
  struct node *node;
  struct alternative *parts[3]; /* null for a scalar operand */
  unsigned own_cost;
  struct lane_set kept; /* the dying set's nodes that it reads, with its parts */
  unsigned total;       /* the cost of the new statements and of those that survive */
  unsigned statements_passed;
  unsigned visit;
  ir_value built;
};

/* The cheapest alternative found for the bytes of a root that is a move, if it totals `limit` or
   less. Unless it may search, each register that it makes takes one step of a plan. */
struct alternative *alternative_for_move(struct dying_set *dying, struct byte_map map,
                                         unsigned limit, bool may_search);
/* One of the permutes that only `root` reads, if several of its operands come from one. */
const struct node *shared_permute(struct dying_set *dying, const struct node *root);
/* An alternative that does a lane-wise root first and its shared permute last. */
struct alternative *alternative_for_operation(struct dying_set *dying, unsigned limit,
                                              bool may_search);

ir_value alternative_build(struct alternative *alternative, ir_stmt root);
/* The source of an alternative that a loop around `root` need not repeat, or none. */
ir_value invariant_source(struct byte_map map, ir_stmt root);

#endif
