/* Declares the type-generic builtins and __LANEWISE__ to the C and C++ front ends, hands each call
   to its family, and reports those that are refused. */
#include "plugin/frontend/elementwise.h"

#include "cpplib.h"

/* Weak, since only the C family's compilers have them. */
extern cpp_reader *parse_in __attribute__((weak));
extern int cp_unevaluated_operand __attribute__((weak));
cpp_callbacks *cpp_get_callbacks(cpp_reader *) __attribute__((weak));
void cpp_define_unused(cpp_reader *, const char *) __attribute__((weak));
tree identifier_global_value(tree) __attribute__((weak));
bool uses_template_parms(tree) __attribute__((weak));

static const builtin_family *const families[] = {&masked_family, &elementwise_family};
constexpr unsigned CODES_PER_FAMILY =
    (FIRST_INSTANCE_CODE - FIRST_GENERIC_CODE) / ARRAY_SIZE(families);
static bool hides_elementwise;

static decltype(targetm.resolve_overloaded_builtin) target_resolver;
static decltype(targetm.check_builtin_call) target_checker;
static decltype(targetm.insert_attributes) target_inserts_attributes;

/* That of the call which has just been refused. */
static objection last_objection;

static void report(const objection &problem, tree function, location_t call, location_t argument)
{
  const char *name = IDENTIFIER_POINTER(DECL_NAME(function));
  if (problem.kind == objection::WRONG_TYPE)
    error_at(argument, "argument %u of %qs must %s, but has type %qT", problem.number + 1, name,
             problem.expected, problem.type);
  else if (problem.kind == objection::TOO_FEW)
    error_at(call, "too few arguments to %qs; expected at least %u", name, problem.number);
  else if (problem.kind == objection::TOO_MANY)
    error_at(call, "too many arguments to %qs; expected at most %u", name, problem.number);
}

/* Leaves the call to overload resolution, which knows whether a failure is an error. It fails on
   the one argument that stays, or on their number. */
static tree left_to_overloading(const objection &problem, vec<tree, va_gc> *list)
{
  if (problem.kind == objection::WRONG_TYPE)
    (*list)[0] = (*list)[problem.number];
  if (problem.kind != objection::TOO_MANY)
    vec_safe_truncate(list, problem.kind == objection::WRONG_TYPE);
  return NULL_TREE;
}

/* Newer compilers add a flag to both hooks, which is false while C++ only tries a call out. */
template <typename... Flag>
static tree resolve_hook(location_t location, tree function, void *arguments, Flag... complain)
{
  unsigned code = DECL_MD_FUNCTION_CODE(function);
  if (code < FIRST_GENERIC_CODE)
    return target_resolver ? target_resolver(location, function, arguments, complain...)
                           : NULL_TREE;
  if (code >= FIRST_INSTANCE_CODE)
    return NULL_TREE;
  code -= FIRST_GENERIC_CODE;
  auto *list = static_cast<vec<tree, va_gc> *>(arguments);
  written_call written = {location, vec_safe_length(list), vec_safe_address(list)};
  objection &problem = last_objection = {};
  tree call = families[code / CODES_PER_FAMILY]->resolve(code % CODES_PER_FAMILY, function, written,
                                                         &problem);
  /* C tells where each argument stands only to check_hook, which sees unresolved calls. */
  if (call || !lang_GNU_CXX())
    return call;
  if (!sizeof...(Flag) && cp_unevaluated_operand && problem.kind != objection::REPORTED)
    return left_to_overloading(problem, list);
  if ((complain && ...))
    report(problem, function, location,
           problem.kind == objection::WRONG_TYPE
               ? EXPR_LOC_OR_LOC(written.arguments[problem.number], location)
               : location);
  return error_mark_node;
}

