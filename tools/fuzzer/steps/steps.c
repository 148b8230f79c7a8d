/* The table of steps, and the choice among them. */
#include "tools/fuzzer/steps/steps.h"

enum {
  ATTEMPTS = 8,
  MAX_NESTING = 3,
  /* Bounds a function's compile time: one with many lanes takes few steps. */
  MAX_WORK = 450
};

static const struct {
  void (*take)(void);
  Feature feature;
  int weight;
  bool nests;
} steps[] = {
    {step_arithmetic, WITH_ARITHMETIC, 12, false},
    {step_shift, WITH_SHIFTS, 5, false},
    {step_rotate, WITH_SHIFTS, 3, false},
    {step_divide, WITH_DIVISION, 3, false},
    {step_mask_logic, WITH_SELECTS, 4, false},
    {step_select, WITH_SELECTS, 5, false},
    {step_extremum, WITH_SELECTS, 4, false},
    {step_convert, WITH_CONVERSIONS, 8, false},
    {step_widened, WITH_IDIOMS, 6, false},
    {step_bounded, WITH_IDIOMS, 5, false},
    {step_partial_sums, WITH_IDIOMS, 2, false},
    {step_flags, WITH_IDIOMS, 4, false},
    {step_search, WITH_IDIOMS, 2, false},
    {step_bitcast, WITH_CONVERSIONS, 6, false},
    {step_convert_chain, WITH_CONVERSIONS, 4, false},
    {step_splat, WITH_LANES, 3, false},
    {step_conditional_insert, WITH_CONTROL, 4, false},
    {step_few_floats, WITH_FLOATS, 4, false},
    {step_construct, WITH_LANES, 5, false},
    {step_extract, WITH_LANES, 3, false},
    {step_insert, WITH_LANES, 6, false},
    {step_reduce, WITH_REDUCTIONS, 4, false},
    {step_elementwise, WITH_ELEMENTWISE, 9, false},
    {step_reduce_builtin, WITH_ELEMENTWISE, 3, false},
    {step_permute, WITH_PERMUTES, 14, false},
    {step_variable_permute, WITH_PERMUTES, 2, false},
    {step_resize, WITH_PERMUTES, 5, false},
    {step_cancelling_permutes, WITH_PERMUTES, 6, false},
    {step_undefined_lanes, WITH_SHUFFLEVECTOR, 1, false},
    {step_byte_mask, WITH_PERMUTES, 2, false},
    {step_loop, WITH_CONTROL, 6, true},
    {step_accumulate, WITH_REDUCTIONS, 2, true},
    {step_branch, WITH_CONTROL, 3, true},
    {step_call, WITH_CALLS, 2, true},
    {step_spill, WITH_CALLS, 10, true},
    {step_aliased_memory, WITH_MEMORY, 3, false},
    {step_barrier, WITH_MEMORY, 1, false},
    {step_array_loop, WITH_ARRAYS, 2, false},
    {step_lane_loop, WITH_UNIONS, 4, false},
    {step_union_parts, WITH_UNIONS, 3, false},
    {step_masked, WITH_MASKED, 9, false},
    {step_masked_run, WITH_MASKED, 3, true},
    {step_masked_loop, WITH_MASKED, 4, true},
    {step_stream_loop, WITH_MASKED, 4, false},
    {step_mask_bits, WITH_MASKED, 1, false},
    {step_int128, WITH_INT128, 1, false},
    {step_pair, WITH_PAIRS, 6, false},
    {step_x86_masked, WITH_AVX2, 2, false},
    {step_x86_shuffle, WITH_SSE2, 5, false},
};

static int weights[COUNT_OF(steps)];

void choose_step_weights(void)
{
  for (int i = 0; i < COUNT_OF(steps); i++)
    weights[i] = enabled(steps[i].feature) ? steps[i].weight * (chance(15) ? 10 : 1) : 0;
}

static int work_so_far(void)
{
  int work = 0;
  for (const Node *node = first_node(); node < next_node(); node++)
    if (node->opcode != COPY && node->opcode != CONSTANT && node->opcode != BITCAST)
      work += 2 + node->type.lanes;
  return work;
}

static void take_step(void)
{
  static int nesting;
  for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
    int kind = weighted(weights, COUNT_OF(steps));
    if (!weights[kind] || (steps[kind].nests && nesting >= MAX_NESTING - 1))
      continue;
    Checkpoint before = checkpoint();
    nesting++;
    steps[kind].take();
    nesting--;
    if (keep_if_defined(before))
      return;
  }
}

void take_steps(int count)
{
  for (; count > 0 && work_so_far() < MAX_WORK; count--)
    take_step();
}
