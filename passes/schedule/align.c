/* Starts the loops of a function with a short vector loop on a line of the instruction cache. Such
   a loop takes a few cycles an iteration, and one more for each line that it straddles. */
#include "passes/schedule/schedule.h"

#include "passes/target/target.h"
#include "plugin/ir/insns.h"

/* From the first bytes of a line, GCC's own alignment leaves most of it. */
enum { MAX_INSNS = 48, USUAL_ALIGNMENT = 16 };

void align_vector_loops(const struct options *options)
{
  unsigned log_line = current_target()->log_fetch_line;
  if (options->split == SPLIT_NATIVE && log_line && ir_optimizing() && !ir_optimizing_size() &&
      ir_has_vector_loop(MAX_INSNS))
    ir_align_loops(log_line, (1U << log_line) - USUAL_ALIGNMENT);
}
