/* Expands Clang's builtins on vectors: to lane operations where there are any, and else lane by
   lane. */
#include "plugin/frontend/elementwise.h"

namespace {

constexpr unsigned REGISTER_SIZE = 16;

/* So that GCC sees equal operations as calls of one function. Each TREE_PURPOSE is an opcode. */
tree declared_operations;

unsigned lanes_in(tree vector) { return TYPE_VECTOR_SUBPARTS(TREE_TYPE(vector)).to_constant(); }
tree lane_type_of(tree vector) { return TREE_TYPE(TREE_TYPE(vector)); }

tree bitcast(const expansion &call, tree type, tree value)
{
  return call.bind(fold_build1(VIEW_CONVERT_EXPR, type, value));
}

tree part_of(const expansion &call, tree type, tree vector, unsigned index)
{
  if (TREE_CODE(vector) == VECTOR_CST && !VECTOR_TYPE_P(type))
    return fold_convert(type, vector_cst_elt(vector, index));
  return call.bind(fold_build3(BIT_FIELD_REF, type, vector, TYPE_SIZE(type),
                               bitsize_int(index * tree_to_uhwi(TYPE_SIZE(type)))));
}

tree lane_of(const expansion &call, tree vector, unsigned lane)
{
  return part_of(call, lane_type_of(vector), vector, lane);
}

/* ---- Lane operations ---- */

tree function_for(ir_op op, tree result, tree operand)
{
  for (tree entry = declared_operations; entry; entry = TREE_CHAIN(entry)) {
    tree function = TREE_VALUE(entry);
    if (tree_to_uhwi(TREE_PURPOSE(entry)) == op &&
        TREE_VALUE(TYPE_ARG_TYPES(TREE_TYPE(function))) == operand)
      return function;
  }
  tree function = declare_lane_operation(op, result, operands{operand, operand, operand}.data());
  TREE_TYPE(function) = without_return_abi(TREE_TYPE(function));
  declared_operations = tree_cons(size_int(op), function, declared_operations);
  return function;
}

tree apply(const expansion &call, ir_op op, operands given)
{
  tree type = TYPE_MAIN_VARIANT(TREE_TYPE(given[0]));
  if (ir_op_is(op, IR_IS_REDUCTION) || ir_is_lane_operation(op)) {
    tree result = ir_op_is(op, IR_IS_REDUCTION) ? TREE_TYPE(type) : type;
    return call.bind(build_call_expr_loc_array(input_location, function_for(op, result, type),
                                               int(ir_arity(op)), given.data()));
  }
  return call.bind(ir_arity(op) == 1 ? build1(code_of(op), type, given[0])
                                     : build2(code_of(op), type, given[0], given[1]));
}

/* IR_OPAQUE where the lanes must go one by one. */
ir_op operation_for(const expansion &call, tree vector)
{
  ir_shape lane = ir_shape_of({lane_type_of(vector)});
  if (!call.statements || lanes_in(vector) == 1 || lane.kind == IR_UNKNOWN)
    return IR_OPAQUE;
  if (lane.kind != IR_FLOAT)
    return call.called.for_integers;
  return lane.size >= sizeof(float) ? call.called.for_floats : IR_OPAQUE;
}

/* The operations on bits are for unsigned lanes, and only those may wrap. */
tree working_type(ir_op op, tree type)
{
  bool minds_sign = op == IR_ABS_UNSIGNED || op == IR_MIN || op == IR_MAX ||
                    op == IR_ADD_SATURATE || op == IR_SUB_SATURATE;
  return FLOAT_TYPE_P(type) || minds_sign ? type : unsigned_type_for(type);
}

tree splat(tree type, const wide_int &bits)
{
  return build_vector_from_val(type, wide_int_to_tree(TREE_TYPE(type), bits));
}

/* A sum quiets a NaN, and GCC cannot drop this one. */
tree canonical(const expansion &call, tree a)
{
  unsigned bits = tree_to_uhwi(TYPE_SIZE(lane_type_of(a)));
  tree integers = build_vector_type(build_nonstandard_integer_type(bits, true), lanes_in(a));
  tree sign = apply(call, IR_AND,
                    {bitcast(call, integers, a), splat(integers, wi::min_value(bits, SIGNED))});
  return apply(call, IR_ADD, {a, bitcast(call, TREE_TYPE(a), sign)});
}

tree by_operation(const expansion &call, ir_op op, const operands &written)
{
  tree type = working_type(op, TREE_TYPE(written[0]));
  operands given = {};
  for (unsigned i = 0; i < given.size() && written[i]; i++)
    given[i] = bitcast(call, type, written[i]);
  if (call.called.meaning == lane_meaning::CANONICAL)
    return canonical(call, given[0]);
  if (is_rotation(call.called, written)) {
    unsigned bits = element_precision(type);
    return apply(
        call, op == IR_FUNNEL_LEFT ? IR_ROTL : IR_ROTR,
        {given[0], apply(call, IR_AND, {given[2], splat(type, wi::uhwi(bits - 1, bits))})});
  }
  tree result = apply(call, op, given);
  if (ir_arity(op) > 1 || !given[1])
    return result;
  tree is_zero = build2(EQ_EXPR, truth_type_for(type), given[0], build_zero_cst(type));
  return call.bind(build3(VEC_COND_EXPR, type, is_zero, given[1], result));
}

/* ---- Lane by lane ---- */

tree by_lanes(const expansion &call, tree type, const operands &given)
{
  vec<constructor_elt, va_gc> *results = nullptr;
  bool is_constant = true;
  for (unsigned lane = 0; lane < lanes_in(given[0]); lane++) {
    operands lanes = {};
    for (unsigned i = 0; i < given.size() && given[i]; i++)
      lanes[i] = lane_of(call, given[i], lane);
    tree result = fold_convert(TREE_TYPE(type), expand_lane(call, lanes));
    is_constant &= CONSTANT_CLASS_P(result);
    CONSTRUCTOR_APPEND_ELT(results, NULL_TREE, result);
  }
  return is_constant ? build_vector_from_ctor(type, results) : build_constructor(type, results);
}

/* Under -ffast-math, <math.h> says which of glibc's functions have versions for vectors. */
bool has_vector_versions(const expansion &call, tree type)
{
  if (!call.statements || call.called.meaning != lane_meaning::LIBRARY || !optimize)
    return false;
  tree function = library_builtin(call.called.library, TREE_TYPE(type));
  return function && lookup_attribute("omp declare simd", DECL_ATTRIBUTES(function));
}

/* A loop for GCC's vectorizer, which knows how to call those. */
tree by_loop(const expansion &call, tree type, const operands &given)
{
  tree index = create_tmp_var(sizetype), top = create_artificial_label(input_location);
  auto element = [&](tree array) {
    return build4(ARRAY_REF, TREE_TYPE(type), array, index, NULL_TREE, NULL_TREE);
  };
  operands arrays = {}, lanes = {};
  for (unsigned i = 0; i < given.size() && given[i]; i++) {
    arrays[i] =
        create_tmp_var(build_array_type_nelts(TREE_TYPE(type), lanes_in(given[0])), "lanes");
    SET_DECL_ALIGN(arrays[i], TYPE_ALIGN(type));
    TREE_ADDRESSABLE(arrays[i]) = true;
    gimplify_assign(whole_of(arrays[i], TREE_TYPE(given[i])), given[i], call.statements);
  }
  gimplify_assign(index, size_zero_node, call.statements);
  gimplify_and_add(build1(LABEL_EXPR, void_type_node, top), call.statements);
  for (unsigned i = 0; i < given.size() && given[i]; i++)
    lanes[i] = call.bind(element(arrays[i]));
  gimplify_assign(element(arrays[0]), expand_lane(call, lanes), call.statements);
  gimplify_assign(index, build2(PLUS_EXPR, sizetype, index, size_one_node), call.statements);
  tree goes_on =
      build3(ANNOTATE_EXPR, boolean_type_node,
             build2(LT_EXPR, boolean_type_node, index, size_int(lanes_in(given[0]))),
             build_int_cst(integer_type_node, annot_expr_vector_kind), integer_zero_node);
  gimplify_and_add(
      build3(COND_EXPR, void_type_node, goes_on, build1(GOTO_EXPR, void_type_node, top), NULL_TREE),
      call.statements);
  return whole_of(arrays[0], type);
}

/* ---- Reductions ---- */

/* Halves meet until a register is left, and then its lanes do. */
tree by_halves(const expansion &call, ir_op op, tree vector)
{
  while (int_size_in_bytes(TREE_TYPE(vector)) > REGISTER_SIZE) {
    tree half = build_vector_type(lane_type_of(vector), lanes_in(vector) / 2);
    vector = apply(call, op, {part_of(call, half, vector, 0), part_of(call, half, vector, 1)});
  }
  unsigned lanes = lanes_in(vector);
  tree indices = build_vector_type(
      build_nonstandard_integer_type(tree_to_uhwi(TYPE_SIZE(lane_type_of(vector))), true), lanes);
  for (unsigned distance = lanes / 2; distance; distance /= 2) {
    tree_vector_builder selector(indices, lanes, 1);
    for (unsigned lane = 0; lane < lanes; lane++)
      selector.quick_push(build_int_cst(TREE_TYPE(indices), lane ^ distance));
    vector = apply(call, op,
                   {vector, call.bind(build3(VEC_PERM_EXPR, TREE_TYPE(vector), vector, vector,
                                             selector.build()))});
  }
  return lane_of(call, vector, 0);
}

tree reduced(const expansion &call, tree vector)
{
  ir_op op = operation_for(call, vector);
  if (op != IR_OPAQUE) {
    vector = bitcast(call, working_type(op, TREE_TYPE(vector)), vector);
    return !FLOAT_TYPE_P(TREE_TYPE(vector)) ? apply(call, ir_reduction_by(op), {vector})
                                            : by_halves(call, op, vector);
  }
  tree total = lane_of(call, vector, 0);
  for (unsigned lane = 1; lane < lanes_in(vector); lane++)
    total = expand_lane(call, {total, lane_of(call, vector, lane)});
  return total;
}

} // namespace

tree expand_elementwise(const expansion &call, tree result_type, const operands &given)
{
  if (call.called.reads == reach::ALL_LANES)
    return fold_convert(result_type, reduced(call, given[0]));
  if (!VECTOR_TYPE_P(result_type))
    return fold_convert(result_type, expand_lane(call, given));
  ir_op op = operation_for(call, given[0]);
  if (op != IR_OPAQUE)
    return bitcast(call, result_type, by_operation(call, op, given));
  return (has_vector_versions(call, result_type) ? by_loop : by_lanes)(call, result_type, given);
}

void register_elementwise_roots(const char *plugin_name)
{
  static const ggc_root_tab roots[] = {
      {&declared_operations, 1, sizeof(tree), gt_ggc_mx_tree_node, gt_pch_nx_tree_node},
      LAST_GGC_ROOT_TAB};
  register_callback(plugin_name, PLUGIN_REGISTER_GGC_ROOTS, nullptr,
                    const_cast<ggc_root_tab *>(roots));
}
