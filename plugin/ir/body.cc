/* Signatures, and bodies written as GENERIC. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/body.h"
#include "tree-iterator.h"

static tree unwrap(ir_function function) { return static_cast<tree>(function.handle); }

size_t ir_size_of(ir_type type)
{
  tree whole = unwrap(type);
  return FUNC_OR_METHOD_TYPE_P(whole) || !COMPLETE_TYPE_P(whole) ? 0
                                                                 : MAX(int_size_in_bytes(whole), 0);
}

ir_type_class ir_class_of(ir_type type)
{
  tree whole = unwrap(type);
  switch (TREE_CODE(whole)) {
  case VOID_TYPE: return IR_CLASS_VOID;
  case POINTER_TYPE: return IR_CLASS_POINTER;
  case REFERENCE_TYPE: return IR_CLASS_REFERENCE;
  case INTEGER_TYPE: return TYPE_UNSIGNED(whole) ? IR_CLASS_UNSIGNED : IR_CLASS_DATA;
  default: break;
  }
  if (ir_size_of(type) == 0)
    return IR_CLASS_UNSIZED;
  if (TREE_ADDRESSABLE(whole))
    return IR_CLASS_NONTRIVIAL;
  return AGGREGATE_TYPE_P(whole) || TREE_CODE(whole) == COMPLEX_TYPE ? IR_CLASS_AGGREGATE
                                                                     : IR_CLASS_DATA;
}

ir_type ir_pointee(ir_type pointer) { return {TREE_TYPE(unwrap(pointer))}; }
ir_type ir_size_type() { return {size_type_node}; }

bool ir_is_struct_named(ir_type type, const char *name)
{
  tree record = TYPE_MAIN_VARIANT(unwrap(type));
  return TREE_CODE(record) == RECORD_TYPE && TYPE_IDENTIFIER(record) == get_identifier(name);
}

ir_type ir_return_type(ir_function function) { return {TREE_TYPE(TREE_TYPE(unwrap(function)))}; }
bool ir_is_variadic(ir_function function) { return stdarg_p(TREE_TYPE(unwrap(function))); }

unsigned ir_parameter_count(ir_function function)
{
  return list_length(DECL_ARGUMENTS(unwrap(function)));
}

ir_value ir_parameter(ir_function function, unsigned index)
{
  return {chain_index(index, DECL_ARGUMENTS(unwrap(function)))};
}

const char *ir_parameter_name(ir_value parameter)
{
  tree name = DECL_NAME(unwrap(parameter));
  return name ? IDENTIFIER_POINTER(name) : "";
}

ir_type ir_parameter_type(ir_value parameter)
{
  tree type = TREE_TYPE(unwrap(parameter));
  return {DECL_BY_REFERENCE(unwrap(parameter)) ? TREE_TYPE(type) : type};
}

void ir_signature_error(ir_function function, ir_value parameter, const char *message)
{
  tree culprit = IR_EXISTS(parameter) ? unwrap(parameter) : unwrap(function);
  error_at(DECL_SOURCE_LOCATION(culprit), "kernel %qE: %s", DECL_NAME(unwrap(function)), message);
}

struct ir_body {
  struct scope {
    tree owner;       /* the function, a COND_EXPR or a LOOP_EXPR */
    tree *statements; /* where the owner keeps them */
  };
  auto_vec<scope> open;
  location_t location;
};

ir_body *ir_body_begin(ir_function function)
{
  tree decl = unwrap(function);
  /* A vector variable's mode depends on the target that is current when it is made. */
  push_cfun(DECL_STRUCT_FUNCTION(decl));
  current_function_decl = decl;
  ir_body *body = new ir_body;
  body->location = expansion_point_location(DECL_SOURCE_LOCATION(decl));
  DECL_SAVED_TREE(decl) = alloc_stmt_list();
  body->open.safe_push({decl, &DECL_SAVED_TREE(decl)});
  return body;
}

void ir_body_end(ir_body *body)
{
  delete body;
  pop_cfun();
}

static void append(ir_body *body, tree statement)
{
  protected_set_expr_location(statement, body->location);
  append_to_statement_list_force(statement, body->open.last().statements);
}

void ir_body_assign(ir_body *body, ir_value place, ir_value value)
{
  append(body, build2(MODIFY_EXPR, TREE_TYPE(unwrap(place)), unwrap(place), unwrap(value)));
}

