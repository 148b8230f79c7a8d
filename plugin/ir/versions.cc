/* Copies loops and runs of statements. */
#include "plugin/ir/boundary.h"

#include "cfgloopmanip.h"
#include "plugin/ir/versions.h"

static class loop *unwrap(ir_any_loop loop) { return static_cast<class loop *>(loop.handle); }

static void list_inner_first(class loop *outer, hash_set<class loop *> &wanted,
                             vec<ir_any_loop> *found)
{
  for (class loop *loop = outer->inner; loop; loop = loop->next)
    if (wanted.contains(loop)) {
      list_inner_first(loop, wanted, found);
      found->safe_push({loop});
    }
}

ir_any_loop *ir_open_loops(const ir_stmt *statements, unsigned statement_count, unsigned *count)
{
  loop_optimizer_init(LOOPS_NORMAL);
  request_todo(TODO_cleanup_cfg);
  hash_set<class loop *> wanted;
  for (unsigned i = 0; i < statement_count; i++)
    for (class loop *loop = gimple_bb(unwrap(statements[i]))->loop_father; loop;
         loop = loop_outer(loop))
      wanted.add(loop);
  auto_vec<ir_any_loop> found;
  list_inner_first(get_loop(cfun, 0), wanted, &found);
  *count = found.length();
  return in_arena(found);
}

void ir_close_loops() { loop_optimizer_finalize(); }

ir_stmt *ir_loop_statements(ir_any_loop loop, unsigned *count)
{
  calculate_dominance_info(CDI_DOMINATORS);
  auto_vec<ir_stmt> statements;
  basic_block *blocks = get_loop_body_in_dom_order(unwrap(loop));
  for (unsigned i = 0; i < unwrap(loop)->num_nodes; i++)
    add_statements(blocks[i], &statements);
  free(blocks);
  *count = statements.length();
  return in_arena(statements);
}

bool ir_is_directly_in(ir_stmt stmt, ir_any_loop loop)
{
  return gimple_bb(unwrap(stmt))->loop_father == unwrap(loop);
}

bool ir_precedes_loop(ir_value value, ir_any_loop loop)
{
  gimple *definition = unwrap(ir_definition(value));
  return !definition || !flow_bb_inside_loop_p(unwrap(loop), gimple_bb(definition));
}

bool ir_reads_carried(ir_any_loop loop, ir_value value, ir_value *first, ir_value *next)
{
  gphi *phi = safe_dyn_cast<gphi *>(unwrap(ir_definition(value)));
  if (!phi || gimple_bb(phi) != unwrap(loop)->header || ir_opcode({phi}) != IR_PHI)
    return false;
  *first = {PHI_ARG_DEF_FROM_EDGE(phi, loop_preheader_edge(unwrap(loop)))};
  *next = {PHI_ARG_DEF_FROM_EDGE(phi, loop_latch_edge(unwrap(loop)))};
  return true;
}

ir_value *ir_carried_values(ir_any_loop loop, unsigned *count)
{
  auto_vec<ir_value> found;
  for (gphi_iterator at = gsi_start_nonvirtual_phis(unwrap(loop)->header); !gsi_end_p(at);
       gsi_next_nonvirtual_phi(&at))
    found.safe_push({gimple_phi_result(at.phi())});
  *count = found.length();
  return in_arena(found);
}

void ir_set_first(ir_any_loop loop, ir_value carried, ir_value first)
{
  SET_USE(PHI_ARG_DEF_PTR_FROM_EDGE(SSA_NAME_DEF_STMT(unwrap(carried)),
                                    loop_preheader_edge(unwrap(loop))),
          unwrap(first));
}

static bool has_abnormal_operand(gimple *stmt)
{
  ssa_op_iter iterator;
  tree name;
  FOR_EACH_SSA_TREE_OPERAND(name, stmt, iterator, SSA_OP_USE | SSA_OP_DEF)
  {
    if (SSA_NAME_OCCURS_IN_ABNORMAL_PHI(name))
      return true;
  }
  return false;
}

bool ir_reads_pointer_difference(ir_value value, ir_value *minuend, ir_value *subtrahend)
{
  gassign *stmt = safe_dyn_cast<gassign *>(unwrap(ir_definition(value)));
  if (!stmt || gimple_assign_rhs_code(stmt) != POINTER_DIFF_EXPR || has_abnormal_operand(stmt))
    return false;
  *minuend = {gimple_assign_rhs1(stmt)};
  *subtrahend = {gimple_assign_rhs2(stmt)};
  return true;
}

static bool stays_if_true(class loop *loop, gimple *test)
{
  edge if_true, if_false;
  extract_true_false_edges_from_block(gimple_bb(test), &if_true, &if_false);
  return flow_bb_inside_loop_p(loop, if_true->dest);
}

