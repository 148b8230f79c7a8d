/* The masked builtins, as the C and C++ front ends see them.

   A use becomes a call of a function that is declared for it alone and never defined:
   (mask [, pointer, value [, index]]). Its type tells the masked pass the operation. */
#include "plugin/frontend/masked.h"

static constexpr builtin by_address(const char *name, ir_masked_op op)
{
  return {name, op, 3, 3, {MASK, INDEX, DATA}, true};
}

static const builtin builtins[] = {
    {"__builtin_masked_load", IR_MASKED_LOAD, 2, 3, {MASK, POINTER, DATA}},
    {"__builtin_masked_store", IR_MASKED_STORE, 3, 3, {MASK, DATA, POINTER}},
    {"__builtin_masked_expand_load", IR_MASKED_EXPAND, 2, 3, {MASK, POINTER, DATA}},
    {"__builtin_masked_compress_store", IR_MASKED_COMPRESS, 3, 3, {MASK, DATA, POINTER}},
    {"__builtin_masked_gather", IR_MASKED_GATHER, 3, 4, {MASK, INDEX, POINTER, DATA}},
    {"__builtin_masked_scatter", IR_MASKED_SCATTER, 4, 4, {MASK, INDEX, DATA, POINTER}},
    {"__builtin_masked_histogram_add", IR_HISTOGRAM_ADD, 4, 4, {MASK, INDEX, DATA, POINTER}},
    {"__builtin_masked_histogram_uadd_sat",
     IR_HISTOGRAM_UADD_SAT,
     4,
     4,
     {MASK, INDEX, DATA, POINTER}},
    {"__builtin_masked_histogram_umin", IR_HISTOGRAM_UMIN, 4, 4, {MASK, INDEX, DATA, POINTER}},
    {"__builtin_masked_histogram_umax", IR_HISTOGRAM_UMAX, 4, 4, {MASK, INDEX, DATA, POINTER}},
    {"__builtin_mask_bits", IR_MASK_BITS, 1, 1, {MASK}},
    by_address("__builtin_masked_gather_at", IR_MASKED_GATHER),
    by_address("__builtin_masked_scatter_at", IR_MASKED_SCATTER),
    by_address("__builtin_masked_histogram_add_at", IR_HISTOGRAM_ADD),
    by_address("__builtin_masked_histogram_uadd_sat_at", IR_HISTOGRAM_UADD_SAT),
    by_address("__builtin_masked_histogram_umin_at", IR_HISTOGRAM_UMIN),
    by_address("__builtin_masked_histogram_umax_at", IR_HISTOGRAM_UMAX),
};

static decltype(targetm.calls.return_in_memory) target_returns_in_memory;

/* A front end files each function under its name, so that must be unique, as the symbol must. A
   copy is filed nowhere, and can bear the name that diagnostics should show. */
static tree declare_function_shown_as(const char *shown_name, unsigned alignment, tree type)
{
  char *symbol = xasprintf("%s.%u.%d", shown_name, alignment, allocate_decl_uid());
  tree function =
      copy_node(add_builtin_function_ext_scope(symbol, type, 0, NOT_BUILT_IN, symbol, NULL_TREE));
  free(symbol);
  lang_hooks.dup_lang_specific_decl(function);
  DECL_NAME(function) = get_identifier(shown_name);
  DECL_CHAIN(function) = NULL_TREE;
  return function;
}

static tree declare_instance(const builtin &called, const builtin_call &call)
{
  auto_vec<tree, ROLE_COUNT> parameters;
  for (tree type : call.types)
    if (type)
      parameters.quick_push(type);
  tree result = ir_masked_loads(called.op)  ? call.types[DATA]
                : called.op == IR_MASK_BITS ? long_long_unsigned_type_node
                                            : void_type_node;
  tree type = masked_builtin_type(
      build_function_type_array(result, parameters.length(), parameters.address()), called.op,
      called.by_address, call.alignment);

  tree instance = declare_function_shown_as(called.name, call.alignment, type);
  int purity = called.op == IR_MASK_BITS ? ECF_CONST : ir_masked_loads(called.op) ? ECF_PURE : 0;
  bool may_throw = flag_non_call_exceptions && called.op != IR_MASK_BITS;
  set_call_expr_flags(instance, ECF_LEAF | purity | (may_throw ? 0 : ECF_NOTHROW));
  TREE_NOTHROW(instance) = !may_throw;
  return instance;
}

/* A C++ module keeps no attributes of a function's type. The symbol, NAME.ALIGNMENT.NUMBER, has the
   same facts. */
static void mark_imported_instance(cgraph_node *node)
{
  const char *symbol = targetm.strip_name_encoding(node->asm_name());
  for (const builtin &called : builtins) {
    size_t length = strlen(called.name);
    if (strncmp(symbol, called.name, length) != 0 || symbol[length] != '.')
      continue;
    tree type = masked_builtin_type(TREE_TYPE(node->decl), called.op, called.by_address,
                                    atoi(symbol + length + 1));
    TREE_TYPE(node->decl) = type;
    for (cgraph_edge *call = node->callers; call; call = call->next_caller)
      gimple_call_set_fntype(call->call_stmt, type);
  }
}

static void mark_imported_instances(void *, void *)
{
  cgraph_node *node;
  if (lang_GNU_CXX())
    FOR_EACH_FUNCTION(node)
    {
      if (!node->definition && DECL_ASSEMBLER_NAME_SET_P(node->decl))
        mark_imported_instance(node);
    }
}

static tree resolve(unsigned index, tree, const written_call &written, objection *problem)
{
  builtin_call call = {};
  if (!check_builtin_call(builtins[index], written, problem, &call))
    return NULL_TREE;
  vec<tree, va_gc> *arguments = nullptr;
  for (tree argument : call.arguments)
    if (argument)
      vec_safe_push(arguments, argument);
  return build_function_call_vec(written.location, vNULL, declare_instance(builtins[index], call),
                                 arguments, nullptr, NULL_TREE);
}

constexpr builtin_family masked_family = {
    ARRAY_SIZE(builtins), [](unsigned index) { return builtins[index].name; }, resolve};

/* Asked about a wide vector, the target would warn of an ABI that these calls never use. */
static bool returns_in_memory(const_tree type, const_tree function_type)
{
  if (function_type && TREE_CODE(function_type) == FUNCTION_TYPE && VECTOR_TYPE_P(type) &&
      masked_builtin_attribute(function_type))
    return true;
  return target_returns_in_memory(type, function_type);
}

void hook_masked_calls()
{
  target_returns_in_memory = std::exchange(targetm.calls.return_in_memory, returns_in_memory);
}

void register_masked_calls(const char *plugin_name)
{
  register_callback(plugin_name, PLUGIN_ALL_IPA_PASSES_START, mark_imported_instances, nullptr);
}
