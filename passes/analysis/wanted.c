/* A backward data-flow analysis. Sets only grow, so it ends, also around PHI cycles. */
#include "passes/analysis/wanted.h"

#include "passes/analysis/origin.h"
#include "passes/analysis/values.h"

/* How a statement's operand lanes follow from its wanted result lanes. */
enum flow { FLOW_UNTRACED, FLOW_SAME_LANES, FLOW_ALL_LANES, FLOW_ORIGINS };

struct traced {
  enum flow flow;
  ir_stmt stmt;
  struct byte_map origins;
  struct lane_set lanes;
  bool is_queued;
  struct traced *next_queued;
};

struct wanted {
  unsigned size;
  struct traced **by_id;
  struct traced *queue;
};

bool lanes_may_trap(ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  if (op == IR_DIV || op == IR_MOD)
    return true;
  bool only_moves_bits = op == IR_SELECT || op == IR_NEG || op == IR_ABS || op == IR_BARRIER;
  return ir_float_traps() && !only_moves_bits &&
         (shape_of(ir_result(stmt)).kind == IR_FLOAT ||
          shape_of(ir_operand(stmt, 0)).kind == IR_FLOAT);
}

static enum flow flow_of(ir_stmt stmt, enum want want, struct byte_map *origins)
{
  ir_value result = ir_result(stmt);
  if (!IR_EXISTS(result))
    return FLOW_UNTRACED;
  enum ir_op op = ir_opcode(stmt);
  if (op == IR_OPAQUE || (op != IR_EXTRACT && !shape_of(result).is_vector))
    return FLOW_UNTRACED;
  /* A lane-wise move still reads whole lanes: a merge needs the zeros that it passes over. */
  if (ir_is_lanewise(op))
    return want == WANT_RESULTS_AND_TRAPS && lanes_may_trap(stmt) ? FLOW_ALL_LANES
                                                                  : FLOW_SAME_LANES;
  if (op == IR_PHI)
    return FLOW_SAME_LANES;
  if (origins_of_move(stmt, origins))
    return FLOW_ORIGINS;
  return op == IR_BITCAST && shape_of(result).lanes == shape_of(ir_operand(stmt, 0)).lanes
             ? FLOW_SAME_LANES
             : FLOW_UNTRACED;
}

static struct traced *traced_value(const struct wanted *wanted, ir_value value)
{
  return ir_id(value) < wanted->size ? wanted->by_id[ir_id(value)] : NULL;
}

static void want_lanes(struct wanted *wanted, ir_value value, struct lane_set lanes)
{
  struct traced *traced = traced_value(wanted, value);
  if (!traced)
    return;
  /* A rewrite may read a splat's scalar from any lane. */
  if (traced->flow == FLOW_ORIGINS && IR_EXISTS(splat_scalar(value)))
    lanes = lane_set_range(0, shape_of(value).lanes);
  if (lane_set_merge(&traced->lanes, &lanes) && !traced->is_queued) {
    traced->is_queued = true;
    traced->next_queued = wanted->queue;
    wanted->queue = traced;
  }
}

static struct lane_set lanes_moved_from(const struct traced *traced, ir_value operand)
{
  unsigned result_lane = shape_of(ir_result(traced->stmt)).lane_size,
           operand_lane = shape_of(operand).lane_size;
  struct lane_set lanes = {{0}};
  for (unsigned i = 0; i < traced->origins.size; i++) {
    struct origin origin = traced->origins.byte[i];
    if (IR_SAME(origin.source, operand) && lane_set_has(&traced->lanes, i / result_lane))
      lane_set_add(&lanes, (unsigned)origin.offset / operand_lane);
  }
  return lanes;
}

static void pass_on(struct wanted *wanted, const struct traced *traced)
{
  for (unsigned i = 0, count = ir_operand_count(traced->stmt); i < count; i++) {
    ir_value operand = ir_operand(traced->stmt, i);
    if (!traced_value(wanted, operand))
      continue;
    struct ir_shape shape = shape_of(operand);
    struct lane_set lanes = traced->lanes;
    if (traced->flow == FLOW_ORIGINS)
      lanes = lanes_moved_from(traced, operand);
    else if (traced->flow == FLOW_ALL_LANES || !shape.is_vector)
      lanes = lane_set_range(0, shape.lanes);
    if (lane_set_count(&lanes))
      want_lanes(wanted, operand, lanes);
  }
}

struct wanted *find_wanted_lanes(const ir_stmt *statements, unsigned count, enum want want)
{
  struct wanted *wanted = IR_NEW(struct wanted, 1);
  wanted->size = ir_id_limit();
  wanted->by_id = IR_NEW(struct traced *, wanted->size);
  unsigned *traced_uses = IR_NEW(unsigned, wanted->size);
  for (unsigned i = 0; i < count; i++) {
    struct traced traced = {.stmt = statements[i]};
    traced.flow = flow_of(statements[i], want, &traced.origins);
    if (traced.flow == FLOW_UNTRACED)
      continue;
    *(wanted->by_id[ir_id(ir_result(statements[i]))] = IR_NEW(struct traced, 1)) = traced;
    for (unsigned operand = ir_operand_count(statements[i]); operand-- > 0;)
      traced_uses[ir_id(ir_operand(statements[i], operand))]++;
  }

  /* Any other use wants everything. */
  for (unsigned i = 0; i < count; i++) {
    ir_value result = ir_result(statements[i]);
    if (!IR_EXISTS(result) || !traced_value(wanted, result))
      continue;
    unsigned uses = traced_uses[ir_id(result)];
    if (ir_use_count(result, uses + 1) != uses)
      want_lanes(wanted, result, lane_set_range(0, shape_of(result).lanes));
  }
  while (wanted->queue) {
    struct traced *traced = wanted->queue;
    wanted->queue = traced->next_queued;
    traced->is_queued = false;
    pass_on(wanted, traced);
  }
  return wanted;
}

const struct lane_set *wanted_lanes(const struct wanted *wanted, ir_value value)
{
  const struct traced *traced = traced_value(wanted, value);
  return traced ? &traced->lanes : NULL;
}
