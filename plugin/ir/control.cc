/* Builds branches and loops. Each new block ends in a no-op, before which its builder stands. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/control.h"

/* Returns the edge that leads to the second half, which begins at the builder's statement. */
static edge split_at(ir_builder at)
{
  free_dominance_info(CDI_DOMINATORS);
  free_dominance_info(CDI_POST_DOMINATORS);
  request_todo(TODO_cleanup_cfg | TODO_update_ssa_only_virtuals);
  gimple_stmt_iterator previous = gsi_for_stmt(unwrap(at.before));
  basic_block block = gsi_bb(previous);
  gsi_prev(&previous);
  return gsi_end_p(previous) ? split_block_after_labels(block)
                             : split_block(block, gsi_stmt(previous));
}

ir_builder open_block(basic_block block, uint64_t location)
{
  gimple *end = gimple_build_nop();
  emit({{block}, {}, location}, end);
  return {{block}, {end}, location};
}

static basic_block last_block(ir_builder builder) { return gimple_bb(unwrap(builder.before)); }

static void close_block(ir_builder builder)
{
  gimple_stmt_iterator end = gsi_for_stmt(unwrap(builder.before));
  gsi_remove(&end, true);
}

static void emit_test(basic_block block, ir_value condition, uint64_t location)
{
  emit({{block}, {}, location},
       gimple_build_cond(NE_EXPR, unwrap(condition), boolean_false_node, NULL_TREE, NULL_TREE));
}

/* Makes `if_false`, its block's only exit, one of two. */
static edge add_true_edge(edge if_false, basic_block to, profile_probability probability)
{
  edge if_true = make_edge(if_false->src, to, EDGE_TRUE_VALUE);
  if_true->probability = probability;
  if_false->flags = EDGE_FALSE_VALUE;
  if_false->probability = probability.invert();
  return if_true;
}

ir_branch ir_begin_branch(ir_builder at, ir_value condition, unsigned percent)
{
  edge through = split_at(at);
  basic_block head = through->src, join = through->dest, if_false = split_edge(through);
  emit_test(head, condition, at.location);
  edge to_false = single_succ_edge(head);
  edge to_true = add_true_edge(to_false, join,
                               profile_probability::guessed_always().apply_scale(percent, 100));
  if_false->count = to_false->count();
  return {open_block(split_edge(to_true), at.location), open_block(if_false, at.location)};
}

static gphi *new_phi(basic_block block, edge way, ir_value value)
{
  gphi *phi = create_phi_node(make_ssa_name(unwrap(ir_type_of(value))), block);
  add_phi_arg(phi, unshare_expr(unwrap(value)), way, UNKNOWN_LOCATION);
  return phi;
}

ir_value ir_build_merge(ir_branch branch, ir_value if_true, ir_value if_false)
{
  edge from_true = single_succ_edge(last_block(branch.if_true));
  gphi *phi = new_phi(from_true->dest, from_true, if_true);
  add_phi_arg(phi, unshare_expr(unwrap(if_false)), single_succ_edge(last_block(branch.if_false)),
              UNKNOWN_LOCATION);
  return {gimple_phi_result(phi)};
}

void ir_end_branch(ir_branch branch)
{
  close_block(branch.if_true);
  close_block(branch.if_false);
}

ir_do_loop ir_begin_do_loop(ir_builder at, unsigned rounds)
{
  basic_block header = split_edge(split_at(at));
  header->count = header->count.apply_scale(rounds, 1);
  add_true_edge(single_succ_edge(header), header,
                profile_probability::guessed_always().apply_scale(rounds - 1, rounds));
  /* The clean-up after the pass finds the new loop. */
  loops_state_set(LOOPS_NEED_FIXUP);
  return {open_block(header, at.location), {header}};
}

static edge back_edge(ir_do_loop loop)
{
  return find_edge(last_block(loop.body), unwrap(loop.header));
}

ir_value ir_build_carried(ir_do_loop loop, ir_value first)
{
  basic_block header = unwrap(loop.header);
  edge entry = EDGE_PRED(header, EDGE_PRED(header, 0) == back_edge(loop) ? 1 : 0);
  return {gimple_phi_result(new_phi(header, entry, first))};
}

void ir_carry(ir_do_loop loop, ir_value carried, ir_value next)
{
  add_phi_arg(as_a<gphi *>(unwrap(ir_definition(carried))), unwrap(next), back_edge(loop),
              UNKNOWN_LOCATION);
}

void ir_end_do_loop(ir_do_loop loop, ir_value repeat)
{
  emit_test(last_block(loop.body), repeat, loop.body.location);
  close_block(loop.body);
}
