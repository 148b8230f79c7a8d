/* What Clang's builtins give for one lane, of any type, in expressions that GCC can fold and
   vectorize. */
#include "plugin/frontend/elementwise.h"

namespace {

constexpr unsigned WORD_BITS = 64;

tree apply(tree_code code, tree a, tree b) { return fold_build2(code, TREE_TYPE(a), a, b); }
tree holds(tree_code code, tree a, tree b) { return fold_build2(code, boolean_type_node, a, b); }
tree number_like(tree like, HOST_WIDE_INT number) { return build_int_cst(TREE_TYPE(like), number); }
tree shifted(tree_code code, tree a, unsigned count)
{
  return apply(code, a, build_int_cst(integer_type_node, count));
}
tree choose(tree test, tree yes, tree no)
{
  return fold_build3(COND_EXPR, TREE_TYPE(yes), test, yes, no);
}
unsigned bits_of(tree value) { return TYPE_PRECISION(TREE_TYPE(value)); }
tree as_unsigned(tree value) { return fold_convert(unsigned_type_for(TREE_TYPE(value)), value); }

tree call_of(tree function, const operands &given)
{
  operands arguments = given;
  int count = int(std::find(given.begin(), given.end(), NULL_TREE) - given.begin());
  return fold(build_call_expr_loc_array(input_location, function, count, arguments.data()));
}

tree call_of(built_in_function code, tree argument)
{
  return call_of(builtin_decl_explicit(code), {argument});
}

/* ---- Integers ---- */

tree saturated(const expansion &call, tree_code code, tree a, tree b)
{
  tree type = TREE_TYPE(a), least = TYPE_MIN_VALUE(type), most = TYPE_MAX_VALUE(type);
  tree wrapped = call.bind(fold_convert(type, apply(code, as_unsigned(a), as_unsigned(b))));
  if (TYPE_UNSIGNED(type))
    return code == PLUS_EXPR ? choose(holds(LT_EXPR, wrapped, a), most, wrapped)
                             : choose(holds(LT_EXPR, a, b), least, wrapped);
  tree overflow = apply(BIT_AND_EXPR, apply(BIT_XOR_EXPR, wrapped, a),
                        apply(BIT_XOR_EXPR, code == PLUS_EXPR ? wrapped : a, b));
  return choose(holds(LT_EXPR, overflow, number_like(a, 0)),
                apply(BIT_XOR_EXPR, shifted(RSHIFT_EXPR, a, bits_of(a) - 1), most), wrapped);
}

/* The bits of the unsigned `a` from `first` on, in a type that GCC's bit builtins take. */
tree word_of(const expansion &call, tree a, unsigned first)
{
  tree type = bits_of(a) <= TYPE_PRECISION(unsigned_type_node) ? unsigned_type_node
                                                               : long_long_unsigned_type_node;
  return call.bind(fold_convert(type, shifted(RSHIFT_EXPR, a, first)));
}

tree popcount(const expansion &call, tree a)
{
  tree count = integer_zero_node;
  for (unsigned first = 0; first < bits_of(a); first += WORD_BITS) {
    tree word = word_of(call, a, first);
    count =
        apply(PLUS_EXPR, count,
              call_of(bits_of(word) == WORD_BITS ? BUILT_IN_POPCOUNTLL : BUILT_IN_POPCOUNT, word));
  }
  return count;
}

tree zeros(const expansion &call, bool leading, tree a, tree if_zero)
{
  tree count = if_zero ? if_zero : number_like(a, bits_of(a));
  unsigned words = CEIL(bits_of(a), WORD_BITS);
  /* The word that decides comes last. */
  for (unsigned i = 0; i < words; i++) {
    unsigned first = (leading ? i : words - 1 - i) * WORD_BITS;
    tree word = word_of(call, a, first);
    bool is_long = bits_of(word) == WORD_BITS;
    tree within = call_of(leading ? (is_long ? BUILT_IN_CLZLL : BUILT_IN_CLZ)
                                  : (is_long ? BUILT_IN_CTZLL : BUILT_IN_CTZ),
                          word);
    int before = int(leading ? bits_of(a) - first - bits_of(word) : first);
    count = choose(
        holds(NE_EXPR, word, number_like(word, 0)),
        fold_convert(TREE_TYPE(a), apply(PLUS_EXPR, within, number_like(within, before))), count);
  }
  return count;
}

tree reversed(const expansion &call, tree a)
{
  tree result = number_like(a, 0);
  for (unsigned first = 0; first < bits_of(a); first += WORD_BITS) {
    tree word = word_of(call, a, first);
    word =
        call.bind(call_of(bits_of(word) == WORD_BITS ? BUILT_IN_BSWAP64 : BUILT_IN_BSWAP32, word));
    for (unsigned step : {4, 2, 1}) {
      tree lower = build_int_cstu(TREE_TYPE(word), HOST_WIDE_INT_M1U / ((1U << step) + 1));
      word = call.bind(apply(BIT_IOR_EXPR,
                             shifted(LSHIFT_EXPR, apply(BIT_AND_EXPR, word, lower), step),
                             apply(BIT_AND_EXPR, shifted(RSHIFT_EXPR, word, step), lower)));
    }
    unsigned used = MIN(bits_of(a) - first, bits_of(word));
    word = fold_convert(TREE_TYPE(a), shifted(RSHIFT_EXPR, word, bits_of(word) - used));
    result = apply(BIT_IOR_EXPR, result, shifted(LSHIFT_EXPR, word, bits_of(a) - first - used));
  }
  return result;
}

tree funnel(const expansion &call, bool is_left, bool rotates, const operands &given)
{
  tree high = given[0], low = given[1];
  unsigned bits = bits_of(high);
  if (bits == 1)
    return is_left ? high : low;
  tree count = call.bind(
      fold_convert(unsigned_type_node, apply(TRUNC_MOD_EXPR, given[2], number_like(high, bits))));
  if (rotates && bits <= WORD_BITS && type_has_mode_precision_p(TREE_TYPE(high)))
    return apply(is_left ? LROTATE_EXPR : RROTATE_EXPR, high, count);
  tree rest = apply(MINUS_EXPR, number_like(count, bits - 1), count);
  return apply(
      BIT_IOR_EXPR,
      apply(LSHIFT_EXPR, is_left ? high : shifted(LSHIFT_EXPR, high, 1), is_left ? count : rest),
      apply(RSHIFT_EXPR, is_left ? shifted(RSHIFT_EXPR, low, 1) : low, is_left ? rest : count));
}

/* The integer that a bool or an enumeration is computed in. */
tree arithmetic_type(tree type, bool is_unsigned)
{
  if (TREE_CODE(type) == BOOLEAN_TYPE)
    return build_nonstandard_integer_type(1, true);
  if (TREE_CODE(type) == ENUMERAL_TYPE)
    return build_nonstandard_integer_type(tree_to_uhwi(TYPE_SIZE(type)), is_unsigned);
  return is_unsigned ? unsigned_type_for(type) : type;
}

tree of_integers(const expansion &call, const operands &written)
{
  lane_meaning meaning = call.called.meaning;
  bool minds_sign = meaning == lane_meaning::ABSOLUTE || meaning == lane_meaning::LESSER ||
                    meaning == lane_meaning::GREATER || meaning == lane_meaning::ADD_SATURATE ||
                    meaning == lane_meaning::SUB_SATURATE;
  tree type =
      arithmetic_type(TREE_TYPE(written[0]), !minds_sign || TYPE_UNSIGNED(TREE_TYPE(written[0])));
  operands given = {};
  for (unsigned i = 0; i < given.size() && written[i]; i++)
    given[i] = call.bind(fold_convert(type, written[i]));
  tree a = given[0], b = given[1];
  switch (meaning) {
  case lane_meaning::ABSOLUTE: return fold_build1(ABSU_EXPR, unsigned_type_for(type), a);
  case lane_meaning::ADD_SATURATE: return saturated(call, PLUS_EXPR, a, b);
  case lane_meaning::SUB_SATURATE: return saturated(call, MINUS_EXPR, a, b);
  case lane_meaning::POPCOUNT: return popcount(call, a);
  case lane_meaning::REVERSE_BITS: return reversed(call, a);
  case lane_meaning::LEADING_ZEROS: return zeros(call, true, a, b);
  case lane_meaning::TRAILING_ZEROS: return zeros(call, false, a, b);
  case lane_meaning::FUNNEL_LEFT:
  case lane_meaning::FUNNEL_RIGHT:
    return funnel(call, meaning == lane_meaning::FUNNEL_LEFT, is_rotation(call.called, written),
                  given);
  default: return apply(code_of(call.called.for_integers), a, b);
  }
}

/* ---- Floats ---- */

/* The target's instruction, which leaves errno alone and needs no library; or null. */
tree instruction_for(const expansion &call, ir_op op, const operands &given)
{
  tree type = TREE_TYPE(given[0]);
  internal_fn function = spelling_of(op, type, type).function;
  if (!call.statements || function == IFN_LAST ||
      !direct_internal_fn_supported_p(function, type, OPTIMIZE_FOR_BOTH))
    return NULL_TREE;
  return build_call_expr_internal_loc_array(input_location, function, type, int(ir_arity(op)),
                                            given.data());
}

/* GCC has few builtins for _Float128. */
tree quadruple_function(const libm_function &function, const operands &given)
{
  auto_vec<tree, MAX_ELEMENTWISE_ARGUMENTS> parameters;
  for (tree operand : given)
    if (operand)
      parameters.quick_push(TREE_TYPE(operand));
  const char *name = IDENTIFIER_POINTER(DECL_NAME(builtin_decl_explicit(function.of_double))) +
                     strlen("__builtin_");
  char *symbol = concat(name, "f128", nullptr);
  tree declared =
      build_fn_decl(symbol, build_function_type_array(parameters[0], int(parameters.length()),
                                                      parameters.address()));
  free(symbol);
  SET_DECL_ASSEMBLER_NAME(declared, DECL_NAME(declared));
  return declared;
}

tree by_library(const expansion &call, const libm_function &function, ir_op op, operands given)
{
  if (tree instruction = instruction_for(call, op, given))
    return instruction;
  tree own = TREE_TYPE(given[0]), type = own;
  /* Only a double has room for the product and the sum of narrower floats. */
  if (int_size_in_bytes(own) < int_size_in_bytes(float_type_node))
    type = op == IR_FMA ? double_type_node : float_type_node;
  tree builtin = library_builtin(function, type);
  type = builtin ? TREE_TYPE(TREE_TYPE(builtin)) : type;
  for (tree &operand : given)
    if (operand && SCALAR_FLOAT_TYPE_P(TREE_TYPE(operand)))
      operand = fold_convert(type, operand);
  tree result = instruction_for(call, op, given);
  return fold_convert(
      own,
      result ? result : call_of(builtin ? builtin : quadruple_function(function, given), given));
}

tree with_sign_of(const expansion &call, tree amount, tree sign)
{
  return by_library(call, LIBM_FUNCTION(COPYSIGN), IR_COPYSIGN, {amount, sign});
}

tree is_nan(tree a) { return holds(UNORDERED_EXPR, a, a); }

tree extreme_of_numbers(const expansion &call, tree_code order, tree a, tree b)
{
  tree instruction = instruction_for(call, order == LT_EXPR ? IR_FMIN : IR_FMAX, {a, b});
  return instruction ? instruction : choose(is_nan(a), b, choose(holds(order, b, a), b, a));
}

/* Of two zeros, the signs decide. */
tree extreme_with_zeros(const expansion &call, tree_code order, bool nan_wins, tree a, tree b)
{
  tree zero = build_zero_cst(TREE_TYPE(a));
  tree has_sign = holds(order, with_sign_of(call, build_one_cst(TREE_TYPE(a)), a), zero);
  tree of_numbers =
      choose(holds(EQ_EXPR, a, b), choose(has_sign, a, b), choose(holds(order, a, b), a, b));
  return choose(is_nan(a), nan_wins ? a : b, choose(is_nan(b), nan_wins ? b : a, of_numbers));
}

/* Beyond an int's range, every exponent has the same effect. */
tree clamped_to_int(tree written)
{
  tree type = arithmetic_type(TREE_TYPE(written), TYPE_UNSIGNED(TREE_TYPE(written)));
  tree exponent = fold_convert(type, written);
  for (tree limit : {TYPE_MIN_VALUE(integer_type_node), TYPE_MAX_VALUE(integer_type_node)})
    if (int_fits_type_p(limit, type))
      exponent = apply(tree_int_cst_sgn(limit) < 0 ? MAX_EXPR : MIN_EXPR, exponent,
                       fold_convert(type, limit));
  return fold_convert(integer_type_node, exponent);
}

tree of_floats(const expansion &call, const operands &given)
{
  tree a = given[0], b = given[1];
  switch (call.called.meaning) {
  case lane_meaning::ABSOLUTE: return fold_build1(ABS_EXPR, TREE_TYPE(a), a);
  case lane_meaning::LESSER: return extreme_of_numbers(call, LT_EXPR, a, b);
  case lane_meaning::GREATER: return extreme_of_numbers(call, GT_EXPR, a, b);
  case lane_meaning::MINIMUM: return extreme_with_zeros(call, LT_EXPR, true, a, b);
  case lane_meaning::MAXIMUM: return extreme_with_zeros(call, GT_EXPR, true, a, b);
  case lane_meaning::MINIMUM_NUMBER: return extreme_with_zeros(call, LT_EXPR, false, a, b);
  case lane_meaning::MAXIMUM_NUMBER: return extreme_with_zeros(call, GT_EXPR, false, a, b);
  case lane_meaning::CANONICAL:
    return apply(PLUS_EXPR, a, with_sign_of(call, build_zero_cst(TREE_TYPE(a)), a));
  case lane_meaning::SCALED:
    return by_library(call, call.called.library, IR_OPAQUE, {a, clamped_to_int(b)});
  default: return by_library(call, call.called.library, call.called.for_floats, given);
  }
}

} // namespace

tree library_builtin(const libm_function &function, tree type)
{
  for (built_in_function code : {function.of_float, function.of_double, function.of_long_double})
    if (TYPE_MODE(TREE_TYPE(TREE_TYPE(builtin_decl_explicit(code)))) == TYPE_MODE(type))
      return builtin_decl_explicit(code);
  return NULL_TREE;
}

tree expand_lane(const expansion &call, const operands &lanes)
{
  tree type = TREE_TYPE(lanes[0]);
  if (!SCALAR_FLOAT_TYPE_P(type))
    return call.bind(fold_convert(type, of_integers(call, lanes)));
  if (int_size_in_bytes(type) >= int_size_in_bytes(float_type_node) ||
      instruction_for(call, call.called.for_floats, lanes) || call.called.for_floats == IR_FMA)
    return call.bind(of_floats(call, lanes));
  /* Some targets only store the narrow floats. */
  operands wider = lanes;
  for (tree &lane : wider)
    if (lane && SCALAR_FLOAT_TYPE_P(TREE_TYPE(lane)))
      lane = call.bind(fold_convert(float_type_node, lane));
  return call.bind(fold_convert(type, call.bind(of_floats(call, wider))));
}
