/* A node's value as a scalar or a vector, and masks. */
#include "passes/widen/stage.h"

#include "passes/operation/bits.h"
#include "passes/target/cost.h"

ir_type mask_type(const struct stage *stage)
{
  return vector_type(IR_SIGNED, stage->body->mask_size, stage->lanes);
}

ir_type lanes_type(const struct stage *stage, ir_type scalar)
{
  return ir_shape_of(scalar).kind == IR_TRUTH ? mask_type(stage)
                                              : ir_vector_type(scalar, stage->lanes);
}

ir_value as_scalar(ir_builder at, ir_type type, ir_value value)
{
  struct ir_shape from = shape_of(value), to = ir_shape_of(type);
  if (from.kind == IR_POINTER && to.kind != IR_POINTER)
    return ir_build_integer_of_pointer(at, type, value);
  if (ir_is_constant(value) && is_integer(from) && is_integer(to))
    return ir_constant(type, ir_constant_lane(value, 0));
  return convert(at, type, value);
}

ir_value source_of(ir_builder at, const struct node *node)
{
  if (ir_is_undefined(node->source))
    return zero(node->type);
  return as_scalar(at, node->type, lane_of(at, node->source, node->part));
}

ir_value scalar_of(const struct stage *stage, struct node *node)
{
  return node->role == NODE_INVARIANT ? source_of(stage->before, node) : node->scalar.value;
}

ir_value spilled(const struct stage *stage, ir_value vector)
{
  ir_value place = ir_stack_bytes(shape_of(vector).size, BLOCK);
  ir_build_store(stage->at, vector, place, 0, (struct ir_memory){.alignment = BLOCK});
  return place;
}

ir_value broadcast(const struct stage *stage, ir_builder at, ir_value scalar)
{
  ir_type type = lanes_type(stage, ir_type_of(scalar));
  if (ir_is_constant(scalar))
    return ir_constant(type, ir_constant_lane(scalar, 0));
  if (shape_of(scalar).kind == IR_TRUTH)
    scalar = spread(at, ir_lane_type(type), scalar);
  ir_value *parts = IR_NEW(ir_value, stage->lanes);
  for (unsigned lane = 0; lane < stage->lanes; lane++)
    parts[lane] = scalar;
  return ir_build_construct(at, type, parts, stage->lanes);
}

static ir_value pattern_of(const struct stage *stage, const struct node *node)
{
  ir_value lanes[MAX_LANES];
  int64_t bits[MAX_LANES];
  bool are_constant = true;
  for (unsigned lane = 0; lane < stage->lanes; lane++) {
    lanes[lane] =
        scalar_of(stage, node->operands[(node->member * stage->lanes + lane) % node->count]);
    are_constant &= ir_is_constant(lanes[lane]);
    bits[lane] = are_constant ? ir_constant_lane(lanes[lane], 0) : 0;
  }
  ir_type type = lanes_type(stage, node->type);
  return are_constant ? ir_constant_from_lanes(type, bits)
                      : ir_build_construct(stage->before, type, lanes, stage->lanes);
}

ir_value vector_of(const struct stage *stage, struct node *node)
{
  if (node->role == NODE_PATTERN)
    return pattern_of(stage, node);
  if (node->role == NODE_INVARIANT) {
    if (!IR_EXISTS(node->vector.value) || shape_of(node->vector.value).lanes != stage->lanes)
      node->vector.value = broadcast(stage, stage->before, scalar_of(stage, node));
    return node->vector.value;
  }
  if (node->variation == UNIFORM)
    return broadcast(stage, stage->at, node->scalar.value);
  if (!is_exactly_linear(node))
    return node->vector.value;
  ir_type type = lanes_type(stage, node->type);
  ir_value first = broadcast(stage, stage->at, node->scalar.value);
  return build_wrapping(stage->at, IR_ADD, type, (ir_value[]){first, ramp(type, node->stride)});
}