bool ir_reads_exit_test(ir_any_loop loop, ir_stmt stmt, ir_op *op, ir_value operands[2])
{
  gcond *test = dyn_cast<gcond *>(unwrap(stmt));
  if (!test || gimple_bb(test)->loop_father != unwrap(loop) ||
      !loop_exits_from_bb_p(unwrap(loop), gimple_bb(test)) || has_abnormal_operand(test))
    return false;
  tree type = TREE_TYPE(gimple_cond_lhs(test));
  if (!INTEGRAL_TYPE_P(type) && !POINTER_TYPE_P(type))
    return false;
  tree_code code = gimple_cond_code(test);
  *op = opcode_of(stays_if_true(unwrap(loop), test) ? code : invert_tree_comparison(code, false));
  operands[0] = {gimple_cond_lhs(test)};
  operands[1] = {gimple_cond_rhs(test)};
  return true;
}

bool ir_always_stays(ir_any_loop loop, ir_stmt stmt)
{
  gcond *test = dyn_cast<gcond *>(unwrap(stmt));
  return test && loop_exits_from_bb_p(unwrap(loop), gimple_bb(test)) &&
         (stays_if_true(unwrap(loop), test) ? gimple_cond_true_p(test) : gimple_cond_false_p(test));
}

bool ir_is_remainder_loop(ir_any_loop loop) { return unwrap(loop)->unroll == 1; }

bool ir_can_copy_loop(ir_any_loop loop)
{
  class loop *own = unwrap(loop);
  if (cfun->calls_setjmp || cfun->has_nonlocal_label || own->simduid || !can_duplicate_loop_p(own))
    return false;
  basic_block *blocks = get_loop_body(own);
  bool is_plain = true;
  for (unsigned i = 0; i < own->num_nodes; i++)
    for (unsigned j = 0; j < EDGE_COUNT(blocks[i]->succs); j++)
      is_plain &= !(EDGE_SUCC(blocks[i], j)->flags & (EDGE_ABNORMAL | EDGE_IRREDUCIBLE_LOOP));
  free(blocks);
  return is_plain;
}

ir_builder ir_before_loop(ir_any_loop loop, ir_stmt line)
{
  ir_builder at = {
      {split_edge(loop_preheader_edge(unwrap(loop)))}, {}, gimple_location(unwrap(line))};
  /* Branches are built only before a statement. */
  gimple *end = gimple_build_nop();
  emit(at, end);
  at.before = {end};
  return at;
}

/* Gives the copy a second way in, from the end of an iteration of the loop. Returns that edge. */
static edge connect(class loop *loop, class loop *rest)
{
  basic_block last = split_edge(loop_latch_edge(loop));
  split_edge(single_succ_edge(last));
  edge skipped = loop_preheader_edge(rest);
  basic_block join = split_edge(skipped);
  edge finished = make_edge(last, join, EDGE_FALSE_VALUE);
  gphi_iterator own = gsi_start_phis(loop->header), copy = gsi_start_phis(rest->header);
  for (; !gsi_end_p(own); gsi_next(&own), gsi_next(&copy)) {
    use_operand_p first = PHI_ARG_DEF_PTR_FROM_EDGE(copy.phi(), single_succ_edge(join));
    gphi *merged = create_phi_node(copy_ssa_name(gimple_phi_result(copy.phi())), join);
    add_phi_arg(merged, USE_FROM_PTR(first), skipped, UNKNOWN_LOCATION);
    add_phi_arg(merged, unshare_expr(PHI_ARG_DEF_FROM_EDGE(own.phi(), loop_latch_edge(loop))),
                finished, UNKNOWN_LOCATION);
    SET_USE(first, gimple_phi_result(merged));
  }
  return finished;
}

static void count_iterations(class loop *loop, edge finished, tree repeats,
                             profile_probability ends)
{
  ir_builder at = {{finished->src}, {}, UNKNOWN_LOCATION};
  tree type = TREE_TYPE(repeats), done = make_ssa_name(type);
  gphi *counter = create_phi_node(done, loop->header);
  tree next = unwrap(emit_assignment(at, build2(PLUS_EXPR, type, done, build_one_cst(type))));
  add_phi_arg(counter, build_zero_cst(type), loop_preheader_edge(loop), UNKNOWN_LOCATION);
  add_phi_arg(counter, next, loop_latch_edge(loop), UNKNOWN_LOCATION);
  emit(at, gimple_build_cond(NE_EXPR, done, repeats, NULL_TREE, NULL_TREE));
  edge again = find_edge(finished->src, loop->latch);
  again->flags = EDGE_TRUE_VALUE;
  again->probability = ends.invert();
  finished->probability = ends;
}

