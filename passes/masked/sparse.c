/* Does one operation on a few fixed lanes as an operation under a constant mask.

     a[1] += b[1];  a[6] += b[6];    =>    a = { 0, -1, 0, 0, 0, 0, -1, 0 } ? a + b : a

   It declines arithmetic that may raise an exception, unless the target can do it under a mask. */
#include "passes/masked/masked.h"

#include "passes/operation/boolean.h"
#include "passes/operation/dead.h"
#include "passes/operation/shorthand.h"

enum { MAX_LANES = 64, MAX_SIGN_CHANGES = 4 };

/* Each of the `active` lanes is `op` of the same lane of the operands; a scalar stands for itself.
 */
struct update {
  enum ir_op op;
  ir_value operands[2];
  uint64_t active;
  ir_value base; /* has the other lanes */
};

static ir_value without_sign_changes(ir_value scalar)
{
  for (unsigned depth = 0;
       depth < MAX_SIGN_CHANGES && defining_op(scalar) == IR_BITCAST &&
       is_integer(shape_of(scalar)) && is_integer(shape_of(defining_operand(scalar, 0))) &&
       !shape_of(defining_operand(scalar, 0)).is_vector;
       depth++)
    scalar = defining_operand(scalar, 0);
  return scalar;
}

static bool inserts_lane(ir_value vector)
{
  return defining_op(vector) == IR_INSERT && !shape_of(defining_operand(vector, 1)).is_vector &&
         shape_of(defining_operand(vector, 1)).size == shape_of(vector).lane_size;
}

/* The first vector of that shape that has `scalar` at `offset`, or else the scalar. */
static ir_value source_of(ir_value scalar, struct ir_shape shape, unsigned offset)
{
  ir_value lane = without_sign_changes(scalar);
  if (defining_op(lane) != IR_EXTRACT || ir_offset(ir_definition(lane)) != offset ||
      shape_of(defining_operand(lane, 0)).size != shape.size)
    return scalar;
  ir_value vector = defining_operand(lane, 0);
  for (unsigned depth = 0;
       depth < MAX_LANES && inserts_lane(vector) && shape_of(vector).lanes == shape.lanes &&
       ir_offset(ir_definition(vector)) != offset;
       depth++)
    vector = defining_operand(vector, 0);
  return vector;
}

static bool is_updating(enum ir_op op, struct ir_shape shape)
{
  if (shape.kind == IR_FLOAT)
    return op == IR_NEG || op == IR_ABS || op == IR_ADD || op == IR_SUB || op == IR_MUL;
  return ir_may_overflow(op) || ir_is_bitwise(op);
}

static bool add_lane(struct update *update)
{
  struct ir_shape shape = shape_of(update->base);
  ir_value scalar = without_sign_changes(defining_operand(update->base, 1));
  unsigned offset = ir_offset(ir_definition(update->base));
  uint64_t bit = UINT64_C(1) << offset / shape.lane_size;
  enum ir_op op = defining_op(scalar);
  if (!is_updating(op, shape) || (shape_of(scalar).kind == IR_FLOAT) != (shape.kind == IR_FLOAT) ||
      ir_use_count(scalar, 2) > 1 || ir_reads_rounding_mode(ir_definition(scalar)) ||
      !IR_SAME(ir_block_of(ir_definition(scalar)), ir_block_of(ir_definition(update->base))) ||
      (update->active & bit))
    return false;
  ir_value sources[2] = {0};
  for (unsigned i = 0; i < ir_arity(op); i++)
    sources[i] = source_of(defining_operand(scalar, i), shape, offset);
  if (!update->active) {
    *update = (struct update){op, {sources[0], sources[1]}, 0, update->base};
  } else if (op != update->op) {
    return false;
  }
  bool matches = true, matches_swapped = ir_op_is(op, IR_IS_COMMUTATIVE);
  for (unsigned i = 0; i < ir_arity(op); i++) {
    matches &= ir_values_match(sources[i], update->operands[i]);
    matches_swapped = matches_swapped && ir_values_match(sources[i], update->operands[1 - i]);
  }
  if (!matches && !matches_swapped)
    return false;
  update->active |= bit;
  update->base = defining_operand(update->base, 0);
  return true;
}

static ir_value build_update(ir_builder at, const struct update *update, ir_type type,
                             bool may_trap)
{
  unsigned lanes = ir_shape_of(type).lanes;
  ir_value operands[2] = {0}, base = ir_build_bitcast(at, type, update->base);
  for (unsigned i = 0; i < ir_arity(update->op); i++)
    operands[i] = shape_of(update->operands[i]).is_vector
                      ? ir_build_bitcast(at, type, update->operands[i])
                      : build_splat(at, type, update->operands[i]);
  int64_t choices[MAX_LANES];
  for (unsigned lane = 0; lane < lanes; lane++) {
    bool is_active = update->active >> lane & 1;
    choices[lane] = may_trap ? -is_active : (int64_t)(is_active ? lanes + lane : lane);
  }
  if (may_trap)
    return ir_build_conditional(
        at, &(struct ir_conditional){update->op,
                                     ir_constant_from_lanes(ir_truth_type(type), choices),
                                     {operands[0], operands[1]},
                                     base});
  ir_value selector = ir_constant_from_lanes(with_integer_lanes(type, IR_UNSIGNED), choices);
  return ir_build(at, IR_PERMUTE, type,
                  (ir_value[]){base, ir_build(at, update->op, type, operands), selector});
}

static void mask_updates(ir_stmt last)
{
  ir_type own = ir_type_of(ir_result(last));
  struct ir_shape shape = ir_shape_of(own);
  if (!is_number(shape) || shape.lanes > MAX_LANES || shape.size < BLOCK || !ir_target_holds(own))
    return;
  struct update update = {.base = ir_result(last)};
  while (inserts_lane(update.base) &&
         IR_SAME(ir_block_of(ir_definition(update.base)), ir_block_of(last)) && add_lane(&update))
    continue;
  int count = __builtin_popcountll(update.active);
  if (count < (has_mask_registers(own) ? 2 : 3) || !shape_of(update.operands[0]).is_vector)
    return;
  /* Inactive lanes must not overflow. */
  ir_type type = shape.kind == IR_FLOAT ? own : with_integer_lanes(own, IR_UNSIGNED);
  bool may_trap = shape.kind == IR_FLOAT && ir_arity(update.op) == 2;
  if (may_trap ? !has_mask_registers(type) || !ir_target_floats_exact() ||
                     !ir_target_supports_conditional(update.op, type)
               : !ir_target_supports(update.op, type, type))
    return;
  ir_remark(last, "operation on %d fixed lanes done under a constant mask", count);
  ir_builder at = ir_before(last);
  replace_and_prune(last, ir_build_bitcast(at, own, build_update(at, &update, type, may_trap)));
}

void mask_fixed_lanes(const struct options *options)
{
  if (options->split != SPLIT_NATIVE || options->permute == PERMUTE_OFF || !ir_has_vectors())
    return;
  unsigned count;
  const ir_stmt *statements = ir_statements(&count);
  while (count-- > 0)
    if (!ir_is_removed(statements[count]) && ir_opcode(statements[count]) == IR_INSERT)
      mask_updates(statements[count]);
}
