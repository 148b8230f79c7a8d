/* Writing the vector code. A stage is one loop, which does `lanes` iterations at a time.

   A boolean's vector is a mask: signed integers of the body's mask_size, each 0 or -1. */
#ifndef LANEWISE_WIDEN_STAGE_H
#define LANEWISE_WIDEN_STAGE_H

#include "passes/widen/body.h"
#include "plugin/ir/control.h"

/* Bytes of memory. */
struct span {
  ir_value start, size;
};

struct stage {
  struct body *body;
  const struct ir_detour *detour;
  unsigned lanes;
  ir_builder at;
  ir_builder before;   /* the stage's loop */
  ir_value done;       /* iterations before the first lane's */
  ir_value live;       /* the mask of the block being written; none for all lanes */
  struct span *stored; /* by the whole row */
  unsigned stored_count;
  struct slot **written; /* the slots that the open branches must merge */
  unsigned written_count, written_room, branches;
};

/* ---- values.c ---- */

ir_type lanes_type(const struct stage *stage, ir_type scalar);
ir_type mask_type(const struct stage *stage);
/* The same number as another scalar type, or from a pointer. */
ir_value as_scalar(ir_builder at, ir_type type, ir_value value);
/* For a uniform node, or a linear one's first lane. */
ir_value scalar_of(const struct stage *stage, struct node *node);
ir_value vector_of(const struct stage *stage, struct node *node);
ir_value broadcast(const struct stage *stage, ir_builder at, ir_value scalar);
/* One lane of a node's vector, as a `type` that the original code has for it. */
ir_value original_lane(const struct stage *stage, struct node *node, unsigned lane, ir_type type);
/* Scalar booleans or masks, of which none is true. */
ir_value both(ir_builder at, ir_value a, ir_value b);
ir_value inverted(ir_builder at, ir_value value);
/* A mask with the lane size of `data`. */
ir_value mask_for(ir_builder at, ir_value mask, ir_type data);
ir_value compare(const struct stage *stage, enum ir_op op, ir_value a, ir_value b);
ir_value blend(const struct stage *stage, ir_value mask, ir_value if_true, ir_value if_false);
/* Zero where the mask, if there is one, is off. */
ir_value keep_lanes(const struct stage *stage, ir_value mask, ir_value vector);
ir_value any_lane(const struct stage *stage, ir_value mask);
/* Sets a slot that is read after the branch that may be around this code. */
void write_slot(struct stage *stage, struct slot *slot, ir_value value);
void define(struct stage *stage, const struct node *node, struct slot *slot, ir_value value);

/* ---- linear.c ---- */

ir_value counter_after(ir_builder at, const struct node *counter, ir_value iterations);
/* A linear operation's first lane, from its operands'. Adds to `guard` what must hold for it to be
   linear over `steps` more lanes. */
ir_value build_first_lane(ir_builder at, const struct node *node, const ir_value *operands,
                          ir_value steps, ir_value *guard);

/* ---- arithmetic.c, floats.c, calls.c ---- */

/* An operation on scalars or on vectors, in which no signed integer overflows. */
ir_value build_wrapping(ir_builder at, enum ir_op op, ir_type type, const ir_value *operands);
void build_operation_node(struct stage *stage, struct node *node);
ir_value build_float_operation(const struct stage *stage, const struct node *node);
ir_value build_call(const struct stage *stage, const struct node *node, const ir_value *arguments);
ir_value build_by_lanes(struct stage *stage, const struct node *node);

/* ---- overlap.c ---- */

/* Builds the tests of a whole row, and returns whether it passes them. */
ir_value test_row(struct stage *stage);
/* For an access that spans the row, after test_row. */
ir_value first_address(ir_builder at, const struct body *body, const struct access *access);
/* These go back to the scalar loop if a load may read what the row stores. */
void test_load(const struct stage *stage, const struct access *access, ir_value address);
void test_gather(const struct stage *stage, const struct access *access, ir_value base,
                 ir_value index);

/* ---- memory.c, flow.c ---- */

void build_access_node(struct stage *stage, struct node *node);
void build_body(struct stage *stage);

#endif
