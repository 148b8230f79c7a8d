/* Turns an alternative into statements, just before its root. */
#include "passes/permute/alternative.h"

#include "passes/analysis/values.h"
#include "passes/permute/resize.h"
#include "passes/shuffle/assemble.h"

static ir_value build_operation_alternative(struct alternative *alternative, ir_stmt root)
{
  ir_stmt model = alternative->node->stmt;
  ir_value operands[3] = {{NULL}};
  for (unsigned i = 0; i < ir_operand_count(model); i++)
    operands[i] = alternative->parts[i] ? alternative_build(alternative->parts[i], root)
                                        : ir_operand(model, i);
  unsigned lanes = alternative->map.size / shape_of(alternative->node->value).lane_size;
  return ir_build_bitcast(ir_before(root), alternative->type,
                          build_resized(ir_before(root), model, lanes, operands));
}

static ir_value build_once(struct alternative *alternative, ir_stmt root)
{
  struct origin start;
  switch (alternative->kind) {
  case ALTERNATIVE_LOAD:
    byte_map_is_run(alternative->map, &start);
    if (alternative->map.size == ir_shape_of(alternative->type).size)
      return ir_build_load_part(alternative->node->stmt, alternative->type, (unsigned)start.offset);
    return build_splat(ir_before(root), alternative->type,
                       ir_build_load_part(alternative->node->stmt, ir_lane_type(alternative->type),
                                          (unsigned)start.offset));
  case ALTERNATIVE_OPERATION: return build_operation_alternative(alternative, root);
  case ALTERNATIVE_REMAKE:
    byte_map_substitute(
        alternative->map, alternative->node->value,
        byte_map_of(alternative_build(alternative->parts[0], root), 0, alternative->map.size));
    return assemble(ir_before(root), alternative->map, alternative->type);
  default: {
    ir_value invariant =
        alternative->own_cost ? invariant_source(alternative->map, root) : (ir_value){NULL};
    return assemble(IR_EXISTS(invariant) ? ir_after_definition(invariant) : ir_before(root),
                    alternative->map, alternative->type);
  }
  }
}

ir_value alternative_build(struct alternative *alternative, ir_stmt root)
{
  if (!IR_EXISTS(alternative->built))
    alternative->built = build_once(alternative, root);
  return alternative->built;
}
