/* x86's instructions for the lane operations, and the operations that take it several. A register
   of 32 or 64 bytes comes here only where the target computes on such lanes in it. */
#include "passes/target/instructions.h"

#include <stdio.h>

#include "passes/operation/shorthand.h"
#include "passes/target/x86/x86.h"

static const char *suffix(struct ir_shape operand)
{
  return operand.size == BLOCK ? "128" : operand.size == 2 * BLOCK ? "256" : "512_mask";
}

static ir_value call_with_two(const struct instruction_use *use, const char *name, ir_value a,
                              ir_value b)
{
  return call_builtin(use->at, name, a, (ir_value[]){a, b, zero(ir_type_of(a)), int_constant(-1)});
}

/* These work block by block, so the second register's blocks end up among the first's. */
static ir_value build_pack(const struct instruction_use *use)
{
  ir_value low = use->operands[0], high = use->operands[1];
  ir_value packed = call_with_two(use, use->row->builtin, low, IR_EXISTS(high) ? high : low);
  unsigned size = shape_of(packed).size;
  struct byte_map map = byte_map_unwanted(size);
  for (unsigned i = 0; i < (IR_EXISTS(high) ? size : size / 2); i++) {
    unsigned within = i % (size / 2);
    map.byte[i] =
        (struct origin){packed, (int)(within / 8 * BLOCK + i / (size / 2) * 8 + within % 8)};
  }
  return assemble(use->at, map, ir_type_of(packed));
}

static ir_value build_even_product(const struct instruction_use *use)
{
  struct ir_shape shape = shape_of(use->operands[0]);
  ir_type halves = type_of_lanes(shape.kind, 4, shape.size);
  ir_value first = ir_build_bitcast(use->at, halves, use->operands[0]);
  return ir_build(use->at, IR_WIDEN_MUL_EVEN, ir_type_of(use->operands[0]),
                  (ir_value[]){first, ir_build_bitcast(use->at, halves, use->operands[1])});
}

static ir_value build_sum_of_bytes(const struct instruction_use *use)
{
  ir_value lanes = use->operands[0];
  return call_with_two(use, shape_of(lanes).size == 4 * BLOCK ? "psadbw512" : "psadbw%s", lanes,
                       use->row->op == IR_SUM_OF_BYTES ? zero(ir_type_of(lanes))
                                                       : use->operands[1]);
}

/* A dot product with ones. */
static ir_value build_sum_of_halves(const struct instruction_use *use)
{
  struct ir_shape shape = shape_of(use->operands[0]);
  return call_with_two(use, use->row->builtin, use->operands[0],
                       ir_constant(type_of_lanes(IR_SIGNED, shape.lane_size / 2, shape.size), 1));
}

static ir_value build_extreme(const struct instruction_use *use)
{
  static const char *const names[2][2] = {{"minps", "minpd"}, {"maxps", "maxpd"}};
  static const char *const wide_names[2][2] = {{"minps%s", "minpd%s"}, {"maxps%s", "maxpd%s"}};
  struct ir_shape shape = shape_of(use->operands[0]);
  struct instruction row = {
      use->row->op,
      .builtin =
          (shape.size == BLOCK ? names
                               : wide_names)[use->row->op == IR_GREATER][shape.lane_size == 8]};
  struct instruction_use plain = *use;
  plain.row = &row;
  return build_instruction(&plain);
}

