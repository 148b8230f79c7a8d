/* Lowers masked memory accesses to the fastest code that never touches an inactive lane's memory.

     __builtin_masked_store.7 (m_1, p_2, v_3);
   becomes, in one of the forms that choice.c picks from,
     _4 = <the bits of m_1>;
     _5 = _4 & 1;
     _6 = _5 != 0 ? p_2 : &lanes.8;
     MEM[_6] = BIT_FIELD_REF <v_3, 32, 0>;
     ... and so for each lane.

   Our builtins are always lowered. Intrinsics and the vectorizer's calls are lowered when an
   option or a sanitizer asks for it; of those, it declines vectors of variable length. */
#include "passes/masked/masked.h"

#include "passes/masked/forms.h"
#include "passes/masked/forward.h"
#include "passes/masked/groups.h"
#include "passes/target/target.h"
#include "plugin/ir/control.h"
#include "plugin/ir/expansion.h"
#include "plugin/ir/link.h"

/* GCC's search for partial redundancies among instructions takes time with the square of a
   function's branches, and our forms leave it nothing to find. */
enum { MANY_CALLS = 32 };

enum scope { CONSTANT_BUILTINS, ALL_BUILTINS, EVERYTHING };

static const char *const operation_names[IR_MASKED_OP_COUNT] = {
    [IR_MASKED_LOAD] = "load",         [IR_MASKED_STORE] = "store",
    [IR_MASKED_EXPAND] = "expand",     [IR_MASKED_COMPRESS] = "compress",
    [IR_MASKED_GATHER] = "gather",     [IR_MASKED_SCATTER] = "scatter",
    [IR_HISTOGRAM_ADD] = "histogram",  [IR_HISTOGRAM_UADD_SAT] = "histogram",
    [IR_HISTOGRAM_UMIN] = "histogram", [IR_HISTOGRAM_UMAX] = "histogram",
};

static ir_value build_access(ir_builder at, ir_stmt call, const struct access *access)
{
  const char *form = NULL;
  ir_value result = build_best_form(at, access, &form);
  ir_remark(call, "masked %s of %u lanes lowered to %s", operation_names[access->op], access->lanes,
            form);
  /* An instruction clears the lanes that it has no index for. */
  if (IR_EXISTS(result) && IR_EXISTS(ir_result(call)))
    result = pad(at, ir_type_of(ir_result(call)), result);
  return result;
}

static void lower_access(ir_stmt call, const struct access *access)
{
  ir_replace_call(call, build_access(ir_before(call), call, access));
}

static ir_value build_builtin(ir_builder at, ir_stmt stmt, struct lowering *lowering,
                              const struct ir_masked_call *call, enum scope scope)
{
  struct mask mask = mask_of_vector(call->mask);
  if (call->op == IR_MASK_BITS)
    return convert(at, unsigned_type(8), mask_as_bits(at, lowering, &mask));
  struct access access = describe_access(at, lowering, call, mask);
  access.is_builtin = true;
  /* This early, GCC would go on to warn of lanes beyond a short array, which are never active. */
  if (scope == ALL_BUILTINS && !predicate_is_constant(&mask.known))
    access.pointer = ir_build_hidden_copy(at, access.pointer);
  return build_access(at, stmt, &access);
}

/* Inlining and cloning may yet give the call another target, or a mask that is known. */
static ir_value build_or_defer(ir_stmt stmt, struct lowering *lowering,
                               const struct ir_masked_call *call)
{
  ir_builder at = ir_before(stmt);
  ir_value callee;
  struct ir_branch plugin = ir_begin_branch(at, ir_build_plugin_test(at, &callee), 50);
  ir_value result = ir_build_deferred_call(plugin.if_true, stmt, callee);
  ir_value built = build_builtin(plugin.if_false, stmt, lowering, call, ALL_BUILTINS);
  if (IR_EXISTS(result))
    result = ir_build_merge(plugin, result,
                            ir_build_bitcast(plugin.if_false, ir_type_of(result), built));
  ir_end_branch(plugin);
  return result;
}

