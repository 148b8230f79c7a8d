/* Sums, minima, maxima and logic over all lanes of integer vectors, written lane by lane. */
#include "passes/rules/rewrites.h"

#include "passes/rules/terms.h"
#include "passes/operation/costs.h"
#include "passes/target/target.h"

enum { MIN_LANES = 4 };

static void read_lane(const struct terms *terms, struct term *term)
{
  ir_value value = term->value;
  struct ir_shape total = ir_shape_of(terms->type);
  if (defining_op(value) == IR_CONVERT && !term->is_converted)
    value = defining_operand(value, 0);
  struct ir_shape lane = shape_of(value);
  /* A signed lane, extended to unsigned, changes its place in the order. */
  bool keeps_order =
      lane.size <= total.size &&
      (lane.kind == total.kind || (lane.kind == IR_UNSIGNED && lane.size < total.size));
  if (is_integer(lane) && (ignores_sign(terms->op) || keeps_order))
    term->lane = lane_behind(value);
}

static bool is_test_for_zero(const struct terms *terms, ir_type vector)
{
  return terms->only_zero_matters && current_target()->has_nonzero_byte &&
         ir_shape_of(vector).lane_size <= ir_shape_of(terms->type).size;
}

/* Marks one term for each lane of the vector of `first`, if all are there. */
static bool take_all_lanes(struct terms *terms, const struct term *first)
{
  if (first->is_taken || !IR_EXISTS(first->lane.vector) || first->lane.index != 0)
    return false;
  ir_type type = first->lane.type;
  unsigned lanes = ir_shape_of(type).lanes;
  if (register_size(type) < BLOCK ||
      (lanes < MIN_LANES && terms->count < MIN_LANES && !is_test_for_zero(terms, type)) ||
      (lanes < 2 * MIN_LANES && !IR_EXISTS(place_operation(terms->op, type, 0).operand)))
    return false;

  struct term *found[IR_MAX_LANES] = {NULL};
  for (struct term *term = terms->term; term < terms->term + terms->count; term++)
    if (!term->is_taken && same_vector(term->lane, first->lane) &&
        term->is_subtracted == first->is_subtracted)
      found[term->lane.index] = term;
  for (unsigned lane = 0; lane < lanes; lane++)
    if (!found[lane])
      return false;
  for (unsigned lane = 0; lane < lanes; lane++)
    found[lane]->is_taken = true;
  return true;
}

static ir_value half_of(ir_builder at, ir_value vector, unsigned half)
{
  struct ir_shape shape = shape_of(vector);
  return ir_build_extract(at, with_lanes(ir_type_of(vector), shape.lanes / 2), vector,
                          half * shape.size / 2);
}

ir_value folded_to(ir_builder at, enum ir_op op, ir_value vector, unsigned size)
{
  while (shape_of(vector).size > size) {
    /* The upper half first, so that the lower can stay in its register. */
    ir_value high = half_of(at, vector, 1);
    vector = build_binary(at, op, high, half_of(at, vector, 0));
  }
  return vector;
}

/* Either may be none. */
static ir_value combined(ir_builder at, enum ir_op op, ir_value a, ir_value b)
{
  if (!IR_EXISTS(a))
    return b;
  unsigned size = min_unsigned(shape_of(a).size, shape_of(b).size);
  a = folded_to(at, op, a, size);
  return build_binary(at, op, a, ir_build_bitcast(at, ir_type_of(a), folded_to(at, op, b, size)));
}

