#include "passes/target/cost.h"

#include "passes/analysis/origin.h"
#include "passes/analysis/values.h"
#include "passes/target/target.h"

bool overwrites_operands(void)
{
  const struct target *target = current_target();
  return target->overwrites_operands && target->overwrites_operands();
}

static bool computes_in(ir_type type)
{
  struct ir_shape shape = ir_shape_of(type);
  /* Many targets that only move half floats can still permute them. */
  if (shape.kind == IR_FLOAT && shape.lane_size == 2)
    type = with_integer_lanes(type, IR_UNSIGNED);
  return ir_target_supports(IR_ADD, type, type);
}

unsigned register_size(ir_type type)
{
  struct ir_shape shape = ir_shape_of(type);
  if (shape.kind == IR_TRUTH && shape.is_vector)
    type = ir_truth_lanes_type(type);
  for (unsigned size = min_unsigned(shape.size, BYTE_MAP_MAX_SIZE); size > shape.lane_size;
       size /= 2) {
    ir_type piece = with_lanes(type, size / shape.lane_size);
    if (ir_target_holds(piece) && computes_in(piece))
      return size;
  }
  return 0;
}

static bool in_integer_register(struct ir_shape shape)
{
  return !shape.is_vector && shape.kind != IR_FLOAT;
}

unsigned part_cost(ir_type type, ir_type source, unsigned offset)
{
  struct ir_shape part = ir_shape_of(type), whole = ir_shape_of(source);
  unsigned transfer = in_integer_register(part) != in_integer_register(whole) ? COST_OPERATION : 0;
  if (!ir_target_holds(source)) {
    unsigned piece = register_size(source);
    if (!piece)
      return part.size == whole.size ? 0 : COST_OPERATION;
    offset %= piece;
  }
  unsigned cost = transfer + (offset >= BLOCK ? COST_OPERATION + COST_SLIGHT : 0);
  const struct move_costs *moves = &current_target()->moves;
  if (offset % BLOCK)
    cost += transfer ? moves->later_lane : part.is_vector ? moves->later_part : COST_OPERATION;
  return cost;
}

unsigned insert_cost(ir_type vector, unsigned offset)
{
  struct ir_shape shape = ir_shape_of(vector);
  unsigned piece = register_size(vector);
  unsigned cost = COST_OPERATION + (shape.kind == IR_FLOAT ? 0 : COST_CONSTANT);
  if (piece > BLOCK)
    cost += offset % piece >= BLOCK ? 2 * COST_OPERATION : COST_OPERATION;
  return cost;
}

unsigned construct_cost(ir_type type, ir_type part, unsigned variable, bool is_splat)
{
  struct ir_shape whole = ir_shape_of(type), each = ir_shape_of(part);
  unsigned piece = register_size(type), count = whole.size / each.size;
  if (count == 1)
    return part_cost(type, part, 0);
  if (!ir_target_holds(type) && each.size >= piece)
    return 0;
  unsigned transfer = in_integer_register(each) ? COST_CONSTANT : 0;
  if (is_splat)
    return COST_OPERATION + 2 * transfer;
  /* GCC puts constant bytes in one by one too, unless only one byte varies. */
  bool starts_from_constant = variable < count && (each.size > 1 || variable < 2);
  unsigned joins = starts_from_constant ? variable : count - 1;
  return joins * COST_OPERATION + variable * transfer + (whole.size > BLOCK ? COST_SLIGHT : 0);
}
