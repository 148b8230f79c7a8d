/* Splits a loop at its mask: the iterations in which a prefix has all its lanes run without it.

     for (i = 0; i < n; i += 8)               for (i = 0; n - i >= 8; i += 8)
       masked_store (lane < n - i, ...)  =>     masked_store ({ -1, ... }, ...)
                                              for (; i < n; i += 8)
                                                masked_store (lane < n - i, ...)

   The second loop is the original, so it does whatever the first one leaves. It declines when size
   matters, for long loops, and where the prefix does not shrink evenly. */
#include "passes/masked/masked.h"

#include "passes/analysis/predicate.h"
#include "passes/masked/counters.h"
#include "passes/masked/joined.h"
#include "passes/operation/shorthand.h"
#include "plugin/ir/expansion.h"
#include "plugin/ir/masked.h"

enum { MAX_STATEMENTS = 400, MAX_PREFIXES = 8, MAX_EXIT_TESTS = 4, MAX_DEPTH = 7 };
enum { MAX_TIGHT_STATEMENTS = 24, MAX_TIGHT_BYTES = 6 * 32 };

/* A comparison that is `holds` in each lane while `lanes` are all below `limit`, or up to it. */
struct bounded {
  ir_value truth, lanes, limit;
  bool holds, inclusive;
};

struct main_loop {
  ir_any_loop loop;
  ir_stmt line; /* none if the loop was not split */
  bool is_tight;
};

struct split {
  struct conditions conditions;
  struct bounded prefixes[MAX_PREFIXES];
  unsigned prefix_count;
  bool has_uneven_prefix;
};

/* How far a constant's greatest lane is above `base`; -1 if a lane is below it or far above. */
static int64_t reach_above(ir_value constant, int64_t base)
{
  enum { MAX_REACH = 1 << 20 };
  int64_t reach = ir_is_constant(constant) && base >= 0 ? 0 : -1;
  for (unsigned lane = 0; reach >= 0 && lane < shape_of(constant).lanes; lane++) {
    int64_t number = ir_constant_lane(constant, lane);
    if (number < base || number - base > MAX_REACH)
      return -1;
    reach = number - base > reach ? number - base : reach;
  }
  return reach;
}

/* The lanes are a constant, that plus a counter, or a vector that counts. */
static bool require_prefix(struct conditions *conditions, const struct bounded *prefix)
{
  ir_value lanes = prefix->lanes, start = zero(ir_type_of(prefix->limit)), first, next;
  bool is_carried = ir_reads_carried(conditions->loop, lanes, &first, &next);
  if (is_carried) {
    lanes = first;
  } else if (defining_op(lanes) == IR_ADD) {
    start = splat_scalar(defining_operand(lanes, 0));
    lanes = defining_operand(lanes, 1);
  }
  if (!IR_EXISTS(start) || !ir_is_constant(lanes) ||
      !ir_types_match(ir_type_of(start), ir_type_of(prefix->limit)))
    return false;
  int64_t reach = reach_above(lanes, is_carried ? ir_constant_lane(lanes, 0) : 0);
  uint64_t margin = (uint64_t)reach + !prefix->inclusive;
  return reach >= 0 &&
         (is_carried ? require_lane_gap(conditions, prefix->lanes, prefix->limit, margin)
                     : require_gap(conditions, start, prefix->limit, margin));
}

static void note_comparison(struct split *split, ir_value truth, bool holds)
{
  for (unsigned i = 0; i < split->prefix_count; i++)
    if (IR_SAME(split->prefixes[i].truth, truth))
      return;
  enum ir_op op = defining_op(truth);
  unsigned lesser = (op == IR_LT || op == IR_LE) == holds ? 0 : 1;
  struct bounded prefix = {.truth = truth,
                           .lanes = defining_operand(truth, lesser),
                           .limit = splat_scalar(defining_operand(truth, 1 - lesser)),
                           .holds = holds,
                           .inclusive = (op == IR_LE || op == IR_GE) == holds};
  if (!is_integer(shape_of(prefix.lanes)) || !IR_EXISTS(prefix.limit))
    return;
  if (split->prefix_count < MAX_PREFIXES && require_prefix(&split->conditions, &prefix))
    split->prefixes[split->prefix_count++] = prefix;
  else
    split->has_uneven_prefix |= ir_is_directly_in(ir_definition(truth), split->conditions.loop) &&
                                predicate_of(truth).shape == PREDICATE_PREFIX;
}

/* Looks for the comparisons that help `mask` to be all on, or all off. */
static void find_prefixes(struct split *split, ir_value mask, bool on, unsigned depth)
{
  if (depth-- == 0 || !shape_of(mask).is_vector || ir_precedes_loop(mask, split->conditions.loop))
    return;
  enum ir_op op = defining_op(mask);
  if (ir_is_order(op)) {
    note_comparison(split, mask, on);
  } else if (op == IR_SELECT) {
    bool negates = is_splat_of(defining_operand(mask, 1), 0);
    if (negates || is_splat_of(defining_operand(mask, 2), 0))
      find_prefixes(split, defining_operand(mask, 0), on != negates, depth);
    find_prefixes(split, defining_operand(mask, 1), on, depth);
    find_prefixes(split, defining_operand(mask, 2), on, depth);
  } else if (op == IR_AND || op == IR_OR || op == IR_PHI) {
    for (unsigned i = min_unsigned(ir_operand_count(ir_definition(mask)), 2); i-- > 0;)
      find_prefixes(split, defining_operand(mask, i), on, depth);
  } else if (op == IR_BITCAST || op == IR_CONVERT || op == IR_NOT ||
             ((op == IR_NE || op == IR_EQ) && is_splat_of(defining_operand(mask, 1), 0))) {
    find_prefixes(split, defining_operand(mask, 0), on != (op == IR_NOT || op == IR_EQ), depth);
  }
}

