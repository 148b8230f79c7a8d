/* Innermost loops with a constant count. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/loops.h"
#include "plugin/ir/masked.h"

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

static void add_statements(basic_block block, vec<ir_stmt> *statements)
{
  for (gimple_stmt_iterator at = gsi_start_nondebug_after_labels_bb(block); !gsi_end_p(at);
       gsi_next_nondebug(&at))
    statements->safe_push({gsi_stmt(at)});
}

static bool describe_lane_loop(class loop *loop, ir_loop *facts, vec<ir_stmt> *statements)
{
  if (!single_exit(loop))
    return false;
  basic_block *blocks = get_loop_body(loop);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    add_statements(blocks[i], statements);
  free(blocks);
  for (ir_stmt stmt : *statements)
    if (is_gimple_assign(unwrap(stmt)))
      walk_stmt_load_store_ops(unwrap(stmt), facts, note_lane_access, note_lane_access);
  if (!IR_EXISTS(facts->lane_access))
    return false;
  tree repeats = number_of_latch_executions(loop);
  if (!tree_fits_uhwi_p(repeats) || integer_zerop(repeats) || tree_to_uhwi(repeats) >= INT_MAX)
    return false;
  facts->rounds = tree_to_uhwi(repeats) + 1;
  return true;
}

static bool describe_straight_loop(class loop *loop, ir_loop *facts, vec<ir_stmt> *statements)
{
  /* The loop optimizations have left a constant count as both of these. */
  HOST_WIDE_INT repeats = get_max_loop_iterations_int(loop);
  bool has_one_block =
      loop->num_nodes == 1 || (loop->num_nodes == 2 && loop->latch && empty_block_p(loop->latch));
  if (!has_one_block || repeats < 1 || repeats >= INT_MAX ||
      repeats != get_estimated_loop_iterations_int(loop))
    return false;
  add_statements(loop->header, statements);
  for (ir_stmt stmt : *statements)
    if (is_gimple_call(unwrap(stmt)) && !gimple_call_internal_p(unwrap(stmt)) &&
        !ir_calls_target(stmt))
      return false;
  facts->rounds = repeats + 1;
  return true;
}

static ir_loop *find_loops(bool (*describe)(class loop *, ir_loop *, vec<ir_stmt> *),
                           unsigned *count)
{
  auto_vec<ir_loop> found;
  bool is_forbidden = global_options_set.x_flag_unroll_loops && !flag_unroll_loops;
  for (class loop *loop : *get_loops(cfun)) {
    ir_loop facts = {};
    auto_vec<ir_stmt> statements;
    if (is_forbidden || !loop || !loop->header || !loop_outer(loop) || loop->inner ||
        loop->unroll || !describe(loop, &facts, &statements))
      continue;
    facts.count = statements.length();
    facts.statements = in_arena(statements);
    found.safe_push(facts);
  }
  *count = found.length();
  return in_arena(found);
}

ir_loop *ir_find_lane_loops(unsigned *count) { return find_loops(describe_lane_loop, count); }
ir_loop *ir_find_straight_loops(unsigned *count)
{
  return find_loops(describe_straight_loop, count);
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
