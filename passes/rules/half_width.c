/* x86 has better products for lanes whose values fit in half their size. */
#include "passes/rules/idioms.h"

#include "passes/analysis/range.h"
#include "passes/analysis/values.h"
#include "passes/shuffle/assemble.h"
#include "plugin/ir/cpu.h"

enum { MAX_PIECES = 128 };

static bool fits_half(ir_value value, enum ir_kind kind)
{
  return range_contains(range_of_type(kind, shape_of(value).lane_size / 2), signed_range(value));
}

/* An instruction that reads only low halves needs no mask that clears the high ones. */
static ir_value without_low_mask(ir_value value)
{
  bool is_masked =
      defining_op(value) == IR_AND && is_splat_of(defining_operand(value, 1), UINT32_MAX);
  return is_masked ? defining_operand(value, 0) : value;
}

static ir_value product_of_words(ir_stmt stmt, ir_value a, ir_value b)
{
  unsigned total = shape_of(a).size, size = register_size(ir_type_of(a));
  enum ir_kind kind =
      fits_half(a, IR_UNSIGNED) && fits_half(b, IR_UNSIGNED) ? IR_UNSIGNED : IR_SIGNED;
  if (size < BLOCK || !fits_half(a, kind) || !fits_half(b, kind) ||
      ir_target_cpu().x86 == IR_X86_NONE)
    return NO_VALUE;
  ir_type halves = type_of_lanes(kind, 4, size), products = type_of_lanes(kind, 8, size);
  if (!ir_target_supports(IR_WIDEN_MUL_EVEN, products, halves))
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  ir_value pieces[MAX_PIECES];
  for (unsigned offset = 0; offset < total; offset += size) {
    ir_value left = ir_build_bitcast(at, halves, piece_of(at, without_low_mask(a), offset, size));
    ir_value right = ir_build_bitcast(at, halves, piece_of(at, without_low_mask(b), offset, size));
    pieces[offset / size] = ir_build(at, IR_WIDEN_MUL_EVEN, products, (ir_value[]){left, right});
  }
  return joined(at, ir_type_of(a), pieces, total / size);
}

/* pmaddwd adds the products of both halves, so one factor's high halves must be zero. */
static ir_value product_of_shorts(ir_stmt stmt, ir_value a, ir_value b)
{
  static const char *const names[] = {"pmaddwd128", "pmaddwd256", "pmaddwd512_mask"};
  /* AVX-512's foundation has no instruction for 2-byte lanes. */
  unsigned size = x86_register(a);
  if (!size || register_size(type_of_lanes(IR_SIGNED, 2, size)) != size ||
      !fits_half(a, IR_SIGNED) || !fits_half(b, IR_SIGNED))
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  if (signed_range(a).low < 0 && signed_range(b).low < 0) {
    ir_value low_halves = ir_constant(ir_type_of(a), UINT16_MAX);
    ir_value *cleared = ir_is_invariant(a, stmt) ? &a : &b;
    *cleared = build_binary(outside_loop_if_possible(*cleared, stmt), IR_AND, *cleared, low_halves);
  }
  return call_on_pieces(at, names, a, b);
}

ir_value product_of_halves(ir_stmt stmt)
{
  struct ir_shape shape = shape_of(ir_result(stmt));
  if (ir_opcode(stmt) != IR_MUL || !shape.is_vector || !is_integer(shape) || shape.lane_size < 4)
    return NO_VALUE;
  return (shape.lane_size == 8 ? product_of_words : product_of_shorts)(stmt, ir_operand(stmt, 0),
                                                                       ir_operand(stmt, 1));
}
