/* Decides which tests keep the effects in the order of the plain loop, and declines where none can.

   A chunk of iterations goes back to the scalar loop if a late test fails, so it must not have
   stored anything by then. The accesses of an `omp simd` loop need no test. */
#include "passes/widen/body.h"

enum { MAX_TESTED_PAIRS = 256 };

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
                               !is_row_invariant(access->base);
      if (access->is_tested_late && has_stored)
        return decline(body, node->stmt, "the load may read what another cell has just stored");
    }
  }
  return true;
}

static const struct node *reader_of_errno(const struct body *body, const struct node *call)
{
  for (unsigned i = 0; i < body->access_count; i++) {
    const struct node *load = body->accesses[i];
    if (load->access->form == FORM_UNIFORM && is_integer(load->shape) &&
        ir_call_may_change(call->stmt, load->stmt))
      return load;
  }
  return NULL;
}

/* The last call that fails decides errno. The order does not matter among square roots, which all
   set the same value, and one call in no inner loop keeps it. */
static bool plan_errno(struct body *body)
{
  const struct node *first = NULL, *after_store = NULL;
  bool has_stored = false;
  FOR_EACH_BLOCK(block, body)
  {
    FOR_EACH_NODE(node, block)
    {
      has_stored |= (node->role == NODE_STORE && !node->local) || node->has_effects;
      if (!node->sets_errno)
        continue;
      bool are_roots = node->op == IR_SQRT && (!first || first->op == IR_SQRT);
      body->tests_errno |= !are_roots && (first || block->loop != body->blocks);
      first = first ? first : node;
      if (has_stored || node->shape.kind != IR_FLOAT)
        after_store = node;
      const struct node *load = reader_of_errno(body, node);
      if (load)
        return decline(body, load->stmt, "the load may read errno");
    }
  }
  return !body->tests_errno || !after_store ||
         decline(body, after_store->stmt, "calls that set errno would change their order");
}

bool plan_order(struct body *body)
{
  return plan_errno(body) && (body->region->is_simd || plan_overlap_tests(body));
}
