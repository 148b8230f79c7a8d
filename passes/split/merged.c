/* Takes apart again the permutes that GCC has merged into one that the target lacks.

   GCC 14 and later can merge two steps of a plan after their own lowering has run, and then crash
   on the result. At -O0 that lowering is still to come. */
#include "passes/split/split.h"

#include "passes/analysis/values.h"
#include "passes/shuffle/assemble.h"

void split_merged_permutes(const struct options *options)
{
  (void)options;
  unsigned count = 0;
  const ir_stmt *statements = ir_optimizing() && ir_has_vectors() ? ir_statements(&count) : NULL;
  for (unsigned i = 0; i < count; i++) {
    ir_stmt stmt = statements[i];
    struct byte_map map;
    if (ir_opcode(stmt) == IR_PERMUTE && origins_of_move(stmt, &map) &&
        map.size <= BYTE_MAP_MAX_SIZE && !ir_survives_lowering(stmt))
      ir_replace(stmt, assemble(ir_before(stmt), map, ir_type_of(ir_result(stmt))));
  }
}
