/* Each method either costs its work or builds it, by the same code, so the two cannot disagree. */
#include "passes/shuffle/assemble.h"

#include "passes/analysis/values.h"
#include "passes/shuffle/memo.h"
#include "passes/shuffle/plan.h"
#include "passes/target/target.h"

enum { MAX_SCALAR_SIZE = 8 };

struct work {
  const ir_builder *at; /* null when only costing; values are then null too */
  enum effort effort;
  unsigned cost;
  struct cost planned; /* the part of that cost that plans account for */
};

enum method { BY_PARTS, BY_REGISTERS, BY_INSERTS, BY_EXTENSION, BY_TRUNCATION };

struct choice {
  enum method method;
  unsigned size; /* of a part, a register, or a lane before its extension or after its truncation */
  struct work trial;
};

static const ir_value no_value = {NULL};

static ir_value run_best(struct work *work, struct byte_map map, ir_type type);

static ir_value take_part(struct work *work, ir_type type, ir_value source, unsigned offset)
{
  struct ir_shape whole = shape_of(source);
  unsigned size = ir_shape_of(type).size;
  work->cost += part_cost(type, ir_type_of(source), offset);
  if (!work->at)
    return no_value;
  if (size == whole.size)
    return ir_build_bitcast(*work->at, type, source);
  if (!whole.is_vector)
    source = ir_build_bitcast(*work->at, type_of_lanes(IR_UNSIGNED, size, whole.size), source);
  return ir_build_extract(*work->at, type, source, offset);
}

static ir_value retype(const struct work *work, ir_type type, ir_value value)
{
  return work->at ? ir_build_bitcast(*work->at, type, value) : no_value;
}

static ir_value construct(const struct work *work, ir_type type, const ir_value *parts,
                          unsigned count)
{
  return work->at ? ir_build_construct(*work->at, type, parts, count) : no_value;
}

static bool is_aligned_run(struct byte_map map, struct origin *start)
{
  return byte_map_is_run(map, start) && (unsigned)start->offset % map.size == 0;
}

/* ---- From scalar parts ---- */

static bool has_parts_of(struct byte_map map, unsigned size)
{
  struct origin start;
  for (unsigned offset = 0; offset < map.size; offset += size) {
    struct byte_map part = byte_map_part(map, offset, size);
    if (!byte_map_is_constant(part) && !is_aligned_run(part, &start))
      return false;
  }
  return true;
}

static bool repeats(struct byte_map map, unsigned size, struct byte_map *repeated)
{
  *repeated = byte_map_part(map, 0, 0);
  for (unsigned offset = 0; offset < map.size; offset += size) {
    struct byte_map part = byte_map_part(map, offset, size);
    if (byte_map_is_unwanted(part))
      continue;
    if (repeated->size && !byte_maps_equal(part, *repeated))
      return false;
    *repeated = part;
  }
  return true;
}

static ir_value by_parts(struct work *work, struct byte_map map, ir_type type, unsigned size)
{
  ir_type lane =
      size == ir_shape_of(type).lane_size ? ir_lane_type(type) : ir_scalar_type(IR_UNSIGNED, size);
  unsigned count = map.size / size, variable = 0;
  ir_value *parts = IR_NEW(ir_value, count);
  struct byte_map repeated;
  bool is_splat = repeats(map, size, &repeated);
  for (unsigned i = 0; i < count; i++) {
    struct byte_map part = is_splat ? repeated : byte_map_part(map, i * size, size);
    parts[i] = is_splat && i ? parts[0] : run_best(work, part, lane);
    variable += !byte_map_is_constant(part);
  }
  ir_type whole = ir_vector_type(lane, count);
  work->cost += construct_cost(whole, lane, variable, is_splat) + part_cost(type, whole, 0);
  return retype(work, type, construct(work, whole, parts, count));
}

/* ---- By inserting scalars into the rest ---- */

static bool is_whole_scalar(struct byte_map lane)
{
  struct origin start;
  return byte_map_is_run(lane, &start) && !shape_of(start.source).is_vector &&
         shape_of(start.source).size == lane.size;
}

