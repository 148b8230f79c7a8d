/* Has GCC unroll three kinds of loops.

   A short loop over a local vector's lanes is unrolled whole, so that the vector can leave memory.
   GCC's vectorizer sees it first, and what is unrolled is whatever that leaves:

     for (i = 0; i < 16; i++)                r.v[0] = max(a.v[0], b.v[0])
       r.f[i] = max(a.f[i], b.f[i])    =>    r.v[1] = max(a.v[1], b.v[1])

   So is a loop of a few iterations of vector statements, or a nest of those.

   A loop of a few vector statements, which is long or has a variable count, does several iterations
   for each test of its counter.

   It declines when size matters, under -fno-unroll-loops, and where a pragma has spoken. */
#include "passes/unroll/unroll.h"

#include "passes/analysis/total.h"
#include "passes/analysis/values.h"
#include "passes/target/cost.h"
#include "plugin/ir/locals.h"
#include "plugin/ir/loops.h"
#include "plugin/ir/scalars.h"

enum {
  MAX_LANE_ITERATIONS = 64,
  MAX_UNROLLED_STATEMENTS = 1024,
  MAX_NEST_INSTRUCTIONS = 192,
  MAX_NEST_STATEMENTS = 384,
  MAX_TIGHT_INSTRUCTIONS = 12,
  MAX_UNCOUNTED_INSTRUCTIONS = 10,
  MAX_BRANCHING_ITERATIONS = 4,
  TIGHT_FACTOR = 4,
};

static ir_value computed_or_stored(ir_stmt stmt)
{
  return ir_opcode(stmt) == IR_STORE ? ir_operand(stmt, 0) : ir_result(stmt);
}

/* Each lane would then be loaded from a vector that was just stored. */
static bool copies_table(const struct ir_loop *loop)
{
  bool copies = false;
  for (unsigned i = 0; loop->looks_up && i < loop->count; i++) {
    ir_stmt stmt = loop->statements[i];
    struct ir_access access;
    copies |= ir_reads_access(stmt, &access) &&
              (access.kind == IR_ACCESS_COPY ||
               (ir_opcode(stmt) == IR_STORE && shape_of(ir_operand(stmt, 0)).is_vector));
  }
  return copies;
}

/* Copies of branches on scalars gain nothing, and each lane then goes in and out of a vector. */
static bool branches_on_scalars(const struct ir_loop *loop)
{
  unsigned branches = 0;
  for (unsigned i = 0; i < loop->count; i++) {
    ir_value operands[2], value = computed_or_stored(loop->statements[i]);
    if (IR_EXISTS(value) && shape_of(value).is_vector)
      return false;
    branches += !IR_EXISTS(value) && ir_reads_test(loop->statements[i], operands) != IR_OPAQUE;
  }
  return branches > 1 && loop->iterations > MAX_BRANCHING_ITERATIONS;
}

static void unroll_lanes(const struct ir_loop *loop)
{
  if (copies_table(loop)) {
    ir_missed(loop->lane_access,
              "loop over lanes not unrolled: it copies the vector that it indexes");
    return;
  }
  if (loop->iterations > MAX_LANE_ITERATIONS ||
      loop->iterations * loop->count > MAX_UNROLLED_STATEMENTS) {
    ir_missed(loop->lane_access, "loop over lanes not unrolled: it is too long");
    return;
  }
  /* The vectorizer would hide a look-up from the permute pass, and a total from the reduce pass. */
  if (loop->looks_up || is_total_of_lanes(loop->statements, loop->count))
    ir_forbid_vectorizing(loop);
  else
    ir_expose_conditional_stores(loop);
  if (branches_on_scalars(loop)) {
    ir_missed(loop->lane_access, "loop over lanes not unrolled: it branches");
    return;
  }
  ir_remark(loop->lane_access, "unrolling a loop over %u lanes", loop->iterations);
  ir_request_unrolling(loop, loop->iterations);
}

/* Unrolled, arrays of vectors can leave memory, and permutes of successive iterations can merge. */
static void unroll_short_nest(const struct ir_loop *loop)
{
  ir_stmt first = {NULL};
  uint64_t instructions = 0, statements = 0;
  for (unsigned i = loop->count; i-- > 0;) {
    ir_stmt stmt = loop->statements[i];
    ir_value value = computed_or_stored(stmt);
    statements += loop->copies[i];
    if (!IR_EXISTS(value) || !shape_of(value).is_vector || ir_opcode(stmt) == IR_BITCAST)
      continue;
    if (shape_of(value).kind == IR_UNKNOWN)
      return;
    first = stmt;
    unsigned size = max_unsigned(register_size(ir_type_of(value)), shape_of(value).lane_size);
    instructions += (uint64_t)loop->copies[i] * (shape_of(value).size / size);
  }
  if (IR_EXISTS(first) && instructions <= MAX_NEST_INSTRUCTIONS &&
      statements <= MAX_NEST_STATEMENTS) {
    ir_remark(first, "unrolling a vector loop of %u iterations", loop->iterations);
    ir_request_unrolling(loop, loop->iterations);
  }
}

void unroll_short_loops(const struct options *options)
{
  if (options->split == SPLIT_OFF || ir_optimizing_size())
    return;
  unsigned count;
  const struct ir_loop *loops = ir_find_lane_loops(&count);
  for (unsigned i = 0; i < count; i++)
    unroll_lanes(&loops[i]);
  loops = ir_has_vectors() ? ir_find_short_nests(&count) : NULL;
  for (unsigned i = 0; loops && i < count; i++)
    unroll_short_nest(&loops[i]);
}

/* The first vector statement of a loop that has only a few instructions, or none. */
static ir_stmt first_of_tight_loop(const struct ir_loop *loop)
{
  ir_stmt first = {NULL};
  unsigned vectors = 0, others = 0;
  bool stores = false;
  for (unsigned i = loop->count; i-- > 0;) {
    ir_stmt stmt = loop->statements[i];
    ir_value value = computed_or_stored(stmt);
    stores |= ir_opcode(stmt) == IR_STORE;
    if (ir_opcode(stmt) == IR_BITCAST)
      continue;
    if (IR_EXISTS(value) && shape_of(value).is_vector) {
      first = stmt;
      vectors++;
    } else {
      others++;
    }
  }
  /* A variable count takes copies of the body for its remainder, and tests. A loop that stores
     nothing waits for its own totals, and gains less. */
  unsigned most =
      loop->is_counted ? MAX_TIGHT_INSTRUCTIONS : MAX_UNCOUNTED_INSTRUCTIONS / (stores ? 1 : 2);
  return vectors <= most && others <= most ? first : (ir_stmt){NULL};
}

void unroll_tight_loops(const struct options *options)
{
  if (options->split == SPLIT_OFF || ir_optimizing_size() || !ir_has_vectors())
    return;
  unsigned count;
  const struct ir_loop *loops = ir_find_straight_loops(&count);
  for (const struct ir_loop *loop = loops; loop < loops + count; loop++) {
    ir_stmt first = first_of_tight_loop(loop);
    if (IR_EXISTS(first) && loop->iterations >= 8 * TIGHT_FACTOR) {
      ir_remark(first, "unrolling a tight vector loop %d times", TIGHT_FACTOR);
      ir_request_unrolling(loop, TIGHT_FACTOR);
    }
  }
}
