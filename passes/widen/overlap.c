/* The tests that keep the result that of the plain loop: once a row where addresses are known in
   advance, and otherwise just before a load. Where one fails, the scalar loop takes over. */
#include "passes/widen/stage.h"

static ir_value steps_of_row(ir_builder at, const struct body *body)
{
  return with_number(at, IR_ADD, body->count, -1);
}

/* For a node that spans the row. */
static ir_value first_value(ir_builder at, const struct body *body, struct node *node,
                            ir_value *guard)
{
  if (IR_EXISTS(node->in_first_iteration))
    return node->in_first_iteration;
  if (node->role == NODE_LOAD) {
    ir_value address =
        convert(at, ir_address_type(), first_value(at, body, node->access->sum, guard));
    struct ir_memory memory = {.alignment =
                                   min_unsigned(node->shape.size, node->access->address.alignment)};
    return node->in_first_iteration = ir_build_load(at, node->type, address, 0, memory);
  }
  if (node->role != NODE_OPERATION)
    return node->in_first_iteration = source_of(at, node);
  ir_value operands[2] = {NO_VALUE, NO_VALUE};
  for (unsigned i = 0; i < node->count; i++)
    operands[i] = first_value(at, body, node->operands[i], guard);
  if (node->variation == UNIFORM)
    return node->in_first_iteration = build_wrapping(at, node->op, node->type, operands);
  return node->in_first_iteration =
             build_first_lane(at, node, operands, steps_of_row(at, body), guard);
}

ir_value first_address(ir_builder at, const struct body *body, const struct access *access)
{
  ir_value sum = ir_constant(body->address_type, access->offset);
  for (const struct term *term = access->terms; term < access->terms + access->term_count; term++) {
    ir_value value = as_scalar(at, body->address_type, term->node->in_first_iteration);
    sum = binary(at, IR_ADD, with_number(at, IR_MUL, value, term->scale), sum);
  }
  return sum;
}

/* What an access touches from `address` on, in `steps` more iterations. */
static struct span span_of(ir_builder at, const struct access *access, ir_value address,
                           ir_value steps)
{
  ir_value distance = with_number(at, IR_MUL, steps, magnitude(access->stride));
  return (struct span){access->stride < 0 ? binary(at, IR_SUB, address, distance) : address,
                       with_number(at, IR_ADD, distance, access->extent)};
}

static struct span span_in_row(ir_builder at, const struct body *body, const struct access *access)
{
  if (access->spans_row)
    return span_of(at, access, first_address(at, body, access), steps_of_row(at, body));
  ir_value base = first_value(at, body, access->base, NULL);
  return (struct span){with_number(at, IR_ADD, base, access->address.bound_offset),
                       ir_constant(body->address_type, access->address.bound_size)};
}

/* What varies most, the start of `b`, comes last. */
static ir_value are_apart(ir_builder at, struct span a, struct span b)
{
  ir_value reach = with_number(at, IR_ADD, b.size, -1);
  ir_value distance = binary(at, IR_ADD, binary(at, IR_SUB, reach, a.start), b.start);
  return binary(at, IR_GE, distance, binary(at, IR_ADD, a.size, reach));
}

/* Work in place is fine: each iteration's two accesses lie within one stride. */
static ir_value keeps_order(ir_builder at, const struct access *store, struct span stored,
                            const struct access *other, struct span touched)
{
  ir_value apart = are_apart(at, stored, touched);
  if (!other->spans_row || other->stride != store->stride)
    return apart;
  int64_t stride = magnitude(store->stride);
  ir_value distance = binary(at, IR_SUB, touched.start, stored.start);
  ir_value shifted = with_number(at, IR_ADD, distance, stride - store->extent);
  return binary(at, IR_OR, apart,
                with_number(at, IR_LE, shifted, 2 * stride - store->extent - other->extent));
}

