/* Replaces the ways in which portable code must spell an operation by the operation itself.

     (m & a) | (~m & b), where m is a < b    =>    MIN_EXPR <a, b>
     v[0] + v[1] + ... + v[7]                =>    a sum of halves, then of their halves
     (a & 0xffffffff) * (b >> 32)            =>    one widening product
     a clamp, then a narrowing               =>    one saturating pack

   It runs on whole vectors, before they are split. It leaves floating-point sums in their order. */
#include "passes/rules/idiom.h"

#include "passes/rules/idioms.h"
#include "passes/analysis/values.h"
#include "passes/operation/dead.h"
#include "plugin/ir/loops.h"

/* Each stage hides what the ones before it look for. All but the first choose instructions for
   whole registers, so a requested width rules them out. */
enum stage {
  STAGE_SELECTS = 1,
  STAGE_ARITHMETIC = 2,
  STAGE_INSTRUCTIONS = 4,
  STAGE_SEQUENCES = 8,
  STAGE_BEFORE_SLP = 16,
  STAGE_AFTER_CLEANUP = 32
};

struct idiom {
  rewrite *rewrite;
  unsigned stages;
  const char *remark;
};

static const struct idiom idioms[] = {
    {select_from_logic, STAGE_SELECTS, "turned logic on a mask into a select"},
    {simpler_select, STAGE_SELECTS, "simplified a select"},
    {narrower_arithmetic, STAGE_ARITHMETIC, "computed in narrower lanes"},
    {shift_before_truncation, STAGE_ARITHMETIC, "changed a shift in bits that are cut off"},
    {range_check, STAGE_ARITHMETIC, "checked a range by one comparison"},
    {bounded_arithmetic, STAGE_ARITHMETIC, "found a saturating sum or a distance"},
    {average_by_bits, STAGE_ARITHMETIC, "found an average"},
    {absolute_by_sign, STAGE_ARITHMETIC, "found an absolute value"},
    {float_extreme, STAGE_INSTRUCTIONS, "turned a select into a minimum or maximum"},
    {operation_under_mask, STAGE_INSTRUCTIONS, "added under a mask"},
    {signed_comparison, STAGE_INSTRUCTIONS, "compared unsigned lanes as signed"},
    {reduction_from_lanes, STAGE_INSTRUCTIONS | STAGE_BEFORE_SLP,
     "combined lanes in vectors, not one by one"},
    {widening_product, STAGE_INSTRUCTIONS, "multiplied lanes before widening them"},
    {product_of_halves, STAGE_INSTRUCTIONS, "multiplied only the low halves of lanes"},
    {saturating_pack, STAGE_INSTRUCTIONS, "narrowed lanes by a saturating pack"},
    {sum_of_neighbours, STAGE_INSTRUCTIONS, "added neighbouring lanes without parting them"},
    {sum_of_bytes, STAGE_INSTRUCTIONS, "added bytes without a product"},
    {division_by_constants, STAGE_SEQUENCES, "divided by each lane's reciprocal"},
    {bytes_in_pairs, STAGE_SEQUENCES, "worked on bytes in pairs"},
    {extreme_by_saturation, STAGE_SEQUENCES, "made a minimum or maximum by saturation"},
    {double_from_integer, STAGE_SEQUENCES, "converted to doubles by their bits"},
    {mask_compared_with_zero, STAGE_AFTER_CLEANUP, "used a mask without testing it again"},
    {select_of_constants, STAGE_AFTER_CLEANUP, "chose between constants by logic"},
    {comparison_with_constant, STAGE_AFTER_CLEANUP, "compared with a constant in one instruction"},
};

static ir_value rewritten(enum stage stage, ir_stmt stmt)
{
  if (ir_is_removed(stmt) || !IR_EXISTS(ir_result(stmt)) ||
      !(ir_is_lanewise(ir_opcode(stmt)) || ir_op_is(ir_opcode(stmt), IR_IS_ACROSS)))
    return NO_VALUE;
  for (const struct idiom *idiom = idioms; idiom < idioms + sizeof idioms / sizeof *idioms;
       idiom++) {
    ir_value value = idiom->stages & stage ? idiom->rewrite(stmt) : NO_VALUE;
    if (IR_EXISTS(value)) {
      ir_remark(stmt, "%s", idiom->remark);
      return ir_build_bitcast(ir_before(stmt), ir_type_of(ir_result(stmt)), value);
    }
  }
  return NO_VALUE;
}

static void run_stage(enum stage stage, const struct options *options)
{
  if (options->permute == PERMUTE_OFF ||
      (stage != STAGE_SELECTS && options->split != SPLIT_NATIVE) || !ir_has_vectors())
    return;
  unsigned count;
  ir_stmt *statements = ir_statements(&count);
  for (unsigned i = 0; i < count; i++) {
    ir_value value = rewritten(stage, statements[i]);
    if (IR_EXISTS(value)) {
      ir_forget_loop_counts();
      /* A total that is only tested may come out as another number. */
      if (!shape_of(value).is_vector)
        ir_forget_debug_value(ir_result(statements[i]));
      replace_and_prune(statements[i], value);
    }
  }
}

void recognize_idioms(const struct options *options)
{
  for (enum stage stage = STAGE_SELECTS; stage <= STAGE_SEQUENCES; stage *= 2)
    run_stage(stage, options);
}

void recognize_late_idioms(const struct options *options)
{
  run_stage(STAGE_AFTER_CLEANUP, options);
}

void recognize_reductions(const struct options *options) { run_stage(STAGE_BEFORE_SLP, options); }
