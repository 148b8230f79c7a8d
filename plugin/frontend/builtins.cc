/* Declares the type-generic builtins and __LANEWISE__ to the C and C++ front ends.

   A use becomes a call of a function that is declared for it alone and never defined:
   (mask [, pointer, value [, index]]). Its type tells the masked pass the operation. */
#include "plugin/frontend/builtins.h"

#include "cpplib.h"

/* Weak, since only the C family's compilers have them. */
extern cpp_reader *parse_in __attribute__((weak));
cpp_callbacks *cpp_get_callbacks(cpp_reader *) __attribute__((weak));
void cpp_define_unused(cpp_reader *, const char *) __attribute__((weak));
tree identifier_global_value(tree) __attribute__((weak));
tree build_function_call_vec(location_t, vec<location_t>, tree, vec<tree, va_gc> *,
                             vec<tree, va_gc> *, tree) __attribute__((weak));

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

/* Beyond every target's own codes. No target sees it: every call is resolved or refused. */
static const int OUR_FUNCTION_CODE = 1 << 30;

static decltype(targetm.resolve_overloaded_builtin) target_resolver;
static decltype(targetm.check_builtin_call) target_checker;
static decltype(targetm.calls.return_in_memory) target_returns_in_memory;

static tree with_attribute(const char *name, tree value, tree others)
{
  return tree_cons(get_identifier(name), value, others);
}

/* The pointer does not escape. The `c` adds that only memory from the pointer on is accessed,
   which a negative index makes untrue. A capital `R` would deny that a load returns what it read,
   and GCC would lose track of addresses that are kept as integers. */
static tree memory_effects(ir_masked_op op)
{
  char spec[] = ".c. W ";
  if (ir_masked_indexes(op))
    spec[1] = ' ';
  if (ir_masked_loads(op))
    spec[4] = 'r';
  return build_tree_list(NULL_TREE, build_string(strlen(spec), spec));
}

static tree marked_type(tree function_type, const builtin &called, unsigned alignment)
{
  tree facts = build_tree_list(NULL_TREE, size_int(called.by_address));
  facts =
      tree_cons(NULL_TREE, size_int(called.op), tree_cons(NULL_TREE, size_int(alignment), facts));
  tree attributes = with_attribute(MASKED_BUILTIN_ATTRIBUTE, facts, NULL_TREE);
  if (called.op != IR_MASK_BITS && !called.by_address)
    attributes = with_attribute("fn spec", memory_effects(called.op), attributes);
  return build_type_attribute_variant(function_type, attributes);
}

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
  tree type =
      marked_type(build_function_type_array(result, parameters.length(), parameters.address()),
                  called, call.alignment);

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
    tree type = marked_type(TREE_TYPE(node->decl), called, atoi(symbol + length + 1));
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

/* By name: a precompiled header brings its own declarations. */
static const builtin *find_builtin(tree function)
{
  if (DECL_MD_FUNCTION_CODE(function) == OUR_FUNCTION_CODE)
    for (const builtin &candidate : builtins)
      if (id_equal(DECL_NAME(function), candidate.name))
        return &candidate;
  return nullptr;
}

static tree resolve(const builtin &called, location_t location, vec<tree, va_gc> *list,
                    bool complain)
{
  written_call written = {location, vec_safe_length(list), vec_safe_address(list), vNULL};
  builtin_call call = {};
  /* C tells where each argument stands only to check_hook, which sees unresolved calls. */
  if (!check_builtin_call(called, written, complain && lang_GNU_CXX(), &call))
    return lang_GNU_CXX() ? error_mark_node : NULL_TREE;
  vec<tree, va_gc> *arguments = nullptr;
  for (tree argument : call.arguments)
    if (argument)
      vec_safe_push(arguments, argument);
  return build_function_call_vec(location, vNULL, declare_instance(called, call), arguments,
                                 nullptr, NULL_TREE);
}

/* Newer compilers add a flag to both hooks, which is false while C++ only tries a call out. */
template <typename... Flag>
static tree resolve_hook(location_t location, tree function, void *arguments, Flag... complain)
{
  if (const builtin *called = find_builtin(function))
    return resolve(*called, location, static_cast<vec<tree, va_gc> *>(arguments),
                   (complain && ...));
  return target_resolver ? target_resolver(location, function, arguments, complain...) : NULL_TREE;
}

template <typename... Flag>
static bool check_hook(location_t location, vec<location_t> locations, tree function,
                       tree as_written, unsigned count, tree *arguments, Flag... complain)
{
  builtin_call call = {};
  if (const builtin *called = find_builtin(function))
    return check_builtin_call(*called, {location, count, arguments, locations}, (complain && ...),
                              &call);
  return !target_checker ||
         target_checker(location, locations, function, as_written, count, arguments, complain...);
}

/* Asked about a wide vector, the target would warn of an ABI that these calls never use. */
static bool returns_in_memory(const_tree type, const_tree function_type)
{
  if (function_type && TREE_CODE(function_type) == FUNCTION_TYPE && VECTOR_TYPE_P(type) &&
      masked_builtin_attribute(function_type))
    return true;
  return target_returns_in_memory(type, function_type);
}

static void define_version()
{
  /* Such input has been expanded already, and a definition would upset its first line marker. */
  if (cpp_get_options(parse_in)->preprocessed)
    return;
  char *definition =
      xasprintf("__LANEWISE__=%d", LANEWISE_MAJOR * 10000 + LANEWISE_MINOR * 100 + LANEWISE_PATCH);
  /* Under -g3 the listener is the debug output, which is not yet open. Under -E it prints the
     definition, which -fdirectives-only needs later. */
  cpp_callbacks *callbacks = cpp_get_callbacks(parse_in);
  auto listener = callbacks->define;
  if (!flag_preprocess_only)
    callbacks->define = nullptr;
  cpp_define_unused(parse_in, definition);
  callbacks->define = listener;
  free(definition);
}

/* Any earlier, some targets overwrite the hook; any later, -E would not know the names. */
static void declare_builtins(void *, void *)
{
  define_version();
  tree type = lang_GNU_CXX() ? build_varargs_function_type_list(void_type_node, NULL_TREE)
                             : build_function_type(void_type_node, NULL_TREE);
  for (const builtin &entry : builtins)
    if (!identifier_global_value(get_identifier(entry.name)))
      add_builtin_function(entry.name, type, OUR_FUNCTION_CODE, BUILT_IN_MD, nullptr, NULL_TREE);

  target_resolver = targetm.resolve_overloaded_builtin;
  targetm.resolve_overloaded_builtin = resolve_hook;
  target_checker = targetm.check_builtin_call;
  targetm.check_builtin_call = check_hook;
  target_returns_in_memory = targetm.calls.return_in_memory;
  targetm.calls.return_in_memory = returns_in_memory;
}

void register_builtins(const char *plugin_name)
{
  register_callback(plugin_name, PLUGIN_PRAGMAS, declare_builtins, nullptr);
  register_callback(plugin_name, PLUGIN_ALL_IPA_PASSES_START, mark_imported_instances, nullptr);
}
