/* x86's instructions that make one register out of two, and shifts that prepare for them. */
#include "passes/rules/idioms.h"

#include "plugin/ir/cpu.h"

enum { MAX_PIECES = 128 };

/* Where the bits that a right shift brings in are cut off, they may as well suit the target: it has
   no signed shift of 8-byte lanes, and SSE2 packs 4-byte lanes only with saturation. */
ir_value shift_before_truncation(ir_stmt stmt)
{
  if (ir_opcode(stmt) != IR_CONVERT || !is_cast(ir_result(stmt)))
    return NO_VALUE;
  ir_value shifted = ir_operand(stmt, 0);
  ir_type type = ir_type_of(ir_result(stmt));
  struct ir_shape from = shape_of(shifted), to = ir_shape_of(type);
  int64_t count;
  if (!is_integer(to) || !x86_register(shifted) || ir_target_cpu().x86 == IR_X86_AVX512 ||
      defining_op(shifted) != IR_SHR || !has_one_reader(shifted) ||
      !uniform_constant(defining_operand(shifted, 1), &count) || count <= 0)
    return NO_VALUE;
  int64_t spare = lane_bits(shifted) - lane_bits(ir_result(stmt)) - count;
  bool as_unsigned = from.lane_size == 8 && from.kind == IR_SIGNED;
  bool for_pack = from.lane_size == 4 && to.lane_size == 2 && !ir_target_cpu().has_sse4 &&
                  !range_contains(range_of_type(IR_SIGNED, 2), signed_range(shifted));
  if (spare < 0 || !(as_unsigned || for_pack))
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  ir_value bits = as_integers(at, IR_UNSIGNED, defining_operand(shifted, 0));
  if (as_unsigned)
    return convert(at, type, with_number(at, IR_SHR, bits, count));
  bits = as_integers(at, IR_SIGNED, with_number(at, IR_SHL, bits, spare));
  return convert(at, type, with_number(at, IR_SHR, bits, count + spare));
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
          ir_build_target_call(at, name, (ir_value[]){pieces[i], pieces[i + (count > 1)]});
      pieces[i / 2] = in_lane_order(at, packed, count > 1 ? size : size / 2);
    }
    count = max_unsigned(count / 2, 1);
  }
  return to.size < size ? ir_build_extract(at, type, pieces[0], 0)
                        : joined(at, type, pieces, count);
}

static bool reads_own_move(ir_value value, struct byte_map *map)
{
  return has_one_reader(value) && IR_EXISTS(ir_definition(value)) &&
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

/* The 2-byte lanes of `even` and `odd` in turn, if each register of those is a source's own. */
static bool read_neighbours(struct byte_map even, struct byte_map odd, unsigned size,
                            struct origin *starts)
{
  for (unsigned piece = 0; piece < 2 * even.size / size; piece++) {
    struct byte_map map = byte_map_unwanted(size);
    for (unsigned i = 0; i < size; i++)
      map.byte[i] = (i & 2 ? odd : even).byte[piece * size / 2 + i / 4 * 2 + i % 2];
    if (!byte_map_is_run(map, &starts[piece]) || starts[piece].offset % size != 0)
      return false;
  }
  return true;
}

/* Even lanes plus odd ones. SSSE3 has one instruction for it, and none that parts 2-byte lanes. */
ir_value sum_of_neighbours(ir_stmt stmt)
{
  if (ir_opcode(stmt) != IR_ADD)
    return NO_VALUE;
  ir_type type = ir_type_of(ir_result(stmt));
  struct ir_shape shape = ir_shape_of(type);
  unsigned size = x86_register(ir_result(stmt));
  struct byte_map left, right;
  struct origin starts[MAX_PIECES];
  if (!is_integer(shape) || shape.lane_size != 2 || !size || size > 2 * BLOCK ||
      shape.size > BYTE_MAP_MAX_SIZE || !ir_target_cpu().has_ssse3 ||
      !reads_own_shuffle(ir_operand(stmt, 0), &left) ||
      !reads_own_shuffle(ir_operand(stmt, 1), &right) ||
      !(read_neighbours(left, right, size, starts) || read_neighbours(right, left, size, starts)))
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  ir_value pieces[MAX_PIECES];
  for (unsigned piece = 0; piece < shape.size / size; piece++) {
    ir_value pair[2];
    for (unsigned i = 0; i < 2; i++) {
      struct origin start = starts[2 * piece + i];
      pair[i] =
          assemble(at, byte_map_of(start.source, start.offset, size), with_lanes(type, size / 2));
    }
    ir_value sums = ir_build_target_call(at, size == BLOCK ? "phaddw128" : "phaddw256", pair);
    pieces[piece] = in_lane_order(at, sums, size);
  }
  return joined(at, type, pieces, shape.size / size);
}