static ir_value build_rounding(const struct instruction_use *use)
{
  enum { NEAREST, DOWN, UP, TO_ZERO, CURRENT_MODE, NOT_INEXACT = 8 };
  static const char *const names[2][3] = {{"roundps", "roundps256", "rndscaleps_mask"},
                                          {"roundpd", "roundpd256", "rndscalepd_mask"}};
  static const int modes[IR_OP_COUNT] = {[IR_ROUNDEVEN] = NEAREST | NOT_INEXACT,
                                         [IR_FLOOR] = DOWN | NOT_INEXACT,
                                         [IR_CEIL] = UP | NOT_INEXACT,
                                         [IR_TRUNC] = TO_ZERO | NOT_INEXACT,
                                         [IR_NEARBYINT] = CURRENT_MODE | NOT_INEXACT,
                                         [IR_RINT] = CURRENT_MODE};
  ir_value lanes = use->operands[0];
  struct ir_shape shape = shape_of(lanes);
  return ir_build_target_call(use->at, names[shape.lane_size == 8][shape.size / (2 * BLOCK)],
                              (ir_value[]){lanes, int_constant(modes[use->row->op]), lanes,
                                           int_constant(-1), int_constant(CURRENT_MODE)});
}

/* A quiet NaN loses, silently. */
static ir_value build_range(const struct instruction_use *use)
{
  enum { MAXIMUM = 1, SIGN_OF_RESULT = 4, CURRENT_MODE = 4 };
  static const char *const names[2][3] = {
      {"rangeps128_mask", "rangeps256_mask", "rangeps512_mask"},
      {"rangepd128_mask", "rangepd256_mask", "rangepd512_mask"}};
  struct ir_shape shape = shape_of(use->operands[0]);
  bool is_maximum = use->row->op == IR_FMAX || use->row->op == IR_LOUD_FMAX;
  return ir_build_target_call(
      use->at, names[shape.lane_size == 8][shape.size / (2 * BLOCK)],
      (ir_value[]){use->operands[0], use->operands[1],
                   int_constant(SIGN_OF_RESULT | (is_maximum ? MAXIMUM : 0)),
                   zero(ir_type_of(use->operands[0])), int_constant(-1),
                   int_constant(CURRENT_MODE)});
}

/* With AVX, an order can be tested without an exception for a NaN. */
static ir_value build_quiet_extreme(const struct instruction_use *use)
{
  enum { UNORDERED = 3, QUIETLY_LESS = 17, QUIETLY_GREATER = 30 };
  static const char *const names[2][2] = {{"cmpps", "cmpps256"}, {"cmppd", "cmppd256"}};
  static const char *const blends[2][2] = {{"blendvps", "blendvps256"},
                                           {"blendvpd", "blendvpd256"}};
  ir_builder at = use->at;
  ir_value a = use->operands[0], b = use->operands[1];
  bool are_doubles = shape_of(a).lane_size == 8, is_wide = shape_of(a).size > BLOCK;
  const char *compare = names[are_doubles][is_wide];
  ir_value order = int_constant(use->row->op == IR_FMAX ? QUIETLY_LESS : QUIETLY_GREATER);
  ir_value loses = ir_build_target_call(at, compare, (ir_value[]){a, b, order});
  ir_value is_nan = ir_build_target_call(at, compare, (ir_value[]){a, a, int_constant(UNORDERED)});
  loses = as_integers(at, IR_SIGNED, loses);
  loses = binary(at, IR_OR, loses, as_integers(at, IR_SIGNED, is_nan));
  return ir_build_target_call(at, blends[are_doubles][is_wide], (ir_value[]){a, b, loses});
}

static ir_value build_funnel(const struct instruction_use *use)
{
  static const char *const modes[] = {[2] = "hi", [4] = "si", [8] = "di"};
  struct ir_shape shape = shape_of(use->operands[0]);
  bool is_right = use->row->op == IR_FUNNEL_RIGHT;
  char name[32];
  (void)snprintf(name, sizeof name, "vpsh%cdv_v%u%s", is_right ? 'r' : 'l', shape.lanes,
                 modes[shape.lane_size]);
  return ir_build_target_call(
      use->at, name,
      (ir_value[]){use->operands[is_right], use->operands[!is_right], use->operands[2]});
}