void ir_split_loop(ir_any_loop loop, ir_value enters, ir_value repeats, const ir_stmt *exit_tests,
                   unsigned test_count)
{
  class loop *own = unwrap(loop);
  const profile_probability seldom = profile_probability::guessed_always().apply_scale(1, 8);
  free_numbers_of_iterations_estimates(cfun);
  calculate_dominance_info(CDI_DOMINATORS);
  name_memory_states();
  initialize_original_copy_tables();
  class loop *rest =
      loop_version(own, build2(NE_EXPR, boolean_type_node, unwrap(enters), boolean_false_node),
                   nullptr, seldom.invert(), seldom, seldom.invert(), seldom, true);
  free_original_copy_tables();
  gcc_assert(rest);
  update_ssa(TODO_update_ssa);
  rest->unroll = 1;
  /* If nothing is left for it, GCC may count its iterations before it finds it dead. */
  rest->warned_aggressive_loop_optimizations = true;
  own->any_estimate = rest->any_estimate = false;
  free_dominance_info(CDI_DOMINATORS);
  count_iterations(own, connect(own, rest), unwrap(repeats), seldom);
  calculate_dominance_info(CDI_DOMINATORS);
  for (unsigned i = 0; i < test_count; i++) {
    gcond *test = as_a<gcond *>(unwrap(exit_tests[i]));
    (stays_if_true(own, test) ? gimple_cond_make_true : gimple_cond_make_false)(test);
    update_stmt(test);
  }
}

void ir_unroll_innermost(ir_any_loop loop, unsigned factor)
{
  class loop *own = unwrap(loop);
  if (own->unroll || own->inner || (global_options_set.x_flag_unroll_loops && !flag_unroll_loops))
    return;
  own->unroll = factor;
  cfun->has_unroll = true;
}

static void propagate(tree name, tree constant)
{
  auto_vec<gimple *> users;
  imm_use_iterator iterator;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST(use, iterator, name)
  {
    if (is_gimple_assign(USE_STMT(use)) && ir_opcode({USE_STMT(use)}) != IR_OPAQUE &&
        !gimple_vuse(USE_STMT(use)) && !users.contains(USE_STMT(use)))
      users.safe_push(USE_STMT(use));
  }
  auto_vec<tree> results;
  for (gimple *user : users) {
    ir_replace_operand({user}, {name}, {constant});
    results.safe_push(gimple_assign_lhs(user));
  }
  for (tree result : results) {
    gimple_stmt_iterator at = gsi_for_stmt(SSA_NAME_DEF_STMT(result));
    fold_stmt(&at);
    gimple *folded = gsi_stmt(at);
    update_stmt(folded);
    if (gimple_assign_single_p(folded) && TREE_CODE(gimple_assign_rhs1(folded)) == VECTOR_CST)
      propagate(result, gimple_assign_rhs1(folded));
  }
}

void ir_assume(ir_value truth, bool holds)
{
  note_edit();
  tree name = unwrap(truth), constant = constant_boolean_node(holds, TREE_TYPE(name));
  gimple_stmt_iterator at = gsi_for_stmt(SSA_NAME_DEF_STMT(name));
  gimple_assign_set_rhs_from_tree(&at, constant);
  update_stmt(gsi_stmt(at));
  propagate(name, constant);
}

bool ir_can_copy_run(ir_stmt first, ir_stmt last, unsigned limit)
{
  basic_block block = gimple_bb(unwrap(first));
  if (gimple_bb(unwrap(last)) != block || stmt_ends_bb_p(unwrap(last)) || cfun->calls_setjmp ||
      cfun->has_nonlocal_label || !can_duplicate_block_p(block))
    return false;
  for (gimple_stmt_iterator at = gsi_for_stmt(unwrap(first)); !gsi_end_p(at) && limit-- > 0;
       gsi_next_nondebug(&at)) {
    if (has_abnormal_operand(gsi_stmt(at)))
      return false;
    if (gsi_stmt(at) == unwrap(last))
      return true;
  }
  return false;
}

void ir_version_run(const ir_stmt *members, unsigned count, ir_value condition, unsigned percent,
                    ir_stmt *others)
{
  name_memory_states();
  free_dominance_info(CDI_DOMINATORS);
  free_dominance_info(CDI_POST_DOMINATORS);
  gimple *first = unwrap(members[0]), *last = unwrap(members[count - 1]);
  gcond *test = gimple_build_cond(NE_EXPR, unwrap(condition), boolean_false_node, nullptr, nullptr);
  emit(ir_before(members[0]), test);
  edge if_true = split_block(gimple_bb(first), test);
  basic_block run = split_block(gimple_bb(last), last)->src;
  initialize_original_copy_tables();
  basic_block copy = duplicate_block(run, nullptr, run);
  free_original_copy_tables();
  edge if_false = make_edge(if_true->src, copy, EDGE_FALSE_VALUE);
  if_true->flags = EDGE_TRUE_VALUE;
  if_true->probability = profile_probability::guessed_always().apply_scale(percent, 100);
  if_false->probability = if_true->probability.invert();
  run->count = if_true->count();
  copy->count = if_false->count();
  gimple_stmt_iterator own = gsi_start_nondebug_bb(run), other = gsi_start_nondebug_bb(copy);
  for (unsigned i = 0; i < count; gsi_next_nondebug(&own), gsi_next_nondebug(&other))
    if (gsi_stmt(own) == unwrap(members[i]))
      others[i++] = {gsi_stmt(other)};
  update_ssa(TODO_update_ssa);
  request_todo(TODO_cleanup_cfg);
}
