/* The statements that would die with a root, because nothing else reads them, and their costs. */
#ifndef LANEWISE_CONE_H
#define LANEWISE_CONE_H

#include "passes/analysis/lane_set.h"
#include "passes/analysis/origin.h"

/* A set of a cone's nodes is a lane set, which bounds their number. */
enum { CONE_MAX_NODES = LANE_SET_CAPACITY, CONE_MAX_OPERATION_DEPTH = 6 };
/* A search takes time for each node. So that a chain is not searched whole from each of its
   statements, a node joins only a few cones that have more than the near nodes already. */
enum { CONE_NEAR_NODES = 24, CONE_MAX_FAR_VISITS = 2 };

/* What is known of one value's definition; it holds from root to root. */
struct node {
  ir_stmt stmt;
  ir_value value;
  enum ir_op op;
  struct byte_map origins; /* of size 0 unless it is a move */
  bool has_cost;
  unsigned cost;
  unsigned far_visits;

  /* These hold for the cone whose `number` is `cone`. */
  unsigned cone;
  unsigned uses_inside;
  unsigned operation_depth;
  bool is_inside;
  unsigned index;
};

struct cone {
  unsigned number;
  unsigned table_size;
  struct node **table; /* by ir_id */
  unsigned count;
  struct node *nodes[CONE_MAX_NODES]; /* the root first, and each after all its uses */
};

struct cone *cone_new(void);
/* Null for a value with no definition that a rewrite could use. */
struct node *cone_node(struct cone *cone, ir_value value);
/* Must be told of a statement whose operands have changed. */
void cone_forget(struct cone *cone, ir_value value);
void cone_grow(struct cone *cone, struct node *root);

bool cone_has(const struct cone *cone, const struct node *node);
unsigned node_cost(struct node *node);
/* The cost of the nodes in `kept`, and of all in the cone that those read. */
unsigned cone_cost(struct cone *cone, struct lane_set kept);

/* The fewest instructions that go, if only those survive. */
unsigned operations_spared(struct cone *cone, struct lane_set kept);

#endif
