#include "passes/permute/dying_set.h"

#include "passes/analysis/values.h"
#include "passes/permute/resize.h"
#include "passes/shuffle/assemble.h"
#include "passes/shuffle/plan.h"
#include "passes/target/target.h"

struct dying_set *dying_set_new(void) { return IR_NEW(struct dying_set, 1); }

static struct node **slot_of(struct dying_set *dying, ir_value value)
{
  if (ir_id(value) >= dying->table_size) {
    struct node **old = dying->table;
    dying->table = IR_NEW_LASTING(struct node *, 2 * (size_t)ir_id_limit());
    for (unsigned id = 0; id < dying->table_size; id++)
      dying->table[id] = old[id];
    dying->table_size = 2 * ir_id_limit();
  }
  return &dying->table[ir_id(value)];
}

struct node *dying_set_node(struct dying_set *dying, ir_value value)
{
  ir_stmt stmt = ir_definition(value);
  if (!IR_EXISTS(stmt))
    return NULL;
  struct node **slot = slot_of(dying, value);
  if (!*slot) {
    struct node node = {.stmt = stmt, .value = value, .op = ir_opcode(stmt)};
    bool fits =
        node.op != IR_OPAQUE && node.op != IR_PHI && shape_of(value).size <= BYTE_MAP_MAX_SIZE;
    if (!fits || !origins_of_move(stmt, &node.origins))
      node.origins.size = 0;
    bool is_operation = node.op == IR_LOAD || node.op == IR_BITCAST || ir_is_lanewise(node.op);
    if (!fits || !(node.origins.size || (is_operation && shape_of(value).is_vector)))
      node.op = IR_OPAQUE;
    struct origin *kept = IR_NEW_LASTING(struct origin, node.origins.size);
    for (unsigned i = 0; i < node.origins.size; i++)
      kept[i] = node.origins.byte[i];
    node.origins.byte = kept;
    *(*slot = IR_NEW_LASTING(struct node, 1)) = node;
  }
  return (*slot)->op == IR_OPAQUE ? NULL : *slot;
}

void dying_set_forget(struct dying_set *dying, ir_value value) { *slot_of(dying, value) = NULL; }

bool dying_set_has(const struct dying_set *dying, const struct node *node)
{
  return node && node->set_number == dying->number && node->is_inside;
}

static void meet(const struct dying_set *dying, struct node *node)
{
  if (node->set_number == dying->number)
    return;
  node->set_number = dying->number;
  node->uses_inside = node->operation_depth = 0;
  node->is_inside = false;
}

static void add(struct dying_set *dying, struct node *node)
{
  node->is_inside = true;
  node->far_visits += dying->count >= DYING_SET_NEAR_NODES;
  node->index = dying->count;
  dying->nodes[dying->count++] = node;
}

static bool has_room_for(const struct dying_set *dying, const struct node *node)
{
  return dying->count < DYING_SET_MAX_NODES &&
         node->operation_depth <= DYING_SET_MAX_OPERATION_DEPTH &&
         (dying->count < DYING_SET_NEAR_NODES || node->far_visits < DYING_SET_MAX_FAR_VISITS);
}

void dying_set_grow(struct dying_set *dying, struct node *root)
{
  dying->number++;
  dying->count = 0;
  meet(dying, root);
  add(dying, root);
  for (unsigned next = 0; next < dying->count; next++) {
    const struct node *user = dying->nodes[next];
    unsigned depth = user->operation_depth + (ir_is_lanewise(user->op) ? 1 : 0);
    for (unsigned i = 0, count = ir_operand_count(user->stmt); i < count; i++) {
      struct node *node = dying_set_node(dying, ir_operand(user->stmt, i));
      if (!node)
        continue;
      meet(dying, node);
      node->operation_depth = max_unsigned(node->operation_depth, depth);
      node->uses_inside++;
      /* Work outside the root's loop is not saved at the root's rate. */
      if (has_room_for(dying, node) &&
          ir_use_count(node->value, node->uses_inside + 1) == node->uses_inside &&
          ir_same_loop(node->stmt, root->stmt))
        add(dying, node);
    }
  }
}

static struct cost permute_cost(const struct node *node)
{
  struct ir_shape shape = shape_of(node->value);
  if (shape.size > SELECTOR_MAX_LANES || !ir_target_holds(ir_type_of(node->value)))
    return (struct cost){.amount = COST_IMPOSSIBLE};
  ir_value first = ir_operand(node->stmt, 0), second = ir_operand(node->stmt, 1);
  enum ir_permute_inputs inputs = IR_SAME(first, second)   ? IR_ONE_INPUT
                                  : is_splat_of(second, 0) ? IR_SECOND_ZERO
                                  : is_splat_of(first, 0)  ? IR_FIRST_ZERO
                                                           : IR_TWO_INPUTS;
  struct selector lanes = selector_filled((int)shape.lanes, 0);
  int64_t range = inputs == IR_ONE_INPUT ? shape.lanes : 2 * shape.lanes;
  for (unsigned lane = 0; lane < shape.lanes; lane++)
    lanes.index[lane] = (int16_t)(ir_constant_lane(ir_operand(node->stmt, 2), lane) & (range - 1));
  struct selector bytes = selector_narrow(&lanes, (int)shape.lane_size);
  bool has_constant = inputs == IR_TWO_INPUTS && (ir_is_constant(first) || ir_is_constant(second));
  struct cost cost = native_permute_cost(&bytes, (int)shape.lane_size,
                                         shape.kind == IR_FLOAT && shape.lane_size >= 4, inputs);
  cost.amount += has_constant ? COST_CONSTANT : 0;
  return cost;
}

