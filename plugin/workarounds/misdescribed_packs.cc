/* GCC describes x86's packs as two saturating truncations side by side. But an unsigned pack reads
   its lanes as signed, and a wide pack alternates between its operands. GCC goes by the description
   when it folds constants or takes a part of the result, so an empty `asm` hides both from it.
   Test: regress/part-of-pack.c. */
#include "plugin/workarounds/statements.h"

#ifdef TARGET_AVX512VL
static bool is_named(const gcall *call, const char *prefix)
{
  tree callee = gimple_call_fndecl(call);
  return callee && fndecl_built_in_p(callee, BUILT_IN_MD) &&
         strncmp(IDENTIFIER_POINTER(DECL_NAME(callee)), prefix, strlen(prefix)) == 0;
}

static void hide_from_folder(gcall *pack)
{
  tree packed = gimple_call_lhs(pack);
  if (!packed || TREE_CODE(packed) != SSA_NAME || !is_named(pack, "__builtin_ia32_pack"))
    return;
  HOST_WIDE_INT size = int_size_in_bytes(TREE_TYPE(packed));
  if (size < 16 || (size == 16 && !is_named(pack, "__builtin_ia32_packus")))
    return;
  for (unsigned i = 0; i < 2; i++) {
    tree operand = gimple_call_arg(pack, i);
    if (CONSTANT_CLASS_P(operand) && (size > 16 || !integer_zerop(operand)))
      gimple_call_set_arg(pack, i, emit_hidden(ir_before({pack}), operand, "=v"));
  }
  update_stmt(pack);
  /* Only AVX-512 has a truncation that a part could become. */
  if (TARGET_AVX512F && !stmt_ends_bb_p(pack))
    hide_result(pack, "=v");
}

static void hide_packs()
{
  if (ir_function_is_changed())
    for_each_present_statement<gcall, hide_from_folder>();
}
#else
static void hide_packs() {}
#endif

const workaround misdescribed_packs = {GCC_OLDEST, 13, hide_packs};
