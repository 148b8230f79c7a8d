/* Weighs the widened loop against the scalar one, in simple instructions. */
#include "passes/widen/body.h"

enum { CALL_COST = 20, DIVISION_COST = 6, BRANCH_COST = 4, ANY_COST = 3, WORTH_SKIPPING = 24 };

static bool divides(const struct node *node)
{
  return is_operation(node, IR_DIV) || is_operation(node, IR_MOD);
}

bool may_trap(const struct node *node)
{
  if (node->role != NODE_OPERATION)
    return node->role == NODE_CALL || node->access;
  if (involves_floats(node))
    return ir_float_traps() && !ir_op_is(node->op, IR_IS_EXACT);
  return divides(node) || node->op == IR_ABS;
}

static double registers_for(const struct body *body, unsigned lane_size)
{
  return max_unsigned(1, body->lanes * lane_size / body->register_size);
}

static double scalar_cost(const struct node *node)
{
  if (node->role == NODE_CALL)
    return node->op != IR_OPAQUE ? DIVISION_COST : CALL_COST;
  if (node->role != NODE_OPERATION)
    return node->access ? 1 : 0;
  if (node->op == IR_FLOAT_DIV || divides_by_variable(node))
    return DIVISION_COST;
  if (divides(node))
    return 3;
  return node->op == IR_CONVERT && !involves_floats(node) ? 0.25 : 1;
}

/* Do only tests for the edges of a row keep lanes out of the block? */
static bool is_mostly_full(const struct block *block)
{
  while (block->party != 0 && (block->twin || block->entry || block->entry_count == 1) &&
         !block->diverges) {
    const struct edge *edge = block->entry ? block->entry : block->entries[0];
    if (!block->twin && edge->condition && !is_edge_test(edge->condition, !edge->is_negated))
      return false;
    block = block->twin ? block->twin : edge->from;
  }
  return block->party == 0;
}

static bool has_masked_accesses(const struct body *body, const struct node *node)
{
  ir_type piece = ir_vector_type(node->type, body->register_size / node->shape.size);
  return ir_target_supports_masked(IR_MASKED_LOAD, piece, piece);
}

static double gather_cost(const struct body *body, const struct node *node, unsigned members)
{
  const struct access *access = node->access;
  double registers = registers_for(body, node->shape.size);
  if (access->is_table && table_register_size(body, node, body->lanes))
    return registers * (1 + 3 * (double)access->address.bound_size / body->register_size);
  if (access->period && (is_mostly_full(node->block) || has_masked_accesses(body, node)))
    return 2 * registers * access->period + ANY_COST +
           (access->quotient
                ? 0
                : 4 * registers_for(body, access->index.node ? access->index.node->shape.size : 8));
  double each = node->block->party != 0                             ? 5
                : node->role == NODE_STORE || node->shape.size == 1 ? 3.5
                                                                    : 2.5;
  return each * body->lanes / members + (members > 1 ? registers * members : 0);
}

static double access_cost(const struct body *body, const struct node *node)
{
  const struct access *access = node->access, *cell = access->leader->access;
  unsigned size = node->shape.size, members = 0;
  double registers = registers_for(body, size);
  bool is_masked = !is_mostly_full(node->block);
  for (unsigned i = 0; i < MAX_MEMBERS; i++)
    members += cell->members[i] != NULL;
  /* The lanes' copies of an array lie interleaved, and each access waits for the stores before. */
  if (access->address.is_simd_copy && (access->form == FORM_GATHER || cell->stride != size))
    return 4.0 * body->lanes;
  if (access->form == FORM_GATHER || access->form == FORM_STRIDED)
    return gather_cost(body, node, members);
  if (access->form == FORM_LOCAL && access->sum->variation != UNIFORM)
    return registers * (node->role == NODE_LOAD || access->increment ? 3 : 5) *
           node->local->object.size / size;
  if (access->form == FORM_LOCAL || access->address.is_simd_copy)
    return registers * (is_masked && node->role == NODE_STORE ? 3 : 1);
  bool has_gaps = node->role == NODE_STORE && members * size != magnitude(cell->stride);
  if ((is_masked || has_gaps) && !has_masked_accesses(body, node))
    return (is_masked ? 4 : size == 1 ? 3.5 : 2) * body->lanes;
  return registers * (cell->stride == size || body->stays_interleaved
                          ? 1 + is_masked
                          : 2.0 * (double)magnitude(cell->stride) / size);
}

