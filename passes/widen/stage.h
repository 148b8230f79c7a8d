/* Writing the vector code. A stage is one loop, which does `lanes` iterations at a time.

   A boolean's vector is a mask: signed integers of the body's mask_size, each 0 or -1. */
#ifndef LANEWISE_WIDEN_STAGE_H
#define LANEWISE_WIDEN_STAGE_H

#include "passes/operation/build.h"
#include "passes/widen/floats.h"
#include "plugin/ir/control.h"

/* Bytes of memory. */
struct span {
  ir_value start, size;
};

/* Lane i's address is `base + index[i] * scale`. */
struct places {
  ir_value base, index;
  int64_t scale;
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
/* For an invariant, or a counter's first value. */
ir_value source_of(ir_builder at, const struct node *node);
/* The address of a copy in the frame. */
ir_value spilled(const struct stage *stage, ir_value vector);
/* For a uniform node, or a linear one's first lane. */
ir_value scalar_of(const struct stage *stage, struct node *node);
ir_value vector_of(const struct stage *stage, struct node *node);
ir_value broadcast(const struct stage *stage, ir_builder at, ir_value scalar);
/* One lane of a node's vector, as a `type` that the original code has for it. */
ir_value original_lane(const struct stage *stage, struct node *node, unsigned lane, ir_type type);
/* Scalar booleans or masks, of which none is true. */
ir_value both(ir_builder at, ir_value a, ir_value b);
/* The bits of both, in the type of `a`. */
ir_value united(ir_builder at, ir_value a, ir_value b);
/* A mask with the lane size of `data`. */
ir_value mask_for(ir_builder at, ir_value mask, ir_type data);
ir_value compare(const struct stage *stage, enum ir_op op, ir_value a, ir_value b);
ir_value blend(const struct stage *stage, ir_value mask, ir_value if_true, ir_value if_false);
/* Zero where the mask, if there is one, is off. */
ir_value keep_lanes(const struct stage *stage, ir_value mask, ir_value vector);
ir_value any_lane(const struct stage *stage, ir_value mask);
ir_value any_sign(const struct stage *stage, ir_value vector);
/* Sets a slot that is read after the branch that may be around this code. */
void write_slot(struct stage *stage, struct slot *slot, ir_value value);
void define(struct stage *stage, const struct node *node, struct slot *slot, ir_value value);

/* ---- linear.c ---- */

ir_value counter_after(ir_builder at, const struct node *counter, ir_value iterations);
/* A linear operation's first lane, from its operands'. Adds to `guard` what must hold for it to be
   linear over `steps` more lanes. */
ir_value build_first_lane(ir_builder at, const struct node *node, const ir_value *operands,
                          ir_value steps, ir_value *guard);

/* None if the node needs none. */
ir_value guard_of_node(const struct node *node);
/* For a linear node. Adds to `guard` that it is linear, and that no lane wraps. */
ir_value last_lane_of(const struct stage *stage, struct node *node, ir_value *guard);
/* The first lane and the guard of a PHI or a select that is linear. */
void build_linear_choice(struct stage *stage, struct node *node);

/* For the operand of a node that is_narrowed, and for such a node that compares. */
ir_value narrow_lanes_of(const struct stage *stage, const struct node *node);
ir_value build_narrow_comparison(const struct stage *stage, const struct node *node);

/* ---- arithmetic.c, floats.c, calls.c ---- */

/* An operation on scalars or on vectors, in which no signed integer overflows. */
ir_value build_wrapping(ir_builder at, enum ir_op op, ir_type type, const ir_value *operands);
void build_operation_node(struct stage *stage, struct node *node);
ir_value build_float_operation(const struct stage *stage, const struct node *node);
ir_value build_call(const struct stage *stage, const struct node *node, const ir_value *arguments);
ir_value build_vector_call(struct stage *stage, const struct node *node);
/* Quiet NaNs where the mask, if there is one, is off. */
ir_value with_nans(const struct stage *stage, ir_value live, ir_value vector);

/* ---- overlap.c ---- */

/* Builds the tests of a whole row, and returns whether it passes them. */
ir_value test_row(struct stage *stage);
/* For an access that spans the row, after test_row. */
ir_value first_address(ir_builder at, const struct body *body, const struct access *access);
struct span span_of_lanes(const struct stage *stage, const struct access *access, ir_value address);
/* These go back to the scalar loop if a load may read what the row stores. */
void test_load(const struct stage *stage, const struct access *access, struct span read);
void test_gather(const struct stage *stage, const struct access *access,
                 const struct places *places);

/* ---- memory.c, gather.c, locals.c ---- */

struct ir_memory memory_of(const struct node *node);
ir_value as_pointer(const struct stage *stage, ir_value address);
/* The first lane's address, or only its uniform terms. */
ir_value sum_of_terms(const struct stage *stage, const struct access *access, bool only_uniform);
/* `value` is what is stored, or else gives a load's type. `mask` and `index` may be none, and so
   may `address` if the index holds whole addresses. */
ir_value build_masked(const struct stage *stage, const struct node *node, ir_value mask,
                      ir_value address, ir_value value, ir_value index);
/* Lane i of the result is lane `picks[i] % lanes` of `sources[picks[i] / lanes]`. */
ir_value pick_lanes(const struct stage *stage, const ir_value *sources, unsigned count,
                    const unsigned *picks);
/* From `width` vectors, which hold cells of that many elements. A member may be null. */
void define_members(struct stage *stage, struct node *const *members, const ir_value *parts,
                    unsigned width);
void build_access_node(struct stage *stage, struct node *node);
void build_gather(struct stage *stage, struct node *node);
void allocate_locals(const struct stage *stage);
void build_local_access(struct stage *stage, struct node *node);

/* ---- flow.c, joins.c, loops.c ---- */

/* Code that runs only if a condition, which may be none, holds. */
struct scope {
  bool is_open;
  struct ir_branch branch;
  ir_builder outside;
  unsigned first_written;
};

struct scope open_scope(struct stage *stage, ir_value condition);
void close_scope(struct stage *stage, const struct scope *scope);
/* Both halves as one mask. */
ir_value mask_of_reach(const struct stage *stage, const struct reach *reach);
/* A scalar boolean, or none for true. */
ir_value is_reached(const struct stage *stage, const struct reach *reach, bool asks_for_lane);
ir_value input_value(const struct stage *stage, const struct node *phi, const struct input *input);
struct slot *slot_of_phi(struct node *phi);
bool entries_have_one_party(const struct block *block);
void build_join(struct stage *stage, struct node *phi);
/* One iteration of a loop. */
void build_blocks(struct stage *stage, struct block *header);
void build_inner_loop(struct stage *stage, struct block *header);
/* After the exits of any block have their reach. */
void branch_on_leaving(struct stage *stage, struct block *block);
void build_body(struct stage *stage);

#endif
