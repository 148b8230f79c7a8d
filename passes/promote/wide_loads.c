/* Loads a vector as one, where GCC has turned its memcpy into a load of one long integer.

     i_1 = MEM <uint128_t> [p];  v_2 = VIEW_CONVERT_EXPR <vector> (i_1)    =>    v_2 = MEM <vector>
   [p]

   Its pieces can then be loaded, not cut from the integer, which is slower and crashes newer GCCs.
 */
#include "passes/promote/promote.h"

#include "plugin/ir/ir.h"

void load_vectors_as_vectors(const struct options *options)
{
  if (options->split == SPLIT_OFF || !ir_has_vectors())
    return;
  unsigned count;
  const ir_stmt *statements = ir_statements(&count);
  for (unsigned i = 0; i < count; i++) {
    ir_stmt load = ir_long_integer_load_behind(statements[i]);
    if (!IR_EXISTS(load))
      continue;
    ir_replace(statements[i], ir_build_load_part(load, ir_type_of(ir_result(statements[i])), 0));
    if (ir_use_count(ir_result(load), 1) == 0)
      ir_remove(load);
  }
}