static ir_value test_pairs(struct stage *stage)
{
  const struct body *body = stage->body;
  ir_builder at = stage->at;
  struct span *spans = IR_NEW(struct span, body->access_count);
  stage->stored = IR_NEW(struct span, body->access_count);
  int64_t widest = 1;
  bool tests_late = false;
  for (unsigned i = 0; i < body->access_count; i++) {
    const struct access *access = body->accesses[i]->access;
    tests_late |= access->is_tested_late;
    if (access->is_tested_late)
      continue;
    spans[i] = span_in_row(at, body, access);
    if (access->spans_row && magnitude(access->stride) > widest)
      widest = magnitude(access->stride);
    if (body->accesses[i]->role == NODE_STORE)
      stage->stored[stage->stored_count++] = spans[i];
  }
  /* No span's size may wrap; a gather's test works on 32 bits. */
  unsigned bits = tests_late ? 32 : 8 * ir_shape_of(body->address_type).size;
  ir_value passes = with_number(at, IR_LE, body->count, low_bits(bits - 2) / widest);
  for (unsigned i = 0; i < body->access_count; i++) {
    for (unsigned j = 0; body->accesses[i]->role == NODE_STORE && j < body->access_count; j++) {
      const struct node *other = body->accesses[j];
      if (!other->access->is_tested_late && (other->role == NODE_LOAD || j < i))
        passes =
            both(at, passes,
                 keeps_order(at, body->accesses[i]->access, spans[i], other->access, spans[j]));
    }
  }
  return passes;
}

/* Are all of a counter's values at least 0, and below INT32_MAX? */
static ir_value fits_int(ir_builder at, const struct body *body, struct node *node, ir_value *guard)
{
  ir_type type = unsigned_type(8);
  ir_value first = as_scalar(at, type, first_value(at, body, node, guard));
  ir_value steps = as_scalar(at, type, steps_of_row(at, body));
  ir_value last = binary(at, IR_ADD, first, with_number(at, IR_MUL, steps, node->stride));
  return with_number(at, IR_LE, binary(at, IR_OR, binary(at, IR_OR, first, last), steps),
                     INT32_MAX - 1);
}

ir_value test_row(struct stage *stage)
{
  const struct body *body = stage->body;
  ir_builder at = stage->at;
  ir_value passes = NO_VALUE;
  bool stores = false;
  FOR_EACH_BLOCK(block, body)
  {
    FOR_EACH_NODE(node, block)
    {
      stores |= node->role == NODE_STORE && !node->local;
      if (node->role == NODE_LOAD && node->spans_row && node->is_live)
        first_value(at, body, node, &passes);
      if (node->is_narrowed) {
        ir_value fits = fits_int(at, body, stepping_operand(node), &passes);
        passes = both(at, passes, fits);
      }
      const struct access *access = node->access;
      for (unsigned i = 0; access && access->spans_row && i < access->term_count; i++)
        first_value(at, body, access->terms[i].node, &passes);
    }
  }
  return stores && !body->region->is_simd ? both(at, passes, test_pairs(stage)) : passes;
}

void test_load(const struct stage *stage, const struct access *access, struct span read)
{
  ir_builder at = stage->at;
  for (unsigned i = 0; access->is_tested_late && i < stage->stored_count; i++)
    ir_resume_loop_if(stage->detour, at, inverted(at, are_apart(at, stage->stored[i], read)),
                      stage->done);
}

struct span span_of_lanes(const struct stage *stage, const struct access *access, ir_value address)
{
  return span_of(stage->at, access, address, ir_constant(ir_type_of(address), stage->lanes - 1));
}

/* Addresses that differ in their low 32 bits differ. The sums are biased, since more targets have
   a signed comparison. */
void test_gather(const struct stage *stage, const struct access *access,
                 const struct places *places)
{
  if (!access->is_tested_late)
    return;
  ir_builder at = stage->at;
  ir_type word = unsigned_type(4);
  ir_value offsets =
      with_number(at, IR_MUL, convert(at, lanes_type(stage, word), places->index), places->scale);
  int64_t bias = (int64_t)INT32_MIN + access->extent - 1;
  for (unsigned i = 0; i < stage->stored_count; i++) {
    struct span stored = stage->stored[i];
    ir_value start = with_number(
        at, IR_ADD, as_scalar(at, word, binary(at, IR_SUB, places->base, stored.start)), bias);
    ir_value size =
        with_number(stage->before, IR_ADD, as_scalar(stage->before, word, stored.size), bias);
    ir_value distances = binary(at, IR_ADD, offsets, broadcast(stage, at, start));
    ir_value hits = compare(stage, IR_LT, as_integers(at, IR_SIGNED, distances),
                            as_integers(at, IR_SIGNED, broadcast(stage, stage->before, size)));
    ir_resume_loop_if(stage->detour, at, any_lane(stage, keep_lanes(stage, stage->live, hits)),
                      stage->done);
  }
}
