#include "passes/operation/costs.h"

#include "passes/operation/boolean.h"
#include "passes/operation/build.h"
#include "passes/operation/expression.h"
#include "passes/operation/shorthand.h"
#include "passes/target/target.h"

/* Instructions that a lane takes on its way through an integer register, and that the splitter's
   sequences take. */
enum { PER_SCALAR = 3, PER_DIVISION = 7, PER_SEQUENCE = 4, PER_COMPARISON = 6 };

/* By the size of a lane. */
static const unsigned per_shift_by_lanes[] = {[1] = 16, [2] = 8, [4] = 12, [8] = 8};

/* A scalar takes a comparison and a conditional move for these. */
static unsigned scalar_cost(enum ir_op op)
{
  bool chooses =
      op == IR_ABS || op == IR_ABS_UNSIGNED || op == IR_MIN || op == IR_MAX || op == IR_SELECT;
  return (op == IR_DIV || op == IR_MOD ? PER_DIVISION - PER_SCALAR + 1
          : chooses                    ? 2
                                       : 1) *
         COST_OPERATION;
}

/* The register that holds a piece of the vector, or all of a short one; 0 if there is none. */
static unsigned piece_size(ir_type type)
{
  struct ir_shape shape = ir_shape_of(type);
  if (!shape.is_vector)
    return 0;
  return register_size(shape.size < BLOCK ? with_lanes(type, BLOCK / shape.lane_size) : type);
}

unsigned register_count(ir_type type)
{
  unsigned size = piece_size(type);
  return size ? max_unsigned(ir_shape_of(type).size / size, 1) : ir_shape_of(type).lanes;
}

static struct placement place_in(enum ir_op op, ir_type type, unsigned size, unsigned situation)
{
  ir_type piece = with_lanes(type, size / ir_shape_of(type).lane_size);
  const struct instruction *row = find_instruction(op, ir_shape_of(piece), situation);
  ir_value count = ir_is_shift(op) ? int_constant(1) : NO_VALUE;
  if (!(row && has_code(row) && ir_is_lane_operation(op)) && !gcc_has_operation(op, piece, count))
    return (struct placement){.cost = COST_IMPOSSIBLE};
  return (struct placement){piece, row, (row ? row->count : 1) * COST_OPERATION};
}

struct placement place_operation(enum ir_op op, ir_type type, unsigned situation)
{
  struct ir_shape shape = ir_shape_of(type);
  enum ir_result_lanes lanes = ir_op_facts[op].lanes;
  unsigned size = piece_size(type), bytes = shape.size;
  /* The side with fewer bytes chooses the register. */
  if (size && (lanes == IR_LANES_NARROWER || lanes == IR_LANES_FEWER)) {
    unsigned lane_size = lanes == IR_LANES_FEWER ? shape.lane_size : shape.lane_size / 2;
    size = min_unsigned(
        size, piece_size(type_of_lanes(shape.kind, lane_size, max_unsigned(bytes / 2, BLOCK))));
  }
  if (!size)
    return (struct placement){.cost = COST_IMPOSSIBLE};
  struct placement placement = {.cost = COST_IMPOSSIBLE};
  if (lanes == IR_LANES_SAME && bytes < size && shape.lanes > 1 && ir_target_holds(type))
    placement = place_in(op, type, bytes, situation);
  if (!IR_EXISTS(placement.operand))
    placement = place_in(op, type, size, situation);
  if (!IR_EXISTS(placement.operand))
    return placement;

  /* A row counts the instructions for one register of the result. A wider one is first cut. */
  unsigned halves = max_unsigned(2 * bytes / size, 1);
  if (lanes == IR_LANES_NARROWER || lanes == IR_LANES_FEWER)
    placement.cost = max_unsigned(placement.cost * halves / 4, COST_OPERATION) +
                     (piece_size(type) > size ? register_count(type) * COST_OPERATION : 0);
  else
    placement.cost *= lanes == IR_LANES_WIDER ? halves : max_unsigned(halves / 2, 1);
  return placement;
}

static unsigned sequence_cost(enum ir_op op, ir_type type)
{
  struct ir_shape shape = ir_shape_of(type);
  bool divides = op == IR_DIV || op == IR_MOD;
  if (!shape.is_vector)
    return scalar_cost(op);
  if (op == IR_MIN || op == IR_MAX)
    return operation_cost(IR_LT, type, IN_SELECT) + operation_cost(IR_SELECT, type, 0);
  if (!piece_size(type) || divides || op == IR_MUL)
    return shape.lanes * (divides ? PER_DIVISION : PER_SCALAR) * COST_OPERATION;
  return register_count(type) * (ir_is_comparison(op) ? PER_COMPARISON : PER_SEQUENCE) *
         COST_OPERATION;
}

