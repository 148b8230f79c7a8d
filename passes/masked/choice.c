/* Chooses the form of each access. doc/masked.md has this as a table. */
#include "passes/masked/forms.h"

#include "plugin/ir/control.h"

enum {
  MIN_TESTED_LANES = 4,
  MAX_CHAINED_LANES = 4, /* each of which waits for the address of the one before */
  MAX_UNROLLED_LANES = 32,
  MAX_SANITIZED_BRANCHES = 16,
  MAX_PERMUTED_GROUPS = 8,
  MAX_PREFIX_SIZE = 256,
};

struct form {
  const char *name;
  build_form *build;
  bool needs_bits; /* and so is built in parts of one word's lanes */
};

static build_form build_nothing, build_uniform;

static const struct form NOTHING = {"nothing", build_nothing, false};
static const struct form WHOLE = {"one vector access", build_constant_runs, false};
static const struct form RUNS = {"straight-line runs", build_constant_runs, false};
static const struct form LANES = {"straight-line lanes", build_constant_lanes, false};
static const struct form UNIFORM = {"one branch", build_uniform, false};
static const struct form NATIVE = {"native instructions", build_native, false};
static const struct form PREFIX = {"branch-free chunks of a prefix", build_prefix, false};
static const struct form PERMUTED = {"permutes", build_permuted, true};
static const struct form RANKED = {"branch-free lanes", build_ranked_lanes, true};
static const struct form BRANCHLESS = {"branch-free lanes", build_branchless, true};
static const struct form BRANCHES = {"a branch for each lane", build_branches, true};
static const struct form LOOP = {"a loop over the active lanes", build_loop, true};

static bool wants_small_code(void) { return ir_optimizing_size() || !ir_optimizing(); }

static bool may_be_native(const struct access *access)
{
  const struct options *options = access->lowering->options;
  return options->masked == MASKED_AUTO && !access->lowering->sanitizing && !ir_faults_throw() &&
         !(ir_masked_indexes(access->op) && options->gather == GATHER_SCALAR) &&
         native_lanes(access);
}

static bool is_native_on_request(const struct access *access)
{
  return ir_masked_indexes(access->op) && access->lowering->options->gather == GATHER_NATIVE &&
         may_be_native(access);
}

static bool has_prefix_form(const struct access *access)
{
  return access->mask.known.shape == PREDICATE_PREFIX && !ir_masked_indexes(access->op) &&
         access_size(access) <= MAX_PREFIX_SIZE;
}

bool native_is_fast(const struct access *access)
{
  const struct masked_target *target = access->lowering->target;
  if (wants_small_code())
    return access->lanes <= 4 * native_lanes(access);
  return !target->is_slow || !target->is_slow(access, native_lanes(access));
}

/* Plain accesses need no mask, and later loads and stores can be forwarded through them. */
static bool has_too_many_chunks(const struct access *access)
{
  if (!may_be_native(access) || !native_is_fast(access))
    return false;
  unsigned lanes = native_lanes(access);
  unsigned chunks = count_chunks(access), parts = access->lanes / lanes;
  switch (ir_truth_layout_of(ir_truth_type(ir_vector_type(access->lane, lanes)))) {
  case IR_TRUTH_IN_BITS: return chunks > 2 * parts;
  case IR_TRUTH_IN_LANES: return chunks > 3 * parts && access->op == IR_MASKED_LOAD;
  default: return false;
  }
}

static const struct form *constant_form(const struct access *access)
{
  enum predicate_shape shape = access->mask.known.shape;
  if (shape == PREDICATE_ALL_OFF)
    return &NOTHING;
  if (is_native_on_request(access))
    return &NATIVE;
  if (ir_masked_indexes(access->op) || access->lowering->sanitizing)
    return &LANES;
  return shape == PREDICATE_ALL_ON ? &WHOLE : has_too_many_chunks(access) ? &NATIVE : &RUNS;
}

static const struct form *branch_free_form(const struct access *access)
{
  if (has_prefix_form(access))
    return &PREFIX;
  return ir_masked_packs(access->op) && access->lanes > MAX_CHAINED_LANES ? &RANKED : &BRANCHLESS;
}

static const struct form *fastest_form(const struct access *access)
{
  if (is_native_on_request(access) || (may_be_native(access) && native_is_fast(access)))
    return &NATIVE;
  if (wants_small_code() || !access->lowering->has_conditional_move)
    return access->lanes > 4 ? &LOOP : &BRANCHES;
  if (has_prefix_form(access))
    return &PREFIX;
  if (ir_masked_packs(access->op) && can_permute_packed(access) &&
      access->lanes <= 8 * MAX_PERMUTED_GROUPS)
    return &PERMUTED;
  if (access->lanes > MAX_UNROLLED_LANES || ir_shape_of(access->lane).kind == IR_FLOAT)
    return &LOOP;
  return branch_free_form(access);
}