ir_value ir_body_variable(ir_body *body, ir_value value)
{
  ir_value variable = {create_tmp_var(unwrap(ir_type_of(value)))};
  ir_body_assign(body, variable, value);
  return variable;
}

void ir_body_evaluate(ir_body *body, ir_value call) { append(body, unwrap(call)); }

void ir_body_if(ir_body *body, ir_value condition)
{
  tree choice =
      build3(COND_EXPR, void_type_node, unwrap(condition), alloc_stmt_list(), alloc_stmt_list());
  TREE_SIDE_EFFECTS(choice) = true;
  append(body, choice);
  body->open.safe_push({choice, &COND_EXPR_THEN(choice)});
}

void ir_body_else(ir_body *body)
{
  body->open.last().statements = &COND_EXPR_ELSE(body->open.last().owner);
}

void ir_body_while(ir_body *body, ir_value condition)
{
  tree loop = build1(LOOP_EXPR, void_type_node, alloc_stmt_list());
  TREE_SIDE_EFFECTS(loop) = true;
  append(body, loop);
  body->open.safe_push({loop, &LOOP_EXPR_BODY(loop)});
  append(body, build1(EXIT_EXPR, void_type_node, invert_truthvalue(unwrap(condition))));
}

void ir_body_close(ir_body *body) { body->open.pop(); }

ir_value ir_expr_binary(ir_op op, ir_value a, ir_value b)
{
  tree operand = unwrap(ir_type_of(a));
  tree result = ir_is_comparison(op) ? boolean_type_node : operand;
  return {build2(spelling_of(op, result, operand).code, result, unwrap(a), unwrap(b))};
}

ir_value ir_expr_convert(ir_type type, ir_value scalar)
{
  return {fold_convert(TYPE_MAIN_VARIANT(unwrap(type)), unwrap(scalar))};
}

ir_value ir_expr_offset(ir_value pointer, ir_value bytes)
{
  return {fold_build_pointer_plus(unwrap(pointer), unwrap(bytes))};
}

ir_value ir_expr_memory(ir_type type, ir_value address)
{
  /* Past 16 bytes, what _Alignof promises for a vector depends on the target's options. */
  tree cell = build_aligned_type(TYPE_MAIN_VARIANT(unwrap(type)),
                                 MIN(TYPE_ALIGN(unwrap(type)), 16 * BITS_PER_UNIT));
  tree aliases_all = build_pointer_type_for_mode(char_type_node, ptr_mode, true);
  return {build2(MEM_REF, cell, unwrap(address), build_int_cst(aliases_all, 0))};
}

tree field_named(tree record, const char *name)
{
  tree field = TYPE_FIELDS(record);
  while (field && (TREE_CODE(field) != FIELD_DECL || DECL_NAME(field) != get_identifier(name)))
    field = DECL_CHAIN(field);
  if (!field)
    fatal_error(input_location, "lanewise: %<lanewise.h%> does not match the plugin: no field %qs",
                name);
  return field;
}

ir_value ir_expr_field(ir_value pointer, const char *name)
{
  tree record = build_simple_mem_ref(unwrap(pointer));
  tree field = field_named(TREE_TYPE(record), name);
  return {build3(COMPONENT_REF, TREE_TYPE(field), record, field, NULL_TREE)};
}

ir_value ir_expr_element(ir_value array, unsigned index)
{
  return {build4(ARRAY_REF, TREE_TYPE(TREE_TYPE(unwrap(array))), unwrap(array), size_int(index),
                 NULL_TREE, NULL_TREE)};
}

ir_value ir_expr_call(ir_function function, const ir_value *arguments)
{
  auto_vec<tree> passed;
  for (tree parameter = DECL_ARGUMENTS(unwrap(function)); parameter;
       parameter = DECL_CHAIN(parameter)) {
    tree argument = unwrap(*arguments++), type = TYPE_MAIN_VARIANT(DECL_ARG_TYPE(parameter));
    /* The type that is passed is wider than the declared one where the ABI promotes it. */
    bool converts = INTEGRAL_TYPE_P(type) || SCALAR_FLOAT_TYPE_P(type) || POINTER_TYPE_P(type);
    passed.safe_push(converts ? fold_convert(type, argument) : argument);
  }
  return {build_call_expr_loc_array(expansion_point_location(DECL_SOURCE_LOCATION(cfun->decl)),
                                    unwrap(function), passed.length(), passed.address())};
}