unsigned operation_cost(enum ir_op op, ir_type type, unsigned situation)
{
  if (op == IR_BARRIER)
    return 0;
  if (op == IR_GT || op == IR_GE) {
    op = ir_swapped_comparison(op);
    situation &= ~(unsigned)(WITH_CONSTANT | WITH_ZERO);
  }
  struct placement placement = place_operation(op, type, situation);
  if (!ir_is_lane_operation(op))
    return IR_EXISTS(placement.operand) ? placement.cost : sequence_cost(op, type);
  if (!prefers_instruction(op, type))
    return cheapest_form(op, type).cost;
  return ir_shape_of(type).is_vector ? placement.cost : scalar_cost(op);
}

unsigned cost_of_shift_by_lanes(enum ir_op op, ir_type type)
{
  unsigned size = piece_size(type);
  if (!size)
    return operation_cost(op, type, 0);
  ir_type piece = with_lanes(type, size / ir_shape_of(type).lane_size);
  if (ir_target_supports(op, piece, piece))
    return operation_cost(op, type, 0);
  /* A target that shifts by lanes and has its own rotation has an instruction for it. */
  const struct target *target = current_target();
  bool rotates = (op == IR_ROTL || op == IR_ROTR) && ir_target_supports(IR_SHL, piece, piece) &&
                 target->variable_shifter && target->variable_shifter(op, piece, true);
  return register_count(type) * (rotates ? 1 : per_shift_by_lanes[ir_shape_of(type).lane_size]) *
         COST_OPERATION;
}

static bool differs_by_lane(ir_value count)
{
  return shape_of(count).is_vector && !ir_is_constant(count);
}

unsigned shift_cost(enum ir_op op, ir_type type, ir_value count)
{
  return differs_by_lane(count) ? cost_of_shift_by_lanes(op, type) : operation_cost(op, type, 0);
}

bool prefers_instruction(enum ir_op op, ir_type type)
{
  if (!ir_shape_of(type).is_vector)
    return gcc_has_operation(op, type, NO_VALUE);
  struct placement placement = place_operation(op, type, 0);
  return IR_EXISTS(placement.operand) && (!placement.row || has_code(placement.row) ||
                                          placement.cost <= cheapest_form(op, type).cost);
}

static unsigned row_count(enum ir_op op, struct ir_shape lane, unsigned situation, unsigned usual)
{
  struct ir_shape block = {lane.kind, true, BLOCK / lane.lane_size, lane.lane_size, BLOCK};
  const struct instruction *row = find_instruction(op, block, situation);
  return row ? row->count : usual;
}

static unsigned to_double_cost(ir_type to, ir_type from)
{
  struct ir_shape shape = ir_shape_of(from);
  unsigned lanes = piece_size(to) / 8;
  bool exists = lanes > 1 &&
                (ir_target_supports(IR_CONVERT, with_lanes(to, lanes), with_lanes(from, lanes)) ||
                 (shape.lane_size == 4 && ir_target_supports(IR_UNPACK_FIRST, with_lanes(to, lanes),
                                                             with_lanes(from, 2 * lanes))));
  /* Few targets convert an unsigned scalar of 8 bytes without a branch. */
  unsigned per_lane =
      shape.kind == IR_UNSIGNED && shape.lane_size == 8 ? 3 * PER_SCALAR : PER_SCALAR + 2;
  return COST_OPERATION * (exists ? register_count(to) * row_count(OP_TO_DOUBLE, shape, 0, 1)
                                  : shape.lanes * per_lane);
}

unsigned conversion_cost(ir_type to, ir_type from, unsigned situation)
{
  struct ir_shape source = ir_shape_of(from), goal = ir_shape_of(to);
  if (!source.is_vector)
    return COST_OPERATION;
  if (is_integer(source) && goal.kind == IR_FLOAT && goal.lane_size == 8)
    return to_double_cost(to, from);
  if (!is_integer(source) || !is_integer(goal))
    return max_unsigned(register_count(to), register_count(from)) * COST_OPERATION;
  /* One byte shuffle narrows a block. */
  const struct target *target = current_target();
  if (goal.size < source.size && source.size <= BLOCK && !target->truncates_blocks &&
      target->look_up_builtin && target->look_up_builtin(BLOCK))
    return COST_OPERATION;
  unsigned count = 0;
  while (source.lane_size != goal.lane_size) {
    bool widens = source.lane_size < goal.lane_size;
    unsigned next = widens ? 2 * source.lane_size : source.lane_size / 2;
    count +=
        register_count(type_of_lanes(source.kind, next, next * source.lanes)) *
        row_count(widens ? OP_WIDEN : OP_NARROW, source, next == goal.lane_size ? situation : 0, 1);
    source.lane_size = next;
  }
  return count * COST_OPERATION;
}

