/* Reads the control flow graph, and takes loops out of it. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/flow.h"

static unsigned *numbers;
static int numbered_limit;

unsigned ir_number_blocks()
{
  calculate_dominance_info(CDI_DOMINATORS);
  numbered_limit = last_basic_block_for_fn(cfun);
  numbers = IR_NEW_LASTING(unsigned, numbered_limit);
  int *order = IR_NEW(int, n_basic_blocks_for_fn(cfun));
  int count = pre_and_rev_post_order_compute(nullptr, order, false);
  for (int i = 0; i < count; i++)
    numbers[order[i]] = i + 1;
  return count + 1;
}

unsigned ir_block_number(ir_block block)
{
  return unwrap(block)->index < numbered_limit ? numbers[unwrap(block)->index] : 0;
}

static void add_all_statements(basic_block block, vec<ir_stmt> *found)
{
  for (gphi_iterator at = gsi_start_nonvirtual_phis(block); !gsi_end_p(at);
       gsi_next_nonvirtual_phi(&at))
    found->safe_push({at.phi()});
  for (gimple_stmt_iterator at = gsi_start_nondebug_after_labels_bb(block); !gsi_end_p(at);
       gsi_next_nondebug(&at))
    if (gimple_code(gsi_stmt(at)) != GIMPLE_PREDICT && !gimple_nop_p(gsi_stmt(at)))
      found->safe_push({gsi_stmt(at)});
}

ir_stmt *ir_block_statements(ir_block block, unsigned *count)
{
  auto_vec<ir_stmt, 32> found;
  add_all_statements(unwrap(block), &found);
  *count = found.length();
  return in_arena(found);
}

unsigned ir_predecessor_count(ir_block block) { return EDGE_COUNT(unwrap(block)->preds); }

ir_block ir_predecessor(ir_block block, unsigned index)
{
  return {EDGE_PRED(unwrap(block), index)->src};
}

ir_block ir_dominator(ir_block block)
{
  return {get_immediate_dominator(CDI_DOMINATORS, unwrap(block))};
}

bool ir_dominates(ir_block first, ir_block second)
{
  return dominated_by_p(CDI_DOMINATORS, unwrap(second), unwrap(first));
}

ir_successors ir_successors_of(ir_block block)
{
  basic_block from = unwrap(block);
  gimple *last = gsi_stmt(gsi_last_nondebug_bb(from));
  if (safe_dyn_cast<gcond *>(last)) {
    edge if_true, if_false;
    extract_true_false_edges_from_block(from, &if_true, &if_false);
    return {{last}, {if_true->dest}, {if_false->dest}};
  }
  if (safe_dyn_cast<gswitch *>(last))
    return {{last}, {}, {}};
  bool falls = single_succ_p(from) && (single_succ_edge(from)->flags & EDGE_FALLTHRU) &&
               single_succ(from) != EXIT_BLOCK_PTR_FOR_FN(cfun);
  return {{}, {falls ? single_succ(from) : nullptr}, {}};
}

ir_value ir_switch_index(ir_stmt branch)
{
  return {gimple_switch_index(as_a<gswitch *>(unwrap(branch)))};
}

ir_block ir_switch_target(ir_stmt branch, int64_t index)
{
  tree constant = unwrap(ir_constant(ir_type_of(ir_switch_index(branch)), index));
  return {find_taken_edge(gimple_bb(unwrap(branch)), constant)->dest};
}

ir_value ir_fold(ir_op op, ir_type type, const ir_value *operands)
{
  tree first = unwrap(operands[0]);
  tree_code code = spelling_of(op, unwrap(type), TREE_TYPE(first)).code;
  if (code == ERROR_MARK || ir_arity(op) > 2)
    return {};
  tree result = ir_arity(op) == 1 ? const_unop(code, unwrap(type), first)
                                  : const_binop(code, unwrap(type), first, unwrap(operands[1]));
  bool is_exact = result && !(code == FIX_TRUNC_EXPR && TREE_OVERFLOW_P(result));
  return {is_exact && ir_is_constant({result}) ? result : nullptr};
}

ir_value ir_stand_in(ir_type type) { return {build0(PLACEHOLDER_EXPR, unwrap(type))}; }

bool ir_crosses_abnormal_edge(ir_value value)
{
  return TREE_CODE(unwrap(value)) == SSA_NAME && SSA_NAME_OCCURS_IN_ABNORMAL_PHI(unwrap(value));
}

bool ir_stores(ir_stmt stmt) { return gimple_vdef(unwrap(stmt)) != NULL_TREE; }

bool ir_is_call(ir_stmt stmt) { return is_gimple_call(unwrap(stmt)); }

bool ir_statements_may_move()
{
  return !flag_rounding_math && !flag_signaling_nans && !cfun->can_throw_non_call_exceptions &&
         !flag_sanitize && !optimize_debug;
}

static class loop *unwrap(const ir_nest *nest) { return static_cast<class loop *>(nest->handle); }

static edge entry_of(class loop *loop)
{
  edge entry = nullptr, way;
  edge_iterator at;
  FOR_EACH_EDGE(way, at, loop->header->preds)
  {
    if (way->flags & EDGE_COMPLEX)
      return nullptr;
    if (!flow_bb_inside_loop_p(loop, way->src) && std::exchange(entry, way))
      return nullptr;
  }
  return entry;
}

static void add_nests_within(class loop *outer, vec<ir_nest> *found)
{
  for (class loop *loop = outer->inner; loop; loop = loop->next) {
    edge entry = loop->header && loop->unroll != 1 ? entry_of(loop) : nullptr;
    if (entry)
      found->safe_push({loop, {loop->header}, {entry->src}, !loop->inner});
    add_nests_within(loop, found);
  }
}

ir_nest *ir_find_nests(unsigned *count)
{
  auto_vec<ir_nest> found;
  if (current_loops && !loops_state_satisfies_p(LOOPS_NEED_FIXUP))
    add_nests_within(current_loops->tree_root, &found);
  *count = found.length();
  return in_arena(found);
}

bool ir_nest_contains(const ir_nest *nest, ir_block block)
{
  return flow_bb_inside_loop_p(unwrap(nest), unwrap(block));
}

ir_stmt *ir_nest_statements(const ir_nest *nest, unsigned limit, unsigned *count)
{
  class loop *loop = unwrap(nest);
  if (loop->num_nodes > limit)
    return nullptr;
  if (!dom_info_available_p(CDI_DOMINATORS))
    calculate_dominance_info(CDI_DOMINATORS);
  auto_vec<ir_stmt> found;
  basic_block *blocks = get_loop_body(loop);
  for (unsigned i = 0; i < loop->num_nodes && found.length() <= limit; i++)
    add_all_statements(blocks[i], &found);
  free(blocks);
  *count = found.length();
  return *count <= limit ? in_arena(found) : nullptr;
}

ir_builder ir_before_nest(const ir_nest *nest, ir_stmt like)
{
  return {{split_edge(entry_of(unwrap(nest)))}, {}, gimple_location(unwrap(like))};
}

static void replace_outside(class loop *loop, tree old, tree value)
{
  imm_use_iterator iterator;
  use_operand_p use;
  auto_vec<use_operand_p> uses;
  FOR_EACH_IMM_USE_FAST(use, iterator, old)
  {
    if (!flow_bb_inside_loop_p(loop, gimple_bb(USE_STMT(use))))
      uses.safe_push(use);
  }
  for (use_operand_p outside : uses) {
    if (SSA_NAME_OCCURS_IN_ABNORMAL_PHI(old))
      SSA_NAME_OCCURS_IN_ABNORMAL_PHI(value) = true;
    SET_USE(outside, value);
  }
}

/* By a copy, since not every reader takes a constant. */
void ir_replace_after_nest(ir_builder at, const ir_nest *nest, ir_value old, ir_value value)
{
  tree copy = make_ssa_name(TREE_TYPE(unwrap(old)));
  emit(at, gimple_build_assign(copy, unwrap(value)));
  replace_outside(unwrap(nest), unwrap(old), copy);
}

