/* GCC takes two accesses of one type and array to be the same or apart. Vectors that move by less
   than their size are neither, and our passes make such accesses of masked calls and of lanes. So a
   function that may store one in a loop skips the passes that reuse or reorder iterations.
   Test: regress/half-vector-stride.c. */
#include "plugin/workarounds/statements.h"

#include "tree-data-ref.h"

static bool may_overlap_itself(gimple *stmt, class loop *within)
{
  if (!gimple_store_p(stmt) || !is_gimple_assign(stmt))
    return false;
  tree stored = gimple_assign_lhs(stmt);
  HOST_WIDE_INT size = int_size_in_bytes(TREE_TYPE(stored));
  /* A short vector may be stored as an integer. */
  if (get_object_alignment(stored) >= size * BITS_PER_UNIT && !VECTOR_TYPE_P(TREE_TYPE(stored)))
    return false;
  innermost_loop_behavior address;
  if (!dr_analyze_innermost(&address, stored, within, stmt) || integer_zerop(address.step))
    return false;
  return !tree_fits_shwi_p(address.step) || abs_hwi(tree_to_shwi(address.step)) < size;
}

static bool has_overlapping_store()
{
  basic_block block;
  FOR_EACH_BB_FN(block, cfun)
  {
    for (gimple_stmt_iterator at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
      for (class loop *within = block->loop_father; loop_outer(within); within = loop_outer(within))
        if (may_overlap_itself(gsi_stmt(at), within))
          return true;
  }
  return false;
}

static void skip_loop_passes()
{
  if (ir_has_vectors() && has_overlapping_store())
    for (const char *name : {"unrolljam", "linterchange", "pcom"})
      skip_pass(name);
}

const workaround overlapping_steps = {GCC_OLDEST, 13, skip_loop_passes};
