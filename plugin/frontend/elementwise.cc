/* Resolves the calls of Clang's builtins, and has GCC fold and expand them. */
#include "plugin/frontend/elementwise.h"

static const elementwise builtins[] = {
#define BUILTIN(name, reads, meaning, takes, ...)                                                  \
  {"__builtin_" #name, reach::reads, lane_meaning::meaning, lane_kinds::takes, __VA_ARGS__},
#include "plugin/frontend/elementwise.def"
#undef BUILTIN
};

/* Each copy has a code of its own: GCC would find two equal, and yet hash them apart. */
constexpr unsigned DISTINCT_INSTANCES = 1 << 22;

static decltype(targetm.fold_builtin) target_folder;
static decltype(lang_hooks.gimplify_expr) language_gimplifier;

static tree resolve(unsigned index, tree generic, const written_call &written, objection *problem)
{
  const elementwise &called = builtins[index];
  tree type = elementwise_signature(called, written, problem);
  if (!type)
    return NULL_TREE;
  tree instance = copy_node(generic);
  lang_hooks.dup_lang_specific_decl(instance);
  DECL_CHAIN(instance) = DECL_ARGUMENTS(instance) = NULL_TREE;
  TREE_TYPE(instance) = without_return_abi(type);
  set_decl_built_in_function(instance, BUILT_IN_MD,
                             FIRST_INSTANCE_CODE + index +
                                 ARRAY_SIZE(builtins) * (DECL_UID(instance) % DISTINCT_INSTANCES));
  set_call_expr_flags(instance, called.reads == reach::STREAMING_STORE  ? 0
                                : called.reads == reach::STREAMING_LOAD ? ECF_PURE
                                                                        : ECF_CONST);
  TREE_NOTHROW(instance) = !flag_non_call_exceptions || TREE_READONLY(instance);

  vec<tree, va_gc> *arguments = nullptr;
  for (unsigned i = 0; i < written.count; i++)
    vec_safe_push(arguments, written.arguments[i]);
  return build_function_call_vec(written.location, vNULL, instance, arguments, nullptr, NULL_TREE);
}

constexpr builtin_family elementwise_family = {
    ARRAY_SIZE(builtins), [](unsigned index) { return builtins[index].name; }, resolve};

static const elementwise *instance_of(tree function)
{
  if (!function || !fndecl_built_in_p(function, BUILT_IN_MD))
    return nullptr;
  unsigned code = DECL_MD_FUNCTION_CODE(function);
  return code >= FIRST_INSTANCE_CODE
             ? &builtins[(code - FIRST_INSTANCE_CODE) % ARRAY_SIZE(builtins)]
             : nullptr;
}

tree expansion::bind(tree value) const
{
  if (CONSTANT_CLASS_P(value))
    return TREE_OVERFLOW_P(value) ? drop_tree_overflow(value) : value;
  if (!statements)
    return value;
  /* The gimplifier's own temporary would have the type from before a useless conversion. */
  tree variable = create_tmp_reg(TYPE_MAIN_VARIANT(TREE_TYPE(value)));
  gimplify_assign(variable, value, statements);
  return variable;
}

/* Some targets have GCC pass a narrow integer as an int. */
static tree as_parameter(tree function, unsigned index, tree argument)
{
  tree type = type_argument_type(TREE_TYPE(function), index + 1);
  return INTEGRAL_TYPE_P(type) || POINTER_TYPE_P(type) ? fold_convert(type, argument) : argument;
}

/* Null unless it is a number or a vector of numbers. */
static tree constant_in(tree argument)
{
  argument = tree_strip_any_location_wrapper(argument);
  if (TREE_CODE(argument) == VIEW_CONVERT_EXPR) {
    tree inner = constant_in(TREE_OPERAND(argument, 0));
    argument = inner ? fold_unary(VIEW_CONVERT_EXPR, TREE_TYPE(argument), inner) : NULL_TREE;
  } else if (TREE_CODE(argument) == COMPOUND_LITERAL_EXPR) {
    argument = DECL_INITIAL(COMPOUND_LITERAL_EXPR_DECL(argument));
  }
  if (argument && TREE_CODE(argument) == CONSTRUCTOR)
    argument = fold(argument);
  if (argument && TREE_CODE(argument) == VECTOR_CST)
    for (unsigned i = 0; i < vector_cst_encoded_nelts(argument); i++)
      if (!CONSTANT_CLASS_P(VECTOR_CST_ENCODED_ELT(argument, i)))
        return NULL_TREE;
  return argument && CONSTANT_CLASS_P(argument) ? argument : NULL_TREE;
}

static tree fold_hook(tree function, int count, tree *arguments, bool is_unused)
{
  if (unsigned(DECL_MD_FUNCTION_CODE(function)) < FIRST_GENERIC_CODE)
    return target_folder(function, count, arguments, is_unused);
  const elementwise *called = instance_of(function);
  if (!called || !TREE_READONLY(function))
    return NULL_TREE;
  operands given = {};
  for (int i = 0; i < count; i++) {
    given[i] = constant_in(arguments[i]);
    if (!given[i])
      return NULL_TREE;
    given[i] = as_parameter(function, i, given[i]);
  }
  return constant_in(expand_elementwise({*called, nullptr}, TREE_TYPE(TREE_TYPE(function)), given));
}

/* In Clang a vector may alias any type, and programs count on that. */
static tree memory_at(tree pointer, tree alias_type)
{
  tree pointee = TREE_TYPE(TREE_TYPE(pointer));
  tree memory = build2(MEM_REF, pointee, pointer, build_zero_cst(alias_type));
  TREE_THIS_VOLATILE(memory) = TREE_SIDE_EFFECTS(memory) = TYPE_VOLATILE(pointee);
  return memory;
}

static int gimplify_hook(tree *expression, gimple_seq *before, gimple_seq *after)
{
  tree written = *expression;
  const elementwise *called =
      TREE_CODE(written) == CALL_EXPR ? instance_of(get_callee_fndecl(written)) : nullptr;
  if (!called)
    return language_gimplifier(expression, before, after);

  expansion call = {*called, before};
  operands given = {};
  /* A funnel shift of a value and itself is a rotation. */
  bool repeats = call_expr_nargs(written) > 1 &&
                 operand_equal_p(CALL_EXPR_ARG(written, 0), CALL_EXPR_ARG(written, 1),
                                 OEP_MATCH_SIDE_EFFECTS) &&
                 !TREE_SIDE_EFFECTS(CALL_EXPR_ARG(written, 0)) &&
                 (called->meaning == lane_meaning::FUNNEL_LEFT ||
                  called->meaning == lane_meaning::FUNNEL_RIGHT);
  for (int i = 0; i < call_expr_nargs(written); i++)
    given[i] =
        i == 1 && repeats
            ? given[0]
            : call.bind(as_parameter(get_callee_fndecl(written), i, CALL_EXPR_ARG(written, i)));
  if (seen_error()) {
    *expression = VOID_TYPE_P(TREE_TYPE(written)) ? NULL_TREE : build_zero_cst(TREE_TYPE(written));
  } else if (called->reads == reach::STREAMING_STORE) {
    gimplify_assign(memory_at(given[1], streaming_alias_type()), given[0], before);
    *expression = NULL_TREE;
  } else {
    *expression = call.bind(called->reads == reach::STREAMING_LOAD
                                ? memory_at(given[0], alias_pointer_type({}))
                                : expand_elementwise(call, TREE_TYPE(written), given));
  }
  return GS_ALL_DONE;
}

void hook_elementwise_calls()
{
  target_folder = std::exchange(targetm.fold_builtin, fold_hook);
  language_gimplifier = std::exchange(lang_hooks.gimplify_expr, gimplify_hook);
}
