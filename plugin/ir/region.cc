/* Finds the loops that may be widened, and describes their control flow. */
#include "plugin/ir/region_state.h"

#include "plugin/ir/body.h"
#include "sreal.h"

/* The spaces keep these from users. */
static const char row_attribute[] = "lanewise row", spare_attribute[] = "lanewise spare";

static void attach(tree decl, const char *name)
{
  DECL_ATTRIBUTES(decl) = tree_cons(get_identifier(name), NULL_TREE, DECL_ATTRIBUTES(decl));
}

void ir_offer_loops(ir_function function)
{
  attach(static_cast<tree>(function.handle), row_attribute);
}

void ir_withhold_loop(ir_value counter)
{
  /* The SSA names of an ignored variable would not lead back to it. */
  DECL_IGNORED_P(unwrap(counter)) = false;
  attach(unwrap(counter), spare_attribute);
}

static bool is_withheld(class loop *loop)
{
  for (gphi_iterator at = gsi_start_phis(loop->header); !gsi_end_p(at); gsi_next(&at))
    if (tree variable = SSA_NAME_VAR(gimple_phi_result(at.phi())))
      if (lookup_attribute(spare_attribute, DECL_ATTRIBUTES(variable)))
        return true;
  return false;
}

static bool is_simd(class loop *loop) { return loop->force_vectorize && loop->safelen > 1; }

static bool is_row(class loop *loop)
{
  return flag_tree_loop_vectorize && loop_depth(loop) == 1 &&
         lookup_attribute(row_attribute, DECL_ATTRIBUTES(cfun->decl)) && !is_withheld(loop);
}

auto_vec<gcall *> simd_calls_of(class loop *loop)
{
  auto_vec<gcall *> calls;
  tree name = loop->simduid ? ssa_default_def(cfun, loop->simduid) : NULL_TREE;
  unsigned count = 0;
  const ir_stmt *users = name ? ir_users({name}, &count) : nullptr;
  for (unsigned i = 0; i < count; i++)
    calls.safe_push(dyn_cast<gcall *>(unwrap(users[i])));
  return calls;
}

/* Another copy of the loop could get another number of lanes from GCC's vectorizer. */
static bool owns_private_copies(class loop *loop)
{
  for (class loop *other : *get_loops(cfun))
    if (other && other != loop && loop->simduid && other->simduid == loop->simduid)
      return false;
  for (gcall *call : simd_calls_of(loop)) {
    if (!call)
      return false;
    if (gimple_call_internal_p(call, IFN_GOMP_SIMD_LANE)
            ? !flow_bb_inside_loop_p(loop, gimple_bb(call))
            : !gimple_call_internal_p(call, IFN_GOMP_SIMD_VF) &&
                  !gimple_call_internal_p(call, IFN_GOMP_SIMD_LAST_LANE))
      return false;
  }
  return true;
}

static const char *read_count(region_state *state)
{
  class loop *loop = state->loop;
  edge exit = state->exit = single_exit(loop);
  if (!exit)
    return "the loop has several exits";
  if (!single_pred_p(loop->latch) || single_pred(loop->latch) != exit->src ||
      !empty_block_p(loop->latch) || exit->src->loop_father != loop ||
      EDGE_COUNT(exit->src->succs) != 2 || (exit->flags & EDGE_COMPLEX))
    return "the loop does not end with its test";
  tree_niter_desc count;
  if (!number_of_iterations_exit(loop, exit, &count, false) ||
      TYPE_PRECISION(TREE_TYPE(count.niter)) > TYPE_PRECISION(sizetype) ||
      contains_abnormal_ssa_name_p(count.niter) || contains_abnormal_ssa_name_p(count.may_be_zero))
    return "the number of iterations is unknown";
  state->repeats = count.niter;
  state->runs_once = count.may_be_zero;
  return nullptr;
}

/* The end of a private copy's life says nothing that the loop needs. */
static bool is_idle(gimple *stmt)
{
  if (!gimple_clobber_p(stmt))
    return gimple_code(stmt) == GIMPLE_NOP || gimple_code(stmt) == GIMPLE_PREDICT;
  tree base = get_base_address(gimple_assign_lhs(stmt));
  return DECL_P(base) && lookup_attribute("omp simd array", DECL_ATTRIBUTES(base));
}

