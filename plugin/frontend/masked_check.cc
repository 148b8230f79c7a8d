/* Checks the arguments of a call to one of the masked builtins. */
#include "plugin/frontend/masked.h"

namespace {

/* One call under inspection. */
struct checker {
  const builtin &called;
  const written_call &written;
  objection *problem;
  builtin_call &call;
  unsigned lanes;
  tree element; /* as a lane, without qualifiers or attributes */

  bool reject(argument_role role, const char *expected, ...) const ATTRIBUTE_PRINTF_3;
  bool check_integer_vector(argument_role role);
  bool check_lanes(argument_role role) const;
  bool check_mask();
  bool check_pointer();
  bool check_value();
  bool check_addresses();
};

bool checker::reject(argument_role role, const char *expected, ...) const
{
  va_list details;
  va_start(details, expected);
  char *text = xvasprintf(expected, details);
  va_end(details);
  unsigned position = std::find(called.roles, called.roles + ROLE_COUNT, role) - called.roles;
  problem->to_argument(position, TREE_TYPE(call.arguments[role]), "%s", text);
  free(text);
  return false;
}

bool is_integer(tree type)
{
  return TREE_CODE(type) == INTEGER_TYPE && ir_shape_of({type}).kind != IR_UNKNOWN;
}

bool is_float(tree type)
{
  return SCALAR_FLOAT_TYPE_P(type) && ir_shape_of({type}).kind == IR_FLOAT;
}

/* The type of a lane that holds a `type`, or null. */
tree lane_for(tree type)
{
  if (is_integer(type) || is_float(type))
    return TYPE_MAIN_VARIANT(type);
  if (!COMPLETE_TYPE_P(type) || !(TREE_CODE(type) == POINTER_TYPE || INTEGRAL_TYPE_P(type)))
    return NULL_TREE;
  tree underlying = TREE_CODE(type) == ENUMERAL_TYPE ? TREE_TYPE(type) : NULL_TREE;
  if (underlying && is_integer(underlying) && TYPE_MODE(underlying) == TYPE_MODE(type))
    return TYPE_MAIN_VARIANT(underlying);
  tree lane = lang_hooks.types.type_for_mode(TYPE_MODE(type), TYPE_UNSIGNED(type));
  return lane && is_integer(lane) ? lane : NULL_TREE;
}

bool checker::check_integer_vector(argument_role role)
{
  tree type = TREE_TYPE(call.arguments[role]);
  if (!VECTOR_TYPE_P(type) || !TYPE_VECTOR_SUBPARTS(type).is_constant() ||
      !is_integer(TREE_TYPE(type)))
    return reject(role, "be a vector of integers of 1 to 8 bytes");
  call.types[role] = TYPE_MAIN_VARIANT(type);
  return true;
}

bool checker::check_lanes(argument_role role) const
{
  return known_eq(TYPE_VECTOR_SUBPARTS(call.types[role]), lanes) ||
         reject(role, "have %u lanes, as the mask has", lanes);
}

bool checker::check_mask()
{
  if (!check_integer_vector(MASK))
    return false;
  lanes = TYPE_VECTOR_SUBPARTS(call.types[MASK]).to_constant();
  unsigned limit = called.op == IR_MASK_BITS ? 64 : IR_MAX_LANES;
  return lanes <= limit || reject(MASK, "have at most %u lanes", limit);
}

bool checker::check_pointer()
{
  tree &pointer = call.arguments[POINTER];
  if (TREE_CODE(TREE_TYPE(pointer)) == ARRAY_TYPE)
    pointer = default_conversion(pointer);
  if (error_operand_p(pointer))
    return false;
  if (TREE_CODE(TREE_TYPE(pointer)) != POINTER_TYPE)
    return reject(POINTER, "be a pointer");
  tree pointee = TREE_TYPE(TREE_TYPE(pointer));
  element = lane_for(pointee);
  if (!element)
    return reject(POINTER, "point to an integer or floating type of 1 to 8 bytes, or to a pointer");
  if (TYPE_VOLATILE(pointee) || TYPE_ATOMIC(pointee))
    return reject(POINTER, "not point to %s elements",
                  TYPE_ATOMIC(pointee) ? "atomic" : "volatile");
  if (!ADDR_SPACE_GENERIC_P(TYPE_ADDR_SPACE(pointee)))
    return reject(POINTER, "point into the generic address space");
  if (TYPE_READONLY(pointee) && !ir_masked_loads(called.op))
    return reject(POINTER, "not point to const elements");
  if (ir_masked_updates(called.op) && called.op != IR_HISTOGRAM_ADD && !TYPE_UNSIGNED(element))
    return reject(POINTER, "point to unsigned integers");

  call.alignment = MIN(min_align_of_type(pointee), int_size_in_bytes(element));
  /* For LTO, GCC makes an enumeration behind a parameter incomplete, which loses its size. */
  bool is_enumeration = TREE_CODE(pointee) == ENUMERAL_TYPE;
  call.types[POINTER] =
      build_pointer_type_for_mode(is_enumeration ? element : TYPE_MAIN_VARIANT(pointee), ptr_mode,
                                  is_enumeration || TYPE_REF_CAN_ALIAS_ALL(TREE_TYPE(pointer)));
  /* GCC warns of uninitialized memory behind a const parameter, even if no lane reads it. */
  pointer = build1_loc(written.location, NOP_EXPR, call.types[POINTER], pointer);
  return true;
}

bool checker::check_value()
{
  if (!call.arguments[DATA])
    call.arguments[DATA] = build_zero_cst(build_vector_type(element, lanes));
  tree type = TREE_TYPE(call.arguments[DATA]);
  bool takes_scalar = ir_masked_updates(called.op);
  if (takes_scalar && (INTEGRAL_TYPE_P(type) || SCALAR_FLOAT_TYPE_P(type))) {
    call.types[DATA] = element;
    /* C++ would not convert a scoped one. */
    if (TREE_CODE(type) == ENUMERAL_TYPE)
      call.arguments[DATA] = build1_loc(
          written.location, NOP_EXPR, lane_for(type) ? lane_for(type) : type, call.arguments[DATA]);
    return true;
  }
  if (!VECTOR_TYPE_P(type) || !same_element(TREE_TYPE(type), element))
    return reject(DATA, "be %sa vector of the type that the pointer points to",
                  takes_scalar ? "a number, or " : "");
  call.types[DATA] = TYPE_MAIN_VARIANT(type);
  return check_lanes(DATA);
}

/* Without a pointer, the value tells the element's type. */
bool checker::check_addresses()
{
  if (!same_element(TREE_TYPE(call.types[INDEX]), pointer_sized_int_node))
    return reject(INDEX, "be a vector of uintptr_t");
  tree type = TREE_TYPE(call.arguments[DATA]);
  bool updates = ir_masked_updates(called.op);
  if (VECTOR_TYPE_P(type) && (is_integer(TREE_TYPE(type)) || is_float(TREE_TYPE(type))))
    element = lane_for(TREE_TYPE(type));
  else if (updates && !POINTER_TYPE_P(type))
    element = lane_for(type);
  if (!element)
    return reject(DATA, "be %sa vector of numbers of 1 to 8 bytes", updates ? "a number, or " : "");
  if (updates && called.op != IR_HISTOGRAM_ADD && !TYPE_UNSIGNED(element))
    return reject(DATA, "be unsigned");
  call.alignment = MIN(min_align_of_type(element), int_size_in_bytes(element));
  call.types[POINTER] = build_pointer_type(element);
  call.arguments[POINTER] = build_zero_cst(call.types[POINTER]);
  return true;
}

} // namespace

bool check_builtin_call(const builtin &called, const written_call &written, objection *problem,
                        builtin_call *call)
{
  if (!problem->unless_counted(written, called.fewest_arguments, called.most_arguments))
    return false;
  for (unsigned i = 0; i < written.count; i++)
    call->arguments[called.roles[i]] = written.arguments[i];

  checker check = {called, written, problem, *call, 0, NULL_TREE};
  if (!check.check_mask())
    return false;
  if (ir_masked_indexes(called.op) &&
      !(check.check_integer_vector(INDEX) && check.check_lanes(INDEX)))
    return false;
  if (called.op == IR_MASK_BITS)
    return true;
  return (called.by_address ? check.check_addresses() : check.check_pointer()) &&
         check.check_value();
}
