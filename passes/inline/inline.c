/* Has GCC inline a short function that mostly computes on vectors, or returns a struct of lanes.

   GCC's limits are for scalar code. A call costs vector code more: no vector register survives it,
   structs of lanes travel through integer registers, and constants and splats are made anew each
   time. This declines a function that calls another, has a loop or a large frame, or is called in
   very many places; and when size matters. */
#include "passes/inline/inline.h"

#include "passes/operation/costs.h"
#include "passes/operation/shorthand.h"
#include "plugin/ir/flow.h"
#include "plugin/ir/inlining.h"
#include "plugin/ir/objects.h"

enum { MAX_INSTRUCTIONS = 96, MAX_GROWTH = 16384, MAX_FRAME = 2048 };

void favour_vector_functions(const struct options *options)
{
  unsigned count, vectors = 0, others = 0;
  if (options->split != SPLIT_NATIVE || !ir_may_favour_inlining())
    return;
  bool returns_lanes = ir_returns_struct_of_lanes();
  if (!returns_lanes && !ir_has_vectors())
    return;
  ir_find_nests(&count);
  const ir_stmt *statements = count ? NULL : ir_statements(&count), *first = NULL;
  if (!statements || !count)
    return;
  for (const ir_stmt *stmt = statements; stmt < statements + count; stmt++) {
    enum ir_op op = ir_opcode(*stmt);
    struct ir_object ended;
    if (ir_calls_function(*stmt))
      return;
    if (op == IR_BITCAST || op == IR_PHI || ir_ends_life(*stmt, &ended))
      continue;
    ir_value value = op == IR_STORE ? ir_operand(*stmt, 0) : ir_result(*stmt);
    bool is_vector =
        IR_EXISTS(value) && shape_of(value).is_vector && shape_of(value).kind != IR_UNKNOWN;
    vectors += is_vector ? register_count(data_type(ir_type_of(value))) : 0;
    others += !is_vector;
    first = is_vector && !first ? stmt : first;
  }
  if ((returns_lanes || (first && vectors >= others)) && vectors + others <= MAX_INSTRUCTIONS &&
      (vectors + others) * ir_call_site_count() <= MAX_GROWTH && ir_frame_size() <= MAX_FRAME) {
    ir_remark(first ? *first : statements[0],
              "a short function of vector statements will be inlined");
    ir_favour_inlining();
  }
}