static ir_value by_inserts(struct work *work, struct byte_map map, ir_type type, unsigned size)
{
  struct byte_map rest = byte_map_copy(map);
  for (unsigned offset = 0; offset < map.size; offset += size)
    if (is_whole_scalar(byte_map_part(map, offset, size)))
      for (unsigned i = offset; i < offset + size; i++)
        rest.byte[i] = (struct origin){no_value, ORIGIN_UNWANTED};
  if (byte_maps_equal(rest, map)) {
    work->cost += COST_IMPOSSIBLE;
    return no_value;
  }

  ir_value vector = run_best(work, rest, type);
  work->cost += byte_map_is_constant(rest) ? COST_CONSTANT : 0;
  for (unsigned offset = 0; offset < map.size; offset += size) {
    struct byte_map lane = byte_map_part(map, offset, size);
    if (!is_whole_scalar(lane))
      continue;
    ir_value scalar = run_best(work, lane, ir_lane_type(type));
    work->cost += insert_cost(type, offset);
    if (work->at)
      vector = ir_build_insert(*work->at, vector, scalar, offset);
  }
  return vector;
}

/* ---- By one zero extension ---- */

/* Are the `narrow` bytes the upper half of a `block`, which the target best unpacks to `wide`? */
static bool extends_as_upper_half(struct byte_map narrow, ir_type wide, struct origin *block)
{
  if (!current_target()->extends_upper_half || narrow.size != BLOCK / 2 ||
      ir_shape_of(wide).size != BLOCK || !byte_map_is_run(narrow, block) ||
      block->offset % BLOCK != BLOCK / 2 || !shape_of(block->source).is_vector)
    return false;
  block->offset -= BLOCK / 2;
  return true;
}

static ir_value by_extension(struct work *work, struct byte_map map, ir_type type, unsigned size)
{
  struct origin start;
  for (unsigned wide = 2 * size; wide <= MAX_SCALAR_SIZE && wide < map.size; wide *= 2) {
    struct byte_map narrow = byte_map_unwanted(map.size / wide * size);
    unsigned low = ir_big_endian() ? wide - size : 0;
    bool extends = true;
    for (unsigned i = 0; i < map.size && extends; i++) {
      if (i % wide >= low && i % wide < low + size)
        narrow.byte[i / wide * size + i % wide - low] = map.byte[i];
      else
        extends = origin_is_zero(map.byte[i]) || origin_is_unwanted(map.byte[i]);
    }
    if (!extends || !is_aligned_run(narrow, &start))
      continue;
    ir_type from = type_of_lanes(IR_UNSIGNED, size, narrow.size),
            to = type_of_lanes(IR_UNSIGNED, wide, map.size);
    if (!ir_target_supports(IR_CONVERT, to, from))
      continue;
    if (extends_as_upper_half(narrow, to, &start)) {
      ir_value block = take_part(work, type_of_lanes(IR_UNSIGNED, size, BLOCK), start.source,
                                 (unsigned)start.offset);
      work->cost += COST_OPERATION;
      return work->at ? retype(work, type, build_unary(*work->at, IR_UNPACK_SECOND, to, block))
                      : no_value;
    }
    ir_value lanes = run_best(work, narrow, from);
    work->cost += COST_OPERATION + (map.size > BLOCK ? COST_SLIGHT : 0);
    return work->at ? retype(work, type, build_unary(*work->at, IR_CONVERT, to, lanes)) : no_value;
  }
  work->cost += COST_IMPOSSIBLE;
  return no_value;
}

/* ---- By one truncation ---- */

static ir_value by_truncation(struct work *work, struct byte_map map, ir_type type, unsigned size)
{
  struct byte_map wide = byte_map_unwanted(2 * map.size);
  for (unsigned i = 0; i < map.size; i++)
    wide.byte[i / size * 2 * size + i % size + (ir_big_endian() ? size : 0)] = map.byte[i];
  ir_type from = type_of_lanes(IR_UNSIGNED, 2 * size, wide.size),
          to = type_of_lanes(IR_UNSIGNED, size, map.size);
  struct origin start;
  if (!is_aligned_run(wide, &start) || !ir_target_supports(IR_CONVERT, to, from)) {
    work->cost += COST_IMPOSSIBLE;
    return no_value;
  }
  ir_value lanes = take_part(work, from, start.source, (unsigned)start.offset);
  work->cost += COST_OPERATION;
  return work->at ? retype(work, type, build_unary(*work->at, IR_CONVERT, to, lanes)) : no_value;
}

/* ---- By permuting registers ---- */

