/* Replaces a root, and the scalar code behind it, by vector statements if those cost less. */
#include "passes/lanes/roots.h"

#include "passes/operation/costs.h"
#include "passes/operation/dead.h"
#include "passes/operation/shorthand.h"
#include "plugin/ir/scalars.h"

/* The calls of sqrt will go, and errno will be set at the root. */
static bool may_delay_errno(const struct trace *trace)
{
  unsigned count, calls = 0, seen = 0;
  for (unsigned i = 0; i < trace->count; i++)
    calls += ir_stores(trace->opened[i]);
  const ir_stmt *stmt = ir_block_statements(ir_block_of(trace->root.stmt), &count);
  for (; !IR_SAME(*stmt, trace->root.stmt); stmt++) {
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

/* Gives the address of the first. */
static struct term *trace_stores(struct trace *trace, struct term **terms)
{
  const struct root *root = &trace->root;
  struct term *first = NULL;
  bool has_vector = false;
  for (unsigned i = 0; i < root->lanes; i++) {
    ir_value value = ir_operand(root->stores[i], 0);
    struct term *address = read_access(&trace->reader, root->stores[i], truth_term(true));
    terms[i] =
        bitcast_term(root->lane, term_for_memory(ir_type_of(value), trace_value(trace, value)));
    first = i ? first : address;
    if (!terms[i] || !address || address->area != first->area ||
        address->number != first->number + (int64_t)i * terms[i]->size)
      return NULL;
    has_vector |= terms[i]->has_vector;
  }
  return has_vector ? first : NULL;
}

static bool trace_root(struct trace *trace, const struct root *root, bool takes_errno,
                       struct term **terms, struct term **address)
{
  start_trace(trace, root, takes_errno);
  if (root->stores)
    return (*address = trace_stores(trace, terms)) != NULL;
  ir_value whole = ir_result(root->stmt);
  if (root->lanes == 1)
    return (terms[0] = trace_value(trace, whole)) && terms[0]->has_vector && terms[0]->count;
  unsigned working = 0;
  for (unsigned i = 0; i < root->lanes; i++) {
    terms[i] = trace_lane(trace, whole, i * ir_shape_of(root->lane).size, root->lane);
    working += terms[i] && (terms[i]->count || terms[i]->kind == TERM_LOAD) &&
               (i == 0 || terms[i] != terms[i - 1]);
  }
  return !trace->has_failed && working > 1;
}

static bool gains(const struct trace *trace, struct term *const *terms, struct plan *plan,
                  enum round round)
{
  const struct root *root = &trace->root;
  struct term *fails = trace->reader.domain_error;
  struct tally before = start_tally(), after = start_tally();
  add_to_tally(&after, plan);
  if ((!after.vector_work && !root->stores) || !suits_round(&after, round))
    return false;
  if (fails) {
    add_to_tally(&after, plan_scalar(fails));
    add_scalars_to_tally(&before, fails);
  }
  for (unsigned i = 0; i < root->lanes; i++)
    if (terms[i] && (root->stores || terms[i]->kind != TERM_LANE))
      add_scalars_to_tally(&before, terms[i]);
  if (root->stores)
    before.cost += (root->lanes - register_count(plan->type)) * COST_OPERATION;
  else if (root->lanes > 1)
    before.cost += plan_by_scalars(terms, root->lanes, root->lane)->cost;
  /* GCC's SLP vectorizer takes more liberties with lanes that do different things. */
  return after.cost + COST_OPERATION <= before.cost &&
         (!after.repeats_lanes || round == ROUND_REMAINING);
}

static void replace_stores(ir_builder at, const struct root *root, const struct term *address,
                           ir_value value)
{
  const struct area *area = address->area;
  ir_build_object_store(at, value, &area->object, build_distance(at, area), address->number,
                        area->memory);
  ir_take_place_of_stores(root->stmt);
  for (unsigned i = 0; i < root->lanes; i++)
    ir_remove(root->stores[i]);
}

bool widen_root(struct trace *trace, const struct root *root, enum round round)
{
  struct term *terms[MAX_BUNDLE] = {NULL}, *address = NULL;
  bool takes_errno = round == ROUND_WRITTEN && root->lanes > 1 && !root->stores;
  if (!trace_root(trace, root, takes_errno, terms, &address) ||
      (trace->reader.domain_error && !may_delay_errno(trace) &&
       !trace_root(trace, root, false, terms, &address)))
    return false;
  struct term *fails = trace->reader.domain_error;
  find_survivors(trace);
  start_plans(round != ROUND_EARLY);
  for (unsigned i = 0; i < root->lanes; i++)
    count_readers(terms[i]);
  count_readers(fails);
  struct plan *plan = plan_bundle(terms, root->lanes, root->lane);
  if (!gains(trace, terms, plan, round))
    return false;

  ir_stmt stmt = root->stmt;
  ir_builder at = root->lanes > 1 ? ir_before(stmt) : ir_after_definition(ir_result(stmt));
  if (root->lanes == 1)
    ir_remark(stmt, "widened the tests of lanes");
  else
    ir_remark(stmt, "widened the %s of %u lanes", root->stores ? "stores" : "code", root->lanes);
  ir_value value = build_plan(
      at, plan, root->stores ? with_lanes(root->lane, root->lanes) : ir_type_of(ir_result(stmt)));
  if (fails)
    build_domain_error(at, &trace->reader, plan_scalar(fails));
  if (root->stores)
    replace_stores(at, root, address, value);
  else
    replace_and_prune(stmt, value);
  remove_unread(trace);
  return true;
}
