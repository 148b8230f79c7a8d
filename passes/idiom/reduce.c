/* Sums, minima, maxima and logic over all lanes of integer vectors, written lane by lane. */
#include "passes/idiom/idioms.h"

#include "passes/mask/range.h"
#include "passes/mask/values.h"
#include "passes/vector/assemble.h"
#include "passes/vector/operation.h"

enum { MAX_TERMS = 2 * IR_MAX_LANES, MIN_LANES = 4 };

struct term {
  ir_value value;
  ir_value vector; /* none unless the value is one of its lanes, perhaps extended */
  ir_type lane;    /* the type that it is extracted as */
  unsigned index;
  bool is_subtracted;
  bool is_taken;
};

struct terms {
  enum ir_op op;
  ir_type type;
  unsigned count;
  struct term term[MAX_TERMS];
};

static bool ignores_sign(enum ir_op op) { return op != IR_MIN && op != IR_MAX; }

static bool has_one_reader(ir_value value) { return ir_id(value) && ir_use_count(value, 2) == 1; }

static bool is_sign_change(const struct terms *terms, ir_value value)
{
  return ignores_sign(terms->op) && defining_op(value) == IR_BITCAST &&
         is_integer(shape_of(defining_operand(value, 0))) &&
         !shape_of(defining_operand(value, 0)).is_vector;
}

/* Is `op` part of a tree of the terms' operation? A sum may subtract. */
static bool belongs(const struct terms *terms, enum ir_op op)
{
  return op == terms->op || (terms->op == IR_ADD && (op == IR_SUB || op == IR_NEG));
}

static struct term read_term(const struct terms *terms, struct term term)
{
  ir_value value = term.value;
  struct ir_shape total = ir_shape_of(terms->type);
  if (defining_op(value) == IR_CONVERT)
    value = defining_operand(value, 0);
  struct ir_shape lane = shape_of(value);
  while (defining_op(value) == IR_BITCAST && !shape_of(defining_operand(value, 0)).is_vector)
    value = defining_operand(value, 0);
  /* A signed lane, extended to unsigned, changes its place in the order. */
  bool keeps_order =
      lane.kind == total.kind || (lane.kind == IR_UNSIGNED && lane.size < total.size);
  if (defining_op(value) != IR_EXTRACT || !is_integer(lane) || lane.size > total.size ||
      (!ignores_sign(terms->op) && !keeps_order))
    return term;
  ir_value vector = without_bitcasts(defining_operand(value, 0));
  if (ir_id(vector) && shape_of(vector).is_vector && is_number(shape_of(vector)) &&
      shape_of(vector).size / lane.size <= IR_MAX_LANES)
    term = (struct term){term.value,
                         vector,
                         ir_scalar_type(lane.kind, lane.size),
                         ir_offset(ir_definition(value)) / lane.size,
                         term.is_subtracted,
                         false};
  return term;
}

static unsigned push_operands(struct term *pending, unsigned count, ir_stmt stmt,
                              bool is_subtracted)
{
  enum ir_op op = ir_opcode(stmt);
  for (unsigned i = 0; i < ir_operand_count(stmt); i++)
    pending[count++] =
        (struct term){.value = ir_operand(stmt, i),
                      .is_subtracted = is_subtracted != (op == IR_NEG || (op == IR_SUB && i == 1))};
  return count;
}

/* Flattens the tree of operations that only `root` reads. */
static bool collect(struct terms *terms, ir_stmt root)
{
  struct term pending[MAX_TERMS];
  for (unsigned count = push_operands(pending, 0, root, false); count > 0;) {
    struct term term = pending[--count];
    ir_value value = term.value;
    bool is_inner = has_one_reader(value) && IR_EXISTS(ir_definition(value)) &&
                    ir_same_loop(ir_definition(value), root);
    if (count + terms->count + 2 > MAX_TERMS)
      return false;
    if (is_inner && (belongs(terms, defining_op(value)) || is_sign_change(terms, value)))
      count = push_operands(pending, count, ir_definition(value), term.is_subtracted);
    else
      terms->term[terms->count++] = read_term(terms, term);
  }
  return true;
}

