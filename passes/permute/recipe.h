/* Other ways to make a root's bytes, from values further up its cone. */
#ifndef LANEWISE_RECIPE_H
#define LANEWISE_RECIPE_H

#include "passes/permute/cone.h"

enum recipe_kind {
  RECIPE_ASSEMBLE,  /* moves the mapped bytes */
  RECIPE_LOAD,      /* loads them, as part of a node's load; a lone lane fills the type */
  RECIPE_OPERATION, /* does a node's operation on the parts */
  RECIPE_REMAKE,    /* assembles, with the one part in place of a node's value */
};

struct recipe {
  enum recipe_kind kind;
  struct byte_map map;
  ir_type type;
  struct node *node;
  struct recipe *parts[3]; /* null for a scalar operand */
  unsigned own_cost;
  struct lane_set kept; /* the cone's nodes that it reads, with its parts */
  unsigned total;       /* the cost of the new statements and of those that survive */
  unsigned statements_passed;
  unsigned visit;
  ir_value built;
};

/* The cheapest recipe found for the bytes of a root that is a move, if it totals `limit` or less.
 */
struct recipe *recipe_for_move(struct cone *cone, struct byte_map map, unsigned limit);
/* One of the permutes that only `root` reads, if several of its operands come from one. */
const struct node *shared_permute(struct cone *cone, const struct node *root);
/* A recipe that does a lane-wise root first and its shared permute last. */
struct recipe *recipe_for_operation(struct cone *cone, unsigned limit);

ir_value recipe_build(struct recipe *recipe, ir_stmt root);
/* The source of a recipe that a loop around `root` need not repeat, or none. */
ir_value invariant_source(struct byte_map map, ir_stmt root);

#endif
