#include "passes/rules/dying.h"

#include "passes/analysis/values.h"
#include "passes/operation/costs.h"
#include "plugin/ir/expansion.h"

enum { MAX_VALUES = 32 };

struct search {
  ir_stmt root;
  const ir_value *survivors;
  unsigned survivor_count;
  unsigned cost, count;
  struct seen {
    ir_value value;
    unsigned uses_left;
  } seen[MAX_VALUES];
};

static unsigned situation_of(ir_value value)
{
  if (ir_use_count(value, 2) != 1)
    return 0;
  unsigned count;
  ir_stmt user = *ir_users(value, &count);
  enum ir_op op = ir_opcode(user);
  if (op == IR_BITCAST)
    return situation_of(ir_result(user));
  /* A mask is no use of a condition. */
  if (op == IR_SELECT && ir_is_constant(ir_operand(user, 1)) && statement_cost(user, 0) == 0)
    return AS_MASK;
  return op == IR_OPAQUE
             ? 0
             : situation_in(op, op == IR_SELECT && !IR_SAME(ir_operand(user, 0), value));
}

static bool survives(const struct search *search, ir_value value)
{
  value = without_bitcasts(value);
  for (unsigned i = 0; i < search->survivor_count; i++)
    if (IR_SAME(without_bitcasts(search->survivors[i]), value))
      return true;
  return false;
}

/* The value's entry, or null if there is no room for it. */
static struct seen *entry_of(struct search *search, ir_value value)
{
  for (struct seen *seen = search->seen; seen < search->seen + search->count; seen++)
    if (ir_values_match(seen->value, value))
      return seen;
  if (search->count == MAX_VALUES)
    return NULL;
  search->seen[search->count] =
      (struct seen){value, ir_id(value) ? ir_use_count(value, MAX_VALUES) : 1};
  return &search->seen[search->count++];
}

static void add(struct search *search, ir_value value)
{
  ir_stmt stmt = ir_definition(value);
  enum ir_op op = defining_op(value);
  if (op != IR_BITCAST && !ir_is_lanewise(op))
    return;
  /* Work outside the root's loop is not saved at the root's rate. */
  unsigned cost = ir_same_loop(stmt, search->root) ? statement_cost(stmt, situation_of(value)) : 0;
  search->cost += cost;
  for (unsigned i = 0; i < ir_arity(op); i++) {
    ir_value operand = ir_operand(stmt, i);
    bool is_constant = ir_is_constant(operand);
    if (!shape_of(operand).is_vector ||
        (is_constant ? !cost || (ir_is_shift(op) && i) : survives(search, operand)))
      continue;
    struct seen *seen = entry_of(search, operand);
    if (!seen || !seen->uses_left || --seen->uses_left)
      continue;
    if (is_constant)
      search->cost += constant_cost(ir_is_in_loop(search->root));
    else
      add(search, operand);
  }
}

struct dying find_dying(ir_value value, const ir_value *survivors, unsigned survivor_count)
{
  struct search search = {ir_definition(value), survivors, .survivor_count = survivor_count};
  if (IR_EXISTS(search.root))
    add(&search, value);
  bool is_complete = IR_EXISTS(search.root) && search.count < MAX_VALUES;
  for (unsigned i = 0; i < search.count; i++)
    is_complete &= search.seen[i].uses_left == 0;
  return (struct dying){search.cost, IR_EXISTS(search.root) ? situation_of(value) : 0, is_complete};
}