static const struct form *best_form(const struct access *access)
{
  enum masked_option option = access->lowering->options->masked;
  bool sanitizing = access->lowering->sanitizing;
  if (predicate_is_constant(&access->mask.known))
    return constant_form(access);
  if (option == MASKED_BRANCHLESS && !sanitizing)
    return branch_free_form(access);
  if (access->mask.known.shape == PREDICATE_UNIFORM)
    return &UNIFORM;
  if (option == MASKED_BRANCH)
    return &BRANCHES;
  if (sanitizing)
    return access->lanes > MAX_SANITIZED_BRANCHES ? &LOOP : &BRANCHES;
  return fastest_form(access);
}

static ir_value build(ir_builder at, const struct access *access, const struct form *form)
{
  return form->needs_bits ? build_in_parts(at, access, 8 * address_size(), form->build)
                          : form->build(at, access);
}

static ir_value build_nothing(ir_builder at, const struct access *access)
{
  (void)at;
  return ir_masked_loads(access->op) ? access->value : NO_VALUE;
}

static ir_value build_all_lanes(ir_builder at, const struct access *access)
{
  struct access full = *access;
  full.mask = mask_all_on(access->lanes);
  return build(at, &full, constant_form(&full));
}

static ir_value finish_branch(struct ir_branch branch, ir_value if_true, ir_value if_false)
{
  ir_value result = IR_EXISTS(if_true) ? ir_build_merge(branch, if_true, if_false) : NO_VALUE;
  ir_end_branch(branch);
  return result;
}

static ir_value build_uniform(ir_builder at, const struct access *access)
{
  struct ir_branch on = ir_begin_branch(at, uniform_truth(at, &access->mask), FULL_PERCENT);
  return finish_branch(on, build_all_lanes(on.if_true, access), build_nothing(on.if_false, access));
}

/* Tests for a full and an empty mask predict well both where the mask nearly always is one of
   these, and where its lanes are random. */
static struct mask_tests tests_before(const struct access *access, const struct form *form)
{
  const struct lowering *lowering = access->lowering;
  if (lowering->options->masked != MASKED_AUTO || lowering->sanitizing || wants_small_code() ||
      access->lanes < MIN_TESTED_LANES || predicate_is_constant(&access->mask.known))
    return (struct mask_tests){0};
  if (form == &NATIVE)
    return (struct mask_tests){
        .for_empty = access->op == IR_MASKED_SCATTER && lowering->target->has_slow_scatter &&
                     access->lanes >= 8 && native_lanes(access) == access->lanes};
  bool reads_bits = form->needs_bits && access->lanes <= 8 * address_size();
  return (struct mask_tests){.for_full = form == &PREFIX || reads_bits,
                             .for_empty = reads_bits && form != &LOOP};
}

bool best_form_is_native(const struct access *access) { return best_form(access) == &NATIVE; }

struct mask_tests tests_of_best_form(const struct access *access)
{
  const struct form *form = best_form(access);
  return form == &UNIFORM ? (struct mask_tests){.for_full = true} : tests_before(access, form);
}

static ir_value build_unless_empty(ir_builder at, const struct access *access,
                                   const struct form *form)
{
  if (!tests_before(access, form).for_empty || access->mask.never_empty)
    return build(at, access, form);
  struct ir_branch any =
      ir_begin_branch(at, with_number(at, IR_NE, access->mask.bits, 0), ACTIVE_PERCENT);
  struct access some = *access;
  some.mask.never_empty = true;
  return finish_branch(any, build(any.if_true, &some, form), build_nothing(any.if_false, access));
}

ir_value build_best_form(ir_builder at, const struct access *access, const char **name)
{
  const struct form *form = best_form(access);
  *name = form->name;
  struct mask_tests tests = tests_before(access, form);
  struct access tested = *access;
  if ((tests.for_full || tests.for_empty) && form != &PREFIX)
    tested.mask.bits = mask_as_bits(at, access->lowering, &access->mask);
  if (!tests.for_full || access->mask.never_full)
    return build_unless_empty(at, &tested, form);
  struct ir_branch full =
      ir_begin_branch(at, all_lanes_active(at, access->lowering, &tested.mask), FULL_PERCENT);
  ir_value whole = build_all_lanes(full.if_true, &tested);
  tested.mask.never_full = true;
  return finish_branch(full, whole, build_unless_empty(full.if_false, &tested, form));
}
