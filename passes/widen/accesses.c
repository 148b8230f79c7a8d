/* Decides how each load and store is done, and declines those whose order could not be kept. */
#include "passes/widen/body.h"

enum { MAX_DEPTH = 8, MAX_SCALE = 1 << 24, MAX_TESTED_PAIRS = 256 };

static bool is_extension(const struct node *node)
{
  return node->role == NODE_OPERATION && node->op == IR_CONVERT &&
         is_integer(node->operands[0]->shape) && node->operands[0]->shape.size < node->shape.size;
}

static bool same_value(const struct node *a, const struct node *b)
{
  if (a->role == NODE_INVARIANT && b->role == NODE_INVARIANT)
    return ir_invariants_match(a->source, b->source);
  return a == b || (is_extension(a) && is_extension(b) && a->operands[0] == b->operands[0]);
}

/* Writes `node * scale` as a sum, as far as arithmetic of an address's size goes. */
static bool add_terms(struct access *access, struct node *node, int64_t scale, unsigned depth)
{
  if (is_constant(node)) {
    access->offset =
        (int64_t)((uint64_t)access->offset + (uint64_t)constant_of(node) * (uint64_t)scale);
    return true;
  }
  struct node *a = node->operands[0], *b = node->operands[1];
  if (node->role == NODE_OPERATION && depth < MAX_DEPTH + 2 * IR_MAX_INDICES) {
    if (node->op == IR_ADD || node->op == IR_SUB)
      return add_terms(access, a, scale, depth + 1) &&
             add_terms(access, b, node->op == IR_ADD ? scale : -scale, depth + 1);
    if (node->op == IR_CONVERT && is_integer(a->shape) && a->shape.size == node->shape.size)
      return add_terms(access, a, scale, depth + 1);
    if (node->op == IR_MUL && is_constant(b) && constant_of(b) > -MAX_SCALE &&
        constant_of(b) < MAX_SCALE && magnitude(scale * constant_of(b)) < MAX_SCALE)
      return add_terms(access, a, scale * constant_of(b), depth + 1);
  }
  if (access->term_count == MAX_TERMS)
    return false;
  access->terms[access->term_count++] = (struct term){node, scale};
  return true;
}

static bool same_terms(const struct access *a, const struct access *b)
{
  for (unsigned i = 0; i < a->term_count && a->term_count == b->term_count; i++)
    if (a->terms[i].scale != b->terms[i].scale || !same_value(a->terms[i].node, b->terms[i].node))
      return false;
  return a->term_count == b->term_count;
}

/* A gather needs a uniform base, and an index that counts elements. */
static bool plan_gather(struct access *access, unsigned size)
{
  unsigned varying = 0;
  for (const struct term *term = access->terms; term < access->terms + access->term_count; term++) {
    if (term->node->variation == UNIFORM)
      continue;
    if (term->scale % size != 0)
      return false;
    bool is_index = varying++ == 0 && term->scale == size;
    access->index = !is_index                  ? NULL
                    : is_extension(term->node) ? term->node->operands[0]
                                               : term->node;
  }
  return varying < access->term_count;
}

static const char *choose_form(struct node *node)
{
  struct access *access = node->access;
  int64_t size = node->shape.size;
  if (!add_terms(access, access->sum, 1, 0))
    return "the address has too many terms";
  bool varies = false, is_guarded = false;
  access->spans_row = true;
  for (const struct term *term = access->terms; term < access->terms + access->term_count; term++) {
    varies |= term->node->variation == VARYING;
    is_guarded |= term->node->is_guarded;
    access->spans_row &= term->node->spans_row || term->node->role == NODE_INVARIANT;
    access->stride += term->node->stride * term->scale;
  }
  access->extent = node->shape.size;
  access->leader = access->members[0] = node;
  int64_t stride = access->stride;
  if (access->sum->variation == UNIFORM)
    access->form = FORM_UNIFORM;
  else if (varies || stride == 0 || stride % size != 0 || magnitude(stride) >= MAX_SCALE)
    access->form = FORM_GATHER;
  else if (is_guarded && !access->spans_row)
    access->form = stride == size ? FORM_GUARDED : FORM_GATHER;
  else
    access->form = stride > 0 && stride <= MAX_MEMBERS * size ? FORM_CELLS : FORM_STRIDED;

  if (access->form == FORM_CELLS || access->form == FORM_STRIDED)
    return NULL;
  if (node->role == NODE_STORE)
    return "the store's address does not step evenly";
  if (access->form == FORM_UNIFORM)
    return NULL;
  access->spans_row = false;
  return plan_gather(access, node->shape.size) ? NULL : "each lane has a pointer of its own";
}

