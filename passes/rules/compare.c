/* Comparisons of integers, in the form that takes the fewest instructions. */
#include "passes/rules/idioms.h"

#include "passes/operation/boolean.h"
#include "plugin/ir/cpu.h"

/* `lanes <= limit`, or its opposite. The limit counts up from the least value of the lanes' type,
   so both signednesses order it alike. */
struct bound {
  ir_value lanes;
  uint64_t limit;
  bool holds_above;
};

static uint64_t top_bit(struct ir_shape shape) { return UINT64_C(1) << (8 * shape.lane_size - 1); }
static uint64_t least_of(struct ir_shape shape)
{
  return shape.kind == IR_SIGNED ? top_bit(shape) : 0;
}

/* False too for a comparison that always falls the same way. */
static bool read_bound(ir_value truth, struct bound *bound)
{
  enum ir_op op = defining_op(truth);
  int64_t constant;
  if (!ir_is_order(op) || !uniform_constant(defining_operand(truth, 1), &constant))
    return false;
  ir_value lanes = defining_operand(truth, 0);
  struct ir_shape shape = shape_of(lanes);
  if (!shape.is_vector || !is_integer(shape))
    return false;
  uint64_t most = (uint64_t)low_bits(8 * shape.lane_size);
  uint64_t limit = (((uint64_t)constant ^ least_of(shape)) - (op == IR_LT || op == IR_GE)) & most;
  *bound = (struct bound){lanes, limit, op == IR_GT || op == IR_GE};
  return limit != most;
}

/* Of a truth vector or its mask, which has no other reader. */
static bool read_own_bound(ir_value value, struct bound *bound)
{
  ir_value truth = is_integer(shape_of(value)) ? truth_behind(value) : value;
  return IR_EXISTS(truth) && has_one_reader(value) && has_one_reader(truth) &&
         read_bound(truth, bound) && shape_of(bound->lanes).lanes == shape_of(value).lanes;
}

/* x >= 48 & x <= 57 is x - 48 <= 9, in unsigned lanes. */
ir_value range_check(ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  struct bound a, b;
  if ((op != IR_AND && op != IR_OR) || !shape_of(ir_result(stmt)).is_vector ||
      !read_own_bound(ir_operand(stmt, 0), &a) || !read_own_bound(ir_operand(stmt, 1), &b) ||
      !IR_SAME(a.lanes, b.lanes))
    return NO_VALUE;
  struct bound lower = a.limit < b.limit ? a : b, upper = a.limit < b.limit ? b : a;
  bool is_inside = op == IR_AND;
  if (a.limit == b.limit || lower.holds_above != is_inside || upper.holds_above == is_inside)
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  uint64_t first = (lower.limit + 1) ^ least_of(shape_of(a.lanes));
  ir_value offsets =
      with_number(at, IR_ADD, as_integers(at, IR_UNSIGNED, a.lanes), (int64_t)-first);
  ir_value last = ir_constant(ir_type_of(offsets), (int64_t)(upper.limit - lower.limit - 1));
  ir_type type = ir_type_of(ir_result(stmt));
  bool is_truth = ir_shape_of(type).kind == IR_TRUTH;
  ir_value truth = ir_build(at, is_inside ? IR_LE : IR_GT, is_truth ? type : ir_truth_type(type),
                            (ir_value[]){offsets, last});
  return is_truth ? truth : spread(at, type, truth);
}

/* Where lanes pass through memory, GCC loses sight of their being a mask. */
ir_value mask_compared_with_zero(ir_stmt stmt)
{
  if (ir_opcode(stmt) != IR_NE || !is_splat_of(ir_operand(stmt, 1), 0))
    return NO_VALUE;
  ir_value lanes = ir_operand(stmt, 0);
  struct ir_shape shape = shape_of(lanes);
  ir_type truth = ir_type_of(ir_result(stmt));
  if (!shape.is_vector || !is_integer(shape) || !ir_target_holds(ir_type_of(lanes)) ||
      is_foreign_truth(truth))
    return NO_VALUE;
  bool is_mask = !ir_truth_is_packed(truth) && is_known_mask(lanes);
  return is_mask ? truth_of_mask(ir_before(stmt), lanes) : truth_behind(lanes);
}

/* Before AVX-512, only a signed `greater` is one instruction. */
static bool prefers_signed_order(ir_value lanes)
{
  return x86_register(lanes) && ir_target_cpu().x86 != IR_X86_AVX512;
}

ir_value signed_comparison(ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  if (!ir_is_order(op))
    return NO_VALUE;
  ir_value a = ir_operand(stmt, 0), b = ir_operand(stmt, 1);
  if (shape_of(a).kind != IR_UNSIGNED || !prefers_signed_order(a) || signed_range(a).low < 0 ||
      signed_range(b).low < 0)
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  a = as_integers(at, IR_SIGNED, a);
  return ir_build(at, op, ir_type_of(ir_result(stmt)),
                  (ir_value[]){a, as_integers(at, IR_SIGNED, b)});
}

/* Turns unsigned order into signed, within a constant that is added anyway if there is one. */
static ir_value with_top_bit_flipped(ir_builder at, ir_value lanes)
{
  uint64_t addend = top_bit(shape_of(lanes));
  int64_t own;
  if (defining_op(lanes) == IR_ADD && has_one_reader(lanes) &&
      uniform_constant(defining_operand(lanes, 1), &own)) {
    addend += (uint64_t)own;
    lanes = defining_operand(lanes, 0);
  }
  return as_integers(at, IR_SIGNED, with_number(at, IR_ADD, lanes, (int64_t)addend));
}

/* GCC spells `x < 8` as `x <= 7`, which is a comparison and a negation. Any of its clean-ups would
   undo this, so it comes after them. */
ir_value comparison_with_constant(ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  struct bound bound;
  if (!read_bound(ir_result(stmt), &bound) || !prefers_signed_order(bound.lanes))
    return NO_VALUE;
  struct ir_shape shape = shape_of(bound.lanes);
  ir_type type = with_integer_lanes(ir_type_of(bound.lanes), IR_SIGNED),
          truth = ir_type_of(ir_result(stmt));
  if ((shape.kind == IR_SIGNED && (op == IR_LT || op == IR_GT)) ||
      x86_register(bound.lanes) != shape.size || !ir_target_supports(IR_GT, truth, type))
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  ir_value lanes = shape.kind == IR_SIGNED ? bound.lanes : with_top_bit_flipped(at, bound.lanes);
  ir_value limit =
      ir_constant(type, (int64_t)((bound.limit + !bound.holds_above) ^ top_bit(shape)));
  return ir_build(at, bound.holds_above ? IR_GT : IR_LT, truth, (ir_value[]){lanes, limit});
}