template <typename... Flag>
static bool check_hook(location_t location, vec<location_t> locations, tree function,
                       tree as_written, unsigned count, tree *arguments, Flag... complain)
{
  unsigned code = DECL_MD_FUNCTION_CODE(function);
  if (code < FIRST_GENERIC_CODE)
    return !target_checker ||
           target_checker(location, locations, function, as_written, count, arguments, complain...);
  if (code >= FIRST_INSTANCE_CODE)
    return true;
  objection problem = std::exchange(last_objection, {});
  if ((complain && ...) && problem.kind == objection::REPORTED && !seen_error())
    error_at(location, "built-in function %qE must be directly called", function);
  else if ((complain && ...))
    report(problem, function, location,
           problem.number < locations.length() ? locations[problem.number] : location);
  return false;
}

/* A program may declare one of the names itself. The builtin then gives way. */
static void note_declaration(tree declared, tree *attributes)
{
  target_inserts_attributes(declared, attributes);
  tree name = DECL_P(declared) ? DECL_NAME(declared) : NULL_TREE;
  if (!name || TREE_CODE(declared) != FUNCTION_DECL || fndecl_built_in_p(declared) ||
      strncmp(IDENTIFIER_POINTER(name), "__builtin_", strlen("__builtin_")) != 0)
    return;
  tree builtin = identifier_global_value(name);
  if (!builtin || TREE_CODE(builtin) != FUNCTION_DECL || !fndecl_built_in_p(builtin, BUILT_IN_MD) ||
      unsigned(DECL_MD_FUNCTION_CODE(builtin)) < FIRST_GENERIC_CODE)
    return;
  if (!lang_GNU_CXX()) {
    /* C discards such a declaration in silence. */
    TREE_TYPE(builtin) = error_mark_node;
  } else if (DECL_FILE_SCOPE_P(declared) && !uses_template_parms(TREE_TYPE(declared))) {
    /* C++ gives the name C's linkage, so only a template can overload it. */
    TREE_TYPE(builtin) = TREE_TYPE(declared);
    set_decl_built_in_function(builtin, NOT_BUILT_IN, 0);
  }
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

/* In C++, no argument converts to the parameter, whose name an error shows. */
static tree generic_type()
{
  constexpr int ABSURDLY_MANY = 1 << 20;
  if (!lang_GNU_CXX())
    return build_function_type(void_type_node, NULL_TREE);
  tree lanes = build_vector_type(char_type_node, ABSURDLY_MANY),
       named = build_variant_type_copy(lanes);
  TYPE_NAME(named) = build_decl(BUILTINS_LOCATION, TYPE_DECL,
                                get_identifier("a type that this builtin takes"), named);
  DECL_ORIGINAL_TYPE(TYPE_NAME(named)) = lanes;
  lang_hooks.decls.pushdecl(TYPE_NAME(named));
  return build_function_type_list(void_type_node, named, NULL_TREE);
}

/* Any earlier, some targets overwrite the hook; any later, -E would not know the names. */
static void declare_builtins(void *, void *)
{
  define_version();
  tree type = generic_type();
  for (unsigned family = 0; family < (hides_elementwise ? 1 : ARRAY_SIZE(families)); family++) {
    for (unsigned index = 0; index < families[family]->count; index++) {
      const char *name = families[family]->name(index);
      if (!identifier_global_value(get_identifier(name)))
        add_builtin_function(name, type, FIRST_GENERIC_CODE + family * CODES_PER_FAMILY + index,
                             BUILT_IN_MD, nullptr, NULL_TREE);
    }
  }

  target_resolver = targetm.resolve_overloaded_builtin;
  targetm.resolve_overloaded_builtin = resolve_hook;
  target_checker = targetm.check_builtin_call;
  targetm.check_builtin_call = check_hook;
  target_inserts_attributes = std::exchange(targetm.insert_attributes, note_declaration);
  hook_masked_calls();
  hook_elementwise_calls();
}

void register_builtins(const char *plugin_name, bool only_masked)
{
  hides_elementwise = only_masked;
  register_callback(plugin_name, PLUGIN_PRAGMAS, declare_builtins, nullptr);
  register_masked_calls(plugin_name);
  register_elementwise_roots(plugin_name);
}
