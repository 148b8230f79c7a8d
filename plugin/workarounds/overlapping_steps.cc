/* GCC takes two accesses of one type and array to be the same or apart. Vectors that move by no
   multiple of their size are neither, and our passes make such accesses of masked calls and of
   lanes. So a loop in which one may meet a store holds an empty `asm`, while the passes run that
   reuse or reorder iterations. They all decline such a loop. Test: regress/half-vector-stride.c. */
#include "plugin/workarounds/statements.h"

#include "tree-data-ref.h"

static const char obstacle_text[] = "/* lanewise: overlapping steps */";

static bool moves_by_a_part(data_reference *access)
{
  tree reference = DR_REF(access), type = TREE_TYPE(reference);
  HOST_WIDE_INT size = int_size_in_bytes(type);
  if (TREE_CODE(reference) != MEM_REF || !DR_NUM_DIMENSIONS(access) || !pow2p_hwi(size))
    return false;
  /* A short vector may be read or written as an integer. */
  if (!VECTOR_TYPE_P(type) && get_object_alignment(reference) >= size * BITS_PER_UNIT)
    return false;
  for (tree offset = DR_ACCESS_FN(access, 0); TREE_CODE(offset) == POLYNOMIAL_CHREC;
       offset = CHREC_LEFT(offset))
    if (tree_ctz(CHREC_RIGHT(offset)) < unsigned(exact_log2(size)))
      return true;
  return false;
}

/* Of other pairs, GCC knows that it knows nothing. */
static bool is_judged_by_index(data_reference *access, data_reference *other)
{
  return types_compatible_p(TREE_TYPE(DR_REF(access)), TREE_TYPE(DR_REF(other))) &&
         (TREE_CODE(DR_REF(other)) != MEM_REF ||
          operand_equal_p(DR_BASE_OBJECT(access), DR_BASE_OBJECT(other), OEP_ADDRESS_OF));
}

static bool may_overlap_in_part(class loop *nest, const vec<data_reference *> &accesses)
{
  for (data_reference *access : accesses)
    if (moves_by_a_part(access))
      for (data_reference *other : accesses)
        if ((DR_IS_WRITE(access) || DR_IS_WRITE(other)) && is_judged_by_index(access, other) &&
            dr_may_alias_p(access, other, nest))
          return true;
  return false;
}

static void obstruct_if_overlapping(class loop *nest)
{
  vec<data_reference *> accesses = vNULL;
  /* Where this fails, it fails for GCC's passes too. */
  bool overlaps = find_data_references_in_loop(nest, &accesses) != chrec_dont_know &&
                  may_overlap_in_part(nest, accesses);
  free_data_refs(accesses);
  if (!overlaps)
    return;
  gasm *obstacle = gimple_build_asm_vec(obstacle_text, nullptr, nullptr, nullptr, nullptr);
  gimple_asm_set_volatile(obstacle, true);
  gimple_stmt_iterator at = gsi_after_labels(nest->header);
  gsi_insert_before(&at, obstacle, GSI_SAME_STMT);
}

static void obstruct_loops_in(class loop *outer)
{
  for (class loop *nest = outer->inner; nest; nest = nest->next) {
    obstruct_if_overlapping(nest);
    obstruct_loops_in(nest);
  }
}

static void obstruct_loops()
{
  if (is_our_function())
    obstruct_loops_in(current_loops->tree_root);
}

static void remove_if_obstacle(gasm *stmt)
{
  gimple_stmt_iterator at = gsi_for_stmt(stmt);
  if (strcmp(gimple_asm_string(stmt), obstacle_text) == 0)
    gsi_remove(&at, true);
}

static void clear_loops() { for_each_present_statement<gasm, remove_if_obstacle>(); }

const workaround overlapping_steps = {GCC_OLDEST, GCC_NEWEST, obstruct_loops};
const workaround after_overlapping_steps = {GCC_OLDEST, GCC_NEWEST, clear_loops};