unsigned situation_in(enum ir_op user, unsigned index)
{
  if (user == IR_SELECT)
    return index == 0 ? IN_SELECT : 0;
  return user == IR_ADD || user == IR_SUB || user == IR_MUL ? IN_ARITHMETIC : 0;
}

static unsigned select_cost(ir_stmt stmt, ir_type type)
{
  unsigned situation = 0, plain_arms = 0;
  for (unsigned i = 1; i <= 2; i++) {
    ir_value arm = ir_operand(stmt, i);
    plain_arms += is_splat_of(arm, 0) || is_splat_of(arm, -1);
    situation |= situation_in(defining_op(arm), 0) & IN_ARITHMETIC ? OF_ARITHMETIC : 0;
  }
  /* A mask is often the comparison itself, and a select with all or nothing is logic. */
  return plain_arms == 2 ? 0 : operation_cost(plain_arms ? IR_AND : IR_SELECT, type, situation);
}

/* GCC multiplies by a constant with shifts and sums, where those are cheaper. */
static unsigned cost_by_shifts(ir_type type, uint64_t factor)
{
  unsigned cost = 0;
  factor &= (uint64_t)low_bits(8 * ir_shape_of(type).lane_size);
  for (unsigned terms = 0; factor; terms++) {
    unsigned zeros = (unsigned)__builtin_ctzll(factor);
    cost += min_unsigned(operation_cost(IR_SHL, type, WITH_CONSTANT),
                         zeros * operation_cost(IR_ADD, type, 0)) +
            (terms ? operation_cost(IR_ADD, type, 0) : 0);
    factor >>= zeros;
    factor += factor > 3 && factor & 2 ? 1 : -1;
  }
  return cost;
}

/* Each register of the result is then one load that extends, and no half is moved first. */
static bool widens_in_loading(ir_value operand, ir_type result)
{
  struct ir_shape from = shape_of(operand), to = ir_shape_of(result);
  unsigned lanes = piece_size(result) / to.lane_size;
  return defining_op(operand) == IR_LOAD && is_integer(from) && is_integer(to) &&
         to.lane_size == 2 * from.lane_size && piece_size(result) > BLOCK && lanes <= to.lanes &&
         ir_target_supports(IR_CONVERT, with_lanes(result, lanes),
                            with_lanes(ir_type_of(operand), lanes));
}

unsigned statement_cost(ir_stmt stmt, unsigned situation)
{
  int64_t factor;
  enum ir_op op = ir_opcode(stmt);
  if (op == IR_BITCAST)
    return 0;
  ir_type result = data_type(ir_type_of(ir_result(stmt))),
          first = data_type(ir_type_of(ir_operand(stmt, 0)));
  if (op == IR_CONVERT)
    return min_unsigned(conversion_cost(result, first, situation),
                        widens_in_loading(ir_operand(stmt, 0), result)
                            ? register_count(result) * COST_OPERATION
                            : COST_IMPOSSIBLE);
  if (op == IR_SELECT)
    return select_cost(stmt, result);
  if (ir_is_shift(op) && differs_by_lane(ir_operand(stmt, 1)) &&
      !IR_EXISTS(splat_scalar(ir_operand(stmt, 1))))
    return cost_of_shift_by_lanes(op, first);
  if (ir_arity(op) > 1 && ir_is_constant(ir_operand(stmt, 1)))
    situation |= WITH_CONSTANT | (is_splat_of(ir_operand(stmt, 1), 0) ? WITH_ZERO : 0);
  unsigned cost = operation_cost(op, first, situation);
  if (op == IR_MUL && is_integer(ir_shape_of(first)) && ir_shape_of(first).lane_size == 1 &&
      uniform_constant(ir_operand(stmt, 1), &factor))
    cost = min_unsigned(cost, cost_by_shifts(first, (uint64_t)factor));
  return cost;
}
