/* x86-64 keeps a pair of floats in half a register. Up to GCC 13 it computes on the whole register,
   so whatever is in the other half can raise an exception. That half is cleared first, unless it is
   known to be zero, or to raise only what the function raises anyway. A function that we have not
   changed stays as GCC made it.
   Tests: regress/pair-from-wider-vector.c, pair-from-moves.c, pair-from-halves.c and
   half-register-raises-nothing.c. */
#include "plugin/workarounds/workarounds.h"

#include "passes/analysis/values.h"
#include "passes/analysis/wanted.h"
#include "plugin/ir/expansion.h"

enum { LANE_SIZE = 4, PAIR_SIZE = 8, MAX_MOVES = 4 };

static bool is_pair(ir_value value)
{
  return shape_of(value).is_vector && shape_of(value).lanes == 2 &&
         shape_of(value).size == PAIR_SIZE;
}

static bool traps_on_spare_lanes(ir_stmt stmt)
{
  bool throws = ir_throwing_opcode(stmt) != IR_OPAQUE;
  enum ir_op op = throws ? ir_throwing_opcode(stmt) : ir_opcode(stmt);
  return (ir_is_lanewise(op) || op == IR_ADD_SUB) && shape_of(ir_result(stmt)).size <= PAIR_SIZE &&
         is_pair(ir_operand(stmt, 0)) &&
         (throws ? shape_of(ir_operand(stmt, 0)).kind == IR_FLOAT : lanes_may_trap(stmt));
}

/* ---- Conversions whose spare lanes are converted anyway ---- */

/* Where `size` bytes of a vector come from, as far back as the statements only move whole lanes. */
static struct byte_map moved_from(ir_value vector, unsigned offset, unsigned size)
{
  struct byte_map map = byte_map_of(vector, offset, size), origins;
  for (unsigned depth = 0; depth < MAX_MOVES && IR_EXISTS(map.byte[0].source); depth++) {
    ir_value source = map.byte[0].source;
    if (!ir_op_is(defining_op(source), IR_IS_MOVE) ||
        !origins_of_move(ir_definition(source), &origins))
      break;
    byte_map_substitute(map, source, origins);
  }
  return map;
}

static bool converts_alike(ir_stmt conversion, ir_stmt other)
{
  return ir_opcode(other) == IR_CONVERT &&
         ir_types_match(ir_type_of(ir_result(other)), ir_type_of(ir_result(conversion))) &&
         ir_types_match(ir_type_of(ir_operand(other, 0)), ir_type_of(ir_operand(conversion, 0)));
}

/* A call between two conversions could read the exceptions, or never return. */
static bool may_stand_between(ir_stmt conversion, ir_stmt stmt)
{
  return ir_opcode(stmt) != IR_OPAQUE && IR_SAME(ir_block_of(stmt), ir_block_of(conversion));
}

static bool is_converted_nearby(const ir_stmt *statements, unsigned count, unsigned index,
                                struct byte_map lane)
{
  enum { REACH = 32 };
  ir_stmt conversion = statements[index];
  unsigned first = index;
  while (first > 0 && index - first < REACH && may_stand_between(conversion, statements[first - 1]))
    first--;
  for (unsigned i = first;
       i < count && i < index + REACH && may_stand_between(conversion, statements[i]); i++)
    for (unsigned at = 0; at < PAIR_SIZE && converts_alike(conversion, statements[i]);
         at += LANE_SIZE)
      if (byte_maps_equal(lane, moved_from(ir_operand(statements[i], 0), at, LANE_SIZE)))
        return true;
  return false;
}

/* A pair from the start of a block of 16 bytes has the rest of that block beside it, or zeros. */
static bool converts_spare_lanes_anyway(const ir_stmt *statements, unsigned count, unsigned index)
{
  ir_value pair = ir_operand(statements[index], 0);
  if (ir_opcode(statements[index]) != IR_CONVERT || defining_op(pair) != IR_EXTRACT)
    return false;
  ir_value whole = defining_operand(pair, 0);
  unsigned offset = ir_offset(ir_definition(pair));
  if (offset % BLOCK || shape_of(whole).size < BLOCK || !is_number(shape_of(whole)))
    return false;
  for (unsigned at = offset + PAIR_SIZE; at < offset + BLOCK; at += LANE_SIZE)
    if (!is_converted_nearby(statements, count, index, moved_from(whole, at, LANE_SIZE)))
      return false;
  return true;
}

/* ---- Values whose spare lanes are zero ---- */

struct spare_lanes {
  bool *is_zero;     /* by ir_id */
  bool *is_harmless; /* by the ir_id of an operation's result: its operands need no clearing */
};

/* GCC makes a constant of all ones in a whole register, and loads any other. */
static bool has_zero_spare_lanes(const struct spare_lanes *known, ir_value value)
{
  return ir_is_constant(value) ? !is_splat_of(value, -1) : known->is_zero[ir_id(value)];
}

static bool operands_have_zero_spare_lanes(const struct spare_lanes *known, ir_stmt stmt,
                                           unsigned first)
{
  for (unsigned i = first; i < ir_operand_count(stmt); i++)
    if (!has_zero_spare_lanes(known, ir_operand(stmt, i)))
      return false;
  return true;
}

