/* Reads a lane at a variable index from where the vector came from.

     v_1 = *p;  v_2 = v_1 * {x, x, x, x};  tmp = v_2;  r = tmp[i]    =>    r = (*p)[i & 3] * x

   The index is wrapped, so one out of range reads no memory that the source did not. It declines
   unless every operand leads to a splat, a constant, or a load whose memory is unchanged. */
#include "passes/permute/indexed.h"

#include "passes/analysis/values.h"
#include "passes/permute/resize.h"
#include "passes/operation/dead.h"

enum { MAX_DEPTH = 3 };

static ir_stmt load_behind(ir_value vector)
{
  ir_value loaded = without_bitcasts(vector);
  bool has_bytes = is_number(shape_of(vector)) && is_number(shape_of(loaded));
  return has_bytes && defining_op(loaded) == IR_LOAD ? ir_definition(loaded) : (ir_stmt){NULL};
}

static bool has_lane(ir_value vector, ir_stmt read, unsigned depth)
{
  if (!shape_of(vector).is_vector)
    return true;
  if (shape_of(vector).kind != IR_TRUTH &&
      (ir_is_constant(vector) || IR_EXISTS(splat_scalar(vector))))
    return true;
  ir_stmt stmt = ir_definition(vector);
  if (IR_EXISTS(load_behind(vector)))
    return ir_can_load_lane(load_behind(vector), read);
  if (!IR_EXISTS(stmt) || depth == MAX_DEPTH || ir_use_count(vector, 2) > 1 ||
      !can_resize(stmt, 1) || !ir_same_loop(stmt, read))
    return false;
  for (unsigned i = ir_operand_count(stmt); i-- > 0;)
    if (!has_lane(ir_operand(stmt, i), read, depth + 1))
      return false;
  return true;
}

static ir_value build_lane(ir_value vector, ir_stmt read, ir_value index)
{
  if (!shape_of(vector).is_vector)
    return vector;
  if (IR_EXISTS(splat_scalar(vector)))
    return splat_scalar(vector);
  if (ir_is_constant(vector) || IR_EXISTS(load_behind(vector)))
    return ir_build_load_lane(read, ir_is_constant(vector) ? vector : without_bitcasts(vector),
                              ir_type_of(vector), index);
  ir_stmt stmt = ir_definition(vector);
  ir_value operands[3] = {{NULL}};
  for (unsigned i = 0; i < ir_operand_count(stmt); i++)
    operands[i] = build_lane(ir_operand(stmt, i), read, index);
  return build_resized(ir_before(read), stmt, 1, operands);
}

void simplify_indexed_lanes(void)
{
  unsigned count;
  ir_stmt *statements = ir_statements(&count);
  for (unsigned i = 0; i < count; i++) {
    ir_stmt read = statements[i];
    struct ir_indexed access;
    if (ir_is_removed(read) || !ir_reads_indexed_lane(read, &access) ||
        !has_lane(access.vector, read, 0))
      continue;
    ir_builder at = ir_before(read);
    ir_type index_type = ir_scalar_type(IR_UNSIGNED, 4);
    ir_value index = build_binary(at, IR_AND, build_unary(at, IR_CONVERT, index_type, access.index),
                                  ir_constant(index_type, shape_of(access.vector).lanes - 1));
    ir_remark(read, "read a variable lane without making its vector");
    replace_and_prune(read, ir_build_bitcast(at, ir_type_of(ir_result(read)),
                                             build_lane(access.vector, read, index)));
  }
}
