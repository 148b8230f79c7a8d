/* A loop's body as a graph of scalar operations, and what is known of each across the lanes.
   A lane is one iteration. Pointers are unsigned integers here. */
#ifndef LANEWISE_WIDEN_BODY_H
#define LANEWISE_WIDEN_BODY_H

#include "passes/operation/shorthand.h"
#include "plugin/ir/region.h"

enum { MAX_STATEMENTS = 2000, MAX_BLOCKS = 400, MAX_TERMS = 8, MAX_MEMBERS = 4, MIN_LANES = 4 };

enum role {
  NODE_INVARIANT, /* made before the loop */
  NODE_COUNTER,
  NODE_LANE, /* the index of an `omp simd` loop's private copies */
  NODE_PHI,
  NODE_OPERATION,
  NODE_CALL,
  NODE_LOAD,
  NODE_STORE,
};

enum variation {
  UNIFORM, /* the same in all live lanes */
  LINEAR,  /* each lane has `stride` more than the one before */
  VARYING,
};

/* A value of the new code. If a branch skips the code that makes it, it is zero afterwards. */
struct slot {
  ir_value value;
  unsigned merged_in; /* the last branch that it has left */
};

/* The lanes that get somewhere: those of `lanes`, provided that `when` holds. None stands for all
   lanes, and for always. */
struct reach {
  struct slot when, lanes;
};

/* What a PHI gets by one edge. */
struct input {
  struct node *node;
  struct edge *edge;
  struct slot kept; /* what each lane had when it left an inner loop */
};

struct node {
  enum role role;
  enum ir_op op;
  ir_stmt stmt;
  ir_type type; /* of the result, or of what is stored */
  struct ir_shape shape;
  struct block *block;
  struct node *next; /* in its block */
  unsigned count;
  struct node *operands[IR_MAX_ARGUMENTS];
  struct input *inputs;
  struct access *access;
  ir_value source; /* an invariant, or a counter's first value */
  int64_t step;    /* a counter's */
  bool sets_errno;

  enum variation variation;
  int64_t stride;
  bool is_guarded;  /* it is linear only if no lane wraps or is clamped, which a test must show */
  bool spans_row;   /* it is invariant, or linear from the first iteration to the last */
  bool is_narrowed; /* a conversion from 64 bits, of which the row is tested to need only 32 */
  bool is_live;
  bool escapes; /* something after its block reads it */

  struct slot scalar; /* if uniform; if linear, the first lane */
  struct slot vector, guard;
  ir_value in_first_iteration;
};

struct term {
  struct node *node;
  int64_t scale;
};

enum access_form {
  FORM_UNIFORM,
  FORM_CELLS,   /* consecutive cells of up to MAX_MEMBERS elements */
  FORM_STRIDED, /* any other constant stride */
  FORM_GUARDED, /* consecutive if a test says so, and otherwise a gather */
  FORM_GATHER,
};

struct access {
  struct ir_address address;
  struct node *base, *sum; /* the address's pointer, and all of it */
  struct term terms[MAX_TERMS];
  unsigned term_count;
  int64_t offset, stride;
  enum access_form form;
  bool spans_row;
  bool is_tested_late; /* where it reads is known only when it does */
  struct node *index;  /* a gather's, if one value counts its elements */
  /* Neighbours in a cell are accessed as one, by their leader, whose offset is the lowest. */
  struct node *leader, *members[MAX_MEMBERS];
  unsigned extent; /* bytes from the first member to the end of the last */
};

/* Blocks and edges with the same `party` have the same lanes, though perhaps not at the same time.
   Party 0 is all lanes. */
struct edge {
  struct block *from, *to;
  unsigned phi_operand;
  struct node *condition; /* null if it is the only way */
  bool is_negated;
  unsigned party;
  struct reach reach;
};

struct block {
  const struct ir_region_block *source;
  struct node *first, *last;
  struct edge *exits, **entries;
  unsigned exit_count, entry_count;
  struct block *loop; /* the header of its innermost loop; a header's is itself */
  struct block *twin; /* an earlier block that the same lanes pass */
  /* For a header. A loop's blocks are adjacent, and each follows those that lead to it. */
  struct block *outer, *end;
  struct edge *entry, *latch;
  bool diverges; /* lanes may leave at different times */

  unsigned party;
  bool is_skipped; /* when it has no lane */
  struct reach reach;
};

struct body {
  const struct ir_region *region;
  struct block *blocks;
  struct edge *edges;
  unsigned block_count, edge_count;
  struct node **results;
  struct node **accesses; /* in order, and only the leaders */
  unsigned access_count;
  ir_type address_type;
  unsigned register_size, lanes, mask_size;
  ir_value count;
};

#define FOR_EACH_BLOCK(each, body)                                                                 \
  for (struct block * (each) = (body)->blocks; (each) < (body)->blocks + (body)->block_count;      \
       (each)++)
#define FOR_EACH_NODE(each, block)                                                                 \
  for (struct node * (each) = (block)->first; (each); (each) = (each)->next)

static inline bool is_in_loop(const struct block *block, const struct block *header)
{
  return header <= block && block <= header->end;
}

static inline bool leaves_loop(const struct edge *edge, const struct block *header)
{
  return is_in_loop(edge->from, header) && !is_in_loop(edge->to, header);
}

static inline bool is_constant(const struct node *node)
{
  return node->role == NODE_INVARIANT && ir_is_constant(node->source);
}

static inline int64_t constant_of(const struct node *node)
{
  return ir_constant_lane(node->source, 0);
}

static inline bool is_exactly_linear(const struct node *node)
{
  return node->variation == LINEAR && !node->is_guarded;
}

static inline bool involves_floats(const struct node *node)
{
  return node->shape.kind == IR_FLOAT || (node->count && node->operands[0]->shape.kind == IR_FLOAT);
}

static inline int64_t magnitude(int64_t number) { return number < 0 ? -number : number; }

/* Says why the loop stays scalar, and returns false. */
bool decline(const struct body *body, ir_stmt stmt, const char *reason);

/* The steps of the analysis, in order. Each that can declines what it is unsure of. */
bool order_blocks(struct body *body);
bool read_nodes(struct body *body);
void find_variation(struct body *body);
bool plan_accesses(struct body *body);
bool choose_lanes(struct body *body);

/* Does an edge take lanes out of a loop at different times? */
bool leaves_diverging_loop(const struct edge *edge);
/* Is this the type and operation for which build_operation_on_lanes has vector code? */
bool has_vector_function(const struct body *body, enum ir_op op, ir_type lane);
/* Does the target have one instruction for it? */
bool has_instruction_for(const struct body *body, enum ir_op op, ir_type lane);
/* Does the operation or call run once for each live lane? */
bool runs_by_lanes(const struct body *body, const struct node *node);

#endif
