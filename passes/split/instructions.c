/* Splits the lane operations whose result has more or fewer bytes than their operands. The
   instruction takes whole registers: two for one of the result, or one for two. */
#include "passes/split/statements.h"

#include "passes/operation/build.h"
#include "passes/operation/costs.h"
#include "passes/operation/shorthand.h"

/* The register that starts at a byte offset; none past the vector's end. */
static ir_value register_at(const struct splitter *splitter, ir_builder at, ir_value vector,
                            unsigned offset, ir_type type)
{
  struct ir_shape shape = shape_of(vector);
  if (offset >= shape.size)
    return NO_VALUE;
  unsigned lanes = min_unsigned(shape.lanes, ir_shape_of(type).lanes);
  ir_value slice = slice_of(splitter, at, vector, offset / shape.lane_size, lanes);
  return lanes == ir_shape_of(type).lanes ? slice : in_register(at, slice, type, false);
}

const char *split_resizing_operation(const struct splitter *splitter, ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  ir_value first = ir_operand(stmt, 0);
  struct placement placement = place_operation(op, ir_type_of(first), 0);
  if (!placement.row)
    return "the target has no instruction for it";
  ir_builder at = ir_before(stmt);
  ir_type type = ir_type_of(ir_result(stmt)), whole = placement.operand;
  struct ir_shape shape = ir_shape_of(type);
  unsigned size = min_unsigned(shape.size, ir_shape_of(whole).size), count = shape.size / size;
  ir_value *pieces = define_pieces(splitter, stmt, count);
  for (unsigned i = 0; i < count; i++) {
    struct instruction_use use = {at, placement.row, .second_half = i % 2};
    if (ir_op_facts[op].lanes == IR_LANES_WIDER) {
      for (unsigned side = 0; side < 2; side++)
        use.operands[side] = register_at(splitter, at, ir_operand(stmt, side), i / 2 * size, whole);
    } else {
      for (unsigned side = 0; side < 2; side++)
        use.operands[side] =
            register_at(splitter, at, first, (2 * i + side) * ir_shape_of(whole).size, whole);
      use.operands[2] = ir_arity(op) > 1 ? ir_operand(stmt, 1) : NO_VALUE;
    }
    pieces[i] = assemble(at, byte_map_of(build_instruction(&use), 0, size),
                         with_lanes(type, size / shape.lane_size));
  }
  return NULL;
}
