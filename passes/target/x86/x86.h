/* The parts of x86's target. target.h says what each does. */
#ifndef LANEWISE_TARGET_X86_H
#define LANEWISE_TARGET_X86_H

#include <string.h>

#include "passes/target/instructions.h"
#include "passes/target/masked.h"
#include "passes/target/target.h"
#include "plugin/ir/cpu.h"

extern const struct target x86_target;
/* Before SSE2 the code is generic, but there are intrinsics to read. */
extern const struct target early_x86_target;

static inline bool x86_has(unsigned features)
{
  return (ir_target_features() & features) == features;
}

static inline bool starts_with(const char *text, const char *prefix)
{
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* That of a call's builtin, less its prefix; empty for another target's. */
static inline const char *x86_name(ir_stmt call)
{
  static const char prefix[] = "__builtin_ia32_";
  const char *name = ir_callee_name(call);
  return starts_with(name, prefix) ? name + strlen(prefix) : "";
}

/* instructions.c */
extern const struct instruction_table x86_instructions;

/* shuffles.c */
bool origins_of_x86_shuffle(ir_stmt call, struct byte_map map);

/* comparisons.c */
ir_value x86_plain_comparison(ir_stmt call);
bool x86_gives_mask(ir_stmt call);

/* lanes.c */
ir_value x86_plain_form_of_call(ir_stmt call);

/* conversions.c */
converter *x86_converter(ir_type to, ir_type from);

/* shifts.c */
shifter *x86_variable_shifter(enum ir_op op, ir_type data, bool by_lanes);

/* extremes.c */
ir_value x86_extreme_of_lanes(ir_builder at, enum ir_op op, ir_value block);

/* masks.c */
ir_value x86_bits_of_mask(ir_builder at, ir_value mask, unsigned widest);
ir_value x86_any_or_all_of_mask(ir_builder at, enum ir_op op, ir_value mask);
ir_value x86_has_nonzero_byte(ir_builder at, ir_value vector, bool is_mask);
ir_value x86_count_of_mask(ir_builder at, ir_value mask);

/* masked.c */
extern const struct masked_target x86_masked;

/* intrinsics.c */
bool x86_reads_intrinsic(ir_stmt call, enum ir_masked_op *op);
struct access x86_describe_intrinsic(ir_stmt call, struct lowering *lowering);

/* tune.c */
void tune_for_x86(const struct options *options);
void leave_upper_halves(void);

#endif
