/* x86-64 keeps a pair of floats in half a register. Up to GCC 13 it computes on the whole register,
   so whatever is in the other half can raise an exception. A pair that is cut from a wider vector
   has that vector's lanes there. So it is cleared before an operation that can raise one.
   Test: regress/half-register-raises-nothing.c. */
#include "plugin/workarounds/workarounds.h"

#include "passes/analysis/values.h"
#include "passes/analysis/wanted.h"
#include "plugin/ir/expansion.h"

enum { PAIR_SIZE = 8 };

static bool is_pair(ir_value value)
{
  return shape_of(value).is_vector && shape_of(value).lanes == 2 &&
         shape_of(value).size == PAIR_SIZE;
}

static bool traps_on_spare_lanes(ir_stmt stmt)
{
  return ir_is_lanewise(ir_opcode(stmt)) && is_pair(ir_result(stmt)) &&
         is_pair(ir_operand(stmt, 0)) && lanes_may_trap(stmt);
}

/* The values whose registers may hold lanes of a wider vector beside their own. */
struct search {
  bool *has_stale_lanes; /* by ir_id */
  ir_value *found;
  unsigned count;
};

static void follow_uses(struct search *search, ir_value value)
{
  unsigned count;
  const ir_stmt *users = ir_users(value, &count);
  for (const ir_stmt *user = users; user < users + count; user++) {
    ir_value result = ir_result(*user);
    if (!IR_EXISTS(result) || search->has_stale_lanes[ir_id(result)] ||
        shape_of(result).size > PAIR_SIZE || ir_opcode(*user) == IR_LOAD ||
        traps_on_spare_lanes(*user))
      continue;
    search->has_stale_lanes[ir_id(result)] = true;
    search->found[search->count++] = result;
  }
}

static void clear_before_traps(ir_value pair)
{
  unsigned count;
  const ir_stmt *users = ir_users(pair, &count);
  ir_value cleared = {NULL};
  for (const ir_stmt *user = users; user < users + count; user++) {
    if (!traps_on_spare_lanes(*user))
      continue;
    if (!IR_EXISTS(cleared))
      cleared = ir_build_cleared_pair(ir_after_definition(pair), pair);
    ir_replace_operand(*user, pair, cleared);
  }
}

static void clear_spare_lanes(void)
{
  if (!ir_has_vectors() || !ir_target_traps_on_spare_lanes(type_of_lanes(IR_FLOAT, 4, PAIR_SIZE)))
    return;
  unsigned count;
  const ir_stmt *statements = ir_statements(&count);
  bool has_trap = false;
  for (unsigned i = 0; i < count && !has_trap; i++)
    has_trap = traps_on_spare_lanes(statements[i]);
  if (!has_trap)
    return;

  struct search search = {IR_NEW(bool, ir_id_limit()), IR_NEW(ir_value, ir_id_limit()), 0};
  for (unsigned id = 1; id < ir_id_limit(); id++) {
    ir_value value = ir_value_with_id(id);
    if (IR_EXISTS(value) && shape_of(value).size > PAIR_SIZE)
      follow_uses(&search, value);
  }
  for (unsigned i = 0; i < search.count; i++)
    follow_uses(&search, search.found[i]);
  for (unsigned i = 0; i < search.count; i++)
    if (is_pair(search.found[i]))
      clear_before_traps(search.found[i]);
}

const struct workaround spare_float_lanes = {GCC_OLDEST, 13, clear_spare_lanes};
