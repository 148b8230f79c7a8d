/* Undoes what GCC did for the sake of scalar code, and notes what it will still do to that. */
#include "passes/widen/body.h"

static bool is_lone_root(const struct block *block, bool sets_errno)
{
  const struct node *node = block->first;
  return node && !node->next && is_operation(node, IR_SQRT) && node->sets_errno == sets_errno &&
         block->entry_count == 1 && block->exit_count == 1;
}

static bool same_input(const struct node *a, const struct node *b)
{
  return a == b || (is_constant(a) && is_constant(b) && ir_values_match(a->source, b->source));
}

/* Do the two arms differ in nothing but which of their roots they give? */
static bool arms_agree(const struct block *fast, const struct block *slow)
{
  if (!is_lone_root(fast, false) || !is_lone_root(slow, true) ||
      fast->exits->to != slow->exits->to || fast->first->operands[0] != slow->first->operands[0])
    return false;
  FOR_EACH_NODE(phi, fast->exits->to)
  {
    if (phi->role != NODE_PHI)
      continue;
    const struct node *a = input_by(phi, fast->exits)->node, *b = input_by(phi, slow->exits)->node;
    if (!same_input(a, b) && (a != fast->first || b != slow->first))
      return false;
  }
  return true;
}

/* `x u>= 0 ? .SQRT (x) : sqrtf (x)` becomes the second alone. */
static void merge_roots(struct block *block)
{
  struct node *test = block->exit_count == 2 ? block->exits->condition : NULL;
  if (!test || !is_operation(test, IR_UNGE) || !is_constant(test->operands[1]) ||
      constant_of(test->operands[1]) != 0)
    return;
  bool is_negated = block->exits[0].is_negated;
  struct block *fast = block->exits[is_negated].to, *slow = block->exits[!is_negated].to;
  if (!arms_agree(fast, slow) || slow->first->operands[0] != test->operands[0])
    return;
  struct node *root = slow->first, *always = IR_NEW(struct node, 1);
  struct block *join = fast->exits->to;
  FOR_EACH_NODE(phi, join)
  {
    if (phi->role != NODE_PHI || input_by(phi, slow->exits)->node != root)
      continue;
    input_by(phi, fast->exits)->node = root;
    if (join->entry_count == 2)
      *phi = (struct node){.role = NODE_OPERATION,
                           .op = IR_BITCAST,
                           .stmt = phi->stmt,
                           .type = phi->type,
                           .shape = phi->shape,
                           .block = join,
                           .next = phi->next,
                           .count = 1,
                           .operands = {root}};
  }
  fast->first = fast->last = slow->first = slow->last = NULL;
  root->block = block;
  *(block->last ? &block->last->next : &block->first) = root;
  block->last = root;
  *always = (struct node){.role = NODE_INVARIANT,
                          .type = test->type,
                          .shape = test->shape,
                          .source = ir_constant(test->type, 1)};
  block->exits[0].condition = block->exits[1].condition = always;
}

static bool is_read_only_by(const struct node *node, const struct node *reader)
{
  ir_value result = node->role == NODE_OPERATION && !node->parts ? ir_result(node->stmt) : NO_VALUE;
  unsigned count;
  return IR_EXISTS(result) && ir_use_count(result, 2) == 1 &&
         IR_SAME(*ir_users(result, &count), reader->stmt);
}

static void move_before(struct node *node, struct node *later)
{
  struct node **link = &node->block->first;
  while (*link != node)
    link = &(*link)->next;
  for (*link = node->next; *link != later;)
    link = &(*link)->next;
  *link = node;
  node->next = later;
}

/* GCC takes a float's conversion to an integer for harmless, and may have hoisted it out of a
   branch that is now a select. Its scalar code mostly gets the branch back. */
static void sink_conversion(struct node *select, struct node *arm)
{
  bool is_cast = is_operation(arm, IR_CONVERT) && !involves_floats(arm);
  struct node *conversion = is_cast ? arm->operands[0] : arm;
  if (!is_operation(conversion, IR_CONVERT) || conversion->operands[0]->shape.kind != IR_FLOAT ||
      !is_read_only_by(arm, select) || (is_cast && !is_read_only_by(conversion, arm)) ||
      conversion->block != select->block)
    return;
  move_before(conversion, select);
  if (is_cast)
    move_before(arm, select);
  conversion->chosen_by = select;
  conversion->is_vector = true;
}

/* Is it a sum in that block, or the negation of a term of such sums? */
static bool is_sum_in(ir_stmt user, ir_block block)
{
  enum ir_op op = ir_opcode(user);
  return IR_SAME(ir_block_of(user), block) && (op == IR_ADD || op == IR_SUB || op == IR_NEG);
}

/* GCC fuses a product if sums of its own block are all that read it. The vector code has other
   blocks, and should round as the scalar loop does. */
static void note_fusing(struct node *product)
{
  unsigned count;
  const ir_stmt *users = ir_users(ir_result(product->stmt), &count);
  for (unsigned i = 0; i < count; i++)
    product->is_unfused |= !is_sum_in(users[i], ir_block_of(product->stmt));
  product->is_vector = !product->is_unfused;
}

void simplify_nodes(struct body *body)
{
  FOR_EACH_BLOCK(block, body)
  {
    FOR_EACH_NODE(node, block)
    {
      if (is_operation(node, IR_MUL) && node->shape.kind == IR_FLOAT &&
          ir_fuses_products(node->type))
        note_fusing(node);
      for (unsigned i = 1; i < 3 && is_operation(node, IR_SELECT) && ir_float_traps(); i++)
        sink_conversion(node, node->operands[i]);
    }
    merge_roots(block);
  }
}
