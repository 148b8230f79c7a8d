/* GCC's headers, in the order that they need, and all that differs between its versions. */
#ifndef LANEWISE_GCC_H
#define LANEWISE_GCC_H

/* GCC has an enum of this name, which only a function that we never call returns. */
#define ir_type gcc_ir_type
#define INCLUDE_ALGORITHM
#define INCLUDE_ARRAY
#include "gcc-plugin.h"
#include "bversion.h"
#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "gimple.h"
#include "cfghooks.h"
#include "tree-pass.h"
#include "context.h"
#include "pass_manager.h"
#include "memmodel.h"
#include "ssa.h"
#include "emit-rtl.h"
#include "cgraph.h"
#include "output.h"
#include "diagnostic-core.h"
#include "alias.h"
#include "fold-const.h"
#include "stor-layout.h"
#include "attribs.h"
#include "asan.h"
#include "builtins.h"
#include "cfganal.h"
#include "cfgloop.h"
#include "dumpfile.h"
#include "internal-fn.h"
#include "except.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "gimplify.h"
#include "gimplify-me.h"
#include "langhooks.h"
#include "tree-cfg.h"
#include "tree-dfa.h"
#include "tree-eh.h"
#include "tree-into-ssa.h"
#include "tree-ssa.h"
#include "tree-ssa-address.h"
#include "tree-ssa-loop.h"
#include "tree-ssa-loop-ivopts.h"
#include "tree-scalar-evolution.h"
#include "tree-ssa-loop-niter.h"
#include "tree-cfgcleanup.h"
#include "gimple-walk.h"
#include "tree-vector-builder.h"
#include "vec-perm-indices.h"
#include "version.h"
#include "opts.h"
#include "toplev.h"
#include "varasm.h"
#undef ir_type

/* From the optabs headers, which need a generated file that distributions do not install. */
enum optab_subtype { optab_default, optab_scalar, optab_vector };
bool target_supports_op_p(tree, tree_code, optab_subtype);
int can_mult_highpart_p(machine_mode, bool);
bool can_conditionally_move_p(machine_mode);
bool can_vec_perm_var_p(machine_mode);
rtx expand_vec_perm_const(machine_mode, rtx, rtx, const vec_perm_builder &, machine_mode, rtx);
#if BUILDING_GCC_MAJOR >= 13
bool can_vec_perm_const_p(machine_mode, machine_mode, const vec_perm_indices &, bool);
#else
bool can_vec_perm_const_p(machine_mode, const vec_perm_indices &, bool);
#endif
bool expand_vec_cmp_expr_p(tree, tree, tree_code);
#if BUILDING_GCC_MAJOR >= 15
bool expand_vec_cond_expr_p(tree, tree);
#else
bool expand_vec_cond_expr_p(tree, tree, tree_code);
#endif
bool supportable_convert_operation(tree_code, tree, tree, tree_code *);

inline bool gcc_can_permute(machine_mode mode, const vec_perm_indices &indices)
{
#if BUILDING_GCC_MAJOR >= 13
  return can_vec_perm_const_p(mode, mode, indices, true);
#else
  return can_vec_perm_const_p(mode, indices, true);
#endif
}

inline bool gcc_can_select(tree type, tree truth)
{
#if BUILDING_GCC_MAJOR >= 15
  return expand_vec_cond_expr_p(type, truth);
#else
  return expand_vec_cond_expr_p(type, truth, SSA_NAME);
#endif
}

constexpr bool GCC_MASKED_LOAD_HAS_ELSE = BUILDING_GCC_MAJOR >= 15;
constexpr unsigned GCC_GATHER_INDEX_ARGUMENT = BUILDING_GCC_MAJOR >= 16 ? 2 : 1;

/* With an index that counts elements. We build only the calls of GCC 14 and before. */
inline bool gcc_can_gather([[maybe_unused]] internal_fn function, [[maybe_unused]] tree value,
                           [[maybe_unused]] tree index)
{
#if BUILDING_GCC_MAJOR >= 15
  return false;
#else
  return internal_gather_scatter_fn_supported_p(function, value, TREE_TYPE(value), index,
                                                int_size_in_bytes(TREE_TYPE(value)));
#endif
}

/* Is the vectorizer off at -O2 by GCC's default alone? GCC 11 keeps no flag for -ftree-vectorize.
 */
inline bool gcc_leaves_vectorizer_off()
{
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    if (save_decoded_options[i].opt_index == OPT_ftree_vectorize)
      return false;
  return BUILDING_GCC_MAJOR < 12;
}

/* Does the function neither store this pointer nor return it? */
inline bool gcc_forgets_argument(gcall *call, unsigned index)
{
#if BUILDING_GCC_MAJOR >= 12
  int wanted = EAF_NO_DIRECT_ESCAPE | (gimple_call_lhs(call) ? EAF_NOT_RETURNED_DIRECTLY : 0);
  return (gimple_call_arg_flags(call, index) & wanted) == wanted;
#else
  return (gimple_call_arg_flags(call, index) & EAF_NOESCAPE) && !gimple_call_lhs(call);
#endif
}

inline void gcc_suppress_warnings(gimple *stmt)
{
  /* The bit alone: suppress_warning would also silence the user's statements at that location. */
  stmt->no_warning = 1;
}

#endif
