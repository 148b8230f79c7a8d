/* Puts code before a loop that does some or all of its iterations. */
#include "plugin/ir/region_state.h"

#include "plugin/ir/control.h"
#include "tree-ssa-loop-manip.h"

ir_value ir_build_iteration_count(const ir_region *region)
{
  const region_state &state = state_of(region);
  tree count =
      fold_build2(PLUS_EXPR, sizetype, fold_convert(sizetype, state.repeats), size_one_node);
  tree repeats = fold_convert(sizetype, invert_truthvalue(state.runs_once));
  count = rewrite_to_non_trapping_overflow(fold_build2(MULT_EXPR, sizetype, count, repeats));
  gimple_seq statements = nullptr;
  count = force_gimple_operand(unshare_expr(count), &statements, true, NULL_TREE);
  if (statements)
    gsi_insert_seq_on_edge_immediate(loop_preheader_edge(state.loop), statements);
  return {count};
}

/* A debug statement after the loop may name a value of the loop, which the detour can skip. */
static void forget_debug_values(const ir_region *region)
{
  for (unsigned i = 0; i < region->block_count; i++) {
    const ir_region_block &block = region->blocks[i];
    for (unsigned j = 0; j < block.count; j++) {
      tree result = unwrap(ir_result(block.statements[j]));
      if (!result)
        continue;
      imm_use_iterator uses;
      gimple *user;
      FOR_EACH_IMM_USE_STMT(user, uses, result)
      {
        if (gimple_debug_bind_p(user) && !ir_region_contains(region, {user})) {
          gimple_debug_bind_reset_value(user);
          update_stmt(user);
        }
      }
    }
  }
}

static basic_block block_of(ir_builder at) { return gimple_bb(unwrap(at.before)); }

ir_detour ir_begin_detour(const ir_region *region, ir_type count_type)
{
  class loop *loop = state_of(region).loop;
  location_t location = gimple_location(unwrap(region->place));
  free_dominance_info(CDI_DOMINATORS);
  if (MAY_HAVE_DEBUG_BIND_STMTS)
    forget_debug_values(region);
  ir_builder at = open_block(split_edge(loop_preheader_edge(loop)), location);
  ir_builder resume = open_block(split_edge(loop_preheader_edge(loop)), location);
  tree done = make_ssa_name(unwrap(count_type));
  create_phi_node(done, block_of(resume));
  return {at, resume, {done}};
}

ir_builder ir_hold_place(ir_builder at)
{
  gimple *mark = gimple_build_nop();
  emit(at, mark);
  return {at.block, {mark}, at.location};
}

static edge leave_if(ir_builder at, ir_value condition, unsigned percent, basic_block target)
{
  ir_branch branch = ir_begin_branch(at, condition, percent);
  edge way = single_succ_edge(block_of(branch.if_true));
  ir_end_branch(branch);
  return redirect_edge_and_branch(way, target);
}

static void resume_by(const ir_detour *detour, edge way, ir_value done)
{
  add_phi_arg(as_a<gphi *>(unwrap(ir_definition(detour->done))), unwrap(done), way,
              UNKNOWN_LOCATION);
}

void ir_resume_loop_if(const ir_detour *detour, ir_builder at, ir_value condition, ir_value done)
{
  resume_by(detour, leave_if(at, condition, 1, block_of(detour->resume)), done);
}

void ir_skip_loop_if(const ir_region *region, ir_builder at, ir_value condition,
                     const ir_value *results)
{
  edge way = leave_if(at, condition, 50, state_of(region).exit->dest);
  for (gphi_iterator phis = gsi_start_phis(way->dest); !gsi_end_p(phis); gsi_next(&phis)) {
    bool is_virtual = virtual_operand_p(gimple_phi_result(phis.phi()));
    add_phi_arg(phis.phi(), is_virtual ? gimple_vop(cfun) : unshare_expr(unwrap(*results++)), way,
                UNKNOWN_LOCATION);
  }
}

void ir_restart_counter(const ir_region *region, ir_stmt phi, ir_value first)
{
  SET_PHI_ARG_DEF(unwrap(phi), loop_preheader_edge(state_of(region).loop)->dest_idx, unwrap(first));
}

/* As GCC's vectorizer answers them for the iterations that it leaves scalar. */
static void answer_simd_calls(class loop *loop, unsigned lanes)
{
  for (gcall *call : simd_calls_of(loop)) {
    tree result = gimple_call_lhs(call);
    gimple_stmt_iterator at = gsi_for_stmt(call);
    if (!result) {
      gsi_remove(&at, true);
      continue;
    }
    tree answer = gimple_call_internal_p(call, IFN_GOMP_SIMD_LAST_LANE)
                      ? gimple_call_arg(call, 1)
                      : build_int_cst(TREE_TYPE(result),
                                      gimple_call_internal_p(call, IFN_GOMP_SIMD_VF) ? lanes : 0);
    gsi_replace(&at, gimple_build_assign(result, answer), false);
  }
}

void ir_end_detour(const ir_region *region, const ir_detour *detour, ir_value done, unsigned lanes)
{
  class loop *loop = state_of(region).loop;
  resume_by(detour, single_succ_edge(block_of(detour->at)), done);
  ir_end_branch({detour->at, detour->resume});
  answer_simd_calls(loop, lanes);
  loop->dont_vectorize = true;
  loop->force_vectorize = false;
  loop->safelen = 0;
  loop->simduid = NULL_TREE;
}

void ir_repair_loops()
{
  unsigned known_loops = number_of_loops(cfun);
  free_numbers_of_iterations_estimates(cfun);
  scev_reset();
  loops_state_set(LOOPS_NEED_FIXUP);
  calculate_dominance_info(CDI_DOMINATORS);
  mark_virtual_operands_for_renaming(cfun);
  update_ssa(TODO_update_ssa_only_virtuals);
  fix_loop_structure(nullptr);
  for (unsigned i = known_loops; i < number_of_loops(cfun); i++)
    if (class loop *loop = get_loop(cfun, i))
      loop->dont_vectorize = true;
  rewrite_into_loop_closed_ssa(nullptr, TODO_update_ssa);
  scev_reset();
}
