/* Finds loops, and prepares them for GCC's unroller and vectorizer. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/inlining.h"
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

void add_statements(basic_block block, vec<ir_stmt> *statements)
{
  for (gimple_stmt_iterator at = gsi_start_nondebug_after_labels_bb(block); !gsi_end_p(at);
       gsi_next_nondebug(&at))
    statements->safe_push({gsi_stmt(at)});
}

auto_vec<ir_stmt> statements_in(class loop *loop)
{
  auto_vec<ir_stmt> statements;
  basic_block *blocks = get_loop_body(loop);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    add_statements(blocks[i], &statements);
  free(blocks);
  return statements;
}

auto_vec<class loop *> open_loops()
{
  auto_vec<class loop *> found;
  for (class loop *loop : *get_loops(cfun))
    if (loop && loop->header && loop_outer(loop) && !loop->unroll)
      found.safe_push(loop);
  return found;
}

/* 0 unless it is a constant above 1. */
static unsigned iterations_of(class loop *loop)
{
  tree repeats = single_exit(loop) ? number_of_latch_executions(loop) : NULL_TREE;
  return repeats && tree_fits_uhwi_p(repeats) && !integer_zerop(repeats) &&
                 tree_to_uhwi(repeats) < INT_MAX
             ? tree_to_uhwi(repeats) + 1
             : 0;
}

/* A call would spill the lanes of every copy, and an `asm` may define a label. */
static bool forbids_copies(ir_stmt stmt)
{
  const gasm *assembly = dyn_cast<gasm *>(unwrap(stmt));
  return assembly ? strchr(gimple_asm_string(assembly), ':') != nullptr : ir_calls_function(stmt);
}

static bool describe_lane_loop(class loop *loop, ir_loop *facts, vec<ir_stmt> *statements)
{
  if (loop->inner)
    return false;
  statements->safe_splice(statements_in(loop));
  if (std::any_of(statements->begin(), statements->end(), forbids_copies))
    return false;
  for (ir_stmt stmt : *statements)
    if (is_gimple_assign(unwrap(stmt)))
      walk_stmt_load_store_ops(unwrap(stmt), facts, note_lane_access, note_lane_access);
  return IR_EXISTS(facts->lane_access) && (facts->iterations = iterations_of(loop));
}

static bool describe_short_nest(class loop *loop, ir_loop *facts, vec<ir_stmt> *statements)
{
  facts->iterations = iterations_of(loop);
  if (!facts->iterations || facts->iterations > IR_MAX_SHORT_ITERATIONS)
    return false;
  statements->safe_splice(statements_in(loop));
  facts->copies = IR_NEW(unsigned, statements->length());
  unsigned *copies = facts->copies;
  for (ir_stmt stmt : *statements) {
    uint64_t product = facts->iterations;
    for (class loop *inner = gimple_bb(unwrap(stmt))->loop_father; inner != loop;
         inner = loop_outer(inner))
      product = inner->unroll == 1 ? 0 : MIN(product * iterations_of(inner), USHRT_MAX);
    if (!product || forbids_copies(stmt))
      return false;
    *copies++ = product;
  }
  return true;
}

static bool describe_straight_loop(class loop *loop, ir_loop *facts, vec<ir_stmt> *statements)
{
  /* The loop optimizations have left a constant count as both of these. */
  HOST_WIDE_INT repeats = get_max_loop_iterations_int(loop);
  bool has_one_block =
      loop->num_nodes == 1 || (loop->num_nodes == 2 && loop->latch && empty_block_p(loop->latch));
  HOST_WIDE_INT expected = get_estimated_loop_iterations_int(loop);
  if (!has_one_block || !repeats || !optimize_loop_for_speed_p(loop))
    return false;
  facts->is_counted = repeats > 0 && repeats < INT_MAX && repeats == expected;
  repeats = expected >= 0 ? expected : repeats >= 0 ? repeats : INT_MAX;
  add_statements(loop->header, statements);
  for (ir_stmt stmt : *statements)
    if (forbids_copies(stmt))
      return false;
  facts->iterations = MIN(repeats, INT_MAX - 1) + 1;
  return true;
}

static ir_loop *find_loops(bool (*describe)(class loop *, ir_loop *, vec<ir_stmt> *),
                           unsigned *count)
{
  auto_vec<ir_loop> found;
  bool is_forbidden = global_options_set.x_flag_unroll_loops && !flag_unroll_loops;
  for (class loop *loop : open_loops()) {
    ir_loop facts = {};
    auto_vec<ir_stmt> statements;
    if (is_forbidden || !describe(loop, &facts, &statements))
      continue;
    facts.handle = loop;
    facts.count = statements.length();
    facts.statements = in_arena(statements);
    found.safe_push(facts);
  }
  *count = found.length();
  return in_arena(found);
}

