/* Reads the statements that move the lanes of a source's small vectors. Most only rename parts. */
#include "passes/widen/reader.h"

bool moves_parts(ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  if (op == IR_BITCAST)
    return shape_of(ir_result(stmt)).is_vector || shape_of(ir_operand(stmt, 0)).is_vector;
  return ir_op_is(op, IR_IS_MOVE);
}

static struct node *as_bits(struct reader *reader, struct node *part, unsigned size)
{
  ir_type type = unsigned_type(size);
  if (part->shape.kind == IR_TRUTH)
    return selected(reader, part, number(reader, type, -1), number(reader, type, 0));
  return reinterpreted(reader, type, part);
}

/* Shifts by where `narrow` bytes at `offset` lie within the node. */
static struct node *shifted(struct reader *reader, enum ir_op op, struct node *node,
                            unsigned offset, unsigned narrow)
{
  unsigned bytes = ir_big_endian() ? node->shape.size - narrow - offset : offset;
  return bytes ? pair(reader, op, node, number(reader, node->type, 8 * (int64_t)bytes)) : node;
}

/* The scalar of `type` at a byte offset of `value`, which is a multiple of its size. */
static struct node *bytes_of(struct reader *reader, ir_value value, unsigned offset, ir_type type)
{
  struct node **parts = parts_of(reader, value);
  unsigned have = shape_of(value).lane_size, want = ir_shape_of(type).size;
  struct node *first = parts[offset / have], *bits = NULL;
  if (have == want && first->shape.kind != IR_TRUTH)
    return reinterpreted(reader, type, first);
  if (have >= want)
    bits = converted(reader, unsigned_type(want),
                     shifted(reader, IR_SHR, as_bits(reader, first, have), offset % have, want));
  for (unsigned at = 0; have < want && at < want; at += have) {
    struct node *part = as_bits(reader, parts[(offset + at) / have], have);
    part = shifted(reader, IR_SHL, converted(reader, unsigned_type(want), part), at, have);
    bits = bits ? pair(reader, IR_OR, bits, part) : part;
  }
  return reinterpreted(reader, type, bits);
}

static struct node *moved_part(struct reader *reader, ir_type type, unsigned part)
{
  ir_stmt stmt = reader->stmt;
  unsigned size = ir_shape_of(type).size, offset = part * size;
  switch (ir_opcode(stmt)) {
  case IR_BITCAST: return bytes_of(reader, ir_operand(stmt, 0), offset, type);
  case IR_EXTRACT: return bytes_of(reader, ir_operand(stmt, 0), ir_offset(stmt) + offset, type);
  case IR_INSERT: {
    unsigned within = offset - ir_offset(stmt), inserted = shape_of(ir_operand(stmt, 1)).size;
    if (inserted < size)
      return NULL;
    return bytes_of(reader, ir_operand(stmt, within < inserted),
                    within < inserted ? within : offset, type);
  }
  case IR_CONSTRUCT: {
    unsigned each = ir_operand_count(stmt) ? shape_of(ir_operand(stmt, 0)).size : size;
    if (offset / each >= ir_operand_count(stmt))
      return number(reader, type, 0);
    return bytes_of(reader, ir_operand(stmt, offset / each), offset % each, type);
  }
  default: {
    if (!ir_is_constant(ir_operand(stmt, 2)))
      return NULL;
    unsigned pick = (unsigned)ir_constant_lane(ir_operand(stmt, 2), part) % (2 * reader->parts);
    return bytes_of(reader, ir_operand(stmt, pick / reader->parts), pick % reader->parts * size,
                    type);
  }
  }
}

static bool has_parts(ir_value value)
{
  return shape_of(value).is_vector ? is_small_vector(ir_type_of(value))
                                   : is_number(shape_of(value));
}

bool read_moves(struct reader *reader, struct node **result)
{
  ir_stmt stmt = reader->stmt;
  ir_type type = ir_type_of(ir_result(stmt));
  if (!has_parts(ir_result(stmt)) || !is_number(ir_shape_of(type)))
    return false;
  for (unsigned i = 0; i < ir_operand_count(stmt); i++)
    if (!has_parts(ir_operand(stmt, i)))
      return false;
  for (unsigned part = 0; part < part_count(type); part++) {
    result[part] = moved_part(reader, part_type(type), part);
    if (!result[part])
      return false;
  }
  return true;
}
