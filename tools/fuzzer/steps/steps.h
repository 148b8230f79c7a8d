/* A function is a random series of steps. Each adds a few statements, and is taken back if the
   model then finds undefined behaviour. */
#ifndef GENERATOR_STEPS_H
#define GENERATOR_STEPS_H

#include <stddef.h>

#include "tools/fuzzer/operands.h"
#include "tools/fuzzer/options.h"
#include "tools/fuzzer/pairs.h"
#include "tools/fuzzer/random.h"
#include "tools/fuzzer/selectors.h"

/* Makes a few kinds of step likely in the next function, so that they meet each other. */
void choose_step_weights(void);
void take_steps(int count);

/* lanewise.c */
void step_arithmetic(void);
void step_shift(void);
void step_rotate(void);
void step_divide(void);
void step_mask_logic(void);
void step_select(void);
void step_extremum(void);
void step_convert(void);
void step_convert_chain(void);
void step_bitcast(void);

/* idioms.c */
void step_widened(void);
void step_bounded(void);
void step_partial_sums(void);
void step_flags(void);
void step_search(void);

/* elementwise.c */
void step_elementwise(void);
void step_reduce_builtin(void);

/* lanes.c */
void step_construct(void);
void step_extract(void);
void step_insert(void);
void step_splat(void);
void step_conditional_insert(void);
void step_reduce(void);

/* permutes.c */
void step_permute(void);
void step_variable_permute(void);
void step_resize(void);
void step_few_floats(void);
void step_cancelling_permutes(void);
void step_undefined_lanes(void);
void step_byte_mask(void);

/* control.c */
void step_loop(void);
void step_accumulate(void);
void step_branch(void);
void step_call(void);
void step_spill(void);

/* memory.c */
void step_aliased_memory(void);
void step_barrier(void);
void step_array_loop(void);
Value input_element(Element element, Flavour flavour, Value index);

/* unions.c */
void step_lane_loop(void);
void step_union_parts(void);

/* masked.c */
void step_masked(void);
void step_masked_run(void);
void step_masked_loop(void);
void step_mask_bits(void);
void step_x86_masked(void);
typedef enum { CONTIGUOUS, INDEXED, PACKED } Layout;
Value random_mask(Type type);
Value random_indices(Type type);
/* Returns the call for a read, and emits it for a write. `type` has the page's element. */
Value masked_access(Action action, Layout layout, Type type, Value mask, Value indices, Value data);

/* streams.c */
void step_stream_loop(void);

/* pair.c */
void step_pair(void);
/* Does nothing if the features or the page's element rule the pair out. */
void take_pair(Pair pair);

/* int128.c */
void step_int128(void);

/* x86.c */
void step_x86_shuffle(void);

#endif
