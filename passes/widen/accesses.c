/* Decides how each load and store is done. */
#include "passes/widen/body.h"

enum { MAX_DEPTH = 8, MAX_SCALE = 1 << 24, MAX_COPIES_SIZE = 8192 };

bool same_value(struct node *a, struct node *b)
{
  if (a->role == NODE_INVARIANT && b->role == NODE_INVARIANT)
    return ir_invariants_match(a->source, b->source) && a->part == b->part;
  return without_extension(a) == without_extension(b);
}

/* A signed sum cannot wrap in a live lane, so its constant may be added after the extension. */
static void peel_constant(struct access *access, struct term *term)
{
  const struct node *sum = is_extension(term->node) ? term->node->operands[0] : NULL;
  if (!sum || sum->variation != VARYING || !is_operation(sum, IR_ADD) || sum->shape.size < 4 ||
      !is_constant(sum->operands[1]) || !ir_overflow_undefined(sum->type))
    return;
  access->offset += constant_of(sum->operands[1]) * term->scale;
  term->node = sum->operands[0];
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
  access->terms[access->term_count] = (struct term){node, scale};
  peel_constant(access, &access->terms[access->term_count++]);
  return true;
}

bool same_terms(const struct access *a, const struct access *b)
{
  for (unsigned i = 0; i < a->term_count && a->term_count == b->term_count; i++)
    if (a->terms[i].scale != b->terms[i].scale || !same_value(a->terms[i].node, b->terms[i].node))
      return false;
  return a->term_count == b->term_count;
}

/* GCC makes room for as many copies as there could be lanes. It shrinks that only in a loop that is
   left to it. */
static bool has_large_copies(const struct access *access)
{
  struct ir_object copies;
  int64_t offset;
  return access->address.is_simd_copy && ir_reads_object(access->address.base, &copies, &offset) &&
         copies.size - 1 >= MAX_COPIES_SIZE;
}

static const char *choose_form(const struct body *body, struct node *node)
{
  struct access *access = node->access;
  int64_t size = node->shape.size;
  if (has_large_copies(access))
    return "the lanes' copies of a private variable would take over 8 KiB";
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
  if (node->local)
    return plan_local_access(node);
  if (access->sum->variation == UNIFORM)
    access->form = FORM_UNIFORM;
  else if (varies || stride == 0 || stride % size != 0 || magnitude(stride) >= MAX_SCALE)
    access->form = FORM_GATHER;
  else if (is_guarded && !access->spans_row)
    access->form = stride == size ? FORM_GUARDED : FORM_GATHER;
  else if (stride == -size)
    access->form = FORM_REVERSED;
  else
    access->form = stride > 0 && stride <= MAX_MEMBERS * size ? FORM_CELLS : FORM_STRIDED;

  if (access->form == FORM_GUARDED && node->role == NODE_STORE)
    access->form = FORM_GATHER;
  if (access->form == FORM_UNIFORM && node->role == NODE_STORE)
    return "all iterations store to one address";
  if (access->form == FORM_GATHER || access->form == FORM_GUARDED) {
    access->spans_row = false;
    plan_gather(body, node);
  }
  return NULL;
}

/* The most bytes that neighbours may span to be accessed as one; 0 if it has none. */
static int64_t cell_size(const struct node *node)
{
  const struct access *access = node->access;
  if (access->form == FORM_CELLS)
    return access->stride;
  bool reads_all_lanes =
      access->form == FORM_GATHER && node->role == NODE_LOAD && node->block->party == 0;
  return reads_all_lanes && !access->period && !access->is_table
             ? min_unsigned(MAX_MEMBERS * node->shape.size, BLOCK)
             : 0;
}

static void join_bounds(struct ir_address *bound, const struct ir_address *other)
{
  int64_t end = bound->bound_offset + bound->bound_size,
          other_end = other->bound_offset + other->bound_size;
  bool is_known =
      bound->bound_size && other->bound_size && ir_invariants_match(bound->base, other->base);
  if (other->bound_offset < bound->bound_offset)
    bound->bound_offset = other->bound_offset;
  bound->bound_size = is_known ? (end > other_end ? end : other_end) - bound->bound_offset : 0;
}

/* Makes `node` a member of the leader's cells, if it fits. */
static bool join_cell(struct node *leader, struct node *node)
{
  struct access *cell = leader->access, *own = node->access;
  int64_t size = node->shape.size,
          distance = (int64_t)((uint64_t)own->offset - (uint64_t)cell->offset);
  int64_t room = cell_size(leader);
  if (!room || room != cell_size(node) || cell->form != own->form || leader->block != node->block ||
      leader->role != node->role || leader->shape.size != size || !same_terms(cell, own) ||
      distance % size != 0 || distance < cell->extent - room || distance >= room ||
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
  join_bounds(&cell->address, &own->address);
  return true;
}

/* A load joins an earlier one, across no store. A store joins the access just before it. Those
   before `first` are out of reach. */
static bool joins_earlier(const struct body *body, struct node *node, unsigned first)
{
  for (unsigned i = body->access_count; i-- > first;) {
    if (join_cell(body->accesses[i], node))
      return true;
    if (node->role == NODE_STORE || body->accesses[i]->role == NODE_STORE)
      break;
  }
  return false;
}

bool plan_accesses(struct body *body)
{
  body->accesses = IR_NEW(struct node *, MAX_NODES);
  FOR_EACH_BLOCK(block, body)
  {
    unsigned first = body->access_count;
    FOR_EACH_NODE(node, block)
    {
      if (node->has_effects)
        first = body->access_count;
      if (!node->access)
        continue;
      const char *obstacle = choose_form(body, node);
      if (obstacle)
        return decline(body, node->stmt, obstacle);
      if (!node->local && !joins_earlier(body, node, first))
        body->accesses[body->access_count++] = node;
    }
  }
  return true;
}
