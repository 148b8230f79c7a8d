/* Builds loads and stores at computed addresses, and the memory that generated code needs. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/memory.h"

/* The accesses that may throw, and have no handler yet. */
static vec<gimple *> unhandled;

static void emit_access(ir_builder at, gimple *access)
{
  emit(at, access);
  if (stmt_could_throw_p(cfun, access))
    unhandled.safe_push(access);
}

void inherit_handler(gimple *call)
{
  int pad = lookup_stmt_eh_lp(call);
  while (!unhandled.is_empty()) {
    gimple *access = unhandled.pop();
    if (pad != 0)
      add_stmt_to_eh_lp(access, pad);
    if (pad <= 0)
      continue;
    free_dominance_info(CDI_DOMINATORS);
    basic_block block = split_block(gimple_bb(access), access)->src;
    basic_block handler =
        label_to_block(cfun, get_eh_landing_pad_from_number(pad)->post_landing_pad);
    edge thrown = make_edge(block, handler, EDGE_EH), model = find_edge(gimple_bb(call), handler);
    thrown->probability = profile_probability::never();
    for (gphi_iterator at = gsi_start_phis(handler); !gsi_end_p(at); gsi_next(&at))
      add_phi_arg(at.phi(), PHI_ARG_DEF_FROM_EDGE(at.phi(), model), thrown, UNKNOWN_LOCATION);
  }
}

ir_type ir_address_type() { return {ptr_type_node}; }

static tree reference(ir_builder at, tree type, ir_value address, int offset, ir_memory memory)
{
  if (!ir_id(address))
    address = emit_assignment(at, unshare_expr(unwrap(address)));
  unsigned alignment = least_bit_hwi(memory.alignment | offset) * BITS_PER_UNIT;
  return build2(MEM_REF, build_aligned_type(type, MIN(alignment, TYPE_ALIGN(type))),
                unwrap(address), build_int_cst(alias_pointer_type(memory.alias), offset));
}

ir_value ir_build_load(ir_builder at, ir_type type, ir_value address, int offset, ir_memory memory)
{
  tree result = make_ssa_name(unwrap(type));
  emit_access(at,
              gimple_build_assign(result, reference(at, unwrap(type), address, offset, memory)));
  return {result};
}

void ir_build_store(ir_builder at, ir_value value, ir_value address, int offset, ir_memory memory)
{
  tree target = reference(at, unwrap(ir_type_of(value)), address, offset, memory);
  emit_access(at, gimple_build_assign(target, unwrap(value)));
}

ir_value ir_pointer_of(ir_stmt access)
{
  gimple *stmt = unwrap(access);
  tree place = gimple_vdef(stmt) ? gimple_assign_lhs(stmt) : gimple_assign_rhs1(stmt);
  bool is_direct = TREE_CODE(place) == MEM_REF && integer_zerop(TREE_OPERAND(place, 1));
  return {is_direct ? TREE_OPERAND(place, 0) : NULL_TREE};
}

bool ir_see_same_memory(ir_stmt earlier, ir_stmt later)
{
  return gimple_vuse(unwrap(earlier)) == gimple_vuse(unwrap(later));
}

bool ir_stores_like(ir_stmt store, ir_memory memory)
{
  return get_alias_set(gimple_assign_lhs(unwrap(store))) ==
         get_deref_alias_set(alias_pointer_type(memory.alias));
}

static ao_ref memory_from(ir_value pointer)
{
  ao_ref memory;
  ao_ref_init_from_ptr_and_size(&memory, unwrap(pointer), NULL_TREE);
  return memory;
}

bool ir_may_read_at(ir_stmt stmt, ir_value pointer)
{
  if (stmt_could_throw_p(cfun, unwrap(stmt)))
    return true;
  if (!gimple_vuse(unwrap(stmt)) || !IR_EXISTS(pointer))
    return gimple_vuse(unwrap(stmt)) != NULL_TREE;
  ao_ref memory = memory_from(pointer);
  return ref_maybe_used_by_stmt_p(unwrap(stmt), &memory, false);
}

bool ir_may_write_at(ir_stmt stmt, ir_value pointer)
{
  if (!gimple_vdef(unwrap(stmt)) || !IR_EXISTS(pointer))
    return gimple_vdef(unwrap(stmt)) != NULL_TREE;
  ao_ref memory = memory_from(pointer);
  return stmt_may_clobber_ref_p_1(unwrap(stmt), &memory, false);
}

static vec<tree, va_gc> *asm_operand(const char *constraint, tree value)
{
  tree text = build_tree_list(NULL_TREE, build_string(strlen(constraint) + 1, constraint));
  vec<tree, va_gc> *operands = nullptr;
  vec_safe_push(operands, build_tree_list(text, value));
  return operands;
}

ir_value emit_asm(ir_builder at, const char *text, tree type, const char *output_constraint,
                  tree input, const char *input_constraint)
{
  tree output = make_ssa_name(type);
  gasm *stmt = gimple_build_asm_vec(text, asm_operand(input_constraint, input),
                                    asm_operand(output_constraint, output), nullptr, nullptr);
  SSA_NAME_DEF_STMT(output) = stmt;
  emit(at, stmt);
  return {output};
}

ir_value ir_build_hidden_copy(ir_builder at, ir_value address)
{
  return emit_asm(at, "", ptr_type_node, "=r", unwrap(address), "0");
}

ir_value ir_build_assembly_load(ir_builder at, ir_assembly assembly, ir_type type, ir_value pointer,
                                ir_value operand)
{
  tree bytes = build_array_type(unsigned_char_type_node, NULL_TREE);
  vec<tree, va_gc> *inputs = asm_operand("m", reference(at, bytes, pointer, 0, {{}, 1}));
  vec_safe_push(inputs, (*asm_operand(assembly.operand_constraint, unwrap(operand)))[0]);
  tree result = make_ssa_name(unwrap(type));
  gasm *stmt = gimple_build_asm_vec(
      assembly.text, inputs, asm_operand(assembly.result_constraint, result), nullptr, nullptr);
  SSA_NAME_DEF_STMT(result) = stmt;
  emit(at, stmt);
  return {result};
}

ir_value ir_stack_bytes(unsigned size, unsigned alignment)
{
  tree bytes = create_tmp_var(build_array_type_nelts(unsigned_char_type_node, size), "lanes");
  SET_DECL_ALIGN(bytes, alignment * BITS_PER_UNIT);
  DECL_USER_ALIGN(bytes) = 1;
  TREE_ADDRESSABLE(bytes) = 1;
  return {build_fold_addr_expr(bytes)};
}

ir_value ir_constant_table(const uint8_t *bytes, unsigned size)
{
  tree table = build_string(size, reinterpret_cast<const char *>(bytes));
  TREE_TYPE(table) =
      build_aligned_type(build_array_type_nelts(unsigned_char_type_node, size), 16 * BITS_PER_UNIT);
  TREE_READONLY(table) = TREE_STATIC(table) = 1;
  return {build_fold_addr_expr(table)};
}
