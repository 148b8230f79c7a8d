/* Innermost loops with a constant count. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/loops.h"

static bool note_lane_access(gimple *stmt, tree, tree reference, void *data)
{
  tree base = get_base_address(reference);
  if (!base || !DECL_P(base) || !auto_var_in_fn_p(base, current_function_decl) ||
      !vector_within(TREE_TYPE(base)))
    return false;
  ir_loop *facts = static_cast<ir_loop *>(data);
  class loop *loop = gimple_bb(stmt)->loop_father;
  for (; handled_component_p(reference); reference = TREE_OPERAND(reference, 0)) {
    if (TREE_CODE(reference) != ARRAY_REF ||
        expr_invariant_in_loop_p(loop, TREE_OPERAND(reference, 1)))
      continue;
    affine_iv steps;
    facts->lane_access = {stmt};
    facts->looks_up |= !simple_iv(loop, loop, TREE_OPERAND(reference, 1), &steps, false);
  }
  return false;
}

static bool describe(class loop *loop, ir_loop *facts)
{
  auto_vec<ir_stmt> statements;
  bool has_vector = false;
  basic_block *blocks = get_loop_body(loop);
  for (unsigned i = 0; i < loop->num_nodes; i++) {
    for (gimple_stmt_iterator at = gsi_start_nondebug_after_labels_bb(blocks[i]); !gsi_end_p(at);
         gsi_next_nondebug(&at)) {
      gimple *stmt = gsi_stmt(at);
      statements.safe_push({stmt});
      if (is_gimple_assign(stmt)) {
        has_vector |= VECTOR_TYPE_P(TREE_TYPE(gimple_assign_lhs(stmt)));
        walk_stmt_load_store_ops(stmt, facts, note_lane_access, note_lane_access);
      }
    }
  }
  free(blocks);
  if (!has_vector && !IR_EXISTS(facts->lane_access))
    return false;
  tree repeats = number_of_latch_executions(loop);
  if (!tree_fits_uhwi_p(repeats) || integer_zerop(repeats) || tree_to_uhwi(repeats) >= INT_MAX)
    return false;
  facts->rounds = tree_to_uhwi(repeats) + 1;
  facts->count = statements.length();
  facts->statements = in_arena(statements);
  return true;
}

ir_loop *ir_find_counted_loops(unsigned *count)
{
  auto_vec<ir_loop> found;
  bool is_forbidden = global_options_set.x_flag_unroll_loops && !flag_unroll_loops;
  for (class loop *loop : *get_loops(cfun)) {
    ir_loop facts = {};
    if (!is_forbidden && loop && loop_outer(loop) && !loop->inner && !loop->unroll &&
        single_exit(loop) && describe(loop, &facts))
      found.safe_push(facts);
  }
  *count = found.length();
  return in_arena(found);
}

static class loop *unwrap(const ir_loop *loop)
{
  return gimple_bb(unwrap(loop->statements[0]))->loop_father;
}

void ir_request_unrolling(const ir_loop *loop, unsigned factor)
{
  unwrap(loop)->unroll = factor;
  cfun->has_unroll = true;
}

void ir_forbid_vectorizing(const ir_loop *loop)
{
  /* `omp simd` asks for the opposite, and its calls need the vectorizer. */
  if (!unwrap(loop)->force_vectorize && !unwrap(loop)->simduid)
    unwrap(loop)->dont_vectorize = true;
}

void ir_forget_loop_counts()
{
  if (scev_initialized_p()) {
    scev_reset();
    free_numbers_of_iterations_estimates(cfun);
  }
}
