/* Carries "these bytes are apart" from a written body to the alias analysis.

   A promise is an attribute of a variable. It becomes a dependence clique, as `restrict` does, but
   only on accesses that provably lie within the promised bytes. A pointer that also leads outside
   them gets none: the vectorizer gives a group of adjacent accesses the clique of the first. */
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

/* What is reached through one value of a promised variable. */
struct reach {
  tree pointer;
  offset_int limit; /* in bits */
  bool strays;
  auto_vec<tree> inside; /* the MEM_REFs that stay below the limit */
};

static bool note_place(gimple *, tree, tree place, void *data)
{
  reach &seen = *static_cast<reach *>(data);
  bool is_address = TREE_CODE(place) == ADDR_EXPR, reversed;
  poly_int64 bit_offset, bit_size, bit_extent;
  tree base = get_ref_base_and_extent(is_address ? TREE_OPERAND(place, 0) : place, &bit_offset,
                                      &bit_size, &bit_extent, &reversed);
  if (TREE_CODE(base) != MEM_REF || TREE_OPERAND(base, 0) != seen.pointer)
    return false;
  HOST_WIDE_INT offset, size, extent;
  if (!bit_offset.is_constant(&offset) || !bit_size.is_constant(&size) ||
      !bit_extent.is_constant(&extent) || size <= 0) {
    seen.strays = true;
    return false;
  }
  /* An array that ends a struct has no known extent. With under two elements, it runs on. */
  offset_int first = mem_ref_offset(base).coeffs[0] * BITS_PER_UNIT + offset;
  if (first < 0 || first + (extent > 0 ? extent : 2 * size) > seen.limit)
    seen.strays = true;
  else if (extent > 0 && !is_address && MR_DEPENDENCE_CLIQUE(base) == 0)
    seen.inside.safe_push(base);
  return false;
}

/* Whether a statement that uses a pointer may compute another, other than a member's address. */
static bool derives_pointer(gimple *use)
{
  return is_a<gphi *>(use) ||
         (is_gimple_assign(use) && !gimple_vuse(use) && gimple_assign_rhs_code(use) != ADDR_EXPR &&
          POINTER_TYPE_P(TREE_TYPE(gimple_assign_lhs(use))));
}

static void mark_accesses(tree pointer, tree promise, unsigned short clique)
{
  reach seen = {pointer, wi::to_offset(TREE_VALUE(promise)) * BITS_PER_UNIT, false, {}};
  imm_use_iterator uses;
  use_operand_p operand;
  FOR_EACH_IMM_USE_FAST(operand, uses, pointer)
  {
    gimple *use = USE_STMT(operand);
    if (derives_pointer(use))
      return;
    if (!is_gimple_debug(use))
      walk_stmt_load_store_addr_ops(use, &seen, note_place, note_place, note_place);
  }
  if (seen.strays)
    return;
  for (tree access : seen.inside) {
    MR_DEPENDENCE_CLIQUE(access) = clique;
    MR_DEPENDENCE_BASE(access) = tree_to_uhwi(TREE_PURPOSE(promise));
  }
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
  }
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME(version, name, cfun)
  {
    if (tree variable = SSA_NAME_VAR(name))
      if (tree promise = lookup_attribute(promise_attribute, DECL_ATTRIBUTES(variable)))
        mark_accesses(name, TREE_VALUE(promise), clique);
  }
}
