/* Reading statements into nodes. A small vector of the source has one node, a part, for each lane.
 */
#ifndef LANEWISE_WIDEN_READER_H
#define LANEWISE_WIDEN_READER_H

#include "passes/widen/body.h"
#include "plugin/ir/body.h"

enum { MAX_PARTS = 8 };

struct reader {
  struct body *body;
  struct node ***by_id;
  struct block *block;
  ir_stmt stmt;
  unsigned part, parts; /* of the statement; both 0 for a scalar one */
  unsigned count;       /* of nodes */
  const char *obstacle;
};

static inline bool is_small_vector(ir_type type)
{
  struct ir_shape shape = ir_shape_of(type);
  return shape.is_vector && shape.kind != IR_UNKNOWN && shape.lanes <= MAX_PARTS;
}

static inline unsigned part_count(ir_type type)
{
  return is_small_vector(type) ? ir_shape_of(type).lanes : 1;
}

static inline ir_type part_type(ir_type type)
{
  if (!is_small_vector(type))
    return type;
  return ir_shape_of(type).kind == IR_TRUTH ? ir_truth_type(unsigned_type(4)) : ir_lane_type(type);
}

/* ---- nodes.c. After a refusal, these still give some node. ---- */

void refuse(struct reader *reader, const char *reason);
struct node **parts_of(struct reader *reader, ir_value value);
struct node *operand_for(struct reader *reader, ir_value value);
struct node *number(struct reader *reader, ir_type type, int64_t bits);
struct node *pair(struct reader *reader, enum ir_op op, struct node *a, struct node *b);
struct node *converted(struct reader *reader, ir_type type, struct node *node);
struct node *reinterpreted(struct reader *reader, ir_type type, struct node *node);
struct node *selected(struct reader *reader, struct node *test, struct node *if_true,
                      struct node *if_false);
/* Null if the statement holds no comparison. */
struct node *read_comparison(struct reader *reader);

/* ---- branches.c, parts.c ---- */

void read_branch(struct reader *reader);
/* Does it only move the bytes of vectors? */
bool moves_parts(ir_stmt stmt);
bool read_moves(struct reader *reader, struct node **result);

#endif