ir_value reduced(ir_builder at, enum ir_op op, ir_value vector, bool is_mask)
{
  if (is_mask && (op == IR_OR || op == IR_AND) && current_target()->any_or_all_of_mask) {
    vector = folded_to(at, op, vector, register_size(ir_type_of(vector)));
    ir_value answer = current_target()->any_or_all_of_mask(at, op, vector);
    if (IR_EXISTS(answer))
      return answer;
  }
  vector = folded_to(at, op, vector, BLOCK);
  ir_type type = ir_type_of(vector);
  if ((op == IR_MIN || op == IR_MAX) && current_target()->extreme_of_lanes) {
    ir_value extreme = current_target()->extreme_of_lanes(at, op, vector);
    if (IR_EXISTS(extreme))
      return extreme;
  }
  enum ir_op across = ir_reduction_by(op);
  if (ir_target_supports(across, ir_lane_type(type), type))
    return build_unary(at, across, ir_lane_type(type), vector);
  for (unsigned size = BLOCK / 2; size >= ir_shape_of(type).lane_size; size /= 2) {
    struct byte_map upper = byte_map_unwanted(BLOCK);
    for (unsigned i = 0; i < size; i++)
      upper.byte[i] = (struct origin){vector, (int)(size + i)};
    /* A permute of narrower lanes is the likelier to need no copy. */
    ir_type moved = size == BLOCK / 2 ? type_of_lanes(IR_UNSIGNED, 4, BLOCK) : type;
    vector = build_binary(at, op, vector, ir_build_bitcast(at, type, assemble(at, upper, moved)));
  }
  return ir_build_extract(at, ir_lane_type(type), vector, 0);
}

ir_value sums_of_bytes(ir_builder at, ir_value vector)
{
  struct ir_shape shape = shape_of(vector);
  if (shape.kind != IR_UNSIGNED || shape.lane_size != 1 ||
      register_size(ir_type_of(vector)) < BLOCK)
    return NO_VALUE;
  ir_type sums = type_of_lanes(IR_UNSIGNED, 4, shape.size),
          type = type_of_lanes(IR_UNSIGNED, 8, shape.size);
  if (operation_cost(IR_SUM_OF_BYTES, sums, 0) < operation_cost(IR_SUM_OF_BYTES, type, 0))
    type = sums;
  ir_value distance = without_bitcasts(vector);
  if (defining_op(distance) != IR_DISTANCE ||
      !ir_types_match(ir_type_of(distance), ir_type_of(vector)) ||
      !prefers_instruction(IR_DISTANCE_OF_BYTES, type))
    return build_unary(at, IR_SUM_OF_BYTES, type, ir_build_bitcast(at, type, vector));
  ir_value first = ir_build_bitcast(at, type, defining_operand(distance, 0));
  return binary(at, IR_DISTANCE_OF_BYTES, first,
                ir_build_bitcast(at, type, defining_operand(distance, 1)));
}

ir_value before_extension(ir_value vector)
{
  ir_value narrow = vector;
  for (ir_value value = vector; is_integer_cast(value);) {
    ir_value source = defining_operand(value, 0);
    if (shape_of(source).size > shape_of(value).size)
      break;
    /* A negative lane does not keep its value through an unsigned type. */
    bool extends = shape_of(source).size < shape_of(value).size;
    if (extends && shape_of(source).kind == IR_SIGNED && shape_of(narrow).kind == IR_UNSIGNED)
      break;
    narrow = extends ? source : narrow;
    value = source;
  }
  return narrow;
}

/* Fewer and wider lanes with the same exact total, if an instruction makes them; else none. */
static ir_value sums_of_neighbours(ir_builder at, ir_value vector)
{
  struct ir_shape shape = shape_of(vector);
  ir_value sums = sums_of_bytes(at, vector);
  if (IR_EXISTS(sums) || shape.lane_size > 2 || register_size(ir_type_of(vector)) < BLOCK)
    return sums;
  ir_type pairs = type_of_lanes(shape.kind, 2 * shape.lane_size, shape.size);
  if (prefers_instruction(IR_SUM_OF_HALVES, pairs))
    return build_unary(at, IR_SUM_OF_HALVES, pairs, ir_build_bitcast(at, pairs, vector));
  if (shape.lane_size > 1)
    return NO_VALUE;
  sums = sums_of_bytes(at, with_number(at, IR_XOR, as_integers(at, IR_UNSIGNED, vector), INT8_MIN));
  return with_number(at, IR_ADD, as_integers(at, IR_SIGNED, sums),
                     (int64_t)INT8_MIN * shape_of(sums).lane_size);
}

