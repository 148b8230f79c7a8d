/* A node's type follows from its operands'. A number takes that of its neighbour. */
#include "passes/language/language.h"

static const struct lane_type no_type = {IR_UNKNOWN, 0};
/* For conditions on numbers alone. */
static const struct lane_type count_type = {IR_SIGNED, 4};

static struct lane_type own_type(const struct node *node, const struct instance *instance);

static struct lane_type resized(struct lane_type type, unsigned times, unsigned over)
{
  return (struct lane_type){type.kind, type.size * times / over};
}

/* The type that an operation works in: that of its first operand with one, a select's mask last. */
static struct lane_type working_type(const struct node *node, const struct instance *instance)
{
  struct lane_type type = no_type;
  for (unsigned i = 0; i < node->count && !type.size; i++)
    type = own_type(node->operands[(i + (node->op == IR_SELECT)) % node->count], instance);
  return type;
}

static struct lane_type variable_type(enum variable variable, const struct instance *instance)
{
  switch (variable) {
  case VARIABLE_X: return instance->wide;
  case VARIABLE_M: return (struct lane_type){IR_SIGNED, instance->plain.size};
  case VARIABLE_N:
  case VARIABLE_COUNT: return no_type;
  default: return instance->plain;
  }
}

static struct lane_type result_type(enum ir_op op, struct lane_type type)
{
  if (ir_is_comparison(op) && type.kind == IR_FLOAT)
    return (struct lane_type){IR_SIGNED, type.size};
  switch (ir_op_facts[op].lanes) {
  case IR_LANES_WIDER: return resized(type, 2, 1);
  case IR_LANES_NARROWER: return resized(type, 1, 2);
  default: return type;
  }
}

static struct lane_type own_type(const struct node *node, const struct instance *instance)
{
  struct lane_type type = working_type(node, instance), plain = instance->plain,
                   wide = instance->wide;
  switch (node->kind) {
  case NODE_OPERATION: return result_type(node->op, type);
  case NODE_VARIABLE: return variable_type(node->variable, instance);
  case NODE_LEAST:
  case NODE_MOST: return plain;
  case NODE_SIGN_BIT:
  case NODE_ONE_HALF:
  case NODE_ONE:
  case NODE_ALL_WHOLE:
  case NODE_INFINITY: return (struct lane_type){IR_FLOAT, plain.size};
  case NODE_SIGNED: return (struct lane_type){IR_SIGNED, type.size};
  case NODE_UNSIGNED: return (struct lane_type){IR_UNSIGNED, type.size};
  case NODE_FLOAT: return (struct lane_type){IR_FLOAT, type.size};
  case NODE_TO_DOUBLE: return (struct lane_type){IR_FLOAT, 8};
  case NODE_WIDEN:
    type.kind = instance->any_wider ? wide.kind : type.kind;
    return resized(type, wide.size, plain.size);
  case NODE_NARROW:
    type.kind = instance->any_wider ? plain.kind : type.kind;
    return resized(type, plain.size, wide.size);
  case NODE_HALVES: return resized(type, 1, 2);
  case NODE_PAIRS:
  case NODE_JOIN: return resized(type, 2, 1);
  default: return type;
  }
}

struct lane_type type_of(const struct node *node, const struct instance *instance,
                         struct lane_type context)
{
  struct lane_type type = own_type(node, instance);
  return type.size ? type : context.size ? context : count_type;
}

struct lane_type operand_type(const struct node *node, unsigned index,
                              const struct instance *instance, struct lane_type type)
{
  struct lane_type working = working_type(node, instance);
  if (!working.size)
    return type;
  /* A count is a number even where the lanes are not. */
  bool is_mask_or_count = node->op == IR_SELECT ? index == 0 : ir_is_shift(node->op) && index == 1;
  return is_mask_or_count && working.kind == IR_FLOAT ? (struct lane_type){IR_SIGNED, working.size}
                                                      : working;
}

unsigned operand_lanes(const struct node *node, unsigned lanes)
{
  if (node->kind == NODE_HALVES)
    return lanes / 2;
  bool halves_lanes = node->kind == NODE_PAIRS || node->kind == NODE_EVEN ||
                      node->kind == NODE_ODD || ir_op_facts[node->op].lanes == IR_LANES_FEWER;
  return halves_lanes ? 2 * lanes : lanes;
}

bool instance_for_operand(const struct equation *form, struct lane_type operand,
                          struct instance *instance)
{
  bool is_wide = form->left->operands[0]->variable == VARIABLE_X;
  struct lane_type plain = resized(operand, 1, is_wide ? 2 : 1);
  *instance = (struct instance){plain, resized(plain, 2, 1), false};
  return plain.size && plain.size <= 8 && form->types & LANE_TYPE_BIT(plain.kind, plain.size);
}

static bool minds_sign(const struct node *node, unsigned index)
{
  return node->kind == NODE_OPERATION && node->op != IR_SELECT &&
         !ir_op_is(node->op, IR_IS_SIGNLESS) && !(ir_is_shift(node->op) && index == 1);
}

static bool is_well_typed(const struct node *node, const struct instance *instance)
{
  struct lane_type working = working_type(node, instance);
  struct instance inner;
  if ((working.size && !own_type(node, instance).size) || own_type(node, instance).size > 16 ||
      (ir_is_lane_operation(node->op) &&
       !instance_for_operand(rulebook()->forms[node->op], working, &inner)))
    return false;
  for (unsigned i = 0; i < node->count; i++) {
    struct lane_type type = own_type(node->operands[i], instance);
    if (!is_well_typed(node->operands[i], instance) ||
        (type.size &&
         (type.size != working.size || (minds_sign(node, i) && type.kind != working.kind))))
      return false;
  }
  return true;
}

static bool fits(const struct equation *equation, const struct instance *instance)
{
  for (unsigned i = 0; i < equation->condition_count; i++)
    if (!is_well_typed(equation->conditions[i], instance))
      return false;
  struct lane_type left = own_type(equation->left, instance);
  return is_well_typed(equation->left, instance) && is_well_typed(equation->right, instance) &&
         type_of(equation->right, instance, left).size == left.size && left.size <= 8 &&
         working_type(equation->left, instance).size <= 8;
}

static unsigned find_instances(const struct equation *equation, struct instance *instances)
{
  unsigned count = 0;
  for (unsigned bit = 0; equation->types >> bit; bit++) {
    if (!(equation->types >> bit & 1))
      continue;
    struct lane_type plain = {(enum ir_kind)(IR_SIGNED + bit / 4), 1U << bit % 4};
    if (!equation->any_wider) {
      instances[count] = (struct instance){plain, resized(plain, 2, 1), false};
      count += fits(equation, &instances[count]);
    }
    for (unsigned size = 2 * plain.size; equation->any_wider && size <= 8; size *= 2) {
      for (enum ir_kind kind = IR_SIGNED; kind <= IR_UNSIGNED; kind++) {
        instances[count] = (struct instance){plain, {kind, size}, true};
        count += fits(equation, &instances[count]);
      }
    }
  }
  return count;
}

const struct instance *instances_of(const struct equation *equation, unsigned *count)
{
  struct instances *found = equation->instances;
  if (!found->count)
    found->count = find_instances(equation, found->instance);
  *count = found->count;
  return found->instance;
}