/* Marks one term for each lane of the vector of `first`, if all are there. */
static bool take_all_lanes(struct terms *terms, const struct term *first)
{
  if (first->is_taken || !IR_EXISTS(first->vector) || first->index != 0)
    return false;
  unsigned lanes = shape_of(first->vector).size / ir_shape_of(first->lane).size;
  ir_type type = ir_vector_type(first->lane, lanes);
  unsigned size = register_size(type);
  if (size < BLOCK || (lanes < MIN_LANES && terms->count < MIN_LANES) ||
      (lanes < 2 * MIN_LANES &&
       !operation_is_native(terms->op, with_lanes(type, size / ir_shape_of(type).lane_size),
                            first->vector)))
    return false;

  struct term *found[IR_MAX_LANES] = {NULL};
  for (struct term *term = terms->term; term < terms->term + terms->count; term++)
    if (!term->is_taken && IR_SAME(term->vector, first->vector) &&
        term->is_subtracted == first->is_subtracted && ir_types_match(term->lane, first->lane))
      found[term->index] = term;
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

static ir_value folded_to(ir_builder at, enum ir_op op, ir_value vector, unsigned size)
{
  while (shape_of(vector).size > size) {
    ir_value low = half_of(at, vector, 0);
    vector = build_binary(at, op, low, half_of(at, vector, 1));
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

static ir_value reduced(ir_builder at, enum ir_op op, ir_value vector, bool is_mask)
{
  if (is_mask && (op == IR_OR || op == IR_AND)) {
    vector = folded_to(at, op, vector, register_size(ir_type_of(vector)));
    ir_value answer = any_or_all_of_mask(at, op, vector);
    if (IR_EXISTS(answer))
      return answer;
  }
  vector = folded_to(at, op, vector, BLOCK);
  ir_type type = ir_type_of(vector);
  enum ir_op across = op == IR_ADD   ? IR_REDUCE_ADD
                      : op == IR_MIN ? IR_REDUCE_MIN
                      : op == IR_MAX ? IR_REDUCE_MAX
                                     : op - IR_AND + IR_REDUCE_AND;
  if (ir_target_supports(across, ir_lane_type(type), type))
    return build_unary(at, across, ir_lane_type(type), vector);
  for (unsigned size = BLOCK / 2; size >= ir_shape_of(type).lane_size; size /= 2) {
    struct byte_map upper = byte_map_unwanted(BLOCK);
    for (unsigned i = 0; i < size; i++)
      upper.byte[i] = (struct origin){vector, (int)(size + i)};
    vector = build_binary(at, op, vector, assemble(at, upper, type));
  }
  return ir_build_extract(at, ir_lane_type(type), vector, 0);
}

/* Unsigned lanes, as wide as the total or wider, whose sum is that of the vector's. */
static ir_value widened_for_sum(ir_builder at, ir_value vector, ir_type total)
{
  struct ir_shape shape = shape_of(vector);
  unsigned size = register_size(ir_type_of(vector));
  ir_type piece = with_lanes(ir_type_of(vector), size / shape.lane_size),
          sums = type_of_lanes(IR_SIGNED, 4, size);
  if (shape.kind == IR_UNSIGNED && shape.lane_size == 1 && ir_shape_of(total).size > 1 &&
      ir_target_supports(IR_SUM_OF_DISTANCES, sums, piece)) {
    ir_value sum = ir_constant(sums, 0);
    for (unsigned offset = 0; offset < shape.size; offset += size) {
      ir_value bytes = size == shape.size ? vector : ir_build_extract(at, piece, vector, offset);
      sum =
          ir_build(at, IR_SUM_OF_DISTANCES, sums, (ir_value[]){bytes, ir_constant(piece, 0), sum});
    }
    vector = sum;
  }
  /* Narrower lanes would no longer fill a register. */
  shape = shape_of(vector);
  ir_type wide = ir_vector_type(
      ir_scalar_type(IR_UNSIGNED, max_unsigned(ir_shape_of(total).size, shape.lane_size)),
      shape.lanes);
  return ir_shape_of(wide).size == shape.size ? ir_build_bitcast(at, wide, vector)
                                              : build_unary(at, IR_CONVERT, wide, vector);
}

static ir_value as_total(ir_builder at, ir_type total, ir_value scalar)
{
  return shape_of(scalar).size == ir_shape_of(total).size
             ? ir_build_bitcast(at, total, scalar)
             : build_unary(at, IR_CONVERT, total, scalar);
}

/* Is the statement an inner part of a larger tree, which will have its own turn? */
static bool is_inner(const struct terms *terms, ir_stmt stmt)
{
  for (ir_value value = ir_result(stmt); has_one_reader(value);) {
    unsigned count;
    ir_stmt reader = *ir_users(value, &count);
    value = ir_result(reader);
    if (!IR_EXISTS(value) || !ir_same_loop(reader, stmt) || !is_sign_change(terms, value) ||
        !is_integer(shape_of(value)))
      return belongs(terms, ir_opcode(reader)) && ir_same_loop(reader, stmt);
  }
  return false;
}

ir_value reduction_from_lanes(ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  if (op == IR_SUB || op == IR_NEG)
    op = IR_ADD;
  struct ir_shape shape = shape_of(ir_result(stmt));
  ir_value result = {NULL}, lanes = {NULL};
  if (shape.is_vector || !is_integer(shape) || (op != IR_ADD && (op < IR_AND || op > IR_MAX)))
    return result;
  struct terms terms;
  terms.op = op;
  terms.count = 0;
  /* A sum in another order may overflow where the source's did not. */
  terms.type = ir_scalar_type(ignores_sign(op) ? IR_UNSIGNED : shape.kind, shape.size);
  if (is_inner(&terms, stmt) || !collect(&terms, stmt))
    return result;

  ir_builder at = ir_before(stmt);
  bool is_mask = true;
  for (const struct term *term = terms.term; term < terms.term + terms.count; term++) {
    if (!take_all_lanes(&terms, term))
      continue;
    ir_type type =
        ir_vector_type(term->lane, shape_of(term->vector).size / ir_shape_of(term->lane).size);
    ir_value vector = ir_build_bitcast(at, type, term->vector);
    if (op == IR_ADD)
      vector = widened_for_sum(at, vector, terms.type);
    if (term->is_subtracted)
      vector = build_unary(at, IR_NEG, ir_type_of(vector), vector);
    if (IR_EXISTS(lanes) &&
        !ir_types_match(ir_lane_type(ir_type_of(lanes)), ir_lane_type(ir_type_of(vector)))) {
      result = combined(at, op, result, as_total(at, terms.type, reduced(at, op, lanes, is_mask)));
      lanes = (ir_value){NULL};
    }
    is_mask &= range_contains((struct range){-1, 0}, signed_range(vector));
    lanes = combined(at, op, lanes, vector);
  }
  if (!IR_EXISTS(lanes))
    return lanes;
  result = combined(at, op, result, as_total(at, terms.type, reduced(at, op, lanes, is_mask)));
  for (const struct term *term = terms.term; term < terms.term + terms.count; term++)
    if (!term->is_taken)
      result = combined(at, term->is_subtracted ? IR_SUB : op, result,
                        as_total(at, terms.type, term->value));
  return result;
}