/* A register's worth of a source from `offset` on; or a shorter source, and perhaps a second that
   fills the upper half. */
struct input {
  ir_value source, upper;
  unsigned offset;
  ir_value built;
};

struct inputs {
  unsigned size, count;
  struct input input[BYTE_MAP_MAX_SIZE];
};

/* The origin's byte, counted through all the inputs. */
static unsigned place_among(struct inputs *inputs, struct origin origin)
{
  unsigned size = inputs->size, within = (unsigned)origin.offset % size,
           offset = (unsigned)origin.offset - within;
  for (unsigned i = inputs->count; i-- > 0;) {
    if (IR_SAME(inputs->input[i].source, origin.source) && inputs->input[i].offset == offset)
      return i * size + within;
    if (IR_SAME(inputs->input[i].upper, origin.source))
      return i * size + size / 2 + within;
  }
  for (unsigned i = 0;
       i < inputs->count && size > BLOCK && shape_of(origin.source).size == size / 2; i++) {
    if (!IR_EXISTS(inputs->input[i].upper) && shape_of(inputs->input[i].source).size == size / 2) {
      inputs->input[i].upper = origin.source;
      return i * size + size / 2 + within;
    }
  }
  inputs->input[inputs->count] = (struct input){origin.source, no_value, offset, no_value};
  return inputs->count++ * size + within;
}

static ir_value build_input(struct work *work, const struct input *input, unsigned size)
{
  struct ir_shape shape = shape_of(input->source);
  if (shape.size >= size)
    return take_part(work,
                     with_lanes(ir_type_of(input->source), max_unsigned(size / shape.lane_size, 1)),
                     input->source, input->offset);

  /* Every target can put a scalar in a register's first lane; not so a short vector. */
  bool as_scalar = shape.is_vector && shape.size <= MAX_SCALAR_SIZE;
  ir_type part = as_scalar ? ir_scalar_type(IR_UNSIGNED, shape.size) : ir_type_of(input->source);
  unsigned count = size / shape.size;
  ir_value *parts = IR_NEW(ir_value, count);
  for (unsigned i = 0; i < count; i++)
    parts[i] = i ? ir_constant(part, 0) : retype(work, part, input->source);
  if (IR_EXISTS(input->upper))
    parts[1] = retype(work, part, input->upper);
  work->cost += IR_EXISTS(input->upper) ? COST_OPERATION + COST_SLIGHT
                : shape.is_vector       ? COST_CONSTANT
                                        : COST_OPERATION + COST_SLIGHT;
  return construct(work, with_lanes(part, size / ir_shape_of(part).lane_size), parts, count);
}

static struct domain domain_of(ir_type type)
{
  struct ir_shape shape = ir_shape_of(type);
  enum unit integer = ir_floats_keep_bits() ? UNIT_INTEGER : UNIT_INTEGER_ONLY;
  return (struct domain){shape.kind == IR_FLOAT && shape.lane_size >= 4 ? UNIT_FLOAT : integer,
                         (int)shape.lane_size};
}

/* One register, whose first `map.size` bytes matter. */
static ir_value permute_register(struct work *work, struct byte_map map, struct inputs *inputs,
                                 struct domain domain)
{
  unsigned size = inputs->size, count = 0;
  struct byte_map constants = byte_map_unwanted(size);
  bool has_constant = false;
  for (unsigned i = 0; i < map.size; i++) {
    constants.byte[i] = map.byte[i];
    has_constant |= !IR_EXISTS(map.byte[i].source) && map.byte[i].offset > 0;
  }

  ir_value operands[SELECTOR_MAX_INPUTS];
  unsigned number[BYTE_MAP_MAX_SIZE] = {0}; /* each input's among the operands, from 1 */
  if (has_constant) {
    operands[count++] = byte_map_constant(constants, type_of_lanes(IR_UNSIGNED, 1, size));
    work->cost += COST_CONSTANT;
  }
  struct selector goal = selector_filled((int)size, LANE_ANY);
  for (unsigned i = 0; i < map.size; i++) {
    if (IR_EXISTS(map.byte[i].source)) {
      unsigned place = place_among(inputs, map.byte[i]), input = place / size;
      if (!number[input]) {
        operands[count++] = inputs->input[input].built;
        number[input] = count;
      }
      goal.index[i] = (int16_t)((number[input] - 1) * size + place % size);
    } else if (!origin_is_unwanted(map.byte[i])) {
      goal.index[i] = (int16_t)(has_constant ? (int)i : LANE_ZERO);
    }
  }
  const struct plan *plan = plan_shuffle(&goal, domain, work->effort);
  work->cost += plan_cost(plan);
  if (plan)
    work->planned = add_costs(work->planned, plan->cost);
  return work->at ? plan_build(*work->at, plan, size, operands) : no_value;
}

