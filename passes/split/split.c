/* Splits vector statements into register-wide pieces, pieces of a requested width, or scalars.

     s_1 = PHI <s_0, s_3>              a_1 = PHI <a_0, a_3>      b_1 = PHI <b_0, b_3>
     v_2 = *p                    =>    x_2 = MEM[p]              y_2 = MEM[p + 16]
     s_3 = s_1 + v_2                   a_3 = a_1 + x_2           b_3 = b_1 + y_2

   Statements are split in an order that puts definitions first; PHIs get their arguments after
   that. The originals stay until the end, when any that still has a reader is joined again.

   It declines what is volatile, may throw, crosses an abnormal edge, is of variable length, or
   has more than 256 lanes. */
#include "passes/split/split.h"

#include "passes/analysis/values.h"
#include "passes/split/statements.h"
#include "passes/shuffle/assemble.h"
#include "passes/operation/dead.h"
#include "passes/operation/build.h"
#include "passes/operation/boolean.h"

static bool is_too_wide(const struct splitter *splitter, ir_value value)
{
  ir_type type = ir_type_of(value);
  return piece_lanes(splitter, type) < ir_shape_of(type).lanes;
}

static bool must_split(const struct splitter *splitter, ir_value value)
{
  ir_type type = ir_type_of(value);
  return is_forced(splitter, type) || (is_foreign_truth(type) && register_size(type)) ||
         (!ir_target_holds(data_type(type)) && is_too_wide(splitter, value));
}

static bool is_in_pieces(const struct splitter *splitter, ir_value value)
{
  const struct pieces *pieces = pieces_of(splitter, value);
  return pieces && pieces->is_replaced && (pieces->count != 1 || shape_of(value).kind == IR_TRUTH);
}

/* Is there something better for a statement that fits a register than GCC's lane-by-lane code? */
static bool improves_on_lowering(const struct splitter *splitter, ir_stmt stmt, enum ir_op op)
{
  if (ir_is_lane_operation(op))
    return !gcc_has_operation(op, ir_type_of(ir_operand(stmt, 0)), (ir_value){NULL});
  if (op != IR_PERMUTE && !ir_is_lanewise(op))
    return false;
  ir_value result = ir_result(stmt), first = ir_operand(stmt, 0);
  if (op == IR_SELECT && !shape_of(first).is_vector)
    return false;
  ir_value data = op == IR_SELECT || op == IR_CONVERT ? result : first;
  ir_type type = ir_type_of(data);
  struct ir_shape shape = ir_shape_of(type);
  if (shape.kind == IR_TRUTH || shape.lanes < 2 ||
      !register_size(with_lanes(type, BLOCK / shape.lane_size)))
    return false;

  if (op == IR_CONVERT)
    return !ir_survives_lowering(stmt);
  if (op == IR_PERMUTE)
    return ir_is_constant(ir_operand(stmt, 2)) && !ir_survives_lowering(stmt);
  ir_value count = ir_operand(stmt, telling_operand(op));
  return !operation_is_native(op, type, count) &&
         (is_too_wide(splitter, data) || operation_has_sequence(op, type, count));
}

/* With excess precision, scalar floats would not round as the vector's lanes do, and a bitcast's
   bytes would pass through registers that quiet a signalling NaN. */
static bool has_inexact_scalars(ir_stmt stmt, enum ir_op op)
{
  bool is_across = ir_op_is(op, IR_IS_ACROSS);
  if (ir_target_floats_exact() || (op != IR_BITCAST && op != IR_CONVERT && !is_across))
    return false;
  return shape_of(ir_result(stmt)).kind == IR_FLOAT &&
         (is_across || !register_size(ir_type_of(ir_result(stmt))));
}

static bool wants_split(const struct splitter *splitter, ir_stmt stmt, enum ir_op op)
{
  ir_value result = ir_result(stmt);
  bool has_vector = IR_EXISTS(result) && shape_of(result).is_vector;
  if (has_vector &&
      (must_split(splitter, result) || (op == IR_PHI && is_too_wide(splitter, result))))
    return true;
  for (unsigned i = 0, count = op == IR_PHI ? 0 : ir_operand_count(stmt); i < count; i++) {
    ir_value operand = ir_operand(stmt, i);
    if (shape_of(operand).is_vector &&
        (must_split(splitter, operand) || is_in_pieces(splitter, operand)))
      return true;
  }
  return has_vector && improves_on_lowering(splitter, stmt, op);
}

static const char *split_phi(const struct splitter *splitter, ir_stmt stmt)
{
  ir_type type = ir_type_of(ir_result(stmt));
  unsigned lanes = piece_lanes(splitter, type), count = ir_shape_of(type).lanes / lanes;
  ir_value *pieces = define_pieces(splitter, stmt, count);
  for (unsigned i = 0; i < count; i++)
    pieces[i] = ir_build_phi(stmt, with_lanes(data_type(type), lanes));
  return NULL;
}

static void connect_phi(const struct splitter *splitter, ir_stmt stmt)
{
  ir_value result = ir_result(stmt);
  const struct pieces *pieces = pieces_of(splitter, result);
  unsigned lanes = shape_of(result).lanes / pieces->count;
  for (unsigned edge = 0, edges = ir_operand_count(stmt); edge < edges; edge++) {
    ir_value operand = ir_operand(stmt, edge);
    /* Slicing a constant builds nothing, wherever it is told to. */
    ir_builder at = ir_after_definition(IR_EXISTS(ir_definition(operand)) ? operand : result);
    for (unsigned i = 0; i < pieces->count; i++)
      ir_set_phi_operand(pieces->piece[i], stmt, edge,
                         slice_of(splitter, at, operand, i * lanes, lanes));
  }
}

