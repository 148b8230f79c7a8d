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

struct idiom {
  ir_value (*rewrite)(ir_stmt stmt);
  bool needs_registers; /* it chooses instructions, so a requested width rules it out */
  const char *remark;
};

/* Selects go first: the others look for the minima and maxima that those become. */
static const struct idiom idioms[] = {
    {select_from_logic, false, "turned logic on a mask into a select"},
    {simpler_select, false, "simplified a select"},
    {reduction_from_lanes, true, "combined lanes in vectors, not one by one"},
    {product_of_halves, true, "multiplied only the low halves of lanes"},
    {saturating_pack, true, "narrowed lanes by a saturating pack"},
};

void recognize_idioms(const struct options *options)
{
  if (options->permute == PERMUTE_OFF || !ir_has_vectors())
    return;
  unsigned count;
  ir_stmt *statements = ir_statements(&count);
  for (unsigned i = 0; i < count; i++) {
    ir_stmt stmt = statements[i];
    if (ir_is_removed(stmt) || !IR_EXISTS(ir_result(stmt)) || ir_opcode(stmt) < IR_CONVERT ||
        !is_number(shape_of(ir_result(stmt))))
      continue;
    for (const struct idiom *idiom = idioms; idiom < idioms + sizeof idioms / sizeof *idioms;
         idiom++) {
      ir_value value = idiom->needs_registers && options->split != SPLIT_NATIVE
                           ? (ir_value){NULL}
                           : idiom->rewrite(stmt);
      if (IR_EXISTS(value)) {
        ir_remark(stmt, "%s", idiom->remark);
        replace_and_prune(stmt,
                          ir_build_bitcast(ir_before(stmt), ir_type_of(ir_result(stmt)), value));
        break;
      }
    }
  }
}