static ir_value by_registers(struct work *work, struct byte_map map, ir_type type, unsigned size)
{
  struct inputs inputs;
  inputs.size = size;
  inputs.count = 0;
  for (unsigned i = 0; i < map.size; i++)
    if (IR_EXISTS(map.byte[i].source))
      place_among(&inputs, map.byte[i]);
  for (unsigned i = 0; i < inputs.count; i++)
    inputs.input[i].built = build_input(work, &inputs.input[i], size);

  ir_type piece = with_lanes(type, size / ir_shape_of(type).lane_size);
  unsigned count = max_unsigned(map.size / size, 1), each = map.size / count;
  ir_value *parts = IR_NEW(ir_value, count);
  for (unsigned i = 0; i < count; i++) {
    struct byte_map part = byte_map_part(map, i * each, each);
    if (i && byte_maps_equal(part, byte_map_part(map, (i - 1) * each, each)))
      parts[i] = parts[i - 1];
    else
      parts[i] = retype(work, piece, permute_register(work, part, &inputs, domain_of(type)));
  }

  if (count > 1) {
    work->cost += construct_cost(type, piece, count, false);
    return construct(work, type, parts, count);
  }
  /* At an equal count, the narrower register wins. */
  work->cost += part_cost(type, piece, 0) + (size > map.size ? COST_SLIGHT : 0);
  if (!work->at || size == map.size)
    return retype(work, type, parts[0]);
  return ir_build_extract(*work->at, type, parts[0], 0);
}

/* ---- Choosing ---- */

static ir_value run(struct work *work, struct choice choice, struct byte_map map, ir_type type)
{
  switch (choice.method) {
  case BY_PARTS: return by_parts(work, map, type, choice.size);
  case BY_REGISTERS: return by_registers(work, map, type, choice.size);
  case BY_INSERTS: return by_inserts(work, map, type, choice.size);
  case BY_TRUNCATION: return by_truncation(work, map, type, choice.size);
  default: return by_extension(work, map, type, choice.size);
  }
}

static void consider(struct choice *best, enum method method, unsigned size, struct byte_map map,
                     ir_type type)
{
  struct choice choice = {method, size, {.effort = best->trial.effort}};
  run(&choice.trial, choice, map, type);
  if (choice.trial.cost < best->trial.cost)
    *best = choice;
}

static struct choice choose(struct byte_map map, ir_type type, enum effort effort)
{
  struct ir_shape shape = ir_shape_of(type);
  struct choice best = {BY_PARTS, 1, {.effort = effort, .cost = COST_IMPOSSIBLE}};
  ir_value sources[BYTE_MAP_MAX_SIZE];
  unsigned widest = max_unsigned(map.size, BLOCK), narrowest = map.size;
  bool has_scalar = false, has_vector = false;
  for (unsigned i = byte_map_sources(map, sources); i-- > 0;) {
    struct ir_shape source = shape_of(sources[i]);
    widest = max_unsigned(widest, source.size);
    narrowest = min_unsigned(narrowest, source.size);
    has_scalar |= !source.is_vector;
    has_vector |= source.is_vector;
  }