/* A load whose only reader extends its lanes, as one instruction. */
static bool lower_extending_load(ir_stmt stmt, struct lowering *lowering,
                                 const struct ir_masked_call *call)
{
  ir_value loaded = ir_result(stmt);
  if (call->op != IR_MASKED_LOAD || !lowering->target->build_extending_load || !IR_EXISTS(loaded) ||
      !is_splat_of(call->value, 0) || ir_use_count(loaded, 2) != 1)
    return false;
  unsigned count;
  ir_stmt user = ir_users(loaded, &count)[0];
  ir_value wide = ir_result(user);
  struct access access = outline_access(lowering, call, mask_of_vector(call->mask));
  access.is_builtin = true;
  if (!IR_EXISTS(wide) || !is_integer_cast(wide) || shape_of(wide).lane_size <= access.lane_size ||
      !best_form_is_native(&access))
    return false;
  ir_value built = lowering->target->build_extending_load(
      ir_before(stmt), &access, ir_type_of(wide), shape_of(loaded).kind == IR_SIGNED);
  if (!IR_EXISTS(built))
    return false;
  ir_remark(stmt, "masked load of %u lanes lowered to one extending instruction", access.lanes);
  ir_replace(user, built);
  ir_remove(stmt);
  return true;
}

static void lower_builtin(ir_stmt stmt, struct lowering *lowering,
                          const struct ir_masked_call *call, enum scope scope)
{
  struct predicate mask = predicate_of(call->mask);
  if ((scope == CONSTANT_BUILTINS && !predicate_is_constant(&mask)) ||
      (scope == ALL_BUILTINS && ir_is_deferred_call(stmt)))
    return;
  if (scope == EVERYTHING && ir_optimizing() && lower_extending_load(stmt, lowering, call))
    return;
  if (call->op == IR_MASK_BITS && scope == EVERYTHING && IR_EXISTS(ir_result(stmt)))
    count_bits_inline(ir_result(stmt), shape_of(call->mask).lanes);
  bool defers = scope == ALL_BUILTINS && ir_can_defer_calls();
  ir_replace_call(stmt, defers ? build_or_defer(stmt, lowering, call)
                               : build_builtin(ir_before(stmt), stmt, lowering, call, scope));
}

/* Only the version for a partial mask is worth a remark. */
static void lower_tested_call(struct lowering *lowering, const struct tested_call *tested)
{
  struct ir_masked_call call;
  ir_reads_masked_builtin(tested->stmt, &call);
  ir_builder at = ir_before(tested->stmt);
  struct access access =
      describe_access(at, lowering, &call, mask_after_tests(at, tested, call.mask));
  access.is_builtin = true;
  const char *form;
  if (tested->is_full || tested->is_empty)
    ir_replace_call(tested->stmt, build_best_form(at, &access, &form));
  else
    lower_access(tested->stmt, &access);
}

static void lower_vectorizer_call(ir_stmt stmt, struct lowering *lowering,
                                  const struct ir_masked_call *call)
{
  ir_builder at = ir_before(stmt);
  struct ir_shape data = shape_of(call->value);
  if (data.kind == IR_UNKNOWN ||
      (IR_EXISTS(call->mask) && shape_of(call->mask).lanes != data.lanes) ||
      (IR_EXISTS(call->index) && shape_of(call->index).lanes != data.lanes)) {
    ir_missed(stmt, "masked %s kept: its length is variable", operation_names[call->op]);
    return;
  }
  struct mask mask = mask_all_on(data.lanes);
  if (IR_EXISTS(call->mask))
    mask = mask_of_vector(spread(at, ir_truth_lanes_type(ir_type_of(call->mask)), call->mask));
  struct access access = describe_access(at, lowering, call, mask);
  lower_access(stmt, &access);
}

static bool asks_for_lanes(const struct options *options, enum ir_masked_op op)
{
  return options->intrinsics == INTRINSICS_LOWER ||
         (options->gather == GATHER_SCALAR && ir_masked_indexes(op));
}