static void read_statements(basic_block block, ir_region_block *facts)
{
  auto_vec<ir_stmt> found;
  for (gphi_iterator at = gsi_start_nonvirtual_phis(block); !gsi_end_p(at);
       gsi_next_nonvirtual_phi(&at))
    found.safe_push({at.phi()});
  for (gimple_stmt_iterator at = gsi_start_nondebug_after_labels_bb(block); !gsi_end_p(at);
       gsi_next_nondebug(&at)) {
    if (is_a<gcond *>(gsi_stmt(at)) || is_a<gswitch *>(gsi_stmt(at)))
      facts->branch = {gsi_stmt(at)};
    else if (!is_idle(gsi_stmt(at)))
      found.safe_push({gsi_stmt(at)});
  }
  facts->count = found.length();
  facts->statements = in_arena(found);
}

static const char *read_blocks(ir_region *region, const int *order, int order_count)
{
  region_state &state = state_of(region);
  class loop *loop = state.loop;
  auto_vec<basic_block> blocks;
  hash_map<basic_block, unsigned> place;
  for (int i = 0; i < order_count; i++) {
    basic_block block = BASIC_BLOCK_FOR_FN(cfun, order[i]);
    if (block != loop->latch && flow_bb_inside_loop_p(loop, block)) {
      place.put(block, blocks.length());
      blocks.safe_push(block);
    }
  }
  state.blocks = in_arena(blocks);
  region->blocks = IR_NEW(ir_region_block, blocks.length());
  auto_vec<ir_region_edge> edges;
  for (basic_block block : blocks) {
    unsigned index = region->block_count++;
    ir_region_block *facts = &region->blocks[index];
    class loop *own = block->loop_father;
    read_statements(block, facts);
    facts->frequency = block->count.to_sreal_scale(loop->header->count).to_double();
    if (index != 0) {
      facts->is_header = own->header == block;
      facts->header = *place.get((facts->is_header ? loop_outer(own) : own)->header);
      facts->dominator = *place.get(get_immediate_dominator(CDI_DOMINATORS, block));
    }
    if (block == state.exit->src) {
      facts->branch = {};
      continue;
    }
    for (edge way : *block->succs) {
      if (way->flags & EDGE_COMPLEX)
        return "a statement may throw or jump";
      edges.safe_push(
          {index, *place.get(way->dest), way->dest_idx, (way->flags & EDGE_TRUE_VALUE) != 0});
    }
  }
  region->edge_count = edges.length();
  region->edges = in_arena(edges);
  return nullptr;
}

static void read_results(ir_region *region)
{
  edge exit = state_of(region).exit;
  auto_vec<ir_value> results;
  for (gphi_iterator at = gsi_start_nonvirtual_phis(exit->dest); !gsi_end_p(at);
       gsi_next_nonvirtual_phi(&at))
    results.safe_push({PHI_ARG_DEF_FROM_EDGE(at.phi(), exit)});
  region->result_count = results.length();
  region->results = in_arena(results);
}

static const char *function_obstacle()
{
  if (ir_sanitizing() || ir_faults_throw())
    return "each access is checked, or may throw";
  if (flag_signaling_nans || flag_rounding_math)
    return "-fsignaling-nans or -frounding-math is on";
  /* Only the end of its life shows that an inlined function's variable belongs to one iteration. */
  if (flag_stack_reuse != SR_ALL)
    return "-fstack-reuse hides the lives of variables";
  if (cfun->calls_setjmp || cfun->has_nonlocal_label)
    return "the function has abnormal edges";
  return nullptr;
}

static ir_stmt place_of(class loop *loop)
{
  auto_vec<edge> exits = get_loop_exit_edges(loop);
  for (edge exit : exits)
    if (gimple *test = gsi_stmt(gsi_last_nondebug_bb(exit->src)))
      if (LOCATION_LOCUS(gimple_location(test)) > BUILTINS_LOCATION)
        return {test};
  auto_vec<ir_stmt> statements = statements_in(loop);
  for (ir_stmt stmt : statements)
    if (LOCATION_LOCUS(gimple_location(unwrap(stmt))) > BUILTINS_LOCATION)
      return stmt;
  return statements.is_empty() ? ir_stmt{} : statements[0];
}

