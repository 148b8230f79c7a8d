/* Turns the PHIs where branches meet into selects. */
#include "passes/widen/stage.h"

/* What was kept for the exits of loops is zero in all other lanes, and so needs no mask. */
static ir_value select_by_masks(const struct stage *stage, const struct node *phi)
{
  bool is_uniform_choice = entries_have_one_party(phi->block);
  const struct input *end = phi->inputs + phi->block->entry_count;
  ir_value value = NO_VALUE;
  for (const struct input *input = phi->inputs; input < end; input++)
    if (IR_EXISTS(input->kept.value))
      value = IR_EXISTS(value) ? united(stage->at, value, input->kept.value) : input->kept.value;
  for (const struct input *input = phi->inputs; input < end; input++) {
    const struct reach *reach = &input->edge->reach;
    if (IR_EXISTS(input->kept.value))
      continue;
    ir_value other = input_value(stage, phi, input);
    if (!IR_EXISTS(value))
      value = other;
    else if (!is_uniform_choice)
      value = blend(stage, mask_of_reach(stage, reach), other, value);
    else
      value =
          IR_EXISTS(reach->when.value) ? choose(stage->at, reach->when.value, other, value) : other;
  }
  return value;
}

/* Does each input come by one way from the block's dominator, within one loop? */
static bool is_tree(const struct block *join)
{
  for (unsigned i = 0; i < join->entry_count; i++) {
    const struct edge *edge = join->entries[i];
    while (edge && edge->from->loop == join->loop && edge->from != join->dominator)
      edge = edge_before(edge, join);
    if (!edge || edge->from->loop != join->loop)
      return false;
  }
  return true;
}

/* `type` is the PHI's own, or that of its unnarrowed inputs. */
static ir_value leaf_value(const struct stage *stage, const struct node *phi,
                           const struct edge *edge, ir_type type)
{
  struct node *node = input_by(phi, edge)->node;
  if (ir_types_match(type, phi->type))
    return vector_of(stage, node);
  return is_constant(node) ? ir_constant(lanes_type(stage, type), constant_of(node))
                           : vector_of(stage, node->operands[0]);
}

/* Nested selects, each by its branch's own condition, in which the rules can find a clamp. None if
   no input comes from `block`. */
static ir_value select_below(const struct stage *stage, const struct node *phi,
                             const struct block *block, ir_type type)
{
  ir_value value = NO_VALUE;
  for (const struct edge *edge = block->exits; edge < block->exits + block->exit_count; edge++) {
    const struct block *to = edge->to;
    bool leads_on =
        to > block && to < phi->block && to->entry_count == 1 && to->loop == block->loop;
    ir_value taken = to == phi->block ? leaf_value(stage, phi, edge, type)
                     : leads_on       ? select_below(stage, phi, to, type)
                                      : NO_VALUE;
    if (!IR_EXISTS(taken) || !IR_EXISTS(value)) {
      value = IR_EXISTS(taken) ? taken : value;
      continue;
    }
    ir_value if_true = edge->is_negated ? value : taken,
             if_false = edge->is_negated ? taken : value;
    value = edge->condition->variation == UNIFORM
                ? choose(stage->at, scalar_of(stage, edge->condition), if_true, if_false)
                : blend(stage, vector_of(stage, edge->condition), if_true, if_false);
  }
  return value;
}

void build_join(struct stage *stage, struct node *phi)
{
  ir_value value;
  if (phi->variation != UNIFORM && is_tree(phi->block)) {
    const struct node *wide = unnarrowed_input(phi);
    value = select_below(stage, phi, phi->block->dominator, (wide ? wide : phi)->type);
    value = convert(stage->at, lanes_type(stage, phi->type), value);
  } else {
    value = select_by_masks(stage, phi);
  }
  define(stage, phi, slot_of_phi(phi), value);
  if (phi->variation == LINEAR)
    build_linear_choice(stage, phi);
}

const struct node *unnarrowed_input(const struct node *phi)
{
  const struct node *wide = NULL;
  for (unsigned i = 0; i < phi->block->entry_count; i++) {
    const struct node *node = phi->inputs[i].node;
    if (is_constant(node))
      continue;
    if (!is_operation(node, IR_CONVERT) || !is_integer(node->shape) || involves_floats(node) ||
        node->operands[0]->shape.size != 4 || node->shape.size >= 4 ||
        (wide && !ir_types_match(wide->type, node->operands[0]->type)))
      return NULL;
    wide = node->operands[0];
  }
  return wide;
}
