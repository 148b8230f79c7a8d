/* Replaces the ways in which portable code must spell an operation by the operation itself.

     (m & a) | (~m & b), where m is a < b    =>    MIN_EXPR <a, b>
     (a + b) | (a + b < a)                   =>    add_saturate (a, b)
     v[0] + v[1] + ... + v[7]                =>    a sum of halves, then of their halves

   The .rules files beside this one list the rules. They run on whole vectors, before those are
   split. Of the lines that match at a statement, the one that gains most is applied, counting what
   stays for other uses. */
#include "passes/rules/rules.h"

#include <string.h>

#include "passes/analysis/wanted.h"
#include "passes/operation/boolean.h"
#include "passes/operation/dead.h"
#include "passes/rules/match.h"
#include "passes/rules/rewrites.h"
#include "passes/target/cost.h"
#include "plugin/ir/loops.h"

/* A rule's result may match another. */
enum { MAX_REPEATS = 3 };

static const struct {
  const char *name;
  rewrite *rewrite;
} rules_in_c[] = {
    {"select-from-logic", select_from_logic},
    {"select-floats", select_of_floats},
    {"narrow-arithmetic", narrower_arithmetic},
    {"reduce-lanes", reduction_from_lanes},
    {"add-pairs", sum_of_neighbours},
    {"pack-saturate", saturating_pack},
    {"divide-by-constants", division_by_constants},
    {"mask-as-it-is", mask_compared_with_zero},
    {"limit-before-narrowing", limit_before_narrowing},
    {"test-bits-in-place", test_of_each_lanes_bit},
    {"join-scalars", join_of_scalars},
    {"compare-once", comparison_behind_mask},
    {"read-intrinsic", plain_form_of_builtin},
    {"extend-in-place", lanes_left_in_place},
    {"reverse-bits", reversal_of_bits},
    {"convert-small", conversion_of_small_integers},
    {"halves-as-floats", halves_as_floats},
};

/* The rules of one stage that are not disabled. */
struct selection {
  const struct options *options;
  const struct wanted *wanted; /* where a result of one wanted lane is left alone */
  unsigned count;
  struct selected {
    const struct rule *rule;
    rewrite *rewrite;
  } rules[MAX_RULES];
};

static rewrite *rewrite_of(const struct rule *rule)
{
  for (size_t i = 0; !rule->equations && i < sizeof rules_in_c / sizeof *rules_in_c; i++)
    if (strcmp(rules_in_c[i].name, rule->name) == 0)
      return rules_in_c[i].rewrite;
  return NULL;
}

static ir_value apply(ir_stmt stmt, const struct match *match)
{
  ir_builder at = ir_before(stmt);
  ir_value value =
      build_expression(at, &match->bindings, match->equation->right, match->type, match->lanes);
  if (shape_of(ir_result(stmt)).kind == IR_TRUTH)
    return shape_of(value).kind == IR_TRUTH
               ? value
               : truth_of_mask(
                     at, ir_build_bitcast(
                             at, vector_type(IR_SIGNED, match->type.size, match->lanes), value));
  return shape_of(value).kind == IR_TRUTH
             ? mask_of_truth(at, vector_type(IR_SIGNED, match->type.size, match->lanes), value)
             : value;
}

/* The permute pass may do such a statement on scalars, but cannot undo a sequence. */
static bool is_for_one_lane(const struct selection *selection, ir_stmt stmt)
{
  const struct lane_set *lanes =
      selection->wanted ? wanted_lanes(selection->wanted, ir_result(stmt)) : NULL;
  return lanes && lane_set_count(lanes) == 1;
}

