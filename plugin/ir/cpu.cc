/* Instructions that GIMPLE has no operation for, and the processor that the function is for. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/cpu.h"

ir_cpu ir_target_cpu()
{
  ir_cpu cpu = {};
  cpu.has_conditional_move = can_conditionally_move_p(ptr_mode);
#ifdef TARGET_AVX512VBMI2
  cpu.x86 = TARGET_AVX512F ? IR_X86_AVX512
            : TARGET_AVX2  ? IR_X86_AVX2
            : TARGET_AVX   ? IR_X86_AVX
            : TARGET_SSE2  ? IR_X86_SSE2
                           : IR_X86_NONE;
  cpu.has_ssse3 = TARGET_SSSE3;
  cpu.has_sse4 = TARGET_SSE4_1;
  cpu.avx512vl = TARGET_AVX512VL;
  cpu.avx512vbmi2 = TARGET_AVX512VBMI2 && TARGET_AVX512BW;
  /* GCC lists Intel's processors first, and AMD's last. */
  if (ix86_tune >= PROCESSOR_GEODE)
    cpu.tuning = IR_TUNED_FOR_AMD;
  else if (ix86_tune != PROCESSOR_GENERIC && ix86_tune <= PROCESSOR_INTEL)
    cpu.tuning = IR_TUNED_FOR_INTEL;
#endif
  return cpu;
}

ir_truth_layout ir_truth_layout_of(ir_type truth)
{
  machine_mode mode = TYPE_MODE(unwrap(truth));
  if (GET_MODE_CLASS(mode) == MODE_VECTOR_BOOL)
    return IR_TRUTH_HIDDEN;
  return TYPE_PRECISION(TREE_TYPE(unwrap(truth))) == 1 ? IR_TRUTH_IN_BITS : IR_TRUTH_IN_LANES;
}

/* The builtins' codes differ between versions of GCC. */
static tree find_x86_builtin(const char *name)
{
  static hash_map<nofree_string_hash, unsigned> codes;
  if (const unsigned *code = codes.get(name))
    return targetm.builtin_decl(*code, true);
  tree identifier = get_identifier(ACONCAT(("__builtin_ia32_", name, nullptr)));
  for (unsigned code = 0;; code++) {
    tree builtin = targetm.builtin_decl(code, true);
    gcc_assert(builtin != error_mark_node);
    if (builtin && DECL_NAME(builtin) == identifier) {
      codes.put(xstrdup(name), code);
      return builtin;
    }
  }
}

static ir_value emit_call(ir_builder at, tree function, const ir_value *arguments)
{
  auto_vec<tree, 5> converted;
  for (tree list = TYPE_ARG_TYPES(TREE_TYPE(function)); !VOID_TYPE_P(TREE_VALUE(list));
       list = TREE_CHAIN(list)) {
    tree type = TREE_VALUE(list);
    ir_value argument = *arguments++;
    if (!INTEGRAL_TYPE_P(type))
      argument = ir_build_bitcast(at, {type}, argument);
    else if (ir_is_constant(argument))
      argument = {fold_convert(type, unwrap(argument))};
    else
      argument = ir_build(at, IR_CONVERT, {type}, &argument);
    converted.safe_push(unshare_expr(unwrap(argument)));
  }
  gcall *call = gimple_build_call_vec(function, converted);
  tree type = TREE_TYPE(TREE_TYPE(function));
  gimple_call_set_lhs(call, VOID_TYPE_P(type) ? NULL_TREE : make_ssa_name(type));
  gimple_call_set_nothrow(call, true);
  emit(at, call);
  return {gimple_call_lhs(call)};
}

ir_value ir_build_x86_call(ir_builder at, const char *name, const ir_value *arguments)
{
  return emit_call(at, find_x86_builtin(name), arguments);
}

ir_value ir_build_lowest_bit(ir_builder at, ir_value bits)
{
  bool wide = ir_shape_of(ir_type_of(bits)).size == 8;
  return emit_call(at, builtin_decl_explicit(wide ? BUILT_IN_CTZLL : BUILT_IN_CTZ), &bits);
}