/* A body of a few plain accesses would spend much of its time on counting. GCC unrolls a loop with
   a constant count by itself. */
static bool is_tight(const struct split *split, const struct conditions *built,
                     const ir_stmt *statements, unsigned count)
{
  bool count_is_constant = true;
  for (unsigned i = 0; i < built->count; i++)
    count_is_constant &= ir_is_constant(built->gaps[i].low) && ir_is_constant(built->gaps[i].high);
  unsigned bytes = 0;
  for (unsigned i = 0; i < count; i++) {
    struct ir_masked_call call;
    ir_value value = ir_result(statements[i]);
    enum ir_op op = ir_opcode(statements[i]);
    if (ir_reads_masked_builtin(statements[i], &call)) {
      if (call.op > IR_MASKED_STORE ||
          !IR_SAME(predicate_of(call.mask).truth, split->prefixes[0].truth))
        return false;
      bytes += shape_of(call.value).size;
    } else if (IR_EXISTS(value) && shape_of(value).is_vector && op != IR_BITCAST &&
               op != IR_CONSTRUCT) {
      bytes += shape_of(value).size;
    }
  }
  return !count_is_constant && count <= MAX_TIGHT_STATEMENTS && bytes <= MAX_TIGHT_BYTES;
}

static struct main_loop build_split(struct split *split, ir_stmt call, const ir_stmt *statements,
                                    unsigned count)
{
  ir_any_loop loop = split->conditions.loop;
  ir_builder at = ir_before_loop(loop, call);
  struct conditions built = {.loop = loop, .at = &at};
  for (unsigned i = 0; i < split->prefix_count; i++)
    require_prefix(&built, &split->prefixes[i]);
  ir_stmt tests[MAX_EXIT_TESTS];
  unsigned test_count = 0;
  for (unsigned i = 0; i < count && test_count < MAX_EXIT_TESTS; i++)
    if (require_staying(&split->conditions, statements[i]) &&
        require_staying(&built, statements[i]))
      tests[test_count++] = statements[i];
  ir_value enters, repeats;
  build_iteration_count(&built, &enters, &repeats);
  ir_split_loop(loop, enters, repeats, tests, test_count);
  struct main_loop main_loop = {loop, call, is_tight(split, &built, statements, count)};
  for (unsigned i = 0; i < split->prefix_count; i++)
    ir_assume(split->prefixes[i].truth, split->prefixes[i].holds);
  return main_loop;
}

static struct main_loop split_loop(ir_any_loop loop, bool is_last_try)
{
  unsigned count;
  const ir_stmt *statements = ir_loop_statements(loop, &count);
  struct split split = {.conditions.loop = loop};
  ir_stmt first = {0};
  for (unsigned i = 0; i < count; i++) {
    struct ir_masked_call call;
    if (!ir_reads_masked_builtin(statements[i], &call))
      continue;
    find_prefixes(&split, call.mask, true, MAX_DEPTH);
    if (!IR_EXISTS(first) && (split.prefix_count || split.has_uneven_prefix))
      first = statements[i];
  }
  const char *obstacle = !split.prefix_count       ? "the prefix does not shrink evenly"
                         : ir_optimizing_size()    ? "size matters"
                         : count > MAX_STATEMENTS  ? "it is too long"
                         : !ir_can_copy_loop(loop) ? "it cannot be copied"
                                                   : NULL;
  if (!obstacle) {
    ir_remark(first, "loop split at its mask");
    return build_split(&split, first, statements, count);
  }
  if (IR_EXISTS(first) && is_last_try)
    ir_missed(first, "loop not split at its mask: %s", obstacle);
  return (struct main_loop){0};
}

static void split_loops(const struct options *options, bool is_last_try)
{
  if (options->masked != MASKED_AUTO || ir_sanitizing())
    return;
  unsigned call_count, in_loops = 0, count;
  ir_stmt *calls = ir_masked_candidates(&call_count);
  struct ir_masked_call call;
  for (unsigned i = 0; i < call_count; i++)
    if (ir_is_in_loop(calls[i]) && ir_reads_masked_builtin(calls[i], &call))
      calls[in_loops++] = calls[i];
  if (in_loops == 0)
    return;
  const ir_any_loop *loops = ir_open_loops(calls, in_loops, &count);
  struct main_loop *mains = IR_NEW(struct main_loop, count);
  for (unsigned i = 0; i < count; i++)
    if (!is_last_try || !ir_is_remainder_loop(loops[i]))
      mains[i] = split_loop(loops[i], is_last_try);
  /* Last, since GCC cannot copy an outer loop before it has found the new ones within. */
  for (const struct main_loop *loop = mains; loop < mains + count; loop++) {
    bool is_joined = IR_EXISTS(loop->line) && options->split == SPLIT_NATIVE &&
                     join_iterations(loop->loop, loop->line);
    if (is_joined || loop->is_tight)
      ir_unroll_innermost(loop->loop, is_joined ? 1 : 2);
  }
  ir_close_loops();
}

void split_masked_loops(const struct options *options) { split_loops(options, false); }
void split_masked_loops_again(const struct options *options) { split_loops(options, true); }