static bool is_splat_of_first_lane(const struct node *node)
{
  struct ir_shape shape = shape_of(node->value);
  ir_value scalar = splat_scalar(node->value);
  if (!current_target()->splats_first_lane || !is_integer(shape) || shape.size <= BLOCK ||
      register_size(ir_type_of(node->value)) != shape.size || !IR_EXISTS(scalar) ||
      defining_op(scalar) != IR_EXTRACT || ir_offset(ir_definition(scalar)) != 0)
    return false;
  struct ir_shape source = shape_of(defining_operand(scalar, 0));
  return source.size == BLOCK && source.lane_size == shape.lane_size && is_integer(source) &&
         IR_SAME(ir_block_of(ir_definition(scalar)), ir_block_of(node->stmt)) &&
         ir_use_count(scalar, shape.lanes + 1) == shape.lanes;
}

static unsigned constructor_cost(const struct node *node)
{
  /* The extract's cost stands for the one instruction. */
  if (is_splat_of_first_lane(node))
    return COST_SLIGHT;
  unsigned variable = 0, count = ir_operand_count(node->stmt);
  for (unsigned i = 0; i < count; i++)
    variable += !ir_is_constant(ir_operand(node->stmt, i));
  if (!variable)
    return 0;
  /* Padding a vector costs a copy at most. */
  ir_type part = ir_type_of(ir_operand(node->stmt, 0));
  unsigned cost =
      construct_cost(ir_type_of(node->value), part, variable, IR_EXISTS(splat_scalar(node->value)));
  return variable == 1 && ir_shape_of(part).is_vector && !ir_is_constant(ir_operand(node->stmt, 0))
             ? min_unsigned(cost, COST_CONSTANT)
             : cost;
}

static unsigned insertion_cost(const struct node *node)
{
  ir_value scalar = ir_operand(node->stmt, 1);
  if (!current_target()->copies_lanes || defining_op(scalar) != IR_EXTRACT ||
      !shape_of(defining_operand(scalar, 0)).is_vector || ir_use_count(scalar, 2) > 1)
    return insert_cost(ir_type_of(node->value), ir_offset(node->stmt));
  /* The extract has paid for some or all of the one instruction. */
  unsigned paid = part_cost(ir_type_of(scalar), ir_type_of(defining_operand(scalar, 0)),
                            ir_offset(ir_definition(scalar)));
  return COST_OPERATION - min_unsigned(paid, COST_OPERATION);
}

/* COST_IMPOSSIBLE where the statement costs whatever our own way of making its bytes does. */
static unsigned stated_cost(const struct node *node)
{
  ir_type type = ir_type_of(node->value);
  struct ir_shape shape = ir_shape_of(type);
  switch (node->op) {
  case IR_LOAD:
    return COST_LOAD *
           (shape.size / max_unsigned(register_size(type), min_unsigned(shape.size, 8)));
  case IR_BITCAST:
  case IR_EXTRACT:
    return part_cost(type, ir_type_of(ir_operand(node->stmt, 0)),
                     node->op == IR_EXTRACT ? ir_offset(node->stmt) : 0);
  case IR_INSERT: return insertion_cost(node);
  case IR_CONSTRUCT: return constructor_cost(node);
  case IR_PERMUTE: return permute_cost(node).amount;
  case IR_TARGET_CALL: {
    ir_value last = ir_operand(node->stmt, ir_operand_count(node->stmt) - 1);
    return COST_OPERATION + (ir_is_constant(last) && shape_of(last).is_vector ? COST_CONSTANT : 0);
  }
  default: break;
  }
  if (!node->origins.size)
    return resized_cost(node->stmt, shape.lanes);
  if (node->op == IR_CONVERT || !ir_is_lanewise(node->op))
    return COST_IMPOSSIBLE;
  /* Costed as the planner would cost it, or the two would replace each other for ever. */
  unsigned cost = resized_cost(node->stmt, shape.lanes) / COST_OPERATION * COST_OPERATION;
  return node->op == IR_AND ? cost + COST_CONSTANT : cost;
}

unsigned node_cost(struct node *node)
{
  if (!node->has_cost) {
    node->cost = stated_cost(node);
    if (node->cost >= COST_IMPOSSIBLE)
      node->cost = assemble_cost(node->origins, ir_type_of(node->value), COST_IMPOSSIBLE);
    node->has_cost = true;
  }
  return node->cost;
}

static unsigned node_operations(struct node *node)
{
  struct cost cost =
      node->op == IR_PERMUTE ? permute_cost(node) : (struct cost){.amount = COST_IMPOSSIBLE};
  if (cost.amount < COST_IMPOSSIBLE)
    return cost.operations;
  /* What the target cannot do by itself is longer than any plan. */
  return node->op == IR_PERMUTE ? COST_IMPOSSIBLE / DYING_SET_MAX_NODES
                                : (node_cost(node) + COST_CONSTANT) / COST_OPERATION;
}

static unsigned sum_over(struct dying_set *dying, struct lane_set kept,
                         unsigned (*measure)(struct node *node))
{
  unsigned sum = 0;
  for (unsigned index = 0; index < dying->count; index++) {
    if (!lane_set_has(&kept, index))
      continue;
    struct node *node = dying->nodes[index];
    sum += measure(node);
    for (unsigned i = ir_operand_count(node->stmt); i-- > 0;) {
      const struct node *operand = dying_set_node(dying, ir_operand(node->stmt, i));
      if (dying_set_has(dying, operand))
        lane_set_add(&kept, operand->index);
    }
  }
  return sum;
}

unsigned dying_set_cost(struct dying_set *dying, struct lane_set kept)
{
  return sum_over(dying, kept, node_cost);
}

unsigned operations_spared(struct dying_set *dying, struct lane_set kept)
{
  return sum_over(dying, lane_set_range(0, 1), node_operations) -
         sum_over(dying, kept, node_operations);
}