static ir_value look_up(const struct instruction_use *use, const int64_t *table, ir_value indices)
{
  int64_t lanes[4 * BLOCK];
  for (unsigned i = shape_of(indices).size; i-- > 0;)
    lanes[i] = table[i % BLOCK];
  ir_type bytes = ir_type_of(use->operands[0]);
  return ir_build_bitcast(
      use->at, bytes,
      call_with_two(use, "pshufb%s", ir_constant_from_lanes(bytes, lanes), indices));
}

/* Combines what two tables say of each byte's halves. */
static ir_value by_nibbles(const struct instruction_use *use, enum ir_op op, const int64_t *for_low,
                           const int64_t *for_high)
{
  ir_builder at = use->at;
  ir_value bytes = use->operands[0];
  ir_value pairs = ir_build_bitcast(at, type_of_lanes(IR_UNSIGNED, 2, shape_of(bytes).size), bytes);
  ir_value high = ir_build_bitcast(at, ir_type_of(bytes), with_number(at, IR_SHR, pairs, 4));
  ir_value first = look_up(use, for_low, with_number(at, IR_AND, bytes, 15));
  return binary(at, op, first, look_up(use, for_high, with_number(at, IR_AND, high, 15)));
}

static ir_value build_byte_popcount(const struct instruction_use *use)
{
  static const int64_t counts[BLOCK] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  return by_nibbles(use, IR_ADD, counts, counts);
}

static ir_value build_byte_leading_zeros(const struct instruction_use *use)
{
  static const int64_t for_low[BLOCK] = {8, 7, 6, 6, 5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 4, 4},
                       for_high[BLOCK] = {8, 3, 2, 2, 1, 1, 1, 1};
  return by_nibbles(use, IR_MIN, for_low, for_high);
}

static ir_value build_byte_reversal(const struct instruction_use *use)
{
  static const int64_t for_high[BLOCK] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
  int64_t for_low[BLOCK];
  for (unsigned i = 0; i < BLOCK; i++)
    for_low[i] = for_high[i] << 4;
  return by_nibbles(use, IR_OR, for_low, for_high);
}

/* A product with the matrix of bits that has ones on its other diagonal. */
static ir_value build_affine_reversal(const struct instruction_use *use)
{
  static const char *const names[] = {"vgf2p8affineqb_v16qi", "vgf2p8affineqb_v32qi",
                                      "vgf2p8affineqb_v64qi"};
  unsigned size = shape_of(use->operands[0]).size;
  ir_value matrix = ir_constant(type_of_lanes(IR_UNSIGNED, 8, size), (int64_t)0x8040201008040201);
  return ir_build_target_call(use->at, names[size / (2 * BLOCK)],
                              (ir_value[]){use->operands[0], matrix, int_constant(0)});
}

static ir_value build_leading_zeros(const struct instruction_use *use)
{
  static const char *const names[2][3] = {
      {"vplzcntd_128_mask", "vplzcntd_256_mask", "vplzcntd_512_mask"},
      {"vplzcntq_128_mask", "vplzcntq_256_mask", "vplzcntq_512_mask"}};
  ir_value lanes = use->operands[0];
  struct ir_shape shape = shape_of(lanes);
  return ir_build_target_call(use->at, names[shape.lane_size == 8][shape.size / (2 * BLOCK)],
                              (ir_value[]){lanes, zero(ir_type_of(lanes)), int_constant(-1)});
}

/* One constant has only eight results. This declines any other byte. */
static ir_value build_shift_of_constant(const struct instruction_use *use)
{
  int64_t number, table[BLOCK];
  if (!uniform_constant(use->operands[0], &number) || !shape_of(use->operands[1]).is_vector ||
      ir_is_constant(use->operands[1]))
    return NO_VALUE;
  for (unsigned i = 0; i < BLOCK; i++)
    table[i] = use->row->op == IR_SHL ? number * (1 << i) : number >> i;
  return look_up(use, table, use->operands[1]);
}

