/* Questions to the target of the function being compiled. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/flow.h"

/* The target options seen so far, newest first; each TREE_PURPOSE is its number. */
static tree targets_seen;

void register_target_roots(const char *plugin_name)
{
  static const ggc_root_tab roots[] = {
      {&targets_seen, 1, sizeof(tree), gt_ggc_mx_tree_node, gt_pch_nx_tree_node},
      LAST_GGC_ROOT_TAB};
  register_callback(plugin_name, PLUGIN_REGISTER_GGC_ROOTS, nullptr,
                    const_cast<ggc_root_tab *>(roots));
}

unsigned ir_target_id()
{
  tree options = DECL_FUNCTION_SPECIFIC_TARGET(current_function_decl);
  tree entry = targets_seen;
  while (entry && TREE_VALUE(entry) != options)
    entry = TREE_CHAIN(entry);
  if (!entry)
    entry = targets_seen = tree_cons(size_int(list_length(targets_seen)), options, targets_seen);
  /* Targets also choose their sequences by whether size matters. */
  return tree_to_uhwi(TREE_PURPOSE(entry)) * 2 + (optimize_function_for_size_p(cfun) ? 1 : 0);
}

bool ir_big_endian() { return BYTES_BIG_ENDIAN; }

/* The bytes of the widest register that may be used, and the function that this holds for. Its own
   vectors are measured once, before any pass has made wider ones. */
static HOST_WIDE_INT width_limit;
static unsigned limited_function = UINT_MAX;

void limit_register_width()
{
  unsigned function = 2 * DECL_UID(cfun->decl) + cfun->after_inlining;
  if (std::exchange(limited_function, function) == function)
    return;
  machine_mode preferred = targetm.vectorize.preferred_simd_mode(SFmode);
  poly_int64 size = GET_MODE_SIZE(preferred);
  /* For `simdlen`, the vectorizer may yet overrule the preference. */
  bool is_limited =
      VECTOR_MODE_P(preferred) && size.is_constant() && !cfun->has_force_vectorize_loops;
  width_limit = is_limited ? MAX(size.to_constant(), 16) : HOST_WIDE_INT_MAX;
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME(version, name, cfun)
  {
    if (VECTOR_TYPE_P(TREE_TYPE(name)))
      width_limit = MAX(width_limit, int_size_in_bytes(TREE_TYPE(name)));
  }
}

bool ir_avoids_wider_registers()
{
  machine_mode wider;
  return width_limit <= 32 && mode_for_vector(SFmode, width_limit / 2).exists(&wider) &&
         VECTOR_MODE_P(wider) && targetm.vector_mode_supported_p(wider);
}

bool ir_target_holds(ir_type type)
{
  if (!VECTOR_TYPE_P(unwrap(type)))
    return true;
  machine_mode mode = TYPE_MODE(unwrap(type));
  return VECTOR_MODE_P(mode) && targetm.vector_mode_supported_p(mode) &&
         !known_gt(GET_MODE_SIZE(mode), width_limit);
}

bool ir_target_floats_exact()
{
  flt_eval_method method = targetm.c.excess_precision(EXCESS_PRECISION_TYPE_IMPLICIT);
  return method == FLT_EVAL_METHOD_PROMOTE_TO_FLOAT || method == FLT_EVAL_METHOD_PROMOTE_TO_FLOAT16;
}

bool ir_target_traps_on_spare_lanes(ir_type type)
{
  /* From GCC 14 on, x86 clears the rest first. */
#if defined TARGET_MMX_WITH_SSE && BUILDING_GCC_MAJOR < 14
  return flag_trapping_math && TYPE_MODE(unwrap(type)) == V2SFmode;
#else
  (void)type;
  return false;
#endif
}

static bool supports_function(internal_fn function, tree type)
{
  return direct_internal_fn_supported_p(function, tree_pair(type, type), OPTIMIZE_FOR_BOTH);
}

bool ir_target_supports(ir_op op, ir_type result, ir_type operand)
{
  tree to = unwrap(result), from = unwrap(operand);
  spelling spelled = spelling_of(op, to, from);
  if (spelled.code == ERROR_MARK && spelled.function == IFN_LAST)
    return false;
  /* Where exceptions do not matter, x86 rounds by adding a half, whatever the rounding mode. */
  if (spelled.function == IFN_ROUND && flag_rounding_math && !flag_trapping_math)
    return false;
  if (spelled.function != IFN_LAST)
    return ir_target_holds(operand) && supports_function(spelled.function, from);
  if (op == IR_MUL_HIGH)
    return ir_target_holds(result) && can_mult_highpart_p(TYPE_MODE(to), TYPE_UNSIGNED(to)) != 0;
  if (!VECTOR_TYPE_P(to))
    return true;
  if (ir_is_comparison(op))
    return ir_target_holds(operand) && expand_vec_cmp_expr_p(from, to, spelled.code);
  if (!ir_target_holds(result))
    return false;
  if (ir_is_shift(op))
    return target_supports_op_p(to, spelled.code,
                                VECTOR_TYPE_P(from) ? optab_vector : optab_scalar);

  switch (op) {
  case IR_PERMUTE: return can_vec_perm_var_p(TYPE_MODE(to));
  case IR_SELECT: return !VECTOR_TYPE_P(from) || gcc_can_select(to, from);
  case IR_BARRIER: return true;

  case IR_CONVERT: {
    tree_code code;
    return ir_target_holds(operand) && supportable_convert_operation(spelled.code, to, from, &code);
  }
  default:
    /* The query goes by the operand, and so cannot see an unsigned result of a float. */
    if (FLOAT_TYPE_P(from) && !FLOAT_TYPE_P(to) && TYPE_UNSIGNED(to))
      return false;
    return ir_target_holds(operand) && target_supports_op_p(from, spelled.code, optab_default);
  }
}