static bool converts_long(const struct node *node)
{
  if (!is_operation(node, IR_CONVERT) || !involves_floats(node) || node->is_narrowed)
    return false;
  struct ir_shape integer = is_integer(node->shape) ? node->shape : node->operands[0]->shape;
  return is_integer(integer) && integer.size == 8;
}

static double operation_cost_of(const struct body *body, const struct node *node)
{
  unsigned size = max_unsigned(node->shape.size, node->count ? node->operands[0]->shape.size : 1);
  if (node->is_narrowed)
    size = max_unsigned(node->shape.size, 4);
  if (divides_as_doubles(node))
    return registers_for(body, 8) * 2 * DIVISION_COST;
  if (runs_by_lanes(node)) {
    double most = node->block->loop->source->frequency, own = node->block->source->frequency;
    return body->lanes * ((own < most ? own / most : 1) * scalar_cost(node) + 1 + node->count);
  }
  if (converts_long(node) || divides_by_variable(node) || (size == 8 && divides(node)))
    return body->lanes * (scalar_cost(node) + 1 + node->count);
  if (ir_is_comparison(node->op) && size == 8 && !involves_floats(node) &&
      body->register_size == BLOCK)
    return registers_for(body, size) * 4;
  bool may_need_sequence = is_integer(node->shape) &&
                           (node->op == IR_MUL || node->op == IR_MIN || node->op == IR_MAX ||
                            (ir_is_shift(node->op) && node->operands[1]->variation != UNIFORM));
  double each = scalar_cost(node) * (divides(node) ? 3 : node->role == NODE_CALL ? 1.5 : 1);
  if (may_need_sequence) {
    ir_type piece = ir_vector_type(node->type, body->register_size / node->shape.size);
    each = ir_target_supports(node->op, piece, piece) ? 1.5 : 5;
  }
  return registers_for(body, size) * (each < 1 ? 1 : each);
}

static double vector_cost(const struct body *body, const struct node *node)
{
  /* The vector of a linear value mostly serves only the edges of a row. */
  if (node->variation != VARYING)
    return scalar_cost(node) + 2 * node->is_guarded;
  if (node->access)
    return access_cost(body, node);
  if (node->role == NODE_PHI)
    return node->block->entry
               ? 0
               : registers_for(body, node->shape.size) * 2 * (node->block->entry_count - 1);
  return node->role == NODE_OPERATION || node->role == NODE_CALL ? operation_cost_of(body, node)
                                                                 : 1;
}

/* Also decides whether the block is skipped. */
static double block_cost(const struct body *body, struct block *block)
{
  double cost = block->exit_count > 1 ? 2 * registers_for(body, body->mask_size) : 0;
  bool needs_lane = false;
  FOR_EACH_NODE(node, block)
  {
    if (node->is_live) {
      cost += vector_cost(body, node);
      needs_lane |= (node->variation == UNIFORM && may_trap(node)) ||
                    (node->access && node->access->is_table);
    }
  }
  /* A loop runs only while it has a lane. */
  block->is_skipped = block->party != block->loop->party &&
                      (needs_lane || cost >= WORTH_SKIPPING * registers_for(body, body->mask_size));
  double frequency = block->source->frequency, most = block->loop->source->frequency;
  if (block->party != block->loop->party)
    frequency =
        block->is_skipped && frequency * body->lanes < most ? frequency * body->lanes : most;
  /* The slowest lane decides how long a loop runs. */
  if (block->loop->diverges)
    frequency *= 1.5;
  return frequency * cost + (block->is_skipped || block->diverges ? most * ANY_COST : 0);
}

bool widening_pays(const struct body *body)
{
  double scalar = 1, vector = 2;
  FOR_EACH_BLOCK(block, body)
  {
    const struct node *test = block->exit_count > 1 ? block->exits[0].condition : NULL;
    double cost = !test                                                   ? 0
                  : is_edge_test(test, true) || is_edge_test(test, false) ? 1
                                                                          : BRANCH_COST;
    FOR_EACH_NODE(node, block)
    {
      cost += node->is_live ? scalar_cost(node) / max_unsigned(node->parts, 1) : 0;
    }
    scalar += cost * block->source->frequency;
    vector += block_cost(body, block);
  }
  return vector < 0.9 * scalar * body->lanes;
}
