/* A loop's body as a graph of scalar operations, and what is known of each across the lanes.
   A lane is one iteration. Pointers are unsigned integers here. */
#ifndef LANEWISE_WIDEN_BODY_H
#define LANEWISE_WIDEN_BODY_H

#include "passes/operation/shorthand.h"
#include "plugin/ir/objects.h"
#include "plugin/ir/region.h"

enum { MAX_STATEMENTS = 2000, MAX_NODES = 8000, MAX_BLOCKS = 400 };
enum {
  MAX_TERMS = 8,
  MAX_CHOICES = 4,
  MAX_MEMBERS = 4,
  MAX_ELEMENTS = 32,
  MIN_LANES = 4,
  MAX_LANES = 64
};

enum role {
  NODE_INVARIANT, /* made before the loop */
  NODE_PATTERN,   /* one invariant for each member, where cells stay interleaved */
  NODE_COUNTER,
  NODE_LANE, /* the index of an `omp simd` loop's private copies */
  NODE_PHI,
  NODE_OPERATION,
  NODE_CALL,
  NODE_LOAD,
  NODE_STORE,
  NODE_END, /* of a local variable's life */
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
  struct local *local;   /* that it accesses or ends */
  ir_value source, step; /* an invariant; or a counter's first value, and its step */
  unsigned part, parts;  /* which lane it is of the source's vector, and of how many; else 0 */
  bool sets_errno, has_effects;
  bool is_vector;             /* even if its operands are uniform */
  bool is_unfused;            /* a product that GCC would not fuse with a sum */
  struct node *first_sibling; /* where cells stay interleaved, its like for member 0 */
  unsigned member;
  struct node *chosen_by; /* the select that alone reads it */

  enum variation variation;
  int64_t stride;
  bool is_guarded; /* it is linear only if no lane wraps or is clamped, which a test must show */
  unsigned likely; /* a bit for each input of a PHI, or operand of a select, that makes it linear */
  bool spans_row;  /* it is invariant, or linear from the first iteration to the last */
  bool may_be_hoisted;
  bool is_narrowed; /* it reads a value of 64 bits, which the row is tested to keep within 31 */
  bool is_live;
  bool escapes; /* something after its block reads it */
  /* Blocks in which all lanes of a float raise the invalid exception: for a signalling NaN, and for
     any NaN. */
  const struct block *computed_in, *ordered_in;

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
  FORM_CELLS, /* consecutive cells of up to MAX_MEMBERS elements */
  FORM_REVERSED,
  FORM_STRIDED, /* any other constant stride */
  FORM_GUARDED, /* consecutive if a test says so, and otherwise a gather */
  FORM_GATHER,  /* or a scatter */
  FORM_LOCAL,
};

/* An array or a struct that lives for one iteration. Each of its elements becomes a vector. */
struct local {
  struct ir_object object;
  unsigned element_size;
  ir_value frame;
  struct local *next;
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
  struct term index;   /* a gather's only varying term, if it has one; without an extension */
  unsigned period;     /* if not 0, the lanes that are likely to share each consecutive element */
  struct node *increment; /* what a store to a local variable adds to the element */
  struct node *quotient,
      *addend;   /* where the index is a linear value over the period, plus a uniform one or none */
  bool is_table; /* a gather from an array that a few registers hold */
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
  struct block *dominator;
  struct block *twin; /* an earlier block that the same lanes pass */
  /* For a header. A loop's blocks are adjacent, and each follows those that lead to it. */
  struct block *outer, *end;
  struct edge *entry, *latch;
  bool diverges; /* lanes may leave at different times */
  struct tally *tallies;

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
  struct local *locals;
  bool stays_interleaved; /* all members of its cells are treated alike */
  bool tests_errno;       /* a call that may have failed leaves the rest to the scalar loop */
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

static inline bool dominates(const struct block *first, const struct block *second)
{
  while (second > first)
    second = second->dominator;
  return second == first;
}

static inline struct input *input_by(const struct node *phi, const struct edge *edge)
{
  struct input *input = phi->inputs;
  while (input->edge != edge)
    input++;
  return input;
}

/* Does every iteration pass it? */
static inline bool always_runs(const struct block *block)
{
  while (block->twin)
    block = block->twin;
  return !block->dominator;
}

/* Does it run only when it has a live lane? */
static inline bool has_lane(const struct block *block)
{
  return block->is_skipped || block->party == block->loop->party;
}

static inline bool is_operation(const struct node *node, enum ir_op op)
{
  return (node->role == NODE_OPERATION || node->role == NODE_CALL) && node->op == op;
}

static inline bool is_extension(const struct node *node)
{
  return is_operation(node, IR_CONVERT) && is_integer(node->shape) &&
         is_integer(node->operands[0]->shape) && node->operands[0]->shape.size < node->shape.size;
}

static inline struct node *without_extension(struct node *node)
{
  return is_extension(node) ? node->operands[0] : node;
}

static inline bool is_constant(const struct node *node)
{
  return node->role == NODE_INVARIANT && ir_is_constant(node->source);
}

static inline int64_t constant_of(const struct node *node)
{
  return ir_constant_lane(node->source, 0);
}

/* The edge before it on the way from the dominator of `join`; null at the start of that way, and
   where there are several. */
static inline struct edge *edge_before(const struct edge *edge, const struct block *join)
{
  return edge->from != join->dominator && edge->from->entry_count == 1 ? edge->from->entries[0]
                                                                       : NULL;
}

/* Of an operation that has one operand which is not uniform. */
static inline struct node *stepping_operand(const struct node *node)
{
  return node->operands[node->count == 2 && node->operands[0]->variation == UNIFORM];
}

static inline bool is_row_invariant(const struct node *node)
{
  return node->role == NODE_INVARIANT || (node->spans_row && node->variation == UNIFORM);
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
void simplify_nodes(struct body *body);
bool match_locals(struct body *body);
void find_variation(struct body *body);
bool plan_accesses(struct body *body);
bool plan_order(struct body *body);
bool choose_lanes(struct body *body);

/* For a body whose live nodes are known. */
void match_members(struct body *body);
bool same_terms(const struct access *a, const struct access *b);
bool same_value(struct node *a, struct node *b);
/* If a PHI's inputs are constants, or cut from one type of 4 bytes, a value of that type. */
const struct node *unnarrowed_input(const struct node *phi);
/* Can scalars tell that a condition has this value in all lanes? */
bool is_edge_test(const struct node *test, bool value);
/* Does an edge take lanes out of a loop at different times? */
bool leaves_diverging_loop(const struct edge *edge);
/* Both for an access whose terms are known. The first returns an obstacle, or null. */
const char *plan_local_access(struct node *node);
void plan_gather(const struct body *body, struct node *node);
/* The size of each register that holds a gather's table, or 0 if there are too many. */
unsigned table_register_size(const struct body *body, const struct node *node, unsigned lanes);
/* Does the call run once for each live lane? */
bool runs_by_lanes(const struct node *node);
/* Is the vector loop better than the scalar one? Also decides which blocks are skipped. */
bool widening_pays(const struct body *body);
/* Could it do harm if it ran for no lane? */
bool may_trap(const struct node *node);

static inline bool divides_by_variable(const struct node *node)
{
  return (is_operation(node, IR_DIV) || is_operation(node, IR_MOD)) &&
         !is_constant(node->operands[1]);
}

/* A quotient of doubles is exact enough, but raises the inexact exception. */
static inline bool divides_as_doubles(const struct node *node)
{
  return divides_by_variable(node) && node->shape.size <= 4 && !ir_float_traps() &&
         ir_floats_keep_bits() && ir_target_floats_exact();
}

#endif
