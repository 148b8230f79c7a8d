/* Gives each lane its own copy of the arrays and structs that live for one iteration.

   Element i of all copies is one vector in the frame. A uniform index picks that vector, and a
   varying one is compared with each i. */
#include "passes/widen/stage.h"

static struct local *local_of(const struct body *body, const struct access *access)
{
  struct ir_object object;
  int64_t offset;
  struct local *local = body->locals;
  if (!local || !ir_reads_object(access->address.base, &object, &offset))
    return NULL;
  while (local && !IR_SAME(local->object, object))
    local = local->next;
  return local;
}

static bool is_used_in(const struct block *header, const struct local *local)
{
  bool is_used = false;
  for (const struct block *block = header; block <= header->end; block++)
    FOR_EACH_NODE(node, block) { is_used |= node->local == local; }
  return is_used;
}

/* Has its life ended, with no access since, on every path through the body? */
static bool ends_in_time(const struct body *body, const struct local *local)
{
  bool has_ended[MAX_BLOCKS] = {false}, ended = false;
  FOR_EACH_BLOCK(block, body)
  {
    ended = block != body->blocks && !(block->loop == block && is_used_in(block, local));
    for (unsigned i = 0; i < block->entry_count && ended; i++)
      ended =
          block->entries[i] == block->latch || has_ended[block->entries[i]->from - body->blocks];
    FOR_EACH_NODE(node, block) { ended = node->local == local ? node->role == NODE_END : ended; }
    has_ended[block - body->blocks] = ended;
  }
  return ended;
}

bool match_locals(struct body *body)
{
  FOR_EACH_BLOCK(block, body)
  {
    FOR_EACH_NODE(node, block)
    {
      struct local *local = node->access ? local_of(body, node->access) : NULL;
      if (!local)
        continue;
      node->local = local;
      if (!local->element_size)
        local->element_size = node->shape.size;
      if (local->element_size != node->shape.size ||
          local->object.size / node->shape.size > MAX_ELEMENTS)
        return decline(body, node->stmt,
                       "a local variable has over 32 elements, or ones of several sizes");
    }
  }
  for (const struct local *local = body->locals; local; local = local->next)
    if (local->element_size && !ends_in_time(body, local))
      return decline(body, body->region->place, "a local variable outlives its iteration");
  return true;
}

/* `t[i] += n` needs no load of the element that i picks. */
static struct node *increment_of(const struct node *store)
{
  const struct node *sum = store->operands[0], *load = sum->operands[0];
  if (!is_operation(sum, IR_ADD) || !is_integer(sum->shape) || load->role != NODE_LOAD ||
      load->local != store->local || load->block != store->block ||
      !same_terms(load->access, store->access) || load->access->offset != store->access->offset)
    return NULL;
  for (const struct node *between = load->next; between != store; between = between->next)
    if (between->local == store->local && between->role != NODE_LOAD)
      return NULL;
  return sum->operands[1];
}

const char *plan_local_access(struct node *node)
{
  struct access *access = node->access;
  struct ir_object object;
  int64_t offset;
  ir_reads_object(access->address.base, &object, &offset);
  access->form = FORM_LOCAL;
  access->spans_row = false;
  access->offset += offset;
  bool is_aligned = access->offset % node->shape.size == 0;
  /* The first term is the variable's address. */
  for (unsigned i = 1; i < access->term_count; i++) {
    access->terms[i - 1] = access->terms[i];
    is_aligned &= access->terms[i].scale % node->shape.size == 0;
  }
  access->term_count--;
  access->increment = node->role == NODE_STORE ? increment_of(node) : NULL;
  if (access->increment)
    node->operands[0] = access->increment;
  return is_aligned ? NULL : "the access straddles two elements of a local variable";
}

void allocate_locals(const struct stage *stage)
{
  for (struct local *local = stage->body->locals; local; local = local->next)
    if (local->element_size)
      local->frame = ir_stack_bytes(local->object.size * stage->lanes, BLOCK);
}

/* A scalar or a vector, as `type` is. */
static ir_value element_index(const struct stage *stage, const struct node *node, ir_type type)
{
  const struct access *access = node->access;
  ir_value index = ir_constant(type, access->offset / node->shape.size);
  for (const struct term *term = access->terms; term < access->terms + access->term_count; term++) {
    ir_value value = ir_shape_of(type).is_vector
                         ? convert(stage->at, type, vector_of(stage, without_extension(term->node)))
                         : as_scalar(stage->at, type, scalar_of(stage, term->node));
    index = binary(stage->at, IR_ADD,
                   with_number(stage->at, IR_MUL, value, term->scale / node->shape.size), index);
  }
  return index;
}

/* Returns the element, or else what its lanes in `mask` are to replace in `loaded`. */
static ir_value access_element(const struct stage *stage, const struct node *node, ir_value index,
                               ir_value mask, ir_value loaded)
{
  ir_builder at = stage->at;
  ir_type type = lanes_type(stage, node->type);
  const struct ir_memory memory = {.alignment = min_unsigned(BLOCK, ir_shape_of(type).size)};
  ir_value address = binary(at, IR_ADD, node->local->frame,
                            with_number(at, IR_MUL, index, ir_shape_of(type).size));
  ir_value old = ir_build_load(at, type, address, 0, memory);
  if (node->role == NODE_LOAD)
    return IR_EXISTS(loaded) ? blend(stage, mask, old, loaded) : old;
  ir_value value = vector_of(stage, node->operands[0]);
  mask = both(at, mask, IR_EXISTS(stage->live) ? mask_for(at, stage->live, type) : NO_VALUE);
  if (node->access->increment)
    value = build_wrapping(at, IR_ADD, type, (ir_value[]){old, keep_lanes(stage, mask, value)});
  else if (IR_EXISTS(mask))
    value = blend(stage, mask, value, old);
  ir_build_store(at, value, address, 0, memory);
  return NO_VALUE;
}

void build_local_access(struct stage *stage, struct node *node)
{
  ir_type number = stage->body->address_type;
  unsigned count = node->local->object.size / node->shape.size;
  ir_value loaded = NO_VALUE;
  if (node->access->sum->variation == UNIFORM) {
    /* With no live lane, the index may be any number. */
    ir_value index = with_number(stage->at, IR_MIN, element_index(stage, node, number), count - 1);
    loaded = access_element(stage, node, index, NO_VALUE, NO_VALUE);
  } else {
    ir_value index =
        element_index(stage, node, vector_type(IR_UNSIGNED, node->shape.size, stage->lanes));
    for (unsigned i = 0; i < count; i++) {
      ir_value mask = compare(stage, IR_EQ, index, ir_constant(ir_type_of(index), i));
      loaded = access_element(stage, node, ir_constant(number, i), mask, loaded);
    }
  }
  if (node->role == NODE_LOAD)
    define(stage, node, &node->vector, loaded);
}
