/* Reads the builtins that compare all lanes of floats, which GCC leaves as calls. */
#include "passes/target/x86/x86.h"

#include <string.h>

#include "passes/analysis/range.h"
#include "passes/operation/shorthand.h"

/* By the instruction's immediate, whose bit 4 swaps whether a quiet NaN raises an exception. An
   opcode is given where GCC makes the same instruction of it. */
static const struct {
  const char *name;
  enum ir_op op;
} predicates[] = {
    {"eq", IR_EQ},   {"lt", IR_LT},      {"le", IR_LE},      {"unord", IR_UNORDERED},
    {"neq", IR_NE},  {"nlt", IR_OPAQUE}, {"nle", IR_OPAQUE}, {"ord", IR_ORDERED},
    {"", IR_OPAQUE}, {"nge", IR_OPAQUE}, {"ngt", IR_OPAQUE}, {"", IR_OPAQUE},
    {"", IR_OPAQUE}, {"ge", IR_GE},      {"gt", IR_GT},      {"", IR_OPAQUE},
};
enum { PREDICATES = sizeof predicates / sizeof *predicates, NO_PREDICATE = -1 };

static bool names_all_lanes(const char *suffix)
{
  return suffix[0] == 'p' && (suffix[1] == 's' || suffix[1] == 'd') &&
         (!suffix[2] || strcmp(suffix + 2, "256") == 0);
}

static int immediate_of(ir_stmt call)
{
  static const char prefix[] = "cmp";
  const char *name = x86_name(call);
  if (strncmp(name, prefix, sizeof prefix - 1) != 0)
    return NO_PREDICATE;
  name += sizeof prefix - 1;
  if (names_all_lanes(name) && ir_operand_count(call) == 3 && ir_is_constant(ir_operand(call, 2))) {
    int64_t number = ir_constant_lane(ir_operand(call, 2), 0);
    return number >= 0 && number < 2L * PREDICATES ? (int)number : NO_PREDICATE;
  }
  for (int i = 0; i < PREDICATES && ir_operand_count(call) == 2; i++) {
    size_t length = strlen(predicates[i].name);
    if (length && strncmp(name, predicates[i].name, length) == 0 && names_all_lanes(name + length))
      return i;
  }
  return NO_PREDICATE;
}

bool x86_gives_mask(ir_stmt call)
{
  if (starts_with(x86_name(call), "packss") && ir_operand_count(call) == 2)
    return is_known_mask(ir_operand(call, 0)) && is_known_mask(ir_operand(call, 1));
  return immediate_of(call) != NO_PREDICATE;
}

ir_value x86_plain_comparison(ir_stmt call)
{
  int immediate = immediate_of(call);
  if (immediate == NO_PREDICATE || (immediate >= PREDICATES && ir_float_traps()) ||
      !ir_floats_keep_bits())
    return NO_VALUE;
  enum ir_op op = predicates[immediate % PREDICATES].op;
  ir_value first = ir_operand(call, 0);
  ir_type mask = with_integer_lanes(ir_type_of(first), IR_SIGNED);
  /* A mask from a mask register would be one more instruction. */
  if (op == IR_OPAQUE || x86_has(IR_AVX512VL) || register_size(mask) != ir_shape_of(mask).size)
    return NO_VALUE;
  ir_builder at = ir_before(call);
  return spread(at, mask, binary(at, op, first, ir_operand(call, 1)));
}
