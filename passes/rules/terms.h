/* A tree of one associative operation on scalars, as a list of its terms. */
#ifndef LANEWISE_IDIOM_TERMS_H
#define LANEWISE_IDIOM_TERMS_H

#include "passes/options.h"
#include "plugin/ir/ir.h"

enum { MAX_TERMS = 2 * IR_MAX_LANES };

struct lane {
  ir_value vector; /* none if the scalar is no lane */
  ir_type type;    /* the vector's, in lanes of the scalar's type */
  unsigned index;
};

struct term {
  ir_value value;
  bool is_converted; /* from its own type to the total's */
  bool is_subtracted;
  bool is_taken; /* it is part of a total that is built already */
  struct lane lane;
};

struct terms {
  enum ir_op op;
  ir_type type; /* of the total */
  bool only_zero_matters;
  const struct options *options;
  unsigned count;
  struct term term[MAX_TERMS];
};

static inline bool ignores_sign(enum ir_op op) { return op != IR_MIN && op != IR_MAX; }

/* False unless the statement is the root of such a tree, of integers or truths. */
bool collect_terms(struct terms *terms, ir_stmt root);
/* The lane whose bits a scalar has. */
struct lane lane_behind(ir_value scalar);
bool same_vector(struct lane a, struct lane b);

/* reduce.c: the total of a vector's lanes. Those of a mask are 0 or -1. */
ir_value reduced(ir_builder at, enum ir_op op, ir_value vector, bool is_mask);
/* Halves are combined until `size` bytes are left. */
ir_value folded_to(ir_builder at, enum ir_op op, ir_value vector, unsigned size);
/* The narrowest vector whose lanes have the same values. */
ir_value before_extension(ir_value vector);
/* Lanes of 4 or 8 bytes with the total of unsigned bytes; none for other lanes. */
ir_value sums_of_bytes(ir_builder at, ir_value vector);
/* accumulator.c: fewer lanes, unsigned and of the same size, with the same wrapping total; or none.
 */
ir_value shorter_accumulator(ir_value vector, const struct options *options);
/* flags.c: takes the terms that each tell of one lane's condition into `total`, which may be none.
 */
ir_value add_flag_totals(ir_builder at, struct terms *terms, ir_value total);

#endif