/* Unsigned lanes, as wide as the total or wider, whose sum is that of the vector's. */
static ir_value widened_for_sum(ir_builder at, ir_value vector, ir_type total)
{
  for (ir_value sums = before_extension(vector);
       shape_of(sums).lane_size < ir_shape_of(total).size &&
       IR_EXISTS(sums = sums_of_neighbours(at, sums));)
    vector = sums;
  /* Narrower lanes would no longer fill a register. */
  struct ir_shape shape = shape_of(vector);
  ir_type wide = ir_vector_type(
      ir_scalar_type(IR_UNSIGNED, max_unsigned(ir_shape_of(total).size, shape.lane_size)),
      shape.lanes);
  return ir_shape_of(wide).size == shape.size ? ir_build_bitcast(at, wide, vector)
                                              : build_unary(at, IR_CONVERT, wide, vector);
}

static ir_value summed_vector(ir_builder at, struct lane lane, const struct terms *terms)
{
  ir_type total = terms->type;
  /* A total that is wider than the lanes would show where the fewer lanes wrap. */
  struct ir_shape own = shape_of(lane.vector);
  bool may_regroup = is_integer(own) && own.lanes == ir_shape_of(lane.type).lanes &&
                     own.lane_size >= ir_shape_of(total).size &&
                     IR_SAME(before_extension(lane.vector), lane.vector);
  ir_value shorter = may_regroup ? shorter_accumulator(lane.vector, terms->options) : NO_VALUE;
  return IR_EXISTS(shorter)
             ? shorter
             : widened_for_sum(at, ir_build_bitcast(at, lane.type, lane.vector), total);
}

static ir_value total_of(ir_builder at, const struct terms *terms, ir_value lanes, bool is_mask,
                         bool has_mask_bytes)
{
  if (is_mask || !is_test_for_zero(terms, ir_type_of(lanes)))
    return convert(at, terms->type, reduced(at, terms->op, lanes, is_mask));
  lanes = folded_to(at, IR_OR, lanes, min_unsigned(register_size(ir_type_of(lanes)), 2 * BLOCK));
  ir_value is_nonzero = current_target()->has_nonzero_byte(at, lanes, has_mask_bytes);
  return convert(at, terms->type,
                 IR_EXISTS(is_nonzero) ? is_nonzero : reduced(at, IR_OR, lanes, false));
}

/* The total of the terms that are all the lanes of their vectors, or none. */
static ir_value total_of_lanes(ir_builder at, struct terms *terms)
{
  enum ir_op op = terms->op;
  ir_value total = NO_VALUE, lanes = NO_VALUE;
  bool is_mask = true, has_mask_bytes = true;
  for (unsigned i = 0; i < terms->count; i++)
    read_lane(terms, &terms->term[i]);
  for (const struct term *term = terms->term; term < terms->term + terms->count; term++) {
    if (!take_all_lanes(terms, term))
      continue;
    ir_value vector = op == IR_ADD ? summed_vector(at, term->lane, terms)
                                   : ir_build_bitcast(at, term->lane.type, term->lane.vector);
    if (term->is_subtracted)
      vector = build_unary(at, IR_NEG, ir_type_of(vector), vector);
    if (IR_EXISTS(lanes) &&
        !ir_types_match(ir_lane_type(ir_type_of(lanes)), ir_lane_type(ir_type_of(vector)))) {
      total = accumulate(at, op, total, total_of(at, terms, lanes, is_mask, has_mask_bytes));
      lanes = NO_VALUE;
    }
    is_mask &= is_known_mask(vector);
    has_mask_bytes &= is_known_mask(term->lane.vector);
    lanes = combined(at, op, lanes, vector);
  }
  return IR_EXISTS(lanes)
             ? accumulate(at, op, total, total_of(at, terms, lanes, is_mask, has_mask_bytes))
             : NO_VALUE;
}

ir_value reduction_from_lanes(ir_stmt stmt, const struct options *options)
{
  struct terms terms;
  terms.options = options;
  if (!collect_terms(&terms, stmt))
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  ir_value total = add_flag_totals(at, &terms, total_of_lanes(at, &terms));
  if (!IR_EXISTS(total))
    return NO_VALUE;
  for (const struct term *term = terms.term; term < terms.term + terms.count; term++)
    if (!term->is_taken)
      total = binary(at, term->is_subtracted ? IR_SUB : terms.op, total,
                     convert(at, terms.type, term->value));
  return total;
}
