/* With AVX-512, GCC combines a short load that is padded with zeros, the extension of its lanes and
   a select into an instruction that it then cannot emit. So the padded vector is hidden from it.
   Test: regress/padded-load-extended-under-mask.c. */
#include "plugin/workarounds/statements.h"

#ifdef TARGET_AVX512VL
static bool is_padded_scalar(ir_value value)
{
  ir_stmt definition = ir_definition(value);
  ir_op op = IR_EXISTS(definition) ? ir_opcode(definition) : IR_OPAQUE;
  return op == IR_BITCAST ? is_padded_scalar(ir_operand(definition, 0))
                          : op == IR_CONSTRUCT || op == IR_INSERT;
}

static bool is_selected(ir_value value)
{
  unsigned count;
  const ir_stmt *users = ir_users(value, &count);
  return std::any_of(users, users + count, [](ir_stmt user) {
    ir_op op = ir_opcode(user);
    return op == IR_BITCAST ? is_selected(ir_result(user))
                            : op == IR_SELECT || op == IR_PERMUTE || is_gimple_call(unwrap(user));
  });
}

static void hide_padding(gassign *extension)
{
  if (!TARGET_AVX512VL || gimple_assign_rhs_code(extension) != VEC_UNPACK_LO_EXPR)
    return;
  ir_value padded = ir_operand({extension}, 0);
  if (int_size_in_bytes(TREE_TYPE(unwrap(padded))) == 16 && is_padded_scalar(padded) &&
      is_selected(ir_result({extension})))
    ir_replace_operand({extension}, padded,
                       emit_asm(ir_before({extension}), "", unwrap(ir_type_of(padded)), "=v",
                                unwrap(padded), "0"));
}
#else
static void hide_padding(gassign *) {}
#endif

const workaround masked_extensions = {GCC_OLDEST, 13, for_each_definition<gassign, hide_padding>};