namespace {

struct bypass {
  class loop *loop;
  edge usual, early;
  tree condition;
};

} // namespace

static vec<bypass> bypasses;

/* Splitting an edge keeps it, as the part that leaves its source. */
void ir_plan_bypass(const ir_nest *nest, ir_way_out usual, ir_value condition, ir_way_out early)
{
  bypasses.safe_push(
      {unwrap(nest), find_edge(unwrap(usual.from), unwrap(usual.to)),
       IR_EXISTS(condition) ? find_edge(unwrap(early.from), unwrap(early.to)) : nullptr,
       unwrap(condition)});
}

/* Without a PHI at its header, a loop's states of memory are copies of that one. */
static tree memory_on_entry(class loop *loop, tree state)
{
  if (gphi *phi = get_virtual_phi(loop->header))
    return PHI_ARG_DEF_FROM_EDGE(phi, entry_of(loop));
  while (!SSA_NAME_IS_DEFAULT_DEF(state) &&
         flow_bb_inside_loop_p(loop, gimple_bb(SSA_NAME_DEF_STMT(state)))) {
    gimple *definition = SSA_NAME_DEF_STMT(state);
    gphi *phi = dyn_cast<gphi *>(definition);
    unsigned earliest = 0;
    for (unsigned i = 1; phi && i < gimple_phi_num_args(phi); i++)
      if (ir_block_number({gimple_phi_arg_edge(phi, i)->src}) <
          ir_block_number({gimple_phi_arg_edge(phi, earliest)->src}))
        earliest = i;
    state = phi ? gimple_phi_arg_def(phi, earliest) : gimple_vuse(definition);
  }
  return state;
}