static ir_value rewritten(const struct selection *selection, ir_stmt stmt)
{
  enum ir_op op = ir_is_removed(stmt) || !IR_EXISTS(ir_result(stmt)) ? IR_OPAQUE : ir_opcode(stmt);
  if (!ir_is_lanewise(op) && op != IR_PACK && op != IR_EXTRACT && op != IR_CONSTRUCT &&
      op != IR_TARGET_CALL)
    return NO_VALUE;
  struct match best;
  best.verdict = NO_MATCH;
  bool is_vector = shape_of(ir_result(stmt)).is_vector;
  const struct selected *end = selection->rules + selection->count;
  for (const struct selected *entry = selection->rules; entry < end; entry++) {
    ir_value value = entry->rewrite ? entry->rewrite(stmt, selection->options) : NO_VALUE;
    if (IR_EXISTS(value)) {
      ir_remark(stmt, "applied rule %s", entry->rule->name);
      return value;
    }
  }
  for (const struct selected *entry = selection->rules; is_vector && entry < end; entry++)
    match_rule(entry->rule, stmt, op, &best);
  if (best.verdict == GAINS && best.new_cost > COST_OPERATION && is_for_one_lane(selection, stmt))
    best.verdict = ONE_LANE;
  remark_on_match(stmt, &best);
  return best.verdict == GAINS ? apply(stmt, &best) : NO_VALUE;
}

static bool rewrite_statement(const struct selection *selection, ir_stmt stmt, unsigned repeats)
{
  ir_value value = rewritten(selection, stmt);
  if (!IR_EXISTS(value))
    return false;
  ir_stmt made = ir_definition(shape_of(value).is_vector ? without_bitcasts(value) : value);
  ir_forget_loop_counts();
  /* A total that is only tested may come out as another number. */
  if (!shape_of(value).is_vector)
    ir_forget_debug_value(ir_result(stmt));
  replace_and_prune(stmt, ir_build_bitcast(ir_before(stmt), ir_type_of(ir_result(stmt)), value));
  if (repeats && IR_EXISTS(made) && shape_of(value).is_vector)
    rewrite_statement(selection, made, repeats - 1);
  return true;
}

/* All but the first two stages choose instructions for whole registers, so a requested width rules
   them out. With `only`, no other rule runs. */
static void run_stages(enum stage first, enum stage last, rewrite *only,
                       const struct options *options)
{
  if (options->split != SPLIT_NATIVE && last > STAGE_SELECTS)
    last = STAGE_SELECTS;
  if (options->permute == PERMUTE_OFF || first > last || !ir_has_vectors())
    return;
  const struct rulebook *book = rulebook();
  unsigned count = 0;
  const ir_stmt *statements = NULL;
  for (enum stage stage = first; stage <= last; stage++) {
    struct selection selection;
    selection.options = options;
    selection.count = 0;
    for (const struct rule *rule = book->rules; rule < book->rules + book->count; rule++)
      if (rule->stage == stage && !is_disabled(options, (unsigned)(rule - book->rules)) &&
          (!only || rewrite_of(rule) == only))
        selection.rules[selection.count++] = (struct selected){rule, rewrite_of(rule)};
    if (!statements)
      statements = ir_statements(&count);
    selection.wanted =
        stage == STAGE_INSTRUCTIONS ? find_wanted_lanes(statements, count, WANT_RESULTS) : NULL;
    bool changed = false;
    for (unsigned i = 0; i < count; i++)
      changed |= rewrite_statement(&selection, statements[i], MAX_REPEATS);
    if (changed)
      statements = NULL;
  }
}

void apply_rules(const struct options *options)
{
  run_stages(STAGE_LOGIC, STAGE_INSTRUCTIONS, NULL, options);
}

void apply_late_rules(const struct options *options)
{
  run_stages(STAGE_AFTER_CLEANUP, STAGE_AFTER_CLEANUP, NULL, options);
}

static bool widens_bytes_and_reads_lanes(void)
{
  unsigned count;
  const ir_stmt *statements = ir_statements(&count);
  bool widens = false, reads = false;
  for (const ir_stmt *stmt = statements; stmt < statements + count; stmt++) {
    enum ir_op op = ir_opcode(*stmt);
    widens |= op == IR_CONVERT && is_integer_cast(ir_result(*stmt)) &&
              shape_of(ir_operand(*stmt, 0)).lane_size == 1;
    reads |= op == IR_EXTRACT && !shape_of(ir_result(*stmt)).is_vector;
  }
  return widens && reads;
}

void recognize_reductions(const struct options *options)
{
  /* A total of bytes' distances has an instruction, so those must be found first. */
  if (ir_has_vectors() && widens_bytes_and_reads_lanes())
    run_stages(STAGE_LOGIC, STAGE_ARITHMETIC, NULL, options);
  run_stages(STAGE_NARROWING, STAGE_NARROWING, reduction_from_lanes, options);
}
