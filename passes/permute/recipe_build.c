/* Turns a recipe into statements, just before its root. */
#include "passes/permute/recipe.h"

#include "passes/analysis/values.h"
#include "passes/permute/resize.h"
#include "passes/shuffle/assemble.h"

static ir_value build_operation_recipe(struct recipe *recipe, ir_stmt root)
{
  ir_stmt model = recipe->node->stmt;
  ir_value operands[3] = {{NULL}};
  for (unsigned i = 0; i < ir_operand_count(model); i++)
    operands[i] = recipe->parts[i] ? recipe_build(recipe->parts[i], root) : ir_operand(model, i);
  unsigned lanes = recipe->map.size / shape_of(recipe->node->value).lane_size;
  return ir_build_bitcast(ir_before(root), recipe->type,
                          build_resized(ir_before(root), model, lanes, operands));
}

static ir_value build_once(struct recipe *recipe, ir_stmt root)
{
  struct origin start;
  switch (recipe->kind) {
  case RECIPE_LOAD:
    byte_map_is_run(recipe->map, &start);
    if (recipe->map.size == ir_shape_of(recipe->type).size)
      return ir_build_load_part(recipe->node->stmt, recipe->type, (unsigned)start.offset);
    return build_splat(
        ir_before(root), recipe->type,
        ir_build_load_part(recipe->node->stmt, ir_lane_type(recipe->type), (unsigned)start.offset));
  case RECIPE_OPERATION: return build_operation_recipe(recipe, root);
  case RECIPE_REMAKE:
    byte_map_substitute(recipe->map, recipe->node->value,
                        byte_map_of(recipe_build(recipe->parts[0], root), 0, recipe->map.size));
    return assemble(ir_before(root), recipe->map, recipe->type);
  default: {
    ir_value invariant = recipe->own_cost ? invariant_source(recipe->map, root) : (ir_value){NULL};
    return assemble(IR_EXISTS(invariant) ? ir_after_definition(invariant) : ir_before(root),
                    recipe->map, recipe->type);
  }
  }
}

ir_value recipe_build(struct recipe *recipe, ir_stmt root)
{
  if (!IR_EXISTS(recipe->built))
    recipe->built = build_once(recipe, root);
  return recipe->built;
}