/* What follows the loop sees memory as it was before it, and the debugger none of its values. */
static void cut_off(class loop *loop)
{
  basic_block *blocks = get_loop_body(loop);
  auto release = [&](tree name) {
    if (virtual_operand_p(name))
      replace_outside(loop, name, memory_on_entry(loop, name));
    else
      ir_forget_debug_value({name});
  };
  for (unsigned i = 0; i < loop->num_nodes; i++) {
    for (gphi_iterator at = gsi_start_phis(blocks[i]); !gsi_end_p(at); gsi_next(&at))
      release(gimple_phi_result(at.phi()));
    for (gimple_stmt_iterator at = gsi_start_bb(blocks[i]); !gsi_end_p(at); gsi_next(&at)) {
      ssa_op_iter iterator;
      tree name;
      FOR_EACH_SSA_TREE_OPERAND(name, gsi_stmt(at), iterator, SSA_OP_ALL_DEFS) { release(name); }
    }
  }
  free(blocks);
}

/* Makes a way from `from` to where `exit` leads, with a block of its own, as both may lead to one.
 */
static void join_exit(basic_block from, int flags, profile_probability probability, edge exit)
{
  basic_block step = create_empty_bb(from);
  add_bb_to_loop(step, find_common_loop(from->loop_father, exit->dest->loop_father));
  edge into = make_edge(from, step, flags);
  into->probability = probability;
  step->count = into->count();
  edge way = make_single_succ_edge(step, exit->dest, EDGE_FALLTHRU);
  for (gphi_iterator at = gsi_start_phis(exit->dest); !gsi_end_p(at); gsi_next(&at))
    add_phi_arg(at.phi(), unshare_expr(PHI_ARG_DEF_FROM_EDGE(at.phi(), exit)), way,
                gimple_phi_arg_location_from_edge(at.phi(), exit));
}

static void connect(const bypass &planned, edge entry)
{
  basic_block from = entry->src;
  remove_edge(entry);
  if (!planned.early) {
    join_exit(from, EDGE_FALLTHRU, profile_probability::always(), planned.usual);
    return;
  }
  gimple_stmt_iterator end = gsi_last_bb(from);
  gsi_insert_after(
      &end, gimple_build_cond(NE_EXPR, planned.condition, boolean_false_node, nullptr, nullptr),
      GSI_NEW_STMT);
  join_exit(from, EDGE_TRUE_VALUE, profile_probability::even(), planned.early);
  join_exit(from, EDGE_FALSE_VALUE, profile_probability::even(), planned.usual);
}

void ir_bypass_nests()
{
  if (bypasses.is_empty())
    return;
  calculate_dominance_info(CDI_DOMINATORS);
  auto_vec<edge> entries;
  for (const bypass &planned : bypasses) {
    cut_off(planned.loop);
    entries.safe_push(entry_of(planned.loop));
  }
  free_dominance_info(CDI_DOMINATORS);
  for (unsigned i = 0; i < bypasses.length(); i++)
    connect(bypasses[i], entries[i]);
  bypasses.release();
  loops_state_set(LOOPS_NEED_FIXUP);
  delete_unreachable_blocks();
  /* The rest of the pass follows the states of memory, which would skip the new stores. */
  mark_virtual_operands_for_renaming(cfun);
  update_ssa(TODO_update_ssa_only_virtuals);
  request_todo(TODO_cleanup_cfg | TODO_update_address_taken);
}
