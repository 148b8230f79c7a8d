/* Finds a rule's left side among the statements that make a value. */
#ifndef LANEWISE_MATCH_H
#define LANEWISE_MATCH_H

#include "passes/operation/expression.h"

/* From the least hopeful to the most. */
enum verdict { NO_MATCH, OUT_OF_RANGE, KEEPS_FLOATS, NO_GAIN, ONE_LANE, GAINS };

struct match {
  enum verdict verdict;
  const struct equation *equation;
  struct bindings bindings;
  struct lane_type type; /* of the left side */
  unsigned lanes;
  unsigned old_cost, new_cost; /* of the statements that would go, and of those that would come */
};

/* Replaces `best` by a match of this rule's at `root`, if that gains more or is more hopeful. */
void match_rule(const struct rule *rule, ir_stmt root, enum ir_op op, struct match *best);

/* The same for the lines that begin with `narrow`, as if `value` were cut to lanes of `size` bytes
   for `root`. All the statements that it finds must have no other use. */
void match_narrowed(const struct rule *rule, ir_value value, unsigned size, ir_stmt root,
                    struct match *best);

void remark_on_match(ir_stmt at, const struct match *match);

#endif
