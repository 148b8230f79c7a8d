/* Instructions that GIMPLE has no operation for, and the processor that the function is for. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/cpu.h"

unsigned ir_target_features()
{
#if defined TARGET_AVX512VBMI2
  /* GCC lists Intel's processors first, and AMD's last. */
  bool for_intel = ix86_tune != PROCESSOR_GENERIC && ix86_tune <= PROCESSOR_INTEL;
  bool for_amd = ix86_tune >= PROCESSOR_GEODE;
  /* An older GCC takes Zen 5 for Zen 3, but -mtune=native passes on its larger cache. */
  bool for_zen5 = ix86_tune >= PROCESSOR_ZNVER1 && param_l1_cache_size >= 48;
  return (for_intel ? IR_TUNE_INTEL : 0) | (for_amd ? IR_TUNE_AMD : 0) |
         (for_zen5 ? IR_TUNE_ZEN5 : 0) | (TARGET_SSE ? IR_SSE : 0) | (TARGET_SSE2 ? IR_SSE2 : 0) |
         (TARGET_SSE3 ? IR_SSE3 : 0) | (TARGET_SSSE3 ? IR_SSSE3 : 0) |
         (TARGET_SSE4_1 ? IR_SSE4_1 : 0) | (TARGET_SSE4_2 ? IR_SSE4_2 : 0) |
         (TARGET_AVX ? IR_AVX : 0) | (TARGET_AVX2 ? IR_AVX2 : 0) | (TARGET_F16C ? IR_F16C : 0) |
         (TARGET_GFNI ? IR_GFNI : 0) | (TARGET_AVX512F ? IR_AVX512F : 0) |
         (TARGET_AVX512VL ? IR_AVX512VL : 0) | (TARGET_AVX512BW ? IR_AVX512BW : 0) |
         (TARGET_AVX512DQ ? IR_AVX512DQ : 0) | (TARGET_AVX512CD ? IR_AVX512CD : 0) |
         (TARGET_AVX512VBMI2 ? IR_AVX512VBMI2 : 0);
#elif defined TARGET_SVE
  return !TARGET_SIMD || BYTES_BIG_ENDIAN
             ? 0
             : IR_NEON | (TARGET_DOTPROD ? IR_DOT_PRODUCTS : 0) | (TARGET_SHA3 ? IR_SHA3 : 0);
#else
  return 0;
#endif
}

bool ir_target_moves_conditionally() { return can_conditionally_move_p(ptr_mode); }

bool ir_is_half_float(ir_type type)
{
  tree lane = unwrap(ir_lane_type(type));
  return SCALAR_FLOAT_TYPE_P(lane) && REAL_MODE_FORMAT(TYPE_MODE(lane)) == &ieee_half_format;
}

ir_truth_layout ir_truth_layout_of(ir_type truth)
{
  machine_mode mode = TYPE_MODE(unwrap(truth));
  if (GET_MODE_CLASS(mode) == MODE_VECTOR_BOOL)
    return IR_TRUTH_HIDDEN;
  return TYPE_PRECISION(TREE_TYPE(unwrap(truth))) == 1 ? IR_TRUTH_IN_BITS : IR_TRUTH_IN_LANES;
}

#ifdef TARGET_SVE
/* The low bit of a code tells SVE's builtins from the others. */
static const char builtin_prefix[] = "__builtin_aarch64_";
constexpr unsigned BUILTIN_CODE_STEP = 2;
#else
static const char builtin_prefix[] = "__builtin_ia32_";
constexpr unsigned BUILTIN_CODE_STEP = 1;
#endif

/* The builtins' codes differ between versions of GCC. Past the last, there is an error mark. */
static tree find_target_builtin(const char *name)
{
  static hash_map<nofree_string_hash, unsigned> codes;
  if (const unsigned *code = codes.get(name))
    return targetm.builtin_decl(*code, true);
  tree identifier = get_identifier(ACONCAT((builtin_prefix, name, nullptr)));
  for (unsigned code = 0;; code += BUILTIN_CODE_STEP) {
    tree builtin = targetm.builtin_decl(code, true);
    if (builtin == error_mark_node || (builtin && DECL_NAME(builtin) == identifier)) {
      codes.put(xstrdup(name), code);
      return builtin;
    }
  }
}

bool ir_has_target_builtin(const char *name)
{
  return find_target_builtin(name) != error_mark_node;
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

ir_value ir_build_target_call(ir_builder at, const char *name, const ir_value *arguments)
{
  return emit_call(at, find_target_builtin(name), arguments);
}

ir_value ir_build_lowest_bit(ir_builder at, ir_value bits)
{
  bool wide = ir_shape_of(ir_type_of(bits)).size == 8;
  return emit_call(at, builtin_decl_explicit(wide ? BUILT_IN_CTZLL : BUILT_IN_CTZ), &bits);
}