ir_value original_lane(const struct stage *stage, struct node *node, unsigned lane, ir_type type)
{
  if (node->variation == UNIFORM)
    return as_scalar(stage->at, type, scalar_of(stage, node));
  ir_value value = lane_of(stage->at, vector_of(stage, node), lane);
  if (node->shape.kind == IR_TRUTH)
    value = with_number(stage->at, IR_NE, value, 0);
  return as_scalar(stage->at, type, value);
}

ir_value both(ir_builder at, ir_value a, ir_value b)
{
  return IR_EXISTS(b) ? accumulate(at, IR_AND, a, b) : a;
}

ir_value united(ir_builder at, ir_value a, ir_value b)
{
  return ir_build_bitcast(
      at, ir_type_of(a),
      binary(at, IR_OR, as_integers(at, IR_SIGNED, a), as_integers(at, IR_SIGNED, b)));
}

ir_value mask_for(ir_builder at, ir_value mask, ir_type data)
{
  return convert(at, with_integer_lanes(data, IR_SIGNED), mask);
}

ir_value compare(const struct stage *stage, enum ir_op op, ir_value a, ir_value b)
{
  return spread(stage->at, with_integer_lanes(ir_type_of(a), IR_SIGNED),
                binary(stage->at, op, a, b));
}

ir_value blend(const struct stage *stage, ir_value mask, ir_value if_true, ir_value if_false)
{
  ir_value fitted = mask_for(stage->at, mask, ir_type_of(if_true));
  if (is_splat_of(if_true, 0))
    return keep_lanes(stage, inverted(stage->at, fitted), if_false);
  if (is_splat_of(if_false, 0))
    return keep_lanes(stage, fitted, if_true);
  /* Such a target has no cheaper select, and may not see that this is a mask. */
  if (overwrites_operands())
    return united(stage->at, keep_lanes(stage, fitted, if_true),
                  keep_lanes(stage, inverted(stage->at, fitted), if_false));
  return choose(stage->at, with_number(stage->at, IR_NE, fitted, 0), if_true, if_false);
}

ir_value keep_lanes(const struct stage *stage, ir_value mask, ir_value vector)
{
  if (!IR_EXISTS(mask))
    return vector;
  ir_builder at = stage->at;
  ir_type type = ir_type_of(vector);
  return ir_build_bitcast(
      at, type, binary(at, IR_AND, as_integers(at, IR_SIGNED, vector), mask_for(at, mask, type)));
}

/* The bits of all its registers, in one. */
static ir_value folded(const struct stage *stage, ir_value vector)
{
  ir_builder at = stage->at;
  for (struct ir_shape shape = shape_of(vector); shape.size > stage->body->register_size;
       shape = shape_of(vector)) {
    ir_value low = lanes_of(at, vector, 0, shape.lanes / 2);
    vector = binary(at, IR_OR, low, lanes_of(at, vector, shape.lanes / 2, shape.lanes / 2));
  }
  return vector;
}

ir_value any_lane(const struct stage *stage, ir_value mask)
{
  ir_value bits = bits_of_lanes(stage->at, folded(stage, mask), true, stage->body->register_size);
  return with_number(stage->at, IR_NE, bits, 0);
}

ir_value any_sign(const struct stage *stage, ir_value vector)
{
  ir_value bits = folded(stage, as_integers(stage->at, IR_SIGNED, vector));
  return any_lane(stage, compare(stage, IR_LT, bits, zero(ir_type_of(bits))));
}

void write_slot(struct stage *stage, struct slot *slot, ir_value value)
{
  slot->value = value;
  if (stage->written_count == stage->written_room) {
    stage->written_room = 2 * stage->written_room + 64;
    struct slot **larger = IR_NEW(struct slot *, stage->written_room);
    for (unsigned i = 0; i < stage->written_count; i++)
      larger[i] = stage->written[i];
    stage->written = larger;
  }
  stage->written[stage->written_count++] = slot;
}

void define(struct stage *stage, const struct node *node, struct slot *slot, ir_value value)
{
  if (node->escapes)
    write_slot(stage, slot, value);
  else
    slot->value = value;
}
