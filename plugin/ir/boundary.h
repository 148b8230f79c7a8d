/* What the files that implement the IR share. */
#ifndef LANEWISE_BOUNDARY_H
#define LANEWISE_BOUNDARY_H

#include "plugin/ir/gcc.h"
#include "plugin/ir/masked.h"

inline tree unwrap(ir_value value) { return static_cast<tree>(value.handle); }
inline tree unwrap(ir_type type) { return static_cast<tree>(type.handle); }
inline gimple *unwrap(ir_stmt stmt) { return static_cast<gimple *>(stmt.handle); }
inline basic_block unwrap(ir_block block) { return static_cast<basic_block>(block.handle); }

template <typename T> T *in_arena(const vec<T> &items)
{
  T *copy = IR_NEW(T, items.length()); /* NOLINT(bugprone-sizeof-expression): T may be a pointer */
  for (unsigned i = 0; i < items.length(); i++)
    copy[i] = items[i];
  return copy;
}

/* Brackets one run of one pass; the end returns the TODO flags that it has earned. */
void begin_pass(bool stands_at_lowering);
void begin_instruction_pass();
/* Will GCC's optimizations run before its lowering of vectors does? */
bool is_long_before_lowering();
unsigned end_pass();
void request_todo(unsigned flags);
/* Gives new statements their virtual operands now. GCC cannot copy one that lacks them. */
void name_memory_states();
/* Each new statement, replaced value and request to unroll is an edit. */
void note_edit();
unsigned count_of_edits();
void mark_function_changed();
void forget_made_types();
void limit_register_width();

/* Workarounds that are no passes. Their files in plugin/workarounds describe GCC's faults. */
void retype_booleans();
/* The type for an access at `address` that may cover several fields of a struct, or padding. */
tree spanning_type(tree type, tree address);
/* Makes a variable addressable, for an address that the source does not take. */
void take_address_of(tree variable);
/* Before a plain access goes through the pointer of a vectorizer's call. */
void compute_address(tree pointer);
/* Does this vector fill only a part of each of its register's lanes? It then gets no masked access.
 */
bool has_spaced_lanes(tree type);
/* Inserts a masked load or store. */
void emit_masked_move(ir_builder at, gcall *call);
/* What is to stand for an `integer` that was converted from the float type `from`. */
ir_value fence_truncation(ir_builder at, ir_value integer, tree from);
/* Must a value of this type become a mask by a select, and not by a bitcast? */
bool is_misfolded_boolean(tree type);
/* May GCC's vectorizer have given this IR_SHR a count of the lane's bits or more? */
bool may_shift_past_lane(ir_stmt shift);
/* Is this a blend that GCC may get wrong? It then counts as unsupported. */
bool is_misread_blend(tree type, const vec_perm_indices &indices);
/* The type in which GCC gets this permute right: nearly always `type` itself. */
tree safe_permute_type(tree type, const vec_perm_indices &indices);

/* Inserts a new statement. One that touches memory and has no virtual operand gets it when the
   pass ends. */
void emit(ir_builder at, gimple *stmt);
/* A place to build in an empty block. */
ir_builder open_block(basic_block block, uint64_t location);
/* Assigns a valid right-hand side to a new SSA name. */
ir_value emit_assignment(ir_builder at, tree rhs);

/* An asm with one output and one input. No later pass can reason about its result. */
ir_value emit_asm(ir_builder at, const char *text, tree type, const char *output_constraint,
                  tree input, const char *input_constraint);

/* A vector type of those that `type` is made of, or is a union with; else null. */
tree vector_within(tree type);
/* Can the reference be read or written in parts? */
bool is_plain_memory(tree reference);
/* Does its place depend on the length of SVE's vectors? */
bool has_scalable_offset(tree reference);

/* The `type` at `offset` bytes into a reference, with its alias data. */
tree part_of_reference(tree reference, tree type, unsigned offset);

/* Those whose unrolling no pragma has settled. */
auto_vec<class loop *> open_loops();
void add_statements(basic_block block, vec<ir_stmt> *statements);
auto_vec<ir_stmt> statements_in(class loop *loop);
/* If the scalar `reference` is lane i of a local in round i, how many lanes that has; else 0. */
unsigned lanes_counted_by(tree reference, class loop *loop);

/* How GCC spells an opcode: as a tree code or else as an internal function. Most lane operations
   have neither. */
struct spelling {
  tree_code code;
  internal_fn function;
};
spelling spelling_of(ir_op op, tree result, tree first_operand);
ir_op opcode_of(tree_code code);
ir_op opcode_of(internal_fn function);

struct libm_function {
  built_in_function of_float, of_double, of_long_double;
};
#define LIBM_FUNCTION(NAME) (libm_function{BUILT_IN_##NAME##F, BUILT_IN_##NAME, BUILT_IN_##NAME##L})

/* That of a store which is to bypass the cache. It may alias anything. */
tree streaming_alias_type();

/* lane_operations.cc */
tree declare_lane_operation(ir_op op, tree result, const tree *parameters);
/* For calls that are never made: asked about a wide vector, the target would warn of its ABI. */
inline tree without_return_abi(tree function_type)
{
  tree copy = build_distinct_type_copy(function_type);
  /* It then counts as returning in memory, and the target is not asked. */
  TREE_ADDRESSABLE(copy) = VECTOR_TYPE_P(TREE_TYPE(copy));
  return copy;
}
/* IR_OPAQUE for any other call. */
ir_op lane_operation_called_by(const gcall *call);

/* The type by which a memory reference tells what it may alias; none stands for anything. */
inline tree alias_pointer_type(ir_type alias)
{
  return IR_EXISTS(alias) ? unwrap(alias)
                          : build_pointer_type_for_mode(char_type_node, ptr_mode, true);
}

/* An array, read or written as one value of `type`. */
inline tree whole_of(tree array, tree type)
{
  return build2(MEM_REF, type, build_fold_addr_expr(array), build_zero_cst(alias_pointer_type({})));
}

/* Under -fnon-call-exceptions, gives the loads and stores built since the last such call the
   handler of `call`, which they stand in for. */
void inherit_handler(gimple *call);

/* Marks the type of a resolved builtin. Its values are the operation, the alignment, and whether
   the index holds addresses. */
#define MASKED_BUILTIN_ATTRIBUTE "lanewise masked"
tree masked_builtin_attribute(const_tree function_type);
tree masked_builtin_type(tree function_type, ir_masked_op op, bool by_address, unsigned alignment);
/* A field of one of the structs in lanewise.h. */
tree field_named(tree record, const char *name);

/* Keeps the trees that outlive a pass from the garbage collector. */
void register_target_roots(const char *plugin_name);

#endif