  /* Scalars alone, in whole lanes, are a constructor. */
  bool is_constructor = !has_vector && has_parts_of(map, shape.lane_size);
  unsigned smallest = map.size == MAX_SCALAR_SIZE && shape.lanes > 1 ? map.size : BLOCK;
  for (unsigned size = min_unsigned(widest, SELECTOR_MAX_LANES);
       size >= smallest && !is_constructor; size /= 2) {
    /* Several registers take two instructions, unless they are there already. */
    bool could_win = size >= map.size || size >= narrowest || best.trial.cost > 3 * COST_OPERATION;
    if (could_win && ir_target_holds(type_of_lanes(IR_UNSIGNED, 1, size)) &&
        ir_target_holds(with_lanes(type, size / shape.lane_size)))
      consider(&best, BY_REGISTERS, size, map, type);
  }
  for (unsigned size = 1; size < MAX_SCALAR_SIZE && has_vector && best.trial.cost > COST_OPERATION;
       size *= 2)
    consider(&best, BY_EXTENSION, size, map, type);
  bool may_truncate =
      current_target()->truncates_blocks && map.size == BLOCK / 2 && !has_scalar && shape.is_vector;
  for (unsigned size = 1; size < MAX_SCALAR_SIZE && may_truncate; size *= 2)
    consider(&best, BY_TRUNCATION, size, map, type);
  if (has_scalar && !is_constructor && shape.lanes > 1 && ir_target_holds(type))
    consider(&best, BY_INSERTS, shape.lane_size, map, type);

  unsigned part = is_constructor ? shape.lane_size : min_unsigned(MAX_SCALAR_SIZE, map.size);
  while (!has_parts_of(map, part))
    part /= 2;
  if (has_scalar || best.trial.cost > 2 * COST_OPERATION)
    consider(&best, BY_PARTS, part, map, type);
  return best;
}

static ir_value run_best(struct work *work, struct byte_map map, ir_type type)
{
  struct origin start;
  if (byte_map_is_constant(map))
    return work->at ? byte_map_constant(map, type) : no_value;
  bool is_run = is_aligned_run(map, &start);
  if (is_run && (!ir_shape_of(type).is_vector || (unsigned)start.offset % BLOCK == 0 ||
                 !ir_target_holds(ir_type_of(start.source)) || !shape_of(start.source).is_vector))
    return take_part(work, type, start.source, (unsigned)start.offset);
  struct choice choice = choose(map, type, work->effort);
  if (work->at)
    return run(work, choice, map, type);
  work->cost += choice.trial.cost;
  work->planned = add_costs(work->planned, choice.trial.planned);
  return no_value;
}

static ir_value run_and_tidy(struct work *work, struct byte_map map, ir_type type)
{
  memo_trim();
  void *scratch = IR_NEW(char, 1);
  ir_value value = run_best(work, map, type);
  ir_free_from(scratch);
  return value;
}

struct cost assemble_cost_in_full(struct byte_map map, ir_type type, unsigned limit)
{
  struct work work = {.effort = limit <= ONE_STEP_LIMIT ? EFFORT_ONE_STEP : EFFORT_FULL};
  run_and_tidy(&work, map, type);
  unsigned rest = work.cost - work.planned.amount;
  return add_costs(work.planned, (struct cost){rest, (rest + COST_CONSTANT) / COST_OPERATION, 0});
}

ir_value assemble(ir_builder at, struct byte_map map, ir_type type)
{
  return run_and_tidy(&(struct work){.at = &at, .effort = EFFORT_FULL}, map, type);
}

ir_value build_conversion(ir_builder at, ir_type type, ir_value value)
{
  struct ir_shape from = shape_of(value), to = ir_shape_of(type);
  struct byte_map origins;
  struct origin block;
  bool extends =
      from.is_vector && is_number(from) && from.kind == to.kind && to.size == 2 * from.size;
  if (extends && current_target()->extends_upper_half && IR_EXISTS(ir_definition(value)) &&
      origins_of_move(ir_definition(value), &origins) &&
      extends_as_upper_half(origins, type, &block)) {
    ir_type whole = with_lanes(ir_type_of(value), 2 * from.lanes);
    struct byte_map bytes = byte_map_of(block.source, (unsigned)block.offset, BLOCK);
    if (ir_target_supports(IR_UNPACK_SECOND, type, whole))
      return build_unary(at, IR_UNPACK_SECOND, type, assemble(at, bytes, whole));
  }
  return build_unary(at, IR_CONVERT, type, value);
}

ir_value build_splat(ir_builder at, ir_type type, ir_value scalar)
{
  struct ir_shape shape = ir_shape_of(type);
  scalar = ir_build_bitcast(at, ir_lane_type(type), scalar);
  ir_value *lanes = IR_NEW(ir_value, shape.lanes);
  for (unsigned lane = 0; lane < shape.lanes; lane++)
    lanes[lane] = scalar;
  return shape.is_vector ? ir_build_construct(at, type, lanes, shape.lanes) : scalar;
}