static void lower_foreign_call(ir_stmt stmt, struct lowering *lowering)
{
  const struct options *options = lowering->options;
  const struct masked_target *target = lowering->target;
  enum ir_masked_op op;
  struct ir_masked_call call;
  if (target->reads_intrinsic && target->reads_intrinsic(stmt, &op)) {
    if (asks_for_lanes(options, op) ||
        (lowering->sanitizing && options->intrinsics == INTRINSICS_AUTO)) {
      struct access access = target->describe_intrinsic(stmt, lowering);
      lower_access(stmt, &access);
    }
  } else if (ir_reads_vectorizer_call(stmt, &call) && asks_for_lanes(options, call.op)) {
    lower_vectorizer_call(stmt, lowering, &call);
  }
}

static unsigned widest_register(const struct options *options, const struct masked_target *target)
{
  unsigned limit = options->split == SPLIT_SCALAR  ? 0
                   : options->split == SPLIT_WIDTH ? min_unsigned(options->split_bits / 8, 256)
                                                   : 256;
  for (unsigned size = limit; size >= 16; size /= 2) {
    ir_type type = vector_type(IR_UNSIGNED, 4, size / 4);
    if (ir_target_holds(type) &&
        (target->uses_any_register || ir_target_supports(IR_ADD, type, type)))
      return size;
  }
  return 0;
}

static bool calls_builtin(const ir_stmt *calls, unsigned count)
{
  struct ir_masked_call call;
  for (unsigned i = 0; i < count; i++)
    if (ir_reads_masked_builtin(calls[i], &call))
      return true;
  return false;
}

static void lower_calls(const struct options *options, enum scope scope)
{
  unsigned count = 0;
  ir_stmt *calls = ir_masked_candidates(&count);
  if (count == 0)
    return;
  bool combines = scope != ALL_BUILTINS && options->masked == MASKED_AUTO && ir_optimizing() &&
                  !ir_sanitizing() && calls_builtin(calls, count);
  if (combines) {
    forward_masked_values();
    calls = ir_masked_candidates(&count);
  }
  static const struct masked_target portable = {0};
  const struct masked_target *own = current_target()->masked;
  struct lowering lowering = {.options = options,
                              .target = own ? own : &portable,
                              .has_conditional_move = ir_target_moves_conditionally(),
                              .sanitizing = ir_sanitizing()};
  lowering.register_size = widest_register(options, lowering.target);
  if (count >= MANY_CALLS && scope == EVERYTHING)
    ir_skip_instruction_pre();
  if (combines && scope == EVERYTHING) {
    for (const struct tested_call *tested = test_shared_masks(&lowering, calls, count); tested;
         tested = tested->next)
      lower_tested_call(&lowering, tested);
    calls = ir_masked_candidates(&count);
  }
  /* Loads come first, so that what they feed can read its lanes straight from memory. */
  for (unsigned i = 0; i < count && scope == CONSTANT_BUILTINS; i++) {
    struct ir_masked_call call;
    if (ir_reads_masked_builtin(calls[i], &call) && call.op == IR_MASKED_LOAD)
      lower_builtin(calls[i], &lowering, &call, scope);
  }
  /* Backwards, so that splitting a block moves only the statements up to the next call. */
  while (count-- > 0) {
    struct ir_masked_call call;
    if (ir_is_removed(calls[count]))
      continue;
    if (ir_reads_masked_builtin(calls[count], &call))
      lower_builtin(calls[count], &lowering, &call, scope);
    else if (scope == EVERYTHING)
      lower_foreign_call(calls[count], &lowering);
  }
}

void lower_masked_for_link(const struct options *options)
{
  static const struct options for_any_target = {.split = SPLIT_SCALAR, .masked = MASKED_BRANCH};
  if (ir_streams_for_link())
    lower_calls(ir_streams_for_accelerator() ? &for_any_target : options, ALL_BUILTINS);
}

void resume_masked_calls(const struct options *options)
{
  (void)options;
  ir_resume_deferred_calls();
}

void lower_constant_masks(const struct options *options)
{
  if (!ir_sanitizing())
    lower_calls(options, CONSTANT_BUILTINS);
}

void lower_masked_for_sanitizers(const struct options *options)
{
  if (ir_sanitizing())
    lower_calls(options, EVERYTHING);
}

void lower_masked(const struct options *options) { lower_calls(options, EVERYTHING); }

void lower_masked_unoptimized(const struct options *options)
{
  if (!ir_optimizing())
    lower_calls(options, EVERYTHING);
}
