#include "plugin/ir/boundary.h"

#include "plugin/ir/expansion.h"

bool ir_is_in_loop(ir_stmt stmt) { return loop_outer(gimple_bb(unwrap(stmt))->loop_father); }

unsigned ir_load_alignment(ir_stmt load)
{
  return get_object_alignment(gimple_assign_rhs1(unwrap(load))) / BITS_PER_UNIT;
}

void ir_load_only_once(ir_stmt load)
{
  tree reference = gimple_assign_rhs1(unwrap(load));
  if (TREE_CODE(reference) != MEM_REF && TREE_CODE(reference) != TARGET_MEM_REF)
    return;
  TREE_THIS_VOLATILE(reference) = TREE_SIDE_EFFECTS(reference) = true;
  update_stmt(unwrap(load));
}

/* Not in GCC's pool of constants, which takes splats of different lengths for the same. */
ir_value ir_constant_variable(ir_value constant)
{
  static unsigned count;
  char name[64];
  ASM_GENERATE_INTERNAL_LABEL(name, "Llanewise", count++);
  tree variable =
      build_decl(UNKNOWN_LOCATION, VAR_DECL, get_identifier(name), unwrap(ir_type_of(constant)));
  TREE_STATIC(variable) = TREE_READONLY(variable) = true;
  DECL_ARTIFICIAL(variable) = DECL_IGNORED_P(variable) = true;
  SET_DECL_ASSEMBLER_NAME(variable, DECL_NAME(variable));
  DECL_INITIAL(variable) = unwrap(constant);
  varpool_node::finalize_decl(variable);
  return {variable};
}

void ir_load_operand_from(ir_stmt stmt, unsigned index, ir_value variable)
{
  gimple *user = unwrap(stmt);
  tree *operand =
      is_gimple_call(user) ? gimple_call_arg_ptr(user, index) : gimple_op_ptr(user, index + 1);
  *operand = unwrap(emit_assignment(ir_before(stmt), unwrap(variable)));
  update_stmt(user);
}

/* GCC takes a function through all its late passes before it starts on the next. */
static unsigned skipping_function;

static void override_gate(void *runs, void *)
{
  if (cfun && DECL_UID(cfun->decl) == skipping_function && current_pass->name &&
      strcmp(current_pass->name, "rtl pre") == 0)
    *static_cast<bool *>(runs) = false;
}

void ir_skip_instruction_pre()
{
  if (!std::exchange(skipping_function, DECL_UID(cfun->decl)))
    register_callback("lanewise", PLUGIN_OVERRIDE_GATE, override_gate, nullptr);
}

/* In any other spelling, GCC would find that only the half that stays is used. */
ir_value ir_build_cleared_pair(ir_builder at, ir_value pair)
{
  return emit_asm(at, "%vmovq\t{%1, %0|%0, %1}", unwrap(ir_type_of(pair)), "=x", unwrap(pair), "x");
}

ir_value ir_build_whole_register(ir_builder at, ir_type type, ir_value vector)
{
  return emit_asm(at, "", unwrap(type), "=x", unwrap(vector), "0");
}

static tree vector_in_memory(tree value)
{
  return value && TYPE_MODE(TREE_TYPE(value)) == BLKmode ? vector_within(TREE_TYPE(value))
                                                         : NULL_TREE;
}

ir_type ir_vector_passed_in_memory(ir_stmt stmt)
{
  gcall *call = dyn_cast<gcall *>(unwrap(stmt));
  tree vector = call ? vector_in_memory(gimple_call_lhs(call)) : NULL_TREE;
  for (unsigned i = 0; call && !vector && i < gimple_call_num_args(call); i++)
    vector = vector_in_memory(gimple_call_arg(call, i));
  return {vector && ir_shape_of({vector}).kind != IR_UNKNOWN ? vector : nullptr};
}

#ifdef ix86_move_max /* from GCC 12 */
/* The option is the target's, which functions share, so it changes only until the next pass. */
static enum prefer_vector_width wanted, usual;
static bool is_changed;

static void before_pass(void *pass, void *)
{
  if (std::exchange(is_changed, false))
    ix86_move_max = usual;
  if (wanted == PVW_NONE || strcmp(static_cast<opt_pass *>(pass)->name, "expand") != 0)
    return;
  usual = std::exchange(ix86_move_max, MAX(ix86_move_max, wanted));
  wanted = PVW_NONE;
  is_changed = true;
}

void ir_copy_in_parts_of(unsigned size)
{
  static bool is_watching;
  if (global_options_set.x_ix86_move_max || global_options_set.x_prefer_vector_width_type)
    return;
  if (!std::exchange(is_watching, true))
    register_callback("lanewise", PLUGIN_PASS_EXECUTION, before_pass, nullptr);
  wanted = MAX(wanted, size == 64 ? PVW_AVX512 : PVW_AVX256);
}
#else
void ir_copy_in_parts_of(unsigned) {}
#endif