static ir_region read_region(class loop *loop, const int *order, int order_count)
{
  region_state *state = IR_NEW(region_state, 1);
  state->loop = loop;
  ir_region region = {};
  region.handle = state;
  region.place = place_of(loop);
  region.is_simd = is_simd(loop);
  region.max_lanes = region.is_simd ? loop->safelen : INT_MAX;
  region.wanted_lanes = loop->simdlen;
  region.obstacle = function_obstacle();
  if (!region.obstacle && !owns_private_copies(loop))
    region.obstacle = "another loop shares its private variables";
  if (!region.obstacle)
    region.obstacle = read_count(state);
  if (!region.obstacle)
    region.obstacle = read_blocks(&region, order, order_count);
  if (!region.obstacle)
    read_results(&region);
  return region;
}

static void collect_loops(class loop *outer, vec<class loop *> *found)
{
  for (class loop *loop = outer->inner; loop; loop = loop->next) {
    if (!loop->dont_vectorize && (is_simd(loop) || is_row(loop)))
      found->safe_push(loop);
    collect_loops(loop, found);
  }
}

ir_region *ir_find_regions(unsigned *count)
{
  auto_vec<class loop *> loops;
  if (optimize >= 2 && !optimize_size && scev_initialized_p())
    collect_loops(current_loops->tree_root, &loops);
  *count = 0;
  if (loops.is_empty())
    return nullptr;
  calculate_dominance_info(CDI_DOMINATORS);
  int *order = IR_NEW(int, n_basic_blocks_for_fn(cfun));
  int order_count = pre_and_rev_post_order_compute(nullptr, order, false);
  ir_region *regions = IR_NEW(ir_region, loops.length());
  for (class loop *loop : loops)
    if (IR_EXISTS(place_of(loop)))
      regions[(*count)++] = read_region(loop, order, order_count);
  return regions;
}

bool ir_region_contains(const ir_region *region, ir_stmt stmt)
{
  return flow_bb_inside_loop_p(state_of(region).loop, gimple_bb(unwrap(stmt)));
}

bool ir_case_takes(const ir_region *region, const ir_case *label, unsigned block)
{
  return state_of(region).blocks[block] == unwrap(label->target);
}

bool ir_reads_counter(const ir_region *region, ir_stmt phi, ir_value *first, ir_value *step)
{
  class loop *loop = state_of(region).loop;
  affine_iv steps;
  if (!simple_iv(loop, loop, gimple_phi_result(unwrap(phi)), &steps, true))
    return false;
  STRIP_SIGN_NOPS(steps.step);
  if (CONVERT_EXPR_P(steps.step))
    steps.step = TREE_OPERAND(steps.step, 0);
  if (TREE_CODE(steps.step) != INTEGER_CST &&
      (TREE_CODE(steps.step) != SSA_NAME || SSA_NAME_OCCURS_IN_ABNORMAL_PHI(steps.step)))
    return false;
  *first = {PHI_ARG_DEF_FROM_EDGE(unwrap(phi), loop_preheader_edge(loop))};
  *step = {steps.step};
  return true;
}

ir_stmt ir_place_in(const ir_region *region, ir_stmt stmt)
{
  return LOCATION_LOCUS(gimple_location(unwrap(stmt))) > BUILTINS_LOCATION ? stmt : region->place;
}

bool ir_fuses_products(ir_type type)
{
  return flag_fp_contract_mode == FP_CONTRACT_FAST && ir_target_supports(IR_FMA, type, type);
}

bool ir_reads_simd_lane(const ir_region *region, ir_stmt stmt)
{
  gimple *call = unwrap(stmt);
  /* Further arguments stand for `if` and `scan` clauses. */
  return gimple_call_internal_p(call, IFN_GOMP_SIMD_LANE) && gimple_call_num_args(call) == 2 &&
         integer_zerop(gimple_call_arg(call, 1)) &&
         TREE_CODE(gimple_call_arg(call, 0)) == SSA_NAME &&
         SSA_NAME_VAR(gimple_call_arg(call, 0)) == state_of(region).loop->simduid;
}
