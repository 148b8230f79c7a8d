/* x86 has better instructions for lanes whose values fit in half their size. */
#include "passes/idiom/idioms.h"

#include "passes/mask/range.h"
#include "passes/mask/values.h"
#include "passes/vector/assemble.h"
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

/* A pack bounds its signed lanes by `limits` anyway. */
static ir_value without_clamp(ir_value value, struct range limits)
{
  for (;;) {
    enum ir_op op = defining_op(value);
    struct ir_shape shape = shape_of(value);
    bool is_cast = op == IR_BITCAST && is_integer(shape_of(defining_operand(value, 0))) &&
                   shape_of(defining_operand(value, 0)).lanes == shape.lanes;
    bool is_clamp =
        (op == IR_MIN || op == IR_MAX) && shape.kind == IR_SIGNED &&
        is_splat_of(defining_operand(value, 1), op == IR_MIN ? limits.high : limits.low);
    if (!is_cast && !is_clamp)
      return value;
    value = defining_operand(value, 0);
  }
}

/* The builtin that halves lanes of `lane_size` into `kind`, or null. */
static const char *pack_name(unsigned lane_size, enum ir_kind kind, unsigned size)
{
  static const char *const names[2][2][2] = {
      {{"packsswb128", "packsswb256"}, {"packuswb128", "packuswb256"}},
      {{"packssdw128", "packssdw256"}, {"packusdw128", "packusdw256"}}};
  bool exists = lane_size == 2 || kind == IR_SIGNED || ir_target_cpu().has_sse4;
  return exists ? names[lane_size == 4][kind == IR_UNSIGNED][size > BLOCK] : NULL;
}

/* A pack works block by block, so the second operand's blocks end up among the first's. */
static ir_value in_lane_order(ir_builder at, ir_value packed, unsigned wanted)
{
  unsigned size = shape_of(packed).size;
  struct byte_map map = byte_map_unwanted(size);
  for (unsigned i = 0; i < wanted; i++) {
    unsigned within = i % (size / 2);
    map.byte[i] =
        (struct origin){packed, (int)(within / 8 * BLOCK + i / (size / 2) * 8 + within % 8)};
  }
  return assemble(at, map, ir_type_of(packed));
}

ir_value saturating_pack(ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  if (op != IR_CONVERT && op != IR_PACK)
    return NO_VALUE;
  ir_type type = ir_type_of(ir_result(stmt));
  struct ir_shape to = ir_shape_of(type), from = shape_of(ir_operand(stmt, 0));
  unsigned size = x86_register(ir_operand(stmt, 0)), count = 0;
  /* AVX-512 truncates in one instruction. */
  if (!size || ir_target_cpu().x86 == IR_X86_AVX512 || !is_integer(to) || !is_integer(from) ||
      from.lane_size > 4 || to.lane_size >= from.lane_size)
    return NO_VALUE;
  enum ir_kind kind =
      signed_range(ir_operand(stmt, 0)).high > range_of_type(IR_SIGNED, to.lane_size).high
          ? IR_UNSIGNED
          : IR_SIGNED;
  struct range limits = range_of_type(kind, to.lane_size);
  for (unsigned i = 0; i < ir_arity(op); i++)
    if (!range_contains(limits, signed_range(ir_operand(stmt, i))) ||
        !pack_name(2 * to.lane_size, kind, size))
      return NO_VALUE;

  ir_builder at = ir_before(stmt);
  ir_value pieces[MAX_PIECES] = {{NULL}};
  for (unsigned i = 0; i < ir_arity(op); i++)
    for (unsigned offset = 0; offset < from.size; offset += size)
      pieces[count++] = piece_of(at, without_clamp(ir_operand(stmt, i), limits), offset, size);
  for (unsigned lane_size = from.lane_size; lane_size > to.lane_size; lane_size /= 2) {
    const char *name = pack_name(lane_size, lane_size == 2 * to.lane_size ? kind : IR_SIGNED, size);
    for (unsigned i = 0; i < count; i += 2) {
      ir_value packed =
          ir_build_x86_call(at, name, (ir_value[]){pieces[i], pieces[i + (count > 1)]});
      pieces[i / 2] = in_lane_order(at, packed, count > 1 ? size : size / 2);
    }
    count = max_unsigned(count / 2, 1);
  }
  return to.size < size ? ir_build_extract(at, type, pieces[0], 0)
                        : joined(at, type, pieces, count);
}
