#include "plugin/ir/boundary.h"

#include "plugin/ir/streaming.h"

/* No program has a pointer to such an integer that may alias anything. */
constexpr unsigned MARK_PRECISION = 3;
static bool has_made_mark;

tree streaming_alias_type()
{
  has_made_mark = true;
  return build_pointer_type_for_mode(build_nonstandard_integer_type(MARK_PRECISION, false),
                                     ptr_mode, true);
}

static bool is_marked(tree memory)
{
  while (handled_component_p(memory))
    memory = TREE_OPERAND(memory, 0);
  if (TREE_CODE(memory) != MEM_REF && TREE_CODE(memory) != TARGET_MEM_REF)
    return false;
  tree pointer = TREE_TYPE(TREE_OPERAND(memory, 1));
  return TYPE_REF_CAN_ALIAS_ALL(pointer) && TREE_CODE(TREE_TYPE(pointer)) == INTEGER_TYPE &&
         TYPE_PRECISION(TREE_TYPE(pointer)) == MARK_PRECISION;
}

static void hint(gassign *store)
{
  tree memory = gimple_assign_lhs(store), type = TREE_TYPE(memory);
  unsigned size = ir_shape_of({type}).size;
  if (!ir_target_holds({type}) || get_object_alignment(memory) < size * BITS_PER_UNIT)
    return;
  /* Of the vectors of integers, targets stream only those of the widest lanes. */
  if (VECTOR_INTEGER_TYPE_P(type) && size > sizeof(int64_t)) {
    ir_type words =
        ir_vector_type(ir_scalar_type(IR_SIGNED, sizeof(int64_t)), size / sizeof(int64_t));
    gimple_assign_set_rhs1(
        store, unwrap(ir_build_bitcast(ir_before({store}), words, ir_operand({store}, 0))));
    gimple_assign_set_lhs(store, part_of_reference(memory, unwrap(words), 0));
    update_stmt(store);
  }
  gimple_assign_set_nontemporal_move(store, true);
}

void ir_hint_streaming_stores()
{
  if (!has_made_mark && !in_lto_p)
    return;
  unsigned count;
  const ir_stmt *statements = ir_statements(&count);
  for (const ir_stmt *stmt = statements; stmt < statements + count; stmt++)
    if (gimple_store_p(unwrap(*stmt)) && ir_opcode(*stmt) == IR_STORE &&
        is_marked(gimple_get_lhs(unwrap(*stmt))))
      hint(as_a<gassign *>(unwrap(*stmt)));
}
