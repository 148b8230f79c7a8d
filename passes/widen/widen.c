/* Turns the body of a kernel's row, or of an `omp simd` loop, into vector statements.

     do {                             if (out is in, or apart from it)
       a_1 = in[i];                     for (; n - i >= 8; i += 8) {
       if (a_1 > 0.0)                     a_4 = MEM <vector(8) float> [in + i];
         b_2 = a_1 * k;         =>        m_5 = a_4 > 0.0;
       c_3 = PHI <a_1, b_2>               b_6 = (a_4 | ~m_5) * k;
       out[i] = c_3;                      MEM <vector(8) float> [out + i] = m_5 ? b_6 : a_4;
     } while (++i < n);                 }
                                      the same with fewer lanes, then the scalar loop for the rest

   The vectors have any width; later passes fit them to the target. It declines values that are
   carried between iterations, effects whose order it could not keep, and loops that GCC's
   vectorizer or scalar code does as well. */
#include "passes/widen/widen.h"

#include "passes/target/cost.h"
#include "passes/widen/stage.h"
#include "plugin/ir/body.h"

bool decline(const struct body *body, ir_stmt stmt, const char *reason)
{
  ir_missed(ir_place_in(body->region, stmt), "loop not widened: %s", reason);
  return false;
}

static bool analyze(struct body *body)
{
  if (body->region->obstacle)
    return decline(body, body->region->place, body->region->obstacle);
  body->register_size = register_size(vector_type(IR_SIGNED, 4, MAX_LANES));
  if (body->register_size < BLOCK)
    return decline(body, body->region->place, "the target has no vector registers");
  if (!order_blocks(body) || !read_nodes(body) || !match_locals(body))
    return false;
  simplify_nodes(body);
  find_variation(body);
  return plan_accesses(body) && plan_order(body) && choose_lanes(body);
}

static void remark_on_node(const struct body *body, const struct node *node)
{
  const struct access *access = node->access;
  ir_stmt place = ir_place_in(body->region, node->stmt);
  if (runs_by_lanes(node))
    ir_missed(place, "this call is made once for each lane that reaches it");
  else if (!access)
    return;
  else if (access->is_table && table_register_size(body, node, body->lanes))
    ir_remark(place, "this look-up is a permute of its table");
  else if (access->form == FORM_GUARDED || access->period)
    ir_remark(place, "this load is a vector load where its lanes are consecutive");
  else if (access->form == FORM_GATHER || access->form == FORM_STRIDED)
    ir_missed(place, "this access is a %s", node->role == NODE_LOAD ? "gather" : "scatter");
}

static void remark_on(const struct body *body)
{
  ir_remark(body->region->place, "loop vectorized by widening to %u lanes", body->lanes);
  FOR_EACH_BLOCK(block, body)
  {
    FOR_EACH_NODE(node, block)
    {
      if (node->is_live && node->variation != UNIFORM)
        remark_on_node(body, node);
    }
  }
}

static ir_value has_room(const struct stage *stage, ir_value done)
{
  return with_number(stage->at, IR_GE, binary(stage->at, IR_SUB, stage->body->count, done),
                     stage->lanes);
}

static void skip_loop_if_done(const struct stage *stage, ir_value done)
{
  const struct body *body = stage->body;
  const struct ir_region *region = body->region;
  ir_value *results = IR_NEW(ir_value, region->result_count);
  for (unsigned i = 0; i < region->result_count; i++)
    results[i] = body->results[i] ? original_lane(stage, body->results[i], stage->lanes - 1,
                                                  ir_type_of(region->results[i]))
                                  : region->results[i];
  ir_skip_loop_if(region, stage->at, binary(stage->at, IR_EQ, done, body->count), results);
}

/* Returns how many iterations have been done after it. */
static ir_value build_stage(struct stage *stage, unsigned lanes, ir_value done, unsigned rounds)
{
  stage->lanes = lanes;
  stage->at = stage->detour->at;
  struct ir_branch fits = ir_begin_branch(stage->at, has_room(stage, done), 80);
  stage->before = ir_hold_place(fits.if_true);
  struct ir_do_loop loop = ir_begin_do_loop(fits.if_true, rounds);
  stage->done = ir_build_carried(loop, done);
  stage->at = loop.body;
  build_body(stage);
  ir_value next = with_number(stage->at, IR_ADD, stage->done, lanes);
  ir_carry(loop, stage->done, next);
  ir_value last = with_number(stage->before, IR_SUB, stage->body->count, lanes);
  ir_end_do_loop(loop, binary(stage->at, IR_LE, next, last));
  stage->at = fits.if_true;
  skip_loop_if_done(stage, next);
  ir_remove(stage->before.before);
  done = ir_build_merge(fits, next, done);
  ir_end_branch(fits);
  return done;
}

static void widen(struct body *body)
{
  struct ir_detour detour = ir_begin_detour(body->region, body->address_type);
  struct stage stage = {.body = body, .detour = &detour, .at = detour.at};
  body->count = as_scalar(detour.at, body->address_type, body->count);
  ir_value done = zero(body->address_type);
  unsigned fewest = body->lanes >= 32 ? 2 * MIN_LANES : MIN_LANES;
  ir_resume_loop_if(&detour, detour.at, with_number(detour.at, IR_LT, body->count, fewest), done);
  ir_value passes = test_row(&stage);
  if (IR_EXISTS(passes))
    ir_resume_loop_if(&detour, detour.at, inverted(detour.at, passes), done);
  done = build_stage(&stage, body->lanes, done, 16);
  if (fewest < body->lanes)
    done = build_stage(&stage, fewest, done, 2);
  FOR_EACH_NODE(node, body->blocks)
  {
    if (node->role == NODE_COUNTER)
      ir_restart_counter(body->region, node->stmt,
                         as_scalar(detour.resume, ir_type_of(ir_result(node->stmt)),
                                   counter_after(detour.resume, node, detour.done)));
  }
  ir_end_detour(body->region, &detour, done, body->lanes);
}

static bool is_within(const struct ir_region *region, const struct body *bodies, unsigned count)
{
  for (unsigned i = 0; i < count; i++)
    if (ir_region_contains(bodies[i].region, region->place))
      return true;
  return false;
}

void widen_loops(const struct options *options)
{
  if (options->widen == WIDEN_OFF || options->split != SPLIT_NATIVE)
    return;
  unsigned count, chosen = 0;
  const struct ir_region *regions = ir_find_regions(&count);
  struct body *bodies = IR_NEW(struct body, count);
  for (unsigned i = 0; i < count; i++) {
    bodies[chosen] = (struct body){.region = &regions[i],
                                   .address_type = unsigned_type(ir_size_of(ir_size_type()))};
    if (!is_within(&regions[i], bodies, chosen) && analyze(&bodies[chosen]))
      remark_on(&bodies[chosen++]);
  }
  for (unsigned i = 0; i < chosen; i++)
    bodies[i].count = ir_build_iteration_count(bodies[i].region);
  for (unsigned i = 0; i < chosen; i++)
    widen(&bodies[i]);
  if (chosen)
    ir_repair_loops();
}
