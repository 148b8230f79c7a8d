#include "plugin/ir/boundary.h"

#include "plugin/ir/loops.h"
#include "plugin/ir/search.h"

/* The constant step of a PHI in the loop's header, or null. */
static tree step_of(class loop *loop, gphi *phi)
{
  affine_iv steps;
  tree counter = gimple_phi_result(phi);
  bool counts = TREE_CODE(TREE_TYPE(counter)) == INTEGER_TYPE &&
                ir_shape_of(ir_type_of({counter})).kind != IR_UNKNOWN &&
                !SSA_NAME_OCCURS_IN_ABNORMAL_PHI(counter) &&
                simple_iv(loop, loop, counter, &steps, false);
  return counts && TREE_CODE(steps.step) == INTEGER_CST ? steps.step : NULL_TREE;
}

/* Does a round leave nothing behind but its counters? A store would need a PHI that is no counter.
 */
static bool only_counts(class loop *loop)
{
  for (gphi_iterator at = gsi_start_phis(loop->header); !gsi_end_p(at); gsi_next(&at))
    if (!step_of(loop, at.phi()))
      return false;
  for (ir_stmt stmt : statements_in(loop))
    if (gimple_code(unwrap(stmt)) != GIMPLE_COND && ir_opcode(stmt) == IR_OPAQUE)
      return false;
  return true;
}

static tree array_read_by(ir_value lane)
{
  return TREE_OPERAND(gimple_assign_rhs1(unwrap(ir_definition(lane))), 0);
}

static bool read_operand(class loop *loop, ir_value operand, ir_search *search)
{
  if (ir_is_invariant(operand, search->test))
    return ir_id(operand) ? !SSA_NAME_OCCURS_IN_ABNORMAL_PHI(unwrap(operand))
                          : ir_is_constant(operand);
  ir_stmt load = ir_definition(operand);
  if (ir_opcode(load) != IR_LOAD || VECTOR_TYPE_P(TREE_TYPE(unwrap(operand))))
    return false;
  unsigned lanes = lanes_counted_by(gimple_assign_rhs1(unwrap(load)), loop);
  bool agrees = lanes && (!search->lanes || search->lanes == lanes);
  search->lanes = lanes;
  return agrees;
}

static bool read_search(class loop *loop, edge found, edge exhausted, ir_search *search)
{
  gcond *test = safe_dyn_cast<gcond *>(gsi_stmt(gsi_last_bb(found->src)));
  gimple *before = gsi_stmt(gsi_last_bb(loop_preheader_edge(loop)->src));
  if (!test || (before && stmt_ends_bb_p(before)) ||
      !dominated_by_p(CDI_DOMINATORS, loop->latch, found->src))
    return false;
  *search = {{test},
             opcode_of(gimple_cond_code(test)),
             {{gimple_cond_lhs(test)}, {gimple_cond_rhs(test)}},
             (found->flags & EDGE_TRUE_VALUE) != 0,
             0,
             0};
  tree_niter_desc rounds;
  if (!read_operand(loop, search->operands[0], search) ||
      !read_operand(loop, search->operands[1], search) || !search->lanes ||
      !number_of_iterations_exit(loop, exhausted, &rounds, false) ||
      !integer_zerop(rounds.may_be_zero) || !tree_fits_uhwi_p(rounds.niter) ||
      tree_to_uhwi(rounds.niter) >= search->lanes)
    return false;
  search->last_round = tree_to_uhwi(rounds.niter);
  return only_counts(loop);
}

ir_search *ir_find_searches(unsigned *count)
{
  auto_vec<ir_search> found;
  calculate_dominance_info(CDI_DOMINATORS);
  for (class loop *loop : open_loops()) {
    auto_vec<edge> exits = get_loop_exit_edges(loop);
    ir_search search;
    if (!loop->inner && exits.length() == 2 &&
        (read_search(loop, exits[0], exits[1], &search) ||
         read_search(loop, exits[1], exits[0], &search)))
      found.safe_push(search);
  }
  *count = found.length();
  return in_arena(found);
}

static class loop *unwrap(const ir_search *search)
{
  return gimple_bb(unwrap(search->test))->loop_father;
}

ir_builder ir_before_search(const ir_search *search)
{
  return {{loop_preheader_edge(unwrap(search))->src}, {}, gimple_location(unwrap(search->test))};
}

ir_value ir_build_searched_vector(const ir_search *search, ir_value operand)
{
  tree type = unwrap(ir_vector_type(ir_type_of(operand), search->lanes));
  gassign *load =
      gimple_build_assign(make_ssa_name(type), part_of_reference(array_read_by(operand), type, 0));
  gimple_set_vuse(load, gimple_vuse(unwrap(ir_definition(operand))));
  emit(ir_before_search(search), load);
  return {gimple_assign_lhs(load)};
}

void ir_skip_rounds(const ir_search *search, ir_value rounds)
{
  class loop *loop = unwrap(search);
  ir_builder at = ir_before_search(search);
  auto_vec<tree> steps;
  for (gphi_iterator phis = gsi_start_phis(loop->header); !gsi_end_p(phis); gsi_next(&phis))
    steps.safe_push(step_of(loop, phis.phi()));
  unsigned index = 0;
  for (gphi_iterator phis = gsi_start_phis(loop->header); !gsi_end_p(phis); gsi_next(&phis)) {
    use_operand_p first = PHI_ARG_DEF_PTR_FROM_EDGE(phis.phi(), loop_preheader_edge(loop));
    ir_type own = ir_type_of({gimple_phi_result(phis.phi())}),
            wrapping = {unsigned_type_for(unwrap(own))};
    const ir_value factors[] = {ir_build(at, IR_CONVERT, wrapping, &rounds),
                                {fold_convert(unwrap(wrapping), steps[index++])}};
    const ir_value terms[] = {ir_build(at, IR_MUL, wrapping, factors),
                              ir_build_bitcast(at, wrapping, {USE_FROM_PTR(first)})};
    SET_USE(first, unwrap(ir_build_bitcast(at, own, ir_build(at, IR_ADD, wrapping, terms))));
  }
  /* One round is left, which no later pass should unroll or vectorize. */
  ir_forget_loop_counts();
  loop->unroll = 1;
  loop->dont_vectorize = true;
}
