/* The statements that would die with a root, because nothing else reads them, and their costs. */
#ifndef LANEWISE_DYING_SET_H
#define LANEWISE_DYING_SET_H

#include "passes/analysis/lane_set.h"
#include "passes/analysis/origin.h"

/* A subset of the nodes is a lane set, which bounds their number. */
enum { DYING_SET_MAX_NODES = LANE_SET_CAPACITY, DYING_SET_MAX_OPERATION_DEPTH = 6 };
/* A search takes time for each node. So that a chain is not searched whole from each of its
   statements, a node joins only a few sets that have more than the near nodes already. */
enum { DYING_SET_NEAR_NODES = 24, DYING_SET_MAX_FAR_VISITS = 2 };

/* What is known of one value's definition; it holds from root to root. */
struct node {
  ir_stmt stmt;
  ir_value value;
  enum ir_op op;
  struct byte_map origins; /* of size 0 unless it is a move */
  bool has_cost;
  unsigned cost;
  unsigned far_visits;

  /* These hold for the dying set whose `number` is `set_number`. */
  unsigned set_number;
  unsigned uses_inside;
  unsigned operation_depth;
  bool is_inside;
  unsigned index;
};

struct dying_set {
  unsigned number;
  unsigned table_size;
  struct node **table; /* by ir_id */
  unsigned count;
  struct node *nodes[DYING_SET_MAX_NODES]; /* the root first, and each after all its uses */
};

struct dying_set *dying_set_new(void);
/* Null for a value with no definition that a rewrite could use. */
struct node *dying_set_node(struct dying_set *dying, ir_value value);
/* Must be told of a statement whose operands have changed. */
void dying_set_forget(struct dying_set *dying, ir_value value);
void dying_set_grow(struct dying_set *dying, struct node *root);

bool dying_set_has(const struct dying_set *dying, const struct node *node);
unsigned node_cost(struct node *node);
/* The cost of the nodes in `kept`, and of all in the dying set that those read. */
unsigned dying_set_cost(struct dying_set *dying, struct lane_set kept);

/* The fewest instructions that go, if only those survive. */
unsigned operations_spared(struct dying_set *dying, struct lane_set kept);

#endif