/* Makes `node` a member of the leader's cells, if it fits. */
static bool join_cell(struct node *leader, struct node *node)
{
  struct access *cell = leader->access, *own = node->access;
  int64_t size = node->shape.size,
          distance = (int64_t)((uint64_t)own->offset - (uint64_t)cell->offset);
  if (cell->form != FORM_CELLS || own->form != FORM_CELLS || leader->block != node->block ||
      leader->role != node->role || leader->shape.size != size || !same_terms(cell, own) ||
      distance % size != 0 || distance < cell->extent - cell->stride || distance >= cell->stride ||
      (distance >= 0 && cell->members[distance / size]))
    return false;
  for (; distance < 0; distance += size) {
    for (unsigned i = MAX_MEMBERS - 1; i > 0; i--)
      cell->members[i] = cell->members[i - 1];
    cell->members[0] = NULL;
    cell->offset -= size;
    cell->extent += size;
  }
  cell->members[distance / size] = node;
  cell->extent = max_unsigned(cell->extent, (unsigned)(distance + size));
  own->leader = leader;
  return true;
}

/* A load joins an earlier one, across no store. A store joins the access just before it. */
static bool joins_earlier(const struct body *body, struct node *node)
{
  for (unsigned i = body->access_count; i-- > 0 && body->accesses[i]->block == node->block;) {
    if (join_cell(body->accesses[i], node))
      return true;
    if (node->role == NODE_STORE || body->accesses[i]->role == NODE_STORE)
      break;
  }
  return false;
}

/* A chunk of iterations goes back to the scalar loop if a late test fails, so it must not have
   stored anything by then. */
static bool plan_overlap_tests(struct body *body)
{
  unsigned stores = 0;
  for (unsigned i = 0; i < body->access_count; i++)
    stores += body->accesses[i]->role == NODE_STORE;
  if (stores * body->access_count > MAX_TESTED_PAIRS)
    return decline(body, body->region->place, "too many accesses may overlap");
  bool has_stored = false;
  for (unsigned i = 0; stores && i < body->access_count; i++) {
    const struct node *node = body->accesses[i];
    struct access *access = node->access;
    if (node->role == NODE_STORE) {
      if (!access->spans_row || node->block->loop != body->blocks)
        return decline(body, node->stmt, "the store may overlap another cell's accesses");
      has_stored = true;
    } else if (!access->spans_row) {
      access->is_tested_late = access->form == FORM_CELLS || !access->address.bound_size ||
                               access->base->role != NODE_INVARIANT;
      if (access->is_tested_late && has_stored)
        return decline(body, node->stmt, "the load may read what another cell has just stored");
    }
  }
  return true;
}

/* The last call that fails decides errno. Square roots all set the same value. */
static bool keeps_errno(const struct body *body)
{
  const struct node *first = NULL;
  FOR_EACH_BLOCK(block, body)
  {
    FOR_EACH_NODE(call, block)
    {
      if (!call->sets_errno)
        continue;
      bool are_roots = call->op == IR_SQRT && (!first || first->op == IR_SQRT);
      if (!are_roots && (first || block->loop != body->blocks))
        return decline(body, call->stmt, "calls that set errno would change their order");
      first = call;
      for (unsigned i = 0; i < body->access_count; i++) {
        const struct node *load = body->accesses[i];
        if (load->access->form == FORM_UNIFORM && is_integer(load->shape) &&
            ir_call_may_change(call->stmt, load->stmt))
          return decline(body, load->stmt, "the load may read errno");
      }
    }
  }
  return true;
}

bool plan_accesses(struct body *body)
{
  body->accesses = IR_NEW(struct node *, MAX_STATEMENTS);
  FOR_EACH_BLOCK(block, body)
  {
    FOR_EACH_NODE(node, block)
    {
      if (!node->access)
        continue;
      const char *obstacle = choose_form(node);
      if (obstacle)
        return decline(body, node->stmt, obstacle);
      if (!joins_earlier(body, node))
        body->accesses[body->access_count++] = node;
    }
  }
  return keeps_errno(body) && (body->region->is_simd || plan_overlap_tests(body));
}
