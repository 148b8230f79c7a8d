/* Carries "these bytes are apart" from a written body to the alias analysis.

   A promise is an attribute of a variable. It becomes a dependence clique, as `restrict` does, but
   only on accesses that provably lie within the promised bytes. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/body.h"
#include "gimple-walk.h"

/* The space keeps it from users. It is on the function too, so that others cost one look-up. */
static const char promise_attribute[] = "lanewise apart";

static void attach_once(tree decl, tree arguments)
{
  if (!lookup_attribute(promise_attribute, DECL_ATTRIBUTES(decl)))
    DECL_ATTRIBUTES(decl) =
        tree_cons(get_identifier(promise_attribute), arguments, DECL_ATTRIBUTES(decl));
}

void ir_promise_apart(ir_value variable, size_t size, ir_side side)
{
  /* The SSA names of an ignored variable would not lead back to it. */
  DECL_IGNORED_P(unwrap(variable)) = false;
  attach_once(unwrap(variable), build_tree_list(size_int(side), size_int(size)));
  attach_once(cfun->decl, NULL_TREE);
}

static bool mark_access(gimple *, tree, tree access, void *clique)
{
  HOST_WIDE_INT offset, size;
  poly_int64 bit_offset, bit_size, bit_extent;
  bool reversed;
  tree base = get_ref_base_and_extent(access, &bit_offset, &bit_size, &bit_extent, &reversed);
  if (TREE_CODE(base) != MEM_REF || MR_DEPENDENCE_CLIQUE(base) != 0 ||
      TREE_CODE(TREE_OPERAND(base, 0)) != SSA_NAME || !bit_offset.is_constant(&offset) ||
      !bit_extent.is_constant(&size) || size <= 0)
    return false;
  tree variable = SSA_NAME_VAR(TREE_OPERAND(base, 0));
  tree promise = variable ? lookup_attribute(promise_attribute, DECL_ATTRIBUTES(variable)) : NULL;
  if (!promise)
    return false;

  offset_int first = mem_ref_offset(base).coeffs[0] * BITS_PER_UNIT + offset;
  offset_int limit = wi::to_offset(TREE_VALUE(TREE_VALUE(promise))) * BITS_PER_UNIT;
  if (first >= 0 && first + size <= limit) {
    MR_DEPENDENCE_CLIQUE(base) = *static_cast<unsigned short *>(clique);
    MR_DEPENDENCE_BASE(base) = tree_to_uhwi(TREE_PURPOSE(TREE_VALUE(promise)));
  }
  return false;
}

void ir_keep_promises()
{
  if (!lookup_attribute(promise_attribute, DECL_ATTRIBUTES(cfun->decl)) ||
      cfun->last_clique == USHRT_MAX)
    return;
  /* Clique 1 belongs to the points-to analysis. */
  unsigned short clique = cfun->last_clique = MAX(cfun->last_clique, 1) + 1;
  basic_block block;
  FOR_EACH_BB_FN(block, cfun)
  {
    /* The promise holds across iterations, so copies of a loop's body keep the clique. */
    if (loop_outer(block->loop_father))
      block->loop_father->owned_clique = clique;
    for (gimple_stmt_iterator at = gsi_start_nondebug_bb(block); !gsi_end_p(at);
         gsi_next_nondebug(&at))
      walk_stmt_load_store_ops(gsi_stmt(at), &clique, mark_access, mark_access);
  }
}
