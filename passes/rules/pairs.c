/* Lane operations that make one vector out of two, where the source has no single operand. */
#include "passes/rules/rewrites.h"

#include <assert.h>

#include "passes/operation/costs.h"

static ir_value without_clamp(ir_value value, struct range limits)
{
  for (;;) {
    enum ir_op op = defining_op(value);
    bool is_clamp =
        (op == IR_MIN || op == IR_MAX) && orders_as_signed(value) &&
        is_splat_of(defining_operand(value, 1), op == IR_MIN ? limits.high : limits.low);
    if (!is_clamp && !(op == IR_BITCAST && is_integer_cast(value)))
      return value;
    value = defining_operand(value, 0);
  }
}

ir_value saturating_pack(ir_stmt stmt, const struct options *options)
{
  (void)options;
  if (ir_opcode(stmt) != IR_PACK || !is_integer(shape_of(ir_operand(stmt, 0))) ||
      !is_integer(shape_of(ir_result(stmt))))
    return NO_VALUE;
  struct ir_shape to = shape_of(ir_result(stmt));
  struct range low = signed_range(ir_operand(stmt, 0)), high = signed_range(ir_operand(stmt, 1));
  int64_t most_signed = range_of_type(IR_SIGNED, to.lane_size).high;
  enum ir_kind kind = low.high > most_signed || high.high > most_signed ? IR_UNSIGNED : IR_SIGNED;
  enum ir_op op = kind == IR_SIGNED ? IR_NARROW_SATURATE : IR_NARROW_TO_UNSIGNED;
  struct range limits = range_of_type(kind, to.lane_size);
  if (to.lanes != 2 * shape_of(ir_operand(stmt, 0)).lanes || !range_contains(limits, low) ||
      !range_contains(limits, high))
    return NO_VALUE;
  ir_type wide = vector_type(kind, 2 * to.lane_size, to.lanes),
          narrow = vector_type(kind, to.lane_size, to.lanes);
  ir_value halves[2];
  unsigned saved = conversion_cost(narrow, wide, 0);
  for (unsigned i = 0; i < 2; i++) {
    halves[i] = without_clamp(ir_operand(stmt, i), limits);
    saved += IR_SAME(halves[i], without_bitcasts(ir_operand(stmt, i))) ? 0 : COST_OPERATION;
  }
  if (operation_cost(op, wide, 0) >= saved)
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  for (unsigned i = 0; i < 2; i++)
    halves[i] = as_integers(at, kind, halves[i]);
  return build_unary(at, op, narrow, join(at, wide, halves, 2));
}

/* GCC joins vectors of one lane in memory. */
ir_value join_of_scalars(ir_stmt stmt, const struct options *options)
{
  (void)options;
  unsigned count = ir_opcode(stmt) == IR_CONSTRUCT ? ir_operand_count(stmt) : 0;
  if (count < 2 || !is_number(shape_of(ir_result(stmt))) ||
      !shape_of(ir_operand(stmt, 0)).is_vector || shape_of(ir_operand(stmt, 0)).lanes != 1 ||
      !ir_target_floats_exact())
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  ir_type type = ir_type_of(ir_result(stmt));
  ir_value lanes[IR_MAX_LANES];
  for (unsigned i = 0; i < count; i++)
    lanes[i] = ir_build_bitcast(at, ir_lane_type(type), ir_operand(stmt, i));
  return ir_build_construct(at, type, lanes, count);
}

static bool reads_own_move(ir_value value, struct byte_map *map)
{
  return has_one_use(value) && IR_EXISTS(ir_definition(value)) &&
         origins_of_move(ir_definition(value), map);
}

/* GCC spells a shuffle to fewer lanes as a permute and an extract. */
static bool reads_own_shuffle(ir_value value, struct byte_map *map)
{
  struct byte_map origins;
  if (!reads_own_move(value, map))
    return false;
  if (defining_op(value) == IR_EXTRACT && reads_own_move(defining_operand(value, 0), &origins))
    byte_map_substitute(*map, defining_operand(value, 0), origins);
  return true;
}

/* The lanes of `even` and `odd` in turn, if each of its halves is a run of one source's. */
static bool read_neighbours(struct byte_map even, struct byte_map odd, unsigned lane_size,
                            struct origin *starts)
{
  assert(even.size > 0);
  for (unsigned half = 0; half < 2; half++) {
    struct byte_map map = byte_map_unwanted(even.size);
    for (unsigned i = 0; i < even.size; i++) {
      unsigned lane = (half * even.size + i) / lane_size;
      map.byte[i] = (lane % 2 ? odd : even).byte[lane / 2 * lane_size + i % lane_size];
    }
    if (!byte_map_is_run(map, &starts[half]) || starts[half].offset % even.size != 0)
      return false;
  }
  return true;
}

ir_value sum_of_neighbours(ir_stmt stmt, const struct options *options)
{
  (void)options;
  ir_type type = ir_type_of(ir_result(stmt));
  struct ir_shape shape = ir_shape_of(type);
  struct byte_map left, right;
  struct origin starts[2];
  bool adds = ir_opcode(stmt) == IR_ADD;
  if ((!adds && ir_opcode(stmt) != IR_SUB) || shape.lanes < 2 || !is_number(shape) ||
      shape.size < narrowest_register() || ir_reads_rounding_mode(stmt) ||
      shape.size > BYTE_MAP_MAX_SIZE || 2 * shape.lanes > IR_MAX_LANES ||
      !reads_own_shuffle(ir_operand(stmt, 0), &left) ||
      !reads_own_shuffle(ir_operand(stmt, 1), &right) ||
      !(read_neighbours(left, right, shape.lane_size, starts) ||
        (adds && read_neighbours(right, left, shape.lane_size, starts))))
    return NO_VALUE;
  ir_type both = with_lanes(type, 2 * shape.lanes);
  enum ir_op op = adds ? IR_ADD_PAIRS : IR_SUB_PAIRS;
  if (!prefers_instruction(op, both))
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  ir_value halves[2];
  for (unsigned i = 0; i < 2; i++)
    halves[i] = assemble(at, byte_map_of(starts[i].source, starts[i].offset, shape.size), type);
  return build_unary(at, op, type, join(at, both, halves, 2));
}
