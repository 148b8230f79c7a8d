/* Stores a vector in parts, into a struct that is then passed or returned in several registers.
   GCC would take the parts from the stack. */
#include "passes/promote/promote.h"

#include "passes/operation/shorthand.h"
#include "plugin/ir/objects.h"

enum { MAX_PASSED = 256 };

static void store_in_parts(ir_stmt store, ir_type part)
{
  ir_builder at = ir_before(store);
  unsigned size = ir_shape_of(part).size, count = shape_of(ir_operand(store, 0)).size / size;
  ir_value parts = ir_build_bitcast(at, with_lanes(part, count), ir_operand(store, 0));
  ir_remark(store, "stored a vector in the %u parts that it is passed in", count);
  for (unsigned i = 0; i < count; i++)
    ir_build_store_part(store, lane_of(at, parts, i), i * size);
  ir_remove(store);
}

void part_passed_vectors(const struct options *options)
{
  if (options->split != SPLIT_NATIVE || !ir_has_vectors())
    return;
  struct ir_object passed[MAX_PASSED];
  unsigned count, passed_count = 0;
  const ir_stmt *statements = ir_statements(&count);
  for (unsigned i = 0; i < count; i++)
    passed_count +=
        ir_variables_passed_by(statements[i], passed + passed_count, MAX_PASSED - passed_count);
  for (const ir_stmt *stmt = statements; passed_count && stmt < statements + count; stmt++) {
    struct ir_span span;
    if (ir_opcode(*stmt) != IR_STORE || !shape_of(ir_operand(*stmt, 0)).is_vector ||
        !is_number(shape_of(ir_operand(*stmt, 0))) || !ir_span_written(*stmt, &span) ||
        !span.object.is_private || span.size != span.object.size)
      continue;
    bool is_passed = false;
    for (unsigned i = 0; i < passed_count; i++)
      is_passed |= passed[i].handle == span.object.handle;
    ir_type part = is_passed ? ir_part_passed_in_register(&span.object) : (ir_type){NULL};
    if (IR_EXISTS(part) && ir_target_holds(ir_type_of(ir_operand(*stmt, 0))))
      store_in_parts(*stmt, part);
  }
}