ir_loop *ir_find_lane_loops(unsigned *count) { return find_loops(describe_lane_loop, count); }
ir_loop *ir_find_short_nests(unsigned *count) { return find_loops(describe_short_nest, count); }
ir_loop *ir_find_straight_loops(unsigned *count)
{
  return find_loops(describe_straight_loop, count);
}

static class loop *unwrap(const ir_loop *loop) { return static_cast<class loop *>(loop->handle); }

void ir_request_unrolling(const ir_loop *loop, unsigned factor)
{
  unwrap(loop)->unroll = factor;
  cfun->has_unroll = true;
  note_edit();
}

void ir_forbid_vectorizing(const ir_loop *loop)
{
  /* `omp simd` asks for the opposite, and its calls need the vectorizer. */
  if (!unwrap(loop)->force_vectorize && !unwrap(loop)->simduid)
    unwrap(loop)->dont_vectorize = true;
}

unsigned lanes_counted_by(tree reference, class loop *loop)
{
  if (TREE_CODE(reference) != ARRAY_REF || !integer_zerop(array_ref_low_bound(reference)))
    return 0;
  poly_int64 offset;
  tree array = TREE_OPERAND(reference, 0), local = get_addr_base_and_unit_offset(array, &offset);
  HOST_WIDE_INT size = int_size_in_bytes(TREE_TYPE(array));
  if (!local || !DECL_P(local) || !auto_var_in_fn_p(local, current_function_decl) ||
      !vector_within(TREE_TYPE(local)) || size <= 0 || maybe_lt(offset, 0) ||
      maybe_gt(offset + size, int_size_in_bytes(TREE_TYPE(local))))
    return 0;
  tree index = TREE_OPERAND(reference, 1);
  gimple *counter = unwrap(ir_definition({index}));
  affine_iv steps;
  bool counts = counter && gimple_code(counter) == GIMPLE_PHI &&
                gimple_bb(counter) == loop->header && simple_iv(loop, loop, index, &steps, false) &&
                integer_zerop(steps.base) && integer_onep(steps.step);
  return counts ? MIN(size / int_size_in_bytes(TREE_TYPE(reference)), INT_MAX) : 0;
}

/* GCC wants to see that the lane is written in every iteration, so each iteration first copies it
   onto itself. Later passes remove that. */
static void rewrite_at_header(class loop *loop, gimple *store)
{
  tree lane = gimple_assign_lhs(store), before = gimple_phi_result(get_virtual_phi(loop->header));
  gassign *load =
      gimple_build_assign(make_ssa_name(TYPE_MAIN_VARIANT(TREE_TYPE(lane))), unshare_expr(lane));
  gassign *copy = gimple_build_assign(unshare_expr(lane), gimple_assign_lhs(load));
  tree after = make_ssa_name(gimple_vop(cfun), copy);
  replace_uses_by(before, after);
  gimple_set_vuse(load, before);
  gimple_set_vuse(copy, before);
  gimple_set_vdef(copy, after);
  ir_builder at = {
      {loop->header}, {gsi_stmt(gsi_after_labels(loop->header))}, gimple_location(store)};
  emit(at, load);
  emit(at, copy);
}

static bool copies_exactly(ir_type type)
{
  ir_kind kind = ir_shape_of(type).kind;
  return kind == IR_FLOAT ? ir_target_floats_exact() : kind != IR_TRUTH;
}

void ir_expose_conditional_stores(const ir_loop *facts)
{
  class loop *loop = unwrap(facts);
  calculate_dominance_info(CDI_DOMINATORS);
  for (unsigned i = 0; i < facts->count; i++) {
    gimple *stmt = unwrap(facts->statements[i]);
    if (ir_opcode({stmt}) == IR_STORE &&
        !dominated_by_p(CDI_DOMINATORS, loop->latch, gimple_bb(stmt)) &&
        copies_exactly(ir_type_of(ir_operand({stmt}, 0))) &&
        lanes_counted_by(gimple_assign_lhs(stmt), loop) >= facts->iterations &&
        !may_be_aliased(get_base_address(gimple_assign_lhs(stmt))))
      rewrite_at_header(loop, stmt);
  }
}

void ir_forget_loop_counts()
{
  if (scev_initialized_p()) {
    scev_reset();
    free_numbers_of_iterations_estimates(cfun);
  }
}
