/* Keeps GCC from a fault of its own that split code would expose.

   When only single lanes are read from an unpacked load, GCC converts scalar loads instead, to the
   type of each extract. That is wrong where the extract was also a bitcast, so this parts the two:

     d = BIT_FIELD_REF <long> (doubles)    =>    t = BIT_FIELD_REF <double> (doubles);  d = VIEW (t)
 */
#include "passes/split/split.h"

#include "passes/mask/values.h"

void guard_unpacked_lanes(const struct options *options)
{
  (void)options;
  unsigned count = 0;
  ir_stmt *statements = ir_has_vectors() ? ir_statements(&count) : NULL;
  for (unsigned i = 0; i < count; i++) {
    ir_stmt stmt = statements[i];
    if (ir_opcode(stmt) != IR_EXTRACT)
      continue;
    ir_value vector = ir_operand(stmt, 0);
    ir_type lane = ir_lane_type(ir_type_of(vector)), type = ir_type_of(ir_result(stmt));
    bool is_unpacked =
        defining_op(vector) == IR_UNPACK_FIRST || defining_op(vector) == IR_UNPACK_SECOND;
    if (is_unpacked && ir_shape_of(type).size == ir_shape_of(lane).size &&
        !ir_types_match(type, lane))
      ir_replace(
          stmt, ir_build_bitcast(ir_before(stmt), type,
                                 ir_build_extract(ir_before(stmt), lane, vector, ir_offset(stmt))));
  }
}
