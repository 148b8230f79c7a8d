/* Replaces a vector that is put together from scalars, by a constructor or by inserts; and a
   scalar that branches choose by testing lanes. */
#include "passes/lanes/roots.h"

#include "passes/lanes/trace.h"
#include "passes/operation/dead.h"
#include "passes/operation/shorthand.h"
#include "plugin/ir/scalars.h"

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
    if (!shape_of(part).is_vector)
      return term_type(ir_type_of(part));
    if (depth < 4)
      return lane_of_root(ir_definition(part), depth + 1);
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

/* The calls of sqrt will go, and errno will be set at the root. */
static bool may_delay_errno(const struct trace *trace)
{
  unsigned count, calls = 0, seen = 0;
  for (unsigned i = 0; i < trace->count; i++)
    calls += ir_stores(trace->opened[i]);
  const ir_stmt *stmt = ir_block_statements(ir_block_of(trace->root), &count);
  for (; !IR_SAME(*stmt, trace->root); stmt++) {
    bool is_traced = false;
    for (unsigned i = 0; ir_stores(*stmt) && i < trace->count; i++)
      is_traced |= IR_SAME(*stmt, trace->opened[i]);
    enum ir_op op = ir_opcode(*stmt);
    if (seen && !is_traced &&
        (op == IR_OPAQUE ||
         ((op == IR_LOAD || op == IR_STORE) && ir_call_may_change(trace->reader.root_call, *stmt))))
      return false;
    seen += is_traced;
  }
  return seen == calls;
}

static void remove_unread(const struct trace *trace)
{
  for (unsigned i = trace->count; i-- > 0;) {
    ir_stmt stmt = trace->opened[i];
    if (!ir_is_removed(stmt) && ir_use_count(ir_result(stmt), 1) == 0)
      ir_remove(stmt);
  }
}

static bool trace_lanes(struct trace *trace, struct term **terms, unsigned lanes, ir_type lane)
{
  ir_value whole = ir_result(trace->root);
  unsigned working = 0;
  if (lanes == 1)
    return (terms[0] = trace_value(trace, whole)) && terms[0]->has_lanes && terms[0]->count;
  for (unsigned i = 0; i < lanes; i++) {
    terms[i] = trace_lane(trace, whole, i * ir_shape_of(lane).size, lane);
    working += terms[i] && (terms[i]->count || terms[i]->kind == TERM_LOAD) &&
               (i == 0 || terms[i] != terms[i - 1]);
  }
  return !trace->has_failed && working > 1;
}

static void widen_root(struct trace *trace, ir_stmt root, ir_type lane, enum round round)
{
  ir_type type = ir_type_of(ir_result(root));
  struct ir_shape shape = ir_shape_of(type);
  unsigned lanes = shape.size / ir_shape_of(lane).size;
  struct term *terms[MAX_BUNDLE];
  if (lanes > MAX_BUNDLE || shape.size > BYTE_MAP_MAX_SIZE || (shape.is_vector && lanes < 2))
    return;
  start_trace(trace, root, round == ROUND_WRITTEN && shape.is_vector);
  if (!trace_lanes(trace, terms, lanes, lane))
    return;
  if (trace->reader.domain_error && !may_delay_errno(trace)) {
    start_trace(trace, root, false);
    if (!trace_lanes(trace, terms, lanes, lane))
      return;
  }
  struct term *fails = trace->reader.domain_error;
  find_survivors(trace);
  start_plans();
  for (unsigned i = 0; i < lanes; i++)
    count_readers(terms[i]);
  count_readers(fails);

  struct tally before = start_tally(), after = start_tally();
  struct plan *plan = plan_bundle(terms, lanes, lane);
  add_to_tally(&after, plan);
  if (!after.vector_work)
    return;
  if (fails) {
    add_to_tally(&after, plan_scalar(fails));
    add_scalars_to_tally(&before, fails);
  }
  for (unsigned i = 0; i < lanes; i++)
    if (terms[i] && terms[i]->kind != TERM_LANE)
      add_scalars_to_tally(&before, terms[i]);
  before.cost += shape.is_vector ? plan_by_scalars(terms, lanes, lane)->cost : 0;
  /* GCC's SLP vectorizer takes more liberties with lanes that do different things. */
  if (after.cost + COST_OPERATION > before.cost ||
      (after.repeats_lanes && round != ROUND_REMAINING))
    return;

  ir_builder at = shape.is_vector ? ir_before(root) : ir_after_definition(ir_result(root));
  ir_remark(root, shape.is_vector ? "widened the code of %u lanes" : "widened the tests of lanes",
            lanes);
  ir_value value = build_plan(at, plan, type);
  if (fails)
    build_domain_error(at, &trace->reader, plan_scalar(fails));
  replace_and_prune(root, value);
  remove_unread(trace);
}

void widen_constructors(enum round round)
{
  unsigned count;
  const ir_stmt *statements = ir_statements(&count);
  struct trace trace = new_trace(ir_number_blocks());
  /* The outermost constructor comes last. */
  while (count-- > 0) {
    ir_stmt stmt = statements[count];
    if (ir_is_removed(stmt))
      continue;
    ir_type lane = lane_of_root(stmt, 0);
    if (round == ROUND_WRITTEN && chooses_by_tests(stmt))
      lane = term_type(ir_type_of(ir_result(stmt)));
    else if (!IR_EXISTS(lane) || is_continued(ir_result(stmt)))
      continue;

    void *start = ir_allocate(1, 1);
    widen_root(&trace, stmt, lane, round);
    ir_free_from(start);
  }
}