/* The foundation of AVX-512 has no 2-byte lanes, which some rows on wider ones work in. */
#define ON_WORDS(op, lanes, needs, count, ...)                                                     \
  {op, lanes, (needs) | IR_AVX512BW, 0, count, __VA_ARGS__},                                       \
  {                                                                                                \
    op, lanes, needs, 0, count, __VA_ARGS__, .widest = 2 * BLOCK                                   \
  }

/* clang-format off */
static const struct instruction rows[] = {
    /* operation, lanes, needs, lacks, count */
    {IR_ADD_SATURATE, I8, 0, 0, 1, .builtin = "paddsb%s"},
    {IR_ADD_SATURATE, I16, 0, 0, 1, .builtin = "paddsw%s"},
    {IR_ADD_SATURATE, U8, 0, 0, 1, .builtin = "paddusb%s"},
    {IR_ADD_SATURATE, U16, 0, 0, 1, .builtin = "paddusw%s"},
    {IR_SUB_SATURATE, I8, 0, 0, 1, .builtin = "psubsb%s"},
    {IR_SUB_SATURATE, I16, 0, 0, 1, .builtin = "psubsw%s"},
    {IR_SUB_SATURATE, U8, 0, 0, 1, .builtin = "psubusb%s"},
    {IR_SUB_SATURATE, U16, 0, 0, 1, .builtin = "psubusw%s"},
    {IR_ADD_PAIRS, I16 | U16, IR_SSSE3, 0, 2, "phaddw%s", build_pack, .widest = 2 * BLOCK},
    {IR_SUB_PAIRS, I16 | U16, IR_SSSE3, 0, 2, "phsubw%s", build_pack, .widest = 2 * BLOCK},
    /* On AMD's processors, two shuffles and a sum are quicker. */
    {IR_ADD_PAIRS, I32 | U32, IR_SSSE3 | IR_TUNE_INTEL, 0, 2, "phaddd%s", build_pack, .widest = 2 * BLOCK},
    {IR_ADD_PAIRS, F32, IR_SSE3 | IR_TUNE_INTEL, 0, 2, "haddps", build_pack, .widest = BLOCK},
    {IR_ADD_PAIRS, F64, IR_SSE3 | IR_TUNE_INTEL, 0, 2, "haddpd", build_pack, .widest = BLOCK},
    ON_WORDS(IR_DISTANCE_OF_BYTES, U64, 0, 1, .build = build_sum_of_bytes),
    {IR_DOT_OF_MIXED_HALVES, I16, IR_SSSE3, 0, 1, .builtin = "pmaddubsw%s"},
    ON_WORDS(IR_SUM_OF_BYTES, U64, 0, 1, .build = build_sum_of_bytes),
    {IR_SUM_OF_HALVES, U16, IR_SSSE3, 0, 1, "pmaddubsw%s", .build = build_sum_of_halves},
    ON_WORDS(IR_SUM_OF_HALVES, I32, 0, 1, "pmaddwd%s", .build = build_sum_of_halves),
    {IR_MUL_ROUNDED, I16, IR_SSSE3, 0, 1, .builtin = "pmulhrsw%s"},
    {IR_MUL_HALVES, U64, 0, 0, 1, .build = build_even_product},
    {IR_MUL_HALVES, I64, IR_SSE4_1, 0, 1, .build = build_even_product},
    ON_WORDS(IR_DOT_OF_HALVES, I32, 0, 1, .builtin = "pmaddwd%s"),
    {IR_NARROW_SATURATE, I16, 0, 0, 1, "packsswb%s", .build = build_pack},
    ON_WORDS(IR_NARROW_SATURATE, I32, 0, 1, "packssdw%s", .build = build_pack),
    {IR_NARROW_TO_UNSIGNED, U16, 0, 0, 1, "packuswb%s", .build = build_pack},
    ON_WORDS(IR_NARROW_TO_UNSIGNED, U32, IR_SSE4_1, 1, "packusdw%s", .build = build_pack),
    {IR_POPCOUNT_OF_BYTES, U8, IR_SSSE3, 0, 6, .build = build_byte_popcount},
    {IR_LEADING_ZEROS, U8, IR_SSSE3, 0, 6, .build = build_byte_leading_zeros},
    {IR_LEADING_ZEROS, U32 | U64, IR_AVX512CD | IR_AVX512VL, 0, 1, .build = build_leading_zeros},
    {IR_REVERSE_IN_BYTES, U8, IR_GFNI, 0, 1, .build = build_affine_reversal},
    {IR_REVERSE_IN_BYTES, U8, IR_SSSE3, 0, 6, .build = build_byte_reversal},
    {IR_LESSER, FLOAT_LANES, 0, 0, 1, .build = build_extreme},
    {IR_GREATER, FLOAT_LANES, 0, 0, 1, .build = build_extreme},
    {IR_FUNNEL_LEFT, U16 | U32 | U64, IR_AVX512VBMI2 | IR_AVX512VL | IR_AVX512BW, 0, 1, .build = build_funnel},
    {IR_FUNNEL_RIGHT, U16 | U32 | U64, IR_AVX512VBMI2 | IR_AVX512VL | IR_AVX512BW, 0, 1, .build = build_funnel},
    {IR_FMIN, FLOAT_LANES, IR_AVX512DQ | IR_AVX512VL, 0, 1, .build = build_range},
    {IR_FMAX, FLOAT_LANES, IR_AVX512DQ | IR_AVX512VL, 0, 1, .build = build_range},
    {IR_LOUD_FMIN, FLOAT_LANES, IR_AVX512DQ | IR_AVX512VL, 0, 1, .build = build_range},
    {IR_FMIN, FLOAT_LANES, IR_AVX, 0, 5, .build = build_quiet_extreme, .widest = 2 * BLOCK},
    {IR_FMAX, FLOAT_LANES, IR_AVX, 0, 5, .build = build_quiet_extreme, .widest = 2 * BLOCK},
    {IR_LOUD_FMAX, FLOAT_LANES, IR_AVX512DQ | IR_AVX512VL, 0, 1, .build = build_range},
    {IR_TRUNC, FLOAT_LANES, IR_SSE4_1, 0, 1, .build = build_rounding},
    {IR_FLOOR, FLOAT_LANES, IR_SSE4_1, 0, 1, .build = build_rounding},
    {IR_CEIL, FLOAT_LANES, IR_SSE4_1, 0, 1, .build = build_rounding},
    {IR_ROUNDEVEN, FLOAT_LANES, IR_SSE4_1, 0, 1, .build = build_rounding},
    {IR_RINT, FLOAT_LANES, IR_SSE4_1, 0, 1, .build = build_rounding},
    {IR_NEARBYINT, FLOAT_LANES, IR_SSE4_1, 0, 1, .build = build_rounding},

    /* What GCC makes of the others. */
    {IR_SELECT, INTEGER_LANES, IR_AVX512VL, 0, 0, .situation = OF_ARITHMETIC},
    {IR_SELECT, INTEGER_LANES | FLOAT_LANES, 0, IR_SSE4_1, .count = 3},
    {IR_SELECT, INTEGER_LANES | FLOAT_LANES, 0, IR_AVX512VL, .count = 2},
    {IR_LT, I8 | I32 | I64, IR_SSE4_1, IR_AVX512VL, 0, .situation = WITH_ZERO | IN_SELECT},
    {IR_LT, UNSIGNED_LANES, 0, IR_AVX512VL, .count = 3},
    {IR_LE, SIGNED_LANES, 0, IR_AVX512VL, 1, .situation = IN_SELECT},
    {IR_LE, SIGNED_LANES | U8 | U16, 0, IR_AVX512VL, .count = 2},
    {IR_LE, U32, IR_SSE4_1, IR_AVX512VL, .count = 2},
    {IR_LE, U32 | U64, 0, IR_AVX512VL, .count = 4},
    {IR_NE, INTEGER_LANES, 0, IR_AVX512VL, .count = 2},
    {IR_NE, INTEGER_LANES, 0, 0, 2, .situation = AS_MASK, .widest = 2 * BLOCK},
    {IR_LT, U32 | U64, 0, 0, 3, .situation = AS_MASK, .widest = 2 * BLOCK},
    {IR_MIN, I8 | I32, 0, IR_SSE4_1, .count = 4},
    {IR_MAX, I8 | I32, 0, IR_SSE4_1, .count = 4},
    {IR_MIN, U16 | U32, 0, IR_SSE4_1, .count = 6},
    {IR_MAX, U16 | U32, 0, IR_SSE4_1, .count = 6},
    {IR_MIN, U64, 0, IR_AVX512VL, .count = 4},
    {IR_MAX, U64, 0, IR_AVX512VL, .count = 4},
    {IR_MIN, I64, 0, IR_AVX512VL, .count = 3},
    {IR_MAX, I64, 0, IR_AVX512VL, .count = 3},
    {IR_ABS_UNSIGNED, I8 | I16, 0, IR_SSSE3, .count = 2},
    {IR_ABS_UNSIGNED, I32, 0, IR_SSSE3, .count = 3},
    {IR_ABS_UNSIGNED, I64, 0, IR_AVX512VL, .count = 3},
    {IR_MUL, I8 | U8, IR_AVX512BW | IR_AVX512VL, 0, 4, .widest = BLOCK},
    {IR_MUL, I8 | U8, 0, 0, .count = 9},
    {IR_MUL, I32 | U32, 0, IR_SSE4_1, .count = 6},
    {IR_MUL, I32 | U32, 0, 0, .count = 3},
    {IR_MUL, I64 | U64, IR_AVX512DQ | IR_AVX512VL, 0, .count = 3},
    {IR_MUL, I64 | U64, 0, 0, .count = 8},
    {IR_MUL_HIGH, I8 | U8, 0, 0, .count = 10},
    {IR_MUL_HIGH, I32, 0, IR_SSE4_1, .count = 14},
    {IR_MUL_HIGH, I32 | U32, 0, 0, .count = 7},
    {IR_SHL, I8 | U8, 0, 0, 6, .situation = WITH_CONSTANT},
    {IR_SHR, U8, IR_AVX2, 0, 3, .situation = WITH_CONSTANT},
    {IR_SHR, I8, IR_AVX2, 0, 6, .situation = WITH_CONSTANT},
    {IR_SHR, U8, 0, 0, 2, .situation = WITH_CONSTANT},
    {IR_SHR, I8, 0, 0, 4, .situation = WITH_CONSTANT},
    {IR_SHL, I8 | U8, IR_SSSE3, 0, 9, .build = build_shift_of_constant},
    {IR_SHR, I8 | U8, IR_SSSE3, 0, 9, .build = build_shift_of_constant},
    {IR_SHL, I8 | U8, 0, 0, .count = 9},
    {IR_SHR, I8 | U8, 0, 0, .count = 9},
    {IR_SHR, I64, 0, IR_AVX512VL, .count = 4},
    {OP_WIDEN, SIGNED_LANES, 0, IR_SSE4_1, .count = 2},
    {OP_WIDEN, INTEGER_LANES, IR_SSE4_1, 0, .count = 2},
    {OP_NARROW, INTEGER_LANES, IR_AVX512VL, 0, .count = 1},
    {OP_NARROW, I32 | U32, 0, IR_SSE4_1, .count = 5},
    {OP_NARROW, I16 | U16 | I32 | U32, 0, 0, .count = 3},
    {OP_TO_DOUBLE, U32, 0, IR_AVX512F, .count = 6},
    {.op = IR_OPAQUE},
};
/* clang-format on */

const struct instruction_table x86_instructions = {rows, BLOCK, suffix};
