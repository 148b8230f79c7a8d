/* The first half of a match: which value stands at each place of a left side, whatever the types.
 */
#ifndef LANEWISE_RULE_SHAPE_H
#define LANEWISE_RULE_SHAPE_H

#include "passes/language/language.h"

enum { MAX_PLACES = 24 };

struct found_place {
  const struct node *node, *parent;
  unsigned index; /* among the parent's operands */
  ir_value value;
  ir_value data;      /* an operation's first operand, where its lanes matter */
  bool is_negated;    /* the value is the opposite of the node, which is a condition */
  ir_value bounds[2]; /* the constants of a clamp's maximum and minimum, where it has them */
};

struct shape {
  unsigned count;
  struct found_place places[MAX_PLACES];
  void (*found)(struct shape *shape);
};

/* Calls `found` for each way in which `node` has the shape of `value`. Beside the plain ways:
   - bitcasts are passed over, and operands that commute are tried in both orders;
   - a comparison may be swapped, or be with a constant that is one off;
   - a select may have the opposite condition, or be logic with a mask;
   - `x >> 31` is the mask of `x < 0`, and a sum with a constant is a difference. */
void find_shapes(struct shape *shape, const struct node *parent, const struct node *node,
                 ir_value value);

/* Could a statement of this opcode be the node? */
bool may_have_shape(const struct node *node, enum ir_op op);

#endif
