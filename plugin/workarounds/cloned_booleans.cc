/* The front end types a comparison for the target at that point in the source. A clone for AVX-512,
   or a function inlined into one, then has lane-wide booleans where the target packs them. GCC
   crashes once its folder has combined the two kinds. So before each of our passes, they get the
   types of the function's own target.
   Test: regress/cloned-comparison.c. */
#include "plugin/workarounds/statements.h"

/* The type that a lane-wide vector boolean should have, or null if it needs no other. */
static tree proper_type(tree type)
{
  unsigned HOST_WIDE_INT lanes;
  if (!VECTOR_BOOLEAN_TYPE_P(type) || !TYPE_VECTOR_SUBPARTS(type).is_constant(&lanes) ||
      TYPE_PRECISION(TREE_TYPE(type)) < BITS_PER_UNIT)
    return NULL_TREE;
  tree lane = build_nonstandard_integer_type(TYPE_PRECISION(TREE_TYPE(type)), 0);
  tree proper = truth_type_for(build_vector_type(lane, lanes));
  return types_compatible_p(proper, type) ? NULL_TREE : proper;
}

/* Does the statement mean the same however its booleans are laid out? */
static bool ignores_layout(gimple *stmt)
{
  if (gimple_code(stmt) == GIMPLE_PHI || is_gimple_debug(stmt))
    return true;
  if (!is_gimple_assign(stmt) || gimple_vuse(stmt))
    return false;
  tree_code code = gimple_assign_rhs_code(stmt);
  if (TREE_CODE_CLASS(code) == tcc_comparison)
    return !VECTOR_BOOLEAN_TYPE_P(TREE_TYPE(gimple_assign_rhs1(stmt)));
  return code == VEC_COND_EXPR || code == BIT_AND_EXPR || code == BIT_IOR_EXPR ||
         code == BIT_XOR_EXPR || code == BIT_NOT_EXPR || code == SSA_NAME || code == VECTOR_CST;
}

static void retype_constant(tree *operand)
{
  tree type = TREE_CODE(*operand) == VECTOR_CST ? proper_type(TREE_TYPE(*operand)) : NULL_TREE;
  if (!type)
    return;
  unsigned lanes = TYPE_VECTOR_SUBPARTS(type).to_constant();
  tree_vector_builder builder(type, lanes, 1);
  for (unsigned lane = 0; lane < lanes; lane++)
    builder.quick_push(fold_convert(TREE_TYPE(type), VECTOR_CST_ELT(*operand, lane)));
  *operand = builder.build();
}

static void retype_name(tree name)
{
  gimple *definition = SSA_NAME_DEF_STMT(name);
  ir_forget_debug_value({name});
  SET_SSA_NAME_VAR_OR_IDENTIFIER(name, NULL_TREE);
  TREE_TYPE(name) = proper_type(TREE_TYPE(name));
  if (gphi *phi = dyn_cast<gphi *>(definition))
    for (unsigned i = 0; i < gimple_phi_num_args(phi); i++)
      retype_constant(gimple_phi_arg_def_ptr(phi, i));
  else
    for (unsigned i = 1; i < gimple_num_ops(definition); i++)
      retype_constant(gimple_op_ptr(definition, i));
}

const workaround cloned_booleans = {GCC_OLDEST, GCC_NEWEST, nullptr};

void retype_booleans()
{
  if (!is_needed(cloned_booleans) || !DECL_FUNCTION_SPECIFIC_TARGET(current_function_decl))
    return;
  auto_vec<tree> names;
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME(version, name, cfun)
  {
    if (!proper_type(TREE_TYPE(name)))
      continue;
    if (!ignores_layout(SSA_NAME_DEF_STMT(name)))
      return;
    imm_use_iterator iterator;
    use_operand_p use;
    FOR_EACH_IMM_USE_FAST(use, iterator, name)
    {
      if (!ignores_layout(USE_STMT(use)))
        return;
    }
    names.safe_push(name);
  }
  for (tree found : names)
    retype_name(found);
}
