#include "plugin/ir/boundary.h"

#include "plugin/ir/loops.h"
#include "plugin/ir/search.h"

static class loop *unwrap(const ir_two_exit_loop *loop)
{
  return static_cast<class loop *>(loop->handle);
}

static class loop *loop_of(ir_stmt stmt) { return gimple_bb(unwrap(stmt))->loop_father; }

static bool is_plain_value(tree value)
{
  return TREE_CODE(value) == SSA_NAME ? !SSA_NAME_OCCURS_IN_ABNORMAL_PHI(value)
                                      : ir_is_constant({value});
}

static ir_exit describe_exit(class loop *loop, edge way)
{
  gcond *test = safe_dyn_cast<gcond *>(gsi_stmt(gsi_last_bb(way->src)));
  if (!test || !dominated_by_p(CDI_DOMINATORS, loop->latch, way->src) ||
      !is_plain_value(gimple_cond_lhs(test)) || !is_plain_value(gimple_cond_rhs(test)))
    return {{}, IR_OPAQUE, {}, false, way};
  return {{test},
          opcode_of(gimple_cond_code(test)),
          {{gimple_cond_lhs(test)}, {gimple_cond_rhs(test)}},
          (way->flags & EDGE_TRUE_VALUE) != 0,
          way};
}

ir_two_exit_loop *ir_find_two_exit_loops(unsigned *count)
{
  auto_vec<ir_two_exit_loop> found;
  calculate_dominance_info(CDI_DOMINATORS);
  for (class loop *loop : open_loops()) {
    auto_vec<edge> exits = get_loop_exit_edges(loop);
    if (loop->inner || exits.length() != 2)
      continue;
    gimple *before = gsi_stmt(gsi_last_bb(loop_preheader_edge(loop)->src));
    if (!before || !stmt_ends_bb_p(before))
      found.safe_push({loop, {describe_exit(loop, exits[0]), describe_exit(loop, exits[1])}});
  }
  *count = found.length();
  return in_arena(found);
}

bool ir_exit_iteration(const ir_exit *exit, uint64_t *iteration)
{
  edge way = static_cast<edge>(exit->edge);
  tree_niter_desc count;
  if (!number_of_iterations_exit(way->src->loop_father, way, &count, false) ||
      !integer_zerop(count.may_be_zero) || !tree_fits_uhwi_p(count.niter))
    return false;
  *iteration = tree_to_uhwi(count.niter);
  return true;
}

ir_stmt *ir_work_of_loop(const ir_two_exit_loop *loop, unsigned *count)
{
  auto_vec<ir_stmt> found;
  for (ir_stmt stmt : statements_in(unwrap(loop)))
    if (gimple_code(unwrap(stmt)) != GIMPLE_COND)
      found.safe_push(stmt);
  *count = found.length();
  return in_arena(found);
}

ir_stmt *ir_carried_by_loop(const ir_two_exit_loop *loop, unsigned *count)
{
  auto_vec<ir_stmt> found;
  for (gphi_iterator at = gsi_start_phis(unwrap(loop)->header); !gsi_end_p(at); gsi_next(&at))
    found.safe_push({at.phi()});
  *count = found.length();
  return in_arena(found);
}

ir_value ir_step_of(ir_stmt phi)
{
  affine_iv steps;
  tree counter = gimple_phi_result(unwrap(phi));
  bool counts = TREE_CODE(TREE_TYPE(counter)) == INTEGER_TYPE &&
                ir_shape_of(ir_type_of({counter})).kind != IR_UNKNOWN && is_plain_value(counter) &&
                simple_iv(loop_of(phi), loop_of(phi), counter, &steps, false);
  return {counts && TREE_CODE(steps.step) == INTEGER_CST ? steps.step : NULL_TREE};
}

static use_operand_p first_use(ir_stmt phi)
{
  return PHI_ARG_DEF_PTR_FROM_EDGE(as_a<gphi *>(unwrap(phi)), loop_preheader_edge(loop_of(phi)));
}

ir_value ir_first_value_of(ir_stmt phi) { return {USE_FROM_PTR(first_use(phi))}; }
void ir_set_first_value(ir_stmt phi, ir_value value) { SET_USE(first_use(phi), unwrap(value)); }

unsigned ir_lanes_counted_by(ir_stmt load)
{
  return lanes_counted_by(gimple_assign_rhs1(unwrap(load)), loop_of(load));
}

ir_builder ir_before_loop_of(ir_stmt stmt)
{
  return {{loop_preheader_edge(loop_of(stmt))->src}, {}, gimple_location(unwrap(stmt))};
}

ir_value ir_build_counted_vector(ir_builder at, ir_stmt load)
{
  tree type = unwrap(ir_vector_type(ir_type_of(ir_result(load)), ir_lanes_counted_by(load)));
  tree array = TREE_OPERAND(gimple_assign_rhs1(unwrap(load)), 0);
  gassign *whole = gimple_build_assign(make_ssa_name(type), part_of_reference(array, type, 0));
  gimple_set_vuse(whole, gimple_vuse(unwrap(load)));
  emit(at, whole);
  return {gimple_assign_lhs(whole)};
}

void ir_leave_loop_alone(const ir_two_exit_loop *loop)
{
  ir_forget_loop_counts();
  unwrap(loop)->unroll = 1;
  unwrap(loop)->dont_vectorize = true;
}