/* What enters a loop is cleared outside it, which keeps that out of a chain of sums. */
static bool merges_zero_spare_lanes(const struct spare_lanes *known, ir_stmt phi)
{
  for (unsigned i = 0; i < ir_operand_count(phi); i++) {
    ir_value input = ir_operand(phi, i);
    bool can_clear = is_pair(input) && shape_of(input).kind == IR_FLOAT && ir_id(input) &&
                     ir_is_invariant(input, phi);
    if (!can_clear && !has_zero_spare_lanes(known, input))
      return false;
  }
  return true;
}

static bool leaves_zero_spare_lanes(const struct spare_lanes *known, ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  if (traps_on_spare_lanes(stmt))
    return !ir_is_comparison(op) && !known->is_harmless[ir_id(ir_result(stmt))];
  switch (op) {
  case IR_LOAD: return true;
  /* Each scalar that is loaded has zeros beside it. */
  case IR_CONSTRUCT:
    return ir_operand_count(stmt) == 2 && defining_op(ir_operand(stmt, 0)) == IR_LOAD &&
           defining_op(ir_operand(stmt, 1)) == IR_LOAD &&
           !IR_SAME(ir_operand(stmt, 0), ir_operand(stmt, 1));
  case IR_CONVERT:
    return shape_of(ir_operand(stmt, 0)).kind == IR_FLOAT && is_pair(ir_result(stmt)) &&
           shape_of(ir_operand(stmt, 0)).size == BLOCK;
  /* A choice between constants may be computed from the mask alone. */
  case IR_SELECT:
    return !(ir_is_constant(ir_operand(stmt, 1)) && ir_is_constant(ir_operand(stmt, 2))) &&
           operands_have_zero_spare_lanes(known, stmt, 1);
  case IR_PHI: return merges_zero_spare_lanes(known, stmt);
  case IR_BITCAST:
  case IR_BARRIER:
  case IR_NEG:
  case IR_ABS:
  case IR_ADD:
  case IR_SUB:
  case IR_AND:
  case IR_OR:
  case IR_XOR: return operands_have_zero_spare_lanes(known, stmt, 0);
  default: return false;
  }
}

/* GCC loads four _Float16 lanes into half a register, and leaves the rest. */
static bool may_have_zero_spare_lanes(struct ir_shape shape)
{
  return shape.size == PAIR_SIZE && shape.kind != IR_UNKNOWN &&
         (shape.kind != IR_FLOAT || shape.lane_size >= LANE_SIZE);
}

/* It starts from the hope that all are, so that a loop's total can be. */
static void find_zero_spare_lanes(struct spare_lanes *known, const ir_stmt *statements,
                                  unsigned count)
{
  for (unsigned i = 0; i < count; i++) {
    ir_value result = ir_result(statements[i]);
    if (IR_EXISTS(result) && ir_id(result))
      known->is_zero[ir_id(result)] = may_have_zero_spare_lanes(shape_of(result));
  }
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (unsigned i = 0; i < count; i++) {
      ir_value result = ir_result(statements[i]);
      if (IR_EXISTS(result) && known->is_zero[ir_id(result)] &&
          !leaves_zero_spare_lanes(known, statements[i])) {
        known->is_zero[ir_id(result)] = false;
        has_changed = true;
      }
    }
  }
}

static bool needs_zero_spare_lanes(const struct spare_lanes *known, ir_stmt user)
{
  if (ir_opcode(user) == IR_PHI)
    return known->is_zero[ir_id(ir_result(user))];
  return traps_on_spare_lanes(user) && !known->is_harmless[ir_id(ir_result(user))];
}

static void clear_before_traps(const struct spare_lanes *known, ir_value pair)
{
  unsigned count;
  const ir_stmt *users = ir_users(pair, &count);
  ir_value cleared = {NULL};
  for (const ir_stmt *user = users; user < users + count; user++) {
    if (!needs_zero_spare_lanes(known, *user))
      continue;
    if (!IR_EXISTS(cleared))
      cleared = ir_build_cleared_pair(ir_after_definition(pair), pair);
    ir_replace_operand(*user, pair, cleared);
  }
}

static void clear_spare_lanes(void)
{
  if (!ir_function_is_changed() ||
      !ir_target_traps_on_spare_lanes(type_of_lanes(IR_FLOAT, LANE_SIZE, PAIR_SIZE)))
    return;
  unsigned count, id_limit = ir_id_limit();
  const ir_stmt *statements = ir_statements(&count);
  struct spare_lanes known = {IR_NEW(bool, id_limit), IR_NEW(bool, id_limit)};
  bool has_trap = false;
  for (unsigned i = 0; i < count; i++) {
    if (!traps_on_spare_lanes(statements[i]))
      continue;
    void *scratch = IR_NEW(char, 1);
    known.is_harmless[ir_id(ir_result(statements[i]))] =
        converts_spare_lanes_anyway(statements, count, i);
    ir_free_from(scratch);
    has_trap = true;
  }
  if (!has_trap)
    return;

  find_zero_spare_lanes(&known, statements, count);
  /* A new value may take the number of one that is gone, so all are listed first. */
  ir_value *stale = IR_NEW(ir_value, id_limit);
  unsigned stale_count = 0;
  for (unsigned id = 1; id < id_limit; id++) {
    ir_value value = ir_value_with_id(id);
    if (IR_EXISTS(value) && is_pair(value) && !known.is_zero[id])
      stale[stale_count++] = value;
  }
  for (unsigned i = 0; i < stale_count; i++)
    clear_before_traps(&known, stale[i]);
}

const struct workaround spare_float_lanes = {GCC_OLDEST, 13, clear_spare_lanes};
