/* Checks the arguments of a call to one of Clang's builtins. Nothing is promoted, and a scalar does
   not stand for a vector. */
#include "plugin/frontend/elementwise.h"

namespace {

/* Without qualifiers, and for a bit-field as it was declared. */
tree type_of(tree argument)
{
  tree type = TREE_TYPE(argument), inner = argument;
  while (
      (CONVERT_EXPR_P(inner) || location_wrapper_p(inner) || TREE_CODE(inner) == NON_LVALUE_EXPR) &&
      TYPE_MAIN_VARIANT(TREE_TYPE(TREE_OPERAND(inner, 0))) == TYPE_MAIN_VARIANT(type))
    inner = TREE_OPERAND(inner, 0);
  tree field = TREE_CODE(inner) == COMPONENT_REF ? TREE_OPERAND(inner, 1) : NULL_TREE;
  if (field && TREE_CODE(field) == FIELD_DECL && DECL_BIT_FIELD_TYPE(field))
    type = DECL_BIT_FIELD_TYPE(field);
  else if (TREE_CODE(type) == INTEGER_TYPE && !type_has_mode_precision_p(type))
    type = lang_hooks.types.type_for_size(
        MAX(TYPE_PRECISION(type), TYPE_PRECISION(integer_type_node)), TYPE_UNSIGNED(type));
  return TYPE_MAIN_VARIANT(type);
}

tree lane_of(tree type) { return VECTOR_TYPE_P(type) ? TREE_TYPE(type) : type; }

bool is_of_kind(tree type, lane_kinds kinds)
{
  tree lane = lane_of(type);
  if (SCALAR_FLOAT_TYPE_P(lane))
    return kinds != lane_kinds::INTEGERS && !DECIMAL_FLOAT_TYPE_P(lane);
  if (!INTEGRAL_TYPE_P(lane) || !COMPLETE_TYPE_P(lane) || kinds == lane_kinds::FLOATS ||
      VECTOR_BOOLEAN_TYPE_P(type))
    return false;
  if (kinds == lane_kinds::INTEGERS)
    return true;
  return TREE_CODE(lane) != BOOLEAN_TYPE && TREE_CODE(type) != ENUMERAL_TYPE &&
         (kinds == lane_kinds::NUMBERS || !TYPE_UNSIGNED(lane));
}

bool have_equal_lanes(tree a, tree b)
{
  return VECTOR_TYPE_P(a) == VECTOR_TYPE_P(b) &&
         (!VECTOR_TYPE_P(a) || known_eq(TYPE_VECTOR_SUBPARTS(a), TYPE_VECTOR_SUBPARTS(b)));
}

bool check_first(const elementwise &called, tree type, objection *problem)
{
  static const char *const one[] = {"an integer", "a floating-point number", "a number",
                                    "a signed number"};
  static const char *const many[] = {"integers", "floating-point numbers", "numbers",
                                     "signed numbers"};
  bool reduces = called.reads == reach::ALL_LANES, fits = is_of_kind(type, called.takes);
  if (reduces && !(fits && VECTOR_TYPE_P(type)))
    return problem->to_argument(0, type, "be a vector of %s", many[int(called.takes)]);
  if (!fits)
    return problem->to_argument(0, type, "be %s or a vector of them", one[int(called.takes)]);
  if (VECTOR_TYPE_P(type) && !(TYPE_VECTOR_SUBPARTS(type).is_constant() &&
                               known_le(TYPE_VECTOR_SUBPARTS(type), unsigned(IR_MAX_LANES))))
    return problem->to_argument(0, type, "have a fixed number of lanes, at most %d", IR_MAX_LANES);
  return true;
}

bool check_later(const elementwise &called, const operands &types, unsigned index,
                 objection *problem)
{
  tree first = types[0], type = types[index];
  if (called.meaning == lane_meaning::SCALED)
    return (have_equal_lanes(first, type) && is_of_kind(type, lane_kinds::INTEGERS)) ||
           problem->to_argument(index, type, "be an integer for each lane of argument 1");
  /* GCC and Clang name the lanes of a comparison differently. */
  return type == first ||
         (VECTOR_TYPE_P(type) && have_equal_lanes(first, type) &&
          same_element(TREE_TYPE(first), TREE_TYPE(type))) ||
         problem->to_argument(index, type, "have the type of argument 1");
}

tree streaming_signature(const written_call &written, objection *problem)
{
  unsigned last = written.count - 1;
  tree &pointer = written.arguments[last];
  if (TREE_CODE(TREE_TYPE(pointer)) == ARRAY_TYPE)
    pointer = default_conversion(pointer);
  if (error_operand_p(pointer))
    return NULL_TREE;
  tree type = TYPE_MAIN_VARIANT(TREE_TYPE(pointer));
  tree element =
      TREE_CODE(type) == POINTER_TYPE ? TYPE_MAIN_VARIANT(TREE_TYPE(type)) : void_type_node;
  if (!(is_of_kind(element, lane_kinds::INTEGERS) || is_of_kind(element, lane_kinds::FLOATS) ||
        TREE_CODE(element) == POINTER_TYPE) ||
      int_size_in_bytes(element) < 0) {
    problem->to_argument(last, type, "point to a number, a pointer or a vector");
    return NULL_TREE;
  }
  if (!last)
    return build_function_type_list(element, type, NULL_TREE);
  tree value = TREE_TYPE(written.arguments[0]);
  if (VECTOR_TYPE_P(value) != VECTOR_TYPE_P(element) && TREE_CODE(value) != RECORD_TYPE) {
    problem->to_argument(0, value, "have the type that argument 2 points to");
    return NULL_TREE;
  }
  return build_function_type_list(void_type_node, element, type, NULL_TREE);
}

} // namespace

tree elementwise_signature(const elementwise &called, const written_call &written,
                           objection *problem)
{
  if (!problem->unless_counted(written, called.fewest_arguments, called.most_arguments))
    return NULL_TREE;
  if (called.reads == reach::STREAMING_LOAD || called.reads == reach::STREAMING_STORE)
    return streaming_signature(written, problem);
  operands types = {};
  for (unsigned i = 0; i < written.count; i++) {
    types[i] = type_of(written.arguments[i]);
    if (!(i ? check_later(called, types, i, problem) : check_first(called, types[0], problem)))
      return NULL_TREE;
  }
  tree result = types[0];
  if (called.reads == reach::ALL_LANES) {
    /* A target's own vectors may have lanes of a type that no program can name. */
    result = TYPE_MAIN_VARIANT(TREE_TYPE(result));
    if (TREE_CODE(result) == INTEGER_TYPE && !TYPE_NAME(result))
      result = lang_hooks.types.type_for_size(TYPE_PRECISION(result), TYPE_UNSIGNED(result));
  }
  return build_function_type_array(result, written.count, types.data());
}
