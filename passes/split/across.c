/* Splits the operations across lanes that GCC's vectorizer writes. They always fit a register, so
   only a requested width brings them here. */
#include "passes/split/statements.h"

#include "passes/analysis/values.h"
#include "passes/split/convert.h"
#include "passes/operation/build.h"

/* Every other lane of `value`, from lane `first` on, converted to `type`. */
static ir_value alternate_lanes(const struct splitter *splitter, ir_builder at, ir_value value,
                                unsigned first, ir_type type)
{
  unsigned lane_size = shape_of(value).lane_size, lanes = ir_shape_of(type).lanes;
  struct byte_map all = byte_map_of(value, 0, shape_of(value).size),
                  map = byte_map_unwanted(lanes * lane_size);
  for (unsigned i = 0; i < map.size; i++)
    map.byte[i] = all.byte[(first + i / lane_size * 2) * lane_size + i % lane_size];
  ir_value narrow = assemble_from_pieces(splitter, at, map, with_lanes(ir_type_of(value), lanes));
  return convert_lanes(splitter, at, narrow, 0, type);
}

static ir_value widened_product(const struct splitter *splitter, ir_stmt stmt, unsigned first,
                                ir_type type)
{
  ir_builder at = ir_before(stmt);
  enum ir_op op = ir_opcode(stmt);
  ir_value factors[2];
  for (unsigned i = 0; i < 2; i++) {
    if (op == IR_WIDEN_MUL_EVEN || op == IR_WIDEN_MUL_ODD)
      factors[i] = alternate_lanes(splitter, at, ir_operand(stmt, i),
                                   2 * first + (op == IR_WIDEN_MUL_ODD), type);
    else
      factors[i] = convert_lanes(splitter, at, ir_operand(stmt, i), first, type);
  }
  return build_operation(at, IR_MUL, type, factors);
}

static ir_value accumulated(const struct splitter *splitter, ir_stmt stmt, unsigned first,
                            ir_type type)
{
  ir_builder at = ir_before(stmt);
  enum ir_op op = ir_opcode(stmt);
  ir_value start = ir_operand(stmt, ir_arity(op) - 1);
  ir_value sum = slice_of(splitter, at, start, first, ir_shape_of(type).lanes);
  for (; first < shape_of(ir_operand(stmt, 0)).lanes; first += shape_of(start).lanes) {
    ir_value term = op == IR_DOT_PRODUCT
                        ? widened_product(splitter, stmt, first, type)
                        : convert_lanes(splitter, at, ir_operand(stmt, 0), first, type);
    if (op == IR_SUM_OF_DISTANCES) {
      ir_value other = convert_lanes(splitter, at, ir_operand(stmt, 1), first, type);
      ir_value larger = build_pair(at, IR_MAX, term, other);
      term = build_pair(at, IR_SUB, larger, build_pair(at, IR_MIN, term, other));
    }
    sum = build_pair(at, IR_ADD, sum, term);
  }
  return sum;
}

static ir_value added_or_subtracted(const struct splitter *splitter, ir_stmt stmt, unsigned first,
                                    ir_type type)
{
  ir_builder at = ir_before(stmt);
  unsigned lanes = ir_shape_of(type).lanes;
  ir_value *results = IR_NEW(ir_value, lanes);
  for (unsigned lane = first; lane < first + lanes; lane++) {
    ir_value a = slice_of(splitter, at, ir_operand(stmt, 0), lane, 1);
    results[lane - first] = build_pair(at, lane % 2 ? IR_ADD : IR_SUB, a,
                                       slice_of(splitter, at, ir_operand(stmt, 1), lane, 1));
  }
  return lanes == 1 ? results[0] : ir_build_construct(at, type, results, lanes);
}

static ir_value piece_of_result(const struct splitter *splitter, ir_stmt stmt, unsigned first,
                                ir_type type)
{
  ir_builder at = ir_before(stmt);
  unsigned total = shape_of(ir_result(stmt)).lanes;
  switch (ir_opcode(stmt)) {
  case IR_UNPACK_FIRST: return convert_lanes(splitter, at, ir_operand(stmt, 0), first, type);
  case IR_UNPACK_SECOND:
    return convert_lanes(splitter, at, ir_operand(stmt, 0), total + first, type);
  case IR_PACK:
    return convert_lanes(splitter, at, ir_operand(stmt, first / (total / 2)), first % (total / 2),
                         type);
  case IR_WIDEN_MUL_SECOND: return widened_product(splitter, stmt, total + first, type);
  case IR_WIDEN_MUL_FIRST:
  case IR_WIDEN_MUL_EVEN:
  case IR_WIDEN_MUL_ODD: return widened_product(splitter, stmt, first, type);
  case IR_ADD_SUB: return added_or_subtracted(splitter, stmt, first, type);
  default: return accumulated(splitter, stmt, first, type);
  }
}

static ir_value reduced(const struct splitter *splitter, ir_stmt stmt)
{
  ir_builder at = ir_before(stmt);
  ir_value vector = ir_operand(stmt, 0), result = slice_of(splitter, at, vector, 0, 1);
  for (unsigned lane = 1; lane < shape_of(vector).lanes; lane++)
    result = build_pair(at, ir_step_of_reduction(ir_opcode(stmt)), result,
                        slice_of(splitter, at, vector, lane, 1));
  return result;
}

const char *split_across_lanes(const struct splitter *splitter, ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  ir_type type = data_type(ir_type_of(ir_result(stmt)));
  struct ir_shape shape = ir_shape_of(type), operand = shape_of(ir_operand(stmt, 0));
  if (ir_op_is(op, IR_IS_REDUCTION)) {
    if (operand.kind == IR_TRUTH || shape.size != operand.lane_size)
      return "its result is not one of its lanes";
    *define_pieces(splitter, stmt, 1) = reduced(splitter, stmt);
    return NULL;
  }

  unsigned lanes = piece_lanes(splitter, type);
  if (op == IR_PACK && shape.lanes != 2 * operand.lanes)
    return "its operands have spare lanes";
  if (op == IR_PACK)
    lanes = min_unsigned(lanes, operand.lanes);
  ir_value *pieces = define_pieces(splitter, stmt, shape.lanes / lanes);
  for (unsigned first = 0; first < shape.lanes; first += lanes)
    pieces[first / lanes] = piece_of_result(splitter, stmt, first, with_lanes(type, lanes));
  return NULL;
}
