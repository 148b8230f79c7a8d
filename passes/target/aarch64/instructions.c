/* NEON's instructions for the lane operations, and the operations that take it several. GCC itself
   has the halving sums, absolute values and bit counts of bytes, and the sums across lanes. */
#include "passes/target/instructions.h"

#include "passes/operation/shorthand.h"
#include "passes/target/aarch64/aarch64.h"

/* GCC's name for the mode. */
static const char *suffix(struct ir_shape operand)
{
  static const char *const modes[2][4] = {{"v8qi", "v4hi", "v2si", "v1di"},
                                          {"v16qi", "v8hi", "v4si", "v2di"}};
  static const char *const float_modes[2][4] = {{"", "v4hf", "v2sf", "v1df"},
                                                {"", "v8hf", "v4sf", "v2df"}};
  /* No builtin is for a wider register, and one without a suffix is for scalars. */
  if (operand.size > BLOCK)
    return "none";
  return (operand.kind == IR_FLOAT
              ? float_modes
              : modes)[operand.size == BLOCK][__builtin_ctz(operand.lane_size)];
}

/* The first register narrows into a low half. A second instruction puts the other above that. */
static ir_value build_narrowing(const struct instruction_use *use)
{
  ir_value low = use->operands[0], high = use->operands[1], count = use->operands[2];
  ir_value half = call_builtin(use->at, use->row->builtin, low, (ir_value[]){low, count});
  return IR_EXISTS(high)
             ? call_builtin(use->at, use->row->other, high, (ir_value[]){half, high, count})
             : half;
}

static ir_value build_pair_sum(const struct instruction_use *use)
{
  ir_value low = use->operands[0], high = use->operands[1];
  return call_builtin(use->at, use->row->builtin, low,
                      (ir_value[]){low, IR_EXISTS(high) ? high : low});
}

/* GCC folds these into the sums that follow. */
static ir_value build_wide_product(const struct instruction_use *use)
{
  struct ir_shape shape = shape_of(use->operands[0]);
  return ir_build(use->at, use->second_half ? IR_WIDEN_MUL_SECOND : IR_WIDEN_MUL_FIRST,
                  type_of_lanes(shape.kind, 2 * shape.lane_size, shape.size), use->operands);
}

static ir_value build_product_of_halves(const struct instruction_use *use)
{
  ir_value halves[2];
  for (unsigned i = 0; i < 2; i++)
    halves[i] = call_builtin(use->at, use->row->builtin, use->operands[i], &use->operands[i]);
  return call_builtin(use->at, use->row->other, halves[0], halves);
}

/* These builtins are named for the narrower lanes that they read. */
static ir_value call_on_parts(const struct instruction_use *use, const char *name, unsigned parts)
{
  struct ir_shape shape = shape_of(use->operands[0]);
  return call_builtin(use->at, name,
                      zero(type_of_lanes(shape.kind, shape.lane_size / parts, shape.size)),
                      use->operands);
}

static ir_value build_sum_of_halves(const struct instruction_use *use)
{
  return call_on_parts(
      use, shape_of(use->operands[0]).kind == IR_SIGNED ? "saddlp%s" : "uaddlp%s_uu", 2);
}

static ir_value build_dot(const struct instruction_use *use)
{
  return call_on_parts(
      use, shape_of(use->operands[0]).kind == IR_SIGNED ? "sdot_prod%s" : "udot_prod%s_uuuu", 4);
}

/* Only a quiet NaN loses, and the extreme of a NaN and itself is a quiet one. */
static ir_value build_extreme_number(const struct instruction_use *use)
{
  ir_value quiet[2];
  for (unsigned i = 0; i < 2; i++)
    quiet[i] = call_builtin(use->at, use->row->builtin, use->operands[i],
                            (ir_value[]){use->operands[i], use->operands[i]});
  return binary(use->at, use->row->op == IR_MINIMUM_NUMBER ? IR_FMIN : IR_FMAX, quiet[0], quiet[1]);
}