bool ir_survives_lowering(ir_stmt stmt)
{
  /* It takes __builtin_convertvector apart, even where the target has one instruction for it. */
  if (is_gimple_call(unwrap(stmt)) || gimple_assign_rhs_code(unwrap(stmt)) != VEC_PERM_EXPR)
    return !is_gimple_call(unwrap(stmt));
  ir_type type = ir_type_of(ir_result(stmt));
  vec_perm_builder selector;
  return ir_target_holds(type) &&
         tree_to_vec_perm_builder(&selector, unwrap(ir_operand(stmt, 2))) &&
         !is_misread_blend(unwrap(type), vec_perm_indices(selector, 2, ir_shape_of(type).lanes)) &&
         gcc_can_permute(TYPE_MODE(unwrap(type)),
                         vec_perm_indices(selector, 2, ir_shape_of(type).lanes));
}

static void count_instructions(rtx_insn *first, machine_mode mode, ir_expansion *expansion)
{
  *expansion = {};
  for (rtx_insn *insn = first; insn; insn = NEXT_INSN(insn)) {
    if (!NONDEBUG_INSN_P(insn) || GET_CODE(PATTERN(insn)) == CLOBBER)
      continue;
    rtx set = single_set(insn);
    rtx source = set ? SET_SRC(set) : PATTERN(insn);
    bool forms_address = set && GET_MODE(SET_DEST(set)) == Pmode;
    if (SUBREG_P(source))
      source = SUBREG_REG(source);
    expansion->changes_type |=
        set && VECTOR_MODE_P(GET_MODE(SET_DEST(set))) && GET_MODE(SET_DEST(set)) != mode;
    if (MEM_P(source) || GET_CODE(source) == CONST_VECTOR || CONST_INT_P(source))
      expansion->constants++;
    else if (!REG_P(source) && !forms_address)
      expansion->operations++;
  }
}

/* GCC does a shift of whole lanes, against zeros, even where it cannot permute. */
static bool is_lane_shift(tree type, const int64_t *indices, ir_permute_inputs inputs)
{
  int64_t lanes = TYPE_VECTOR_SUBPARTS(type).to_constant();
  if (inputs < IR_SECOND_ZERO || indices[0] <= 0 || indices[0] >= lanes)
    return false;
  for (int64_t lane = 0; lane < lanes; lane++)
    if (indices[lane] != indices[0] + lane)
      return false;
  return true;
}

bool ir_target_expands_permute(ir_type type, const int64_t *indices, ir_permute_inputs inputs,
                               ir_expansion *expansion)
{
  if (!ir_target_holds(type))
    return false;
  unsigned lanes = ir_shape_of(type).lanes;
  vec_perm_builder selector(lanes, lanes, 1);
  for (unsigned lane = 0; lane < lanes; lane++)
    selector.quick_push(indices[lane]);
  selector.finalize();
  machine_mode mode =
      TYPE_MODE(safe_permute_type(unwrap(type), vec_perm_indices(selector, 2, lanes)));
  if (is_misread_blend(unwrap(type), vec_perm_indices(selector, 2, lanes)))
    return false;
  /* GCC's lowering asks as if for two inputs, so that answer decides. */
  if (!gcc_can_permute(mode, vec_perm_indices(selector, 2, lanes)) &&
      !is_lane_shift(unwrap(type), indices, inputs))
    return false;

  /* The scratch sequence must leave no trace in the function's own code. */
  int next_register = reg_rtx_no;
  int next_insn = crtl->emit.x_cur_insn_uid;
  bool used_pool = crtl->uses_const_pool, used_table = crtl->uses_pic_offset_table;
  int pic = std::exchange(flag_pic, 0);
  /* Constants go to a pool of their own. The file's pool gives all permutations of a vector one
     hash, which makes it slow; and with section anchors it writes out even the unused ones. */
  auto uses_shared_pool = std::exchange(targetm.use_blocks_for_constant_p,
                                        [](machine_mode, const_rtx) { return false; });
  varasm_status own_pool = crtl->varasm;
  init_varasm_status();
  start_sequence();
  rtx first = inputs == IR_FIRST_ZERO ? CONST0_RTX(mode) : gen_reg_rtx(mode);
  rtx second = inputs == IR_ONE_INPUT     ? first
               : inputs == IR_SECOND_ZERO ? CONST0_RTX(mode)
                                          : gen_reg_rtx(mode);
  bool expanded = expand_vec_perm_const(mode, first, second, selector, BLKmode, gen_reg_rtx(mode));
  count_instructions(get_insns(), mode, expansion);
  end_sequence();
  flag_pic = pic;
  crtl->varasm = own_pool;
  targetm.use_blocks_for_constant_p = uses_shared_pool;
  crtl->uses_const_pool = used_pool;
  crtl->uses_pic_offset_table = used_table;
  crtl->emit.x_cur_insn_uid = next_insn;
  memset(crtl->emit.regno_pointer_align + next_register, 0, reg_rtx_no - next_register);
  reg_rtx_no = next_register;
  return expanded;
}
