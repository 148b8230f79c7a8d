/* Costs and builds the right side of a rule, or a lane operation's generic form. */
#ifndef LANEWISE_EXPRESSION_H
#define LANEWISE_EXPRESSION_H

#include "passes/language/language.h"

enum { MAX_GIVEN = 8 };

/* Which lane operations are built as statements. The others become their forms. */
enum keep {
  KEEP_ALL,
  KEEP_INSTRUCTIONS,
  KEEP_AS_BUILTINS, /* none, but the target's instructions are built at once, a register at a time
                     */
  KEEP_NONE,
  KEEP_LANES_APART /* none, and if possible no form regroups lanes, since they will be scalars */
};

/* What an equation's variables stand for. */
struct bindings {
  struct instance instance;
  /* Of any type with the right bytes. `m` is a vector boolean, and `n` a scalar. */
  ir_value values[VARIABLE_LIMIT];
  uint64_t numbers[VARIABLE_LIMIT]; /* of the constant ones */
  unsigned wide;                    /* the set of those whose value has wider lanes, to be cut */
  /* Parts of the left side that exist already. */
  unsigned given_count;
  struct given {
    const struct node *node;
    ir_value value;
  } given[MAX_GIVEN];

  ir_stmt root; /* the statement that is replaced, if there is one */
  enum keep keep;
  bool is_final; /* GCC has lowered vectors, so each statement must be the target's own */
};

/* Without the lanes' upper bits. */
uint64_t constant_of(const struct bindings *bindings, const struct node *node,
                     struct lane_type context);

/* False too where the condition is undefined, as with a shift by too much: no proof covers that. */
bool constant_holds(const struct bindings *bindings, const struct node *condition);

bool option_holds(const struct node *condition);

/* COST_IMPOSSIBLE if it cannot be built. `type` and `lanes` are those of the left side. */
unsigned expression_cost(const struct bindings *bindings, const struct node *node,
                         struct lane_type type, unsigned lanes, unsigned situation);
/* A comparison gives a vector boolean. */
ir_value build_expression(ir_builder at, const struct bindings *bindings, const struct node *node,
                          struct lane_type type, unsigned lanes);

struct form {
  const struct equation *equation; /* null for a scalar function on each lane, or if impossible */
  struct instance instance;
  unsigned cost;
};

/* `type` is that of the first operand. */
struct form cheapest_form(enum ir_op op, ir_type type);
ir_value build_form(ir_builder at, enum ir_op op, ir_type result, const ir_value *operands,
                    enum keep keep);

/* The result of a lane operation on constant integers; otherwise none. */
ir_value evaluate_operation(enum ir_op op, ir_type result, const ir_value *operands);

/* The value that has the low `size` bytes of each lane of `value`, before any cast. */
ir_value source_of_low_bytes(ir_value value, unsigned size);
/* Are those at hand, or to be had outside the loop around `user`? */
bool has_low_bytes(ir_value value, unsigned size, ir_stmt user);
ir_value build_low_bytes(ir_value value, ir_type type, ir_stmt user);

/* Where to build what depends on `value` alone. */
ir_builder outside_loop_if_possible(ir_value value, ir_stmt user);

#endif