/* clang-format off */
static const struct instruction rows[] = {
    /* operation, lanes, needs, lacks, count */
    {IR_ADD_SATURATE, SIGNED_LANES, IR_NEON, 0, 1, .builtin = "sqadd%s|ssadd%s"},
    {IR_ADD_SATURATE, UNSIGNED_LANES, IR_NEON, 0, 1, .builtin = "uqadd%s_uuu|usadd%s_uuu"},
    {IR_SUB_SATURATE, SIGNED_LANES, IR_NEON, 0, 1, .builtin = "sqsub%s|sssub%s"},
    {IR_SUB_SATURATE, UNSIGNED_LANES, IR_NEON, 0, 1, .builtin = "uqsub%s_uuu|ussub%s_uuu"},
    {IR_DISTANCE, I8 | I16 | I32, IR_NEON, 0, 1, .builtin = "sabd%s"},
    {IR_DISTANCE, U8 | U16 | U32, IR_NEON, 0, 1, .builtin = "uabd%s_uuu"},
    {IR_ADD_PAIRS, INTEGER_LANES, IR_NEON, 0, 1, "addp%s", .build = build_pair_sum},
    {IR_SUM_OF_HALVES, INTEGER_LANES, IR_NEON, 0, 1, "saddlpv16qi", build_sum_of_halves, "uaddlpv16qi_uu", .widest = BLOCK},
    {IR_MUL_WIDE, INTEGER_LANES, IR_NEON, 0, 1, .build = build_wide_product, .widest = BLOCK},
    {IR_ADD_PAIRS, FLOAT_LANES, IR_NEON, 0, 1, "faddp%s", .build = build_pair_sum},
    {IR_MUL_HALVES, I16, IR_NEON, 0, 3, "xtn%s", build_product_of_halves, .other = "intrinsic_vec_smult_lo_v8qi"},
    {IR_MUL_HALVES, I32, IR_NEON, 0, 3, "xtn%s", build_product_of_halves, .other = "intrinsic_vec_smult_lo_v4hi"},
    {IR_MUL_HALVES, I64, IR_NEON, 0, 3, "xtn%s", build_product_of_halves, .other = "intrinsic_vec_smult_lo_v2si"},
    {IR_MUL_HALVES, U64, IR_NEON, 0, 3, "xtn%s", build_product_of_halves, .other = "intrinsic_vec_umult_lo_v2si_uuu"},
    {IR_DOT_OF_QUARTERS, I32 | U32, IR_NEON | IR_DOT_PRODUCTS, 0, 1, "sdot_prodv16qi", build_dot, "udot_prodv16qi_uuuu", .widest = BLOCK},
    {IR_NARROW_SATURATE, I16 | I32 | I64, IR_NEON, 0, 2, "sqmovn%s", build_narrowing, .other = "sqxtn2%s"},
    {IR_NARROW_SATURATE, U16 | U32 | U64, IR_NEON, 0, 2, "uqmovn%s", build_narrowing, .other = "uqxtn2%s_uuu"},
    {IR_NARROW_TO_UNSIGNED, U16 | U32 | U64, IR_NEON, 0, 2, "sqmovun%s_us", build_narrowing, .other = "sqxtun2%s_uus"},
    {IR_SHR_NARROW, U16 | U32 | U64, IR_NEON, 0, 2, "shrn%s_uus|shrn_n%s|shrn%s", build_narrowing, .other = "shrn2%s_uuus|ushrn2_n%s|shrn2%s"},
    {IR_SHR_ROUNDED_NARROW, U16 | U32 | U64, IR_NEON, 0, 2, "rshrn%s_uus|rshrn_n%s|rshrn%s", build_narrowing, .other = "rshrn2%s_uuus|rshrn2_n%s|rshrn2%s"},
    {IR_SHR_ROUNDED, SIGNED_LANES, IR_NEON, 0, 1, .builtin = "srshr_n%s"},
    {IR_SHR_ROUNDED, UNSIGNED_LANES, IR_NEON, 0, 1, .builtin = "urshr_n%s_uus"},
    {IR_XOR_ROTATE, U64, IR_NEON | IR_SHA3, 0, 1, .builtin = "xarq%s_uuus"},
    {IR_POPCOUNT_OF_BYTES, U8, IR_NEON, 0, 1, .builtin = "popcount%s"},
    {IR_LEADING_ZEROS, U8 | U16 | U32, IR_NEON, 0, 1, .builtin = "clz%s"},
    {IR_REVERSE_IN_BYTES, U8, IR_NEON, 0, 1, .builtin = "rbit%s"},
    {IR_MINIMUM, FLOAT_LANES, IR_NEON, 0, 1, .builtin = "fmin_nan%s"},
    {IR_MAXIMUM, FLOAT_LANES, IR_NEON, 0, 1, .builtin = "fmax_nan%s"},
    {IR_MINIMUM_NUMBER, FLOAT_LANES, IR_NEON, 0, 3, "fmin_nan%s", .build = build_extreme_number},
    {IR_MAXIMUM_NUMBER, FLOAT_LANES, IR_NEON, 0, 3, "fmax_nan%s", .build = build_extreme_number},

    /* What GCC makes of the others. */
    {IR_NE, INTEGER_LANES, 0, 0, .count = 2},
    {IR_MUL_HIGH, I8 | I16 | I32 | U8 | U16 | U32, 0, 0, .count = 3, .widest = BLOCK},
    {OP_WIDEN, INTEGER_LANES, 0, 0, 0, .situation = IN_ARITHMETIC},
    {.op = IR_OPAQUE},
};
/* clang-format on */

const struct instruction_table aarch64_instructions = {rows, BLOCK / 2, suffix};
