/* Finds what can spare a gather its loads of single elements. */
#include "passes/widen/body.h"

enum { MAX_DEPTH = 6, MAX_PERIOD = 4, MAX_TABLE_REGISTERS = 4 };

/* A value that grows by `step` once in `period` lanes. Period 0 stands for no guess. */
struct slope {
  int64_t step;
  unsigned period;
};

static struct slope scaled(struct slope slope, int64_t factor)
{
  bool fits = factor > -INT16_MAX && factor < INT16_MAX && magnitude(slope.step) < INT32_MAX;
  return (struct slope){fits ? slope.step * factor : 0, fits ? slope.period : 0};
}

static struct slope divided(struct slope slope, int64_t divisor)
{
  bool repeats = slope.step == 1 && slope.period == 1 && (divisor == 2 || divisor == MAX_PERIOD);
  return (struct slope){1, repeats ? (unsigned)divisor : 0};
}

static struct slope added(struct slope a, struct slope b)
{
  if (!a.period || !b.period || (a.step && b.step))
    return (struct slope){0, 0};
  return a.step ? a : b;
}

/* A choice mostly takes the value that grows. */
static struct slope likelier(struct slope a, struct slope b)
{
  return !a.period || (b.period && a.step >= b.step) ? a : b;
}

/* A guess for the interior of a row, where nothing is clamped, mirrored or wrapped around. */
static struct slope slope_of(const struct node *node, unsigned depth)
{
  const struct slope none = {0, 0};
  if (node->variation != VARYING)
    return (struct slope){node->stride, 1};
  if (depth == MAX_DEPTH)
    return none;
  if (node->role == NODE_PHI && node->block->entry)
    return slope_of(input_by(node, node->block->entry)->node, depth + 1);
  if (node->role == NODE_PHI && node->block->entry_count <= 4) {
    struct slope slope = slope_of(node->inputs[0].node, depth + 1);
    for (unsigned i = 1; i < node->block->entry_count; i++)
      slope = likelier(slope, slope_of(node->inputs[i].node, depth + 1));
    return slope;
  }
  if (node->role != NODE_OPERATION || involves_floats(node))
    return none;
  bool is_select = node->op == IR_SELECT;
  const struct node *second = node->operands[1 + is_select];
  struct slope a = slope_of(node->operands[is_select], depth + 1),
               b = second ? slope_of(second, depth + 1) : none;
  int64_t constant = second && is_constant(second) ? constant_of(second) : 0;
  switch (node->op) {
  case IR_CONVERT:
  case IR_ABS: return a;
  case IR_NEG: return scaled(a, -1);
  case IR_ADD: return added(a, b);
  case IR_SUB: return added(a, scaled(b, -1));
  case IR_MUL: return constant ? scaled(a, constant) : none;
  case IR_DIV: return divided(a, constant);
  case IR_SHR: return divided(a, INT64_C(1) << (constant & 31));
  case IR_AND:
  case IR_MOD:
    return second && second->variation == UNIFORM && (constant == 0 || constant >= MAX_LANES - 1)
               ? a
               : none;
  case IR_MIN:
  case IR_MAX:
  case IR_SELECT: return likelier(a, b);
  default: return none;
  }
}

unsigned table_register_size(const struct body *body, const struct node *node, unsigned lanes)
{
  unsigned size = min_unsigned(body->register_size, lanes * node->shape.size);
  if (size < BLOCK || node->access->address.bound_size > (int64_t)MAX_TABLE_REGISTERS * size ||
      node->access->address.bound_size > INT8_MAX * (int64_t)node->shape.size)
    return 0;
  ir_type piece = vector_type(IR_UNSIGNED, node->shape.size, size / node->shape.size);
  return ir_target_supports(IR_PERMUTE, piece, piece) ? size : 0;
}

static bool is_table(const struct body *body, const struct node *node)
{
  const struct access *access = node->access;
  const struct ir_address *address = &access->address;
  int64_t size = node->shape.size;
  return address->bound_size && address->bound_size % size == 0 && address->count == 1 &&
         address->scales[0] == size && (address->offset - address->bound_offset) % size == 0 &&
         access->base->variation == UNIFORM && access->term_count == 2 &&
         access->terms[0].node == access->base && access->index.scale == size &&
         table_register_size(body, node, MAX_LANES);
}

static void find_quotient(struct access *access)
{
  struct node *node = access->index.node, *addend = NULL;
  if (is_operation(node, IR_ADD)) {
    bool is_second = node->operands[0]->variation == UNIFORM;
    addend = node->operands[!is_second];
    node = node->operands[is_second];
  }
  if (is_operation(node, IR_CONVERT) && node->operands[0]->shape.size == node->shape.size)
    node = node->operands[0];
  if ((is_operation(node, IR_SHR) || is_operation(node, IR_DIV)) &&
      node->operands[0]->variation == LINEAR && node->operands[0]->stride == 1 &&
      is_constant(node->operands[1]) &&
      constant_of(node->operands[1]) ==
          (node->op == IR_DIV ? access->period : access->period / 2) &&
      (!addend || addend->variation == UNIFORM)) {
    access->quotient = node;
    access->addend = addend;
  }
}

void plan_gather(const struct body *body, struct node *node)
{
  struct access *access = node->access;
  struct slope slope = {0, 1};
  unsigned varying = 0;
  for (const struct term *term = access->terms; term < access->terms + access->term_count; term++) {
    if (term->node->variation == UNIFORM)
      continue;
    access->index = varying++ ? (struct term){NULL, 0}
                              : (struct term){without_extension(term->node), term->scale};
    slope = added(slope, scaled(slope_of(term->node, 0), term->scale));
  }
  if (access->form != FORM_GATHER || node->role != NODE_LOAD)
    return;
  access->is_table = is_table(body, node);
  if (!access->is_table && slope.step == node->shape.size &&
      (slope.period == 1 || node->block->party == 0))
    access->period = slope.period;
  if (access->period > 1 && access->index.node && access->index.scale == node->shape.size)
    find_quotient(access);
}
