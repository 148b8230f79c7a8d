/* Expands the nontemporal builtins. Each is a plain access, and a store also carries GCC's hint. */
#include "plugin/frontend/elementwise.h"

static tree pointee_of(tree pointer) { return TREE_TYPE(TREE_TYPE(pointer)); }

/* In Clang, a vector may alias any type, and programs count on that. */
static tree memory_at(tree pointer, tree type, unsigned offset)
{
  tree pointee = pointee_of(pointer);
  type = build_qualified_type(type, TYPE_QUALS(pointee) & ~(TYPE_QUAL_CONST | TYPE_QUAL_ATOMIC));
  tree memory = build2(
      MEM_REF, build_aligned_type(type, MIN(TYPE_ALIGN(type), TYPE_ALIGN(pointee))), pointer,
      build_int_cst(VECTOR_TYPE_P(pointee) ? alias_pointer_type({}) : TREE_TYPE(pointer), offset));
  TREE_THIS_VOLATILE(memory) = TREE_SIDE_EFFECTS(memory) = TYPE_VOLATILE(pointee);
  return memory;
}

tree expand_streaming_load(tree pointer)
{
  return memory_at(pointer, TYPE_MAIN_VARIANT(pointee_of(pointer)), 0);
}

/* The widest aligned register in a vector, in the lanes that targets have such stores for; or null.
 */
static tree streamed_part(tree pointee)
{
  constexpr unsigned LANE_SIZE = 8;
  for (unsigned size = MIN(int_size_in_bytes(pointee), min_align_of_type(pointee));
       size > LANE_SIZE; size /= 2) {
    tree part = build_vector_type(long_long_integer_type_node, size / LANE_SIZE);
    if (VECTOR_MODE_P(TYPE_MODE(part)))
      return part;
  }
  return NULL_TREE;
}

static void store(const expansion &call, tree memory, tree value)
{
  gassign *assignment = gimple_build_assign(memory, value);
  gimple_set_location(assignment, input_location);
  gimple_assign_set_nontemporal_move(assignment, true);
  gimple_seq_add_stmt_without_update(call.statements, assignment);
}

void expand_streaming_store(const expansion &call, tree value, tree pointer)
{
  tree pointee = pointee_of(pointer),
       part = VECTOR_TYPE_P(pointee) ? streamed_part(pointee) : NULL_TREE;
  if (!part) {
    tree memory = memory_at(pointer, TYPE_MAIN_VARIANT(pointee), 0);
    if (VECTOR_TYPE_P(pointee))
      gimplify_assign(memory, value, call.statements);
    else
      store(call, memory, value);
    return;
  }
  unsigned size = int_size_in_bytes(part), whole = int_size_in_bytes(pointee);
  value = call.bind(fold_build1(
      VIEW_CONVERT_EXPR,
      build_vector_type(TREE_TYPE(part), whole / int_size_in_bytes(TREE_TYPE(part))), value));
  for (unsigned offset = 0; offset < whole; offset += size)
    store(call, memory_at(pointer, part, offset),
          call.bind(fold_build3(BIT_FIELD_REF, part, value, TYPE_SIZE(part),
                                bitsize_int(offset * BITS_PER_UNIT))));
}
