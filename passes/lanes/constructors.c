/* Finds the vectors that are put together from scalars, by a constructor or by inserts; and the
   scalars that branches choose by testing lanes. */
#include "passes/lanes/roots.h"

#include "passes/operation/shorthand.h"

enum { MIN_TESTS = 2 };

/* Is it a part of a larger root? */
static bool is_continued(ir_value vector)
{
  unsigned count;
  const ir_stmt *users = ir_use_count(vector, 2) == 1 ? ir_users(vector, &count) : NULL;
  if (!users || !ir_same_loop(users[0], ir_definition(vector)))
    return false;
  enum ir_op op = ir_opcode(users[0]);
  ir_value next = ir_result(users[0]);
  return (op == IR_INSERT && IR_SAME(ir_operand(users[0], 0), vector)) ||
         (op == IR_BITCAST && shape_of(next).is_vector && is_continued(next));
}

/* The type of the scalars that go into the vector, or none. */
static ir_type lane_of_root(ir_stmt stmt, unsigned depth)
{
  enum ir_op op = ir_opcode(stmt);
  if (op == IR_BITCAST && depth && shape_of(ir_operand(stmt, 0)).is_vector)
    op = IR_CONSTRUCT;
  for (unsigned i = op == IR_INSERT;
       (op == IR_INSERT || op == IR_CONSTRUCT) && i < ir_operand_count(stmt); i++) {
    ir_value part = ir_operand(stmt, i);
    if (!IR_EXISTS(ir_definition(part)) || !is_number(shape_of(part)))
      continue;
    ir_type inner = depth < 6 ? lane_of_root(ir_definition(part), depth + 1) : (ir_type){NULL};
    return IR_EXISTS(inner) || shape_of(part).is_vector ? inner : term_type(ir_type_of(part));
  }
  return op == IR_INSERT && IR_EXISTS(ir_definition(ir_operand(stmt, 0))) && depth < MAX_BUNDLE
             ? lane_of_root(ir_definition(ir_operand(stmt, 0)), depth + 1)
             : (ir_type){NULL};
}

static bool chooses_by_tests(ir_stmt stmt)
{
  if (ir_opcode(stmt) != IR_PHI || shape_of(ir_result(stmt)).is_vector ||
      shape_of(ir_result(stmt)).kind == IR_POINTER)
    return false;
  unsigned tests = 0;
  ir_block join = ir_block_of(stmt);
  for (unsigned i = 0; i < ir_operand_count(stmt); i++) {
    unsigned number = ir_block_number(ir_predecessor(join, i));
    if (!number || number >= ir_block_number(join))
      return false;
    for (ir_block block = ir_predecessor(join, i);
         !IR_SAME(block, ir_dominator(join)) && tests < MIN_TESTS; block = ir_dominator(block))
      tests += IR_EXISTS(ir_successors_of(block).branch);
  }
  return tests >= MIN_TESTS;
}

void widen_constructors(struct trace *trace, const ir_stmt *statements, unsigned count,
                        enum round round)
{
  /* The outermost constructor comes last. */
  while (count-- > 0) {
    struct root root = {.stmt = statements[count]};
    if (ir_is_removed(root.stmt))
      continue;
    root.lane = lane_of_root(root.stmt, 0);
    if (round == ROUND_WRITTEN && chooses_by_tests(root.stmt))
      root.lane = term_type(ir_type_of(ir_result(root.stmt)));
    else if (!IR_EXISTS(root.lane) || is_continued(ir_result(root.stmt)))
      continue;
    struct ir_shape shape = shape_of(ir_result(root.stmt));
    root.lanes = shape.size / ir_shape_of(root.lane).size;
    if (root.lanes > MAX_BUNDLE || shape.size > BYTE_MAP_MAX_SIZE ||
        (shape.is_vector && root.lanes < 2))
      continue;
    void *start = ir_allocate(1, 1);
    widen_root(trace, &root, round);
    ir_free_from(start);
  }
}
