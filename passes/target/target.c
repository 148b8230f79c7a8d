#include "passes/target/target.h"

#include "passes/target/aarch64/aarch64.h"
#include "passes/target/generic.h"
#include "passes/target/x86/x86.h"
#include "plugin/ir/cpu.h"
#include "plugin/ir/streaming.h"

const struct target *current_target(void)
{
  unsigned features = ir_target_features();
  if (features & IR_SSE2)
    return &x86_target;
  if (features & IR_SSE)
    return &early_x86_target;
  return features & IR_NEON ? &aarch64_target : &generic_target;
}

void tune_for_target(const struct options *options)
{
  ir_hint_streaming_stores();
  if (current_target()->tune)
    current_target()->tune(options);
}
