/* Leaves cells interleaved if the same is done to each of their members.

   The nodes of member j then work on the j-th vector of memory, which holds some of every member.
   An invariant that differs between the members becomes a pattern of lanes. */
#include "passes/widen/body.h"

static bool are_alike(const struct node *a, const struct node *b)
{
  return a->role == b->role && a->op == b->op && a->block == b->block && a->block->party == 0 &&
         a->variation == VARYING && b->variation == VARYING && ir_types_match(a->type, b->type) &&
         a->is_unfused == b->is_unfused && !b->chosen_by && !b->sets_errno && !runs_by_lanes(b);
}

static bool fill_cell(struct node *const *siblings, unsigned width)
{
  const struct access *cell = siblings[0]->access->leader->access;
  bool fill = cell->form == FORM_CELLS && cell->stride == (int64_t)width * siblings[0]->shape.size;
  for (unsigned i = 0; i < width; i++)
    fill &= cell->members[i] == siblings[i];
  return fill;
}

static bool are_uniform(struct node *const *siblings, unsigned width, bool *differ)
{
  bool are_invariant = true;
  *differ = false;
  for (unsigned i = 0; i < width; i++) {
    if (siblings[i]->variation != UNIFORM || !ir_types_match(siblings[i]->type, siblings[0]->type))
      return false;
    *differ |= siblings[i] != siblings[0] &&
               !(siblings[i]->role == NODE_INVARIANT && same_value(siblings[i], siblings[0]));
    are_invariant &= siblings[i]->role == NODE_INVARIANT && is_number(siblings[i]->shape);
  }
  return are_invariant || !*differ;
}

static void make_patterns(struct node *const *users, struct node *const *siblings, unsigned width,
                          unsigned operand)
{
  for (unsigned i = 0; i < width; i++) {
    struct node *pattern = users[i]->operands[operand] = IR_NEW(struct node, 1);
    *pattern = (struct node){.role = NODE_PATTERN,
                             .type = siblings[0]->type,
                             .shape = siblings[0]->shape,
                             .variation = VARYING,
                             .count = width,
                             .member = i};
    for (unsigned j = 0; j < width; j++)
      pattern->operands[j] = siblings[j];
  }
}

/* The first pass only tests, and marks the nodes; the second, `is_sure`, takes the marks off. */
static bool match(struct node *const *siblings, unsigned width, bool is_sure)
{
  struct node *first = siblings[0];
  if (is_sure && !first->first_sibling)
    return true;
  bool is_known = !is_sure && first->first_sibling;
  for (unsigned i = 0; i < width; i++) {
    struct node *node = siblings[i];
    if (!is_sure && (is_known ? node->first_sibling != first || node->member != i
                              : node->first_sibling || !node->block || !first->block ||
                                    !are_alike(first, node)))
      return false;
    node->first_sibling = is_sure ? NULL : first;
    node->member = i;
  }
  if (is_known)
    return true;
  if (first->access ? !fill_cell(siblings, width)
                    : first->role != NODE_OPERATION && first->role != NODE_CALL)
    return false;
  for (unsigned operand = 0; operand < first->count; operand++) {
    struct node *operands[MAX_MEMBERS] = {NULL};
    bool differ;
    for (unsigned i = 0; i < width; i++)
      operands[i] = siblings[i]->operands[operand];
    if (!are_uniform(operands, width, &differ)) {
      if (!match(operands, width, is_sure))
        return false;
    } else if (differ && is_sure) {
      make_patterns(siblings, operands, width, operand);
    }
  }
  return true;
}

static bool match_stores(const struct body *body, bool is_sure)
{
  unsigned common_width = 0;
  for (unsigned i = 0; i < body->access_count; i++) {
    const struct node *store = body->accesses[i];
    const struct access *cell = store->access;
    unsigned width = (unsigned)cell->stride / store->shape.size;
    if (store->role != NODE_STORE)
      continue;
    if (cell->form != FORM_CELLS || width < 2 || (common_width && width != common_width))
      return false;
    common_width = width;
    for (unsigned j = 0; j < width; j++)
      if (!cell->members[j])
        return false;
    if (!match(cell->members, width, is_sure))
      return false;
  }
  return true;
}

void match_members(struct body *body)
{
  if (body->region->result_count || !match_stores(body, false))
    return;
  FOR_EACH_BLOCK(block, body)
  {
    FOR_EACH_NODE(node, block)
    {
      if (block->party != 0 ||
          (node->is_live && node->variation == VARYING && !node->first_sibling))
        return;
    }
  }
  body->stays_interleaved = match_stores(body, true);
}