static const char *split_by_kind(const struct splitter *splitter, ir_stmt stmt, enum ir_op op)
{
  if (has_inexact_scalars(stmt, op))
    return "scalar floats have excess precision on this target";
  switch (op) {
  case IR_TARGET_CALL: return "it calls a builtin of the target";
  case IR_PHI: return split_phi(splitter, stmt);
  case IR_LOAD: return split_load(splitter, stmt);
  case IR_STORE: return split_store(splitter, stmt);
  case IR_PERMUTE:
    return ir_is_constant(ir_operand(stmt, 2)) ? split_move(splitter, stmt)
                                               : split_variable_permute(splitter, stmt);
  default:
    if (ir_op_is(op, IR_IS_MOVE))
      return split_move(splitter, stmt);
    if (ir_op_facts[op].lanes != IR_LANES_SAME)
      return split_resizing_operation(splitter, stmt);
    return ir_is_lanewise(op) ? split_lanewise(splitter, stmt) : split_across_lanes(splitter, stmt);
  }
}

static void remark_on_split(const struct splitter *splitter, ir_stmt stmt, enum ir_op op)
{
  ir_value value = op == IR_STORE ? ir_operand(stmt, 0) : ir_result(stmt);
  struct ir_shape shape = shape_of(value);
  if (op == IR_BITCAST || op == IR_EXTRACT || !shape.is_vector)
    return;
  const struct pieces *pieces = pieces_of(splitter, value);
  unsigned count = pieces && pieces->count ? pieces->count
                                           : shape.lanes / piece_lanes(splitter, ir_type_of(value));
  if (count == 1 && ir_is_lane_operation(op))
    return;
  if (count == 1)
    ir_remark(stmt, "built a vector of %u lanes by a sequence of vector instructions", shape.lanes);
  else if (count == shape.lanes)
    ir_remark(stmt, "split a vector of %u lanes into scalars", shape.lanes);
  else
    ir_remark(stmt, "split a vector of %u lanes into %u pieces of %u bits", shape.lanes, count,
              8 * shape.size / count);
}

static bool split_statement(const struct splitter *splitter, ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  const char *reason = op == IR_OPAQUE ? ir_why_opaque(stmt) : NULL;
  if (op != IR_OPAQUE && wants_split(splitter, stmt, op)) {
    if (op == IR_STORE)
      remark_on_split(splitter, stmt, op);
    reason = split_by_kind(splitter, stmt, op);
    if (!reason && op != IR_STORE)
      remark_on_split(splitter, stmt, op);
    if (!reason)
      return true;
  }
  if (reason)
    ir_missed(stmt, "vector statement left to GCC: %s", reason);
  return false;
}

/* Removes the original, after making its whole value for the readers that are left. */
static void retire(const struct splitter *splitter, ir_stmt stmt)
{
  ir_value result = ir_result(stmt);
  unsigned count;
  ir_stmt *users = ir_users(result, &count);
  bool wanted_here = !ir_optimizing();
  for (unsigned i = 0; i < count; i++) {
    ir_value their_result = ir_result(users[i]);
    if (IR_EXISTS(their_result) && is_replaced(splitter, their_result))
      continue;
    /* A loop should not pay for a value that is wanted only after it. */
    if (ir_can_build_before(users[i]) && !IR_SAME(ir_block_of(users[i]), ir_block_of(stmt)) &&
        pieces_of(splitter, result)->count > 1) {
      ir_value whole = join_pieces(splitter, ir_before(users[i]), result);
      if (ir_id(whole)) {
        ir_replace_operand(users[i], result, whole);
        continue;
      }
    }
    wanted_here = true;
  }
  /* Loading a value whole is no dearer than joining its pieces. */
  if (wanted_here && pieces_of(splitter, result)->count == 0 &&
      !is_forced(splitter, ir_type_of(result))) {
    /* It stays, and so still reads the scalars in its address. */
    pieces_of(splitter, result)->is_replaced = false;
    return;
  }
  if (!wanted_here) {
    ir_remove(stmt);
    return;
  }
  ir_builder at = ir_can_build_before(stmt) ? ir_before(stmt) : ir_after_definition(result);
  ir_replace(stmt, join_pieces(splitter, at, result));
}

void split_vectors(const struct options *options)
{
  bool is_native = options->split == SPLIT_NATIVE;
  if (options->split == SPLIT_OFF || (is_native && (!ir_optimizing() || !ir_has_vectors())))
    return;
  unsigned count;
  ir_stmt *statements = ir_statements(&count);
  struct splitter splitter = {options, ir_id_limit(), IR_NEW(struct pieces, ir_id_limit())};

  /* An insert at a variable index is known by its stores, which splitting will change. */
  for (unsigned i = 0; i < count; i++) {
    ir_value result = ir_result(statements[i]);
    if (!IR_EXISTS(result))
      continue;
    struct pieces *pieces = &splitter.table[ir_id(result)];
    pieces->is_original = true;
    struct ir_indexed insert;
    if (ir_opcode(statements[i]) == IR_LOAD && ir_reads_indexed_insert(statements[i], &insert))
      pieces->insert = insert;
  }

  unsigned split_count = 0;
  for (unsigned i = 0; i < count; i++) {
    ir_stmt stmt = statements[i];
    if (split_statement(&splitter, stmt) && !ir_is_removed(stmt))
      statements[split_count++] = stmt;
  }
  for (unsigned i = 0; i < split_count; i++)
    if (ir_opcode(statements[i]) == IR_PHI)
      connect_phi(&splitter, statements[i]);
  for (unsigned i = split_count; i-- > 0;)
    retire(&splitter, statements[i]);
  if (split_count && ir_optimizing())
    prune_function();
}

void split_unoptimized_vectors(const struct options *options)
{
  if (!ir_optimizing())
    split_vectors(options);
}
