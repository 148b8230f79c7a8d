/* Replaces the ways in which portable code must spell an operation by the operation itself.

     (m & a) | (~m & b), where m is a < b    =>    MIN_EXPR <a, b>
     v[0] + v[1] + ... + v[7]                =>    a sum of halves, then of their halves
     (a & 0xffffffff) * (b >> 32)            =>    one widening product
     a clamp, then a narrowing               =>    one saturating pack

   It runs on whole vectors, before they are split. It leaves floating-point sums in their order. */
#include "passes/idiom/idiom.h"

#include "passes/idiom/idioms.h"
#include "passes/mask/values.h"
#include "passes/vector/dead.h"
#include "plugin/ir/loops.h"

/* Selects go first, since the others look for the minima and maxima that those become. The second
   stage chooses instructions for whole registers, so a requested width rules it out. */
enum stage { STAGE_OPERATIONS = 1, STAGE_INSTRUCTIONS = 2, STAGE_BEFORE_SLP = 4 };

struct idiom {
  ir_value (*rewrite)(ir_stmt stmt);
  unsigned stages;
  const char *remark;
};

static const struct idiom idioms[] = {
    {select_from_logic, STAGE_OPERATIONS, "turned logic on a mask into a select"},
    {simpler_select, STAGE_OPERATIONS, "simplified a select"},
    {float_extreme, STAGE_INSTRUCTIONS, "turned a select into a minimum or maximum"},
    {operation_under_mask, STAGE_INSTRUCTIONS, "added under a mask"},
    {signed_comparison, STAGE_INSTRUCTIONS, "compared unsigned lanes as signed"},
    {byte_shift, STAGE_INSTRUCTIONS, "shifted bytes in pairs"},
    {reduction_from_lanes, STAGE_INSTRUCTIONS | STAGE_BEFORE_SLP,
     "combined lanes in vectors, not one by one"},
    {product_of_halves, STAGE_INSTRUCTIONS, "multiplied only the low halves of lanes"},
    {saturating_pack, STAGE_INSTRUCTIONS, "narrowed lanes by a saturating pack"},
};

static ir_value rewritten(enum stage stage, ir_stmt stmt)
{
  if (ir_is_removed(stmt) || !IR_EXISTS(ir_result(stmt)) || ir_opcode(stmt) < IR_CONVERT)
    return (ir_value){NULL};
  struct ir_shape shape = shape_of(ir_result(stmt));
  if (!is_number(shape) && !(shape.is_vector && ir_is_comparison(ir_opcode(stmt))))
    return (ir_value){NULL};
  for (const struct idiom *idiom = idioms; idiom < idioms + sizeof idioms / sizeof *idioms;
       idiom++) {
    ir_value value = idiom->stages & stage ? idiom->rewrite(stmt) : (ir_value){NULL};
    if (IR_EXISTS(value)) {
      ir_remark(stmt, "%s", idiom->remark);
      return ir_build_bitcast(ir_before(stmt), ir_type_of(ir_result(stmt)), value);
    }
  }
  return (ir_value){NULL};
}

static void run_stage(enum stage stage, const struct options *options)
{
  if (options->permute == PERMUTE_OFF ||
      (stage != STAGE_OPERATIONS && options->split != SPLIT_NATIVE) || !ir_has_vectors())
    return;
  unsigned count;
  ir_stmt *statements = ir_statements(&count);
  for (unsigned i = 0; i < count; i++) {
    ir_value value = rewritten(stage, statements[i]);
    if (IR_EXISTS(value)) {
      ir_forget_loop_counts();
      replace_and_prune(statements[i], value);
    }
  }
}

void recognize_idioms(const struct options *options)
{
  run_stage(STAGE_OPERATIONS, options);
  run_stage(STAGE_INSTRUCTIONS, options);
}

void recognize_reductions(const struct options *options) { run_stage(STAGE_BEFORE_SLP, options); }
