/* The kernel attributes, and the pairing of each LANEWISE_EXPAND with its kernel.

   The macro defines NAME_expand with a stand-in body and NAME_info with a stand-in value, so the
   front end sees to linkage, mangling and debug information. Both are replaced when the whole file
   has been parsed. Until then all state is in attributes, which precompiled headers keep. */
#include "plugin/plugin.h"

#include "passes/kernel/kernel.h"
#include "plugin/frontend/kernel.h"

static const char kernel_attribute[] = "lanewise_kernel";
/* On NAME_info. Its arguments are the kernel's name and, once that is parsed, NAME_expand. */
static const char expands_attribute[] = "lanewise_expands";
/* On the NAME_info of a reduction, with the name of its combiner. */
static const char combines_attribute[] = "lanewise_combines";

static tree check_kernel_attribute(tree *node, tree name, tree, int, bool *drop)
{
  tree function = *node;
  location_t location = DECL_SOURCE_LOCATION(function);
  *drop = true;
  if (TREE_CODE(function) != FUNCTION_DECL)
    error_at(location, "%qE attribute applies only to functions", name);
  else if (DECL_CONTEXT(function) && TYPE_P(DECL_CONTEXT(function)))
    error_at(location, "a kernel cannot be a member function; call it from a free function, "
                       "and make that the kernel");
  else if (parsing_template())
    error_at(location, "a kernel cannot be a template; call it from a plain function, "
                       "and make that the kernel");
  else if (is_consteval(function))
    error_at(
        location,
        "a kernel cannot be %<consteval%>, since it runs with the program; make it %<constexpr%>");
  else
    *drop = false;
  /* C++ emits an inline function only if it has seen a use. */
  TREE_USED(function) = true;
  return NULL_TREE;
}

static tree check_expands_attribute(tree *node, tree name, tree arguments, int, bool *drop)
{
  TREE_VALUE(arguments) = tree_strip_any_location_wrapper(TREE_VALUE(arguments));
  if (!VAR_P(*node) || TREE_CODE(TREE_VALUE(arguments)) != STRING_CST ||
      !ir_is_struct_named({TREE_TYPE(*node)}, "lanewise_info")) {
    error("%qE attribute is only for %<LANEWISE_EXPAND%> to use", name);
    *drop = true;
  }
  return NULL_TREE;
}

/* C cannot name a function's return type without arguments to call it with. */
static tree take_return_type(tree *node, tree, tree arguments, int, bool *drop)
{
  tree type = TREE_TYPE(TREE_VALUE(arguments));
  if (type && POINTER_TYPE_P(type))
    type = TREE_TYPE(type);
  if (type && TREE_CODE(type) == FUNCTION_TYPE && !VOID_TYPE_P(TREE_TYPE(type)))
    *node = TREE_TYPE(type);
  else if (type != error_mark_node)
    error("a combiner must be a function that takes two of the kernel%'s results, and returns one");
  *drop = true;
  return NULL_TREE;
}

static void register_kernel_attributes(void *, void *)
{
  static const attribute_spec specs[] = {
      {kernel_attribute, 0, 0, true, false, false, false, check_kernel_attribute, nullptr},
      {expands_attribute, 1, 1, true, false, false, false, check_expands_attribute, nullptr},
      {combines_attribute, 1, 1, true, false, false, false, check_expands_attribute, nullptr},
      {"lanewise_result_of", 1, 1, false, true, false, false, take_return_type, nullptr}};
  for (const attribute_spec &spec : specs)
    register_attribute(&spec);
}

static location_t place_of_macro(tree info)
{
  return expansion_point_location(DECL_SOURCE_LOCATION(info));
}

/* The function whose address opens the initializer of `info`, if this file defines it. */
static tree stand_in_function(tree info)
{
  tree value = DECL_INITIAL(info);
  if (!value || TREE_CODE(value) != CONSTRUCTOR || CONSTRUCTOR_NELTS(value) == 0)
    return NULL_TREE;
  tree address = tree_strip_nop_conversions(CONSTRUCTOR_ELT(value, 0)->value);
  tree function = TREE_CODE(address) == ADDR_EXPR ? TREE_OPERAND(address, 0) : NULL_TREE;
  bool fits = function && TREE_CODE(function) == FUNCTION_DECL && DECL_SAVED_TREE(function) &&
              ir_parameter_count({function}) == 3;
  return fits ? function : NULL_TREE;
}

/* Takes NAME_info's stand-in value away before the front end can fold a read of it. */
static void finish_declaration(void *event_data, void *)
{
  tree info = static_cast<tree>(event_data);
  tree attribute = VAR_P(info) ? lookup_attribute(expands_attribute, DECL_ATTRIBUTES(info)) : NULL;
  if (!attribute || TREE_CHAIN(TREE_VALUE(attribute)) || seen_error())
    return;
  tree expanded = stand_in_function(info);
  if (!expanded || decl_function_context(info)) {
    error_at(place_of_macro(info), "%<LANEWISE_EXPAND%> must stand at file or namespace scope");
    return;
  }
  TREE_CHAIN(TREE_VALUE(attribute)) = build_tree_list(NULL_TREE, expanded);
  DECL_INITIAL(info) = NULL_TREE;
}

static bool is_kernel(tree function)
{
  return lookup_attribute(kernel_attribute, DECL_ATTRIBUTES(function));
}

/* Under -fsyntax-only, C++ would leave the kernel out of the symbol table. */
static void finish_function(void *event_data, void *)
{
  tree function = static_cast<tree>(event_data);
  if (flag_syntax_only && !seen_error() && is_kernel(function))
    cgraph_node::get_create(function);
}

/* The functions that this file defines, by name. */
typedef hash_map<tree, auto_vec<tree>> definition_map;

/* Those called `name` in the innermost scope around `user` that has any. */
static auto_vec<tree> look_up(definition_map &definitions, tree name, tree user)
{
  auto_vec<tree> found;
  auto_vec<tree> &candidates = definitions.get_or_insert(name);
  tree scope = user;
  do {
    scope = enclosing_scope(scope);
    for (tree function : candidates)
      if (enclosing_scope(function) == scope)
        found.safe_push(function);
  } while (found.is_empty() && scope);
  return found;
}

static tree find_kernel(definition_map &definitions, tree name, tree info)
{
  auto_vec<tree> functions = look_up(definitions, name, info);
  tree kernel = NULL_TREE;
  for (tree function : functions) {
    if (!is_kernel(function))
      continue;
    if (kernel) {
      error_at(place_of_macro(info), "more than one kernel is named %qE; give each its own name",
               name);
      return NULL_TREE;
    }
    kernel = function;
  }
  if (functions.is_empty())
    error_at(place_of_macro(info),
             "no kernel %qE is defined in this file and scope; expand it beside its definition, "
             "and use %<LANEWISE_DECLARE%> elsewhere",
             name);
  else if (!kernel)
    error_at(place_of_macro(info),
             "%qE is not a kernel; define it with %<__attribute__((lanewise_kernel))%>", name);
  return kernel;
}

static void define_info(tree info, tree expanded, const kernel_signature &kernel)
{
  tree type = TREE_TYPE(info);
  auto size = [](size_t value) { return build_int_cstu(size_type_node, value); };
  vec<constructor_elt, va_gc> *in_sizes = nullptr, *fields = nullptr;
  for (unsigned i = 0; i < kernel.inputs; i++)
    CONSTRUCTOR_APPEND_ELT(in_sizes, size_int(i), size(ir_size_of(kernel.cells[i])));
  auto set = [&](const char *name, tree value) {
    tree field = field_named(type, name);
    CONSTRUCTOR_APPEND_ELT(fields, field, fold_convert(TREE_TYPE(field), value));
  };
  set("expand", build_fold_addr_expr(expanded));
  set("inputs", size(kernel.inputs));
  set("in_size", build_constructor(TREE_TYPE(field_named(type, "in_size")), in_sizes));
  set("outputs", size(kernel.outputs));
  set("out_size", size(ir_size_of(kernel.cells[kernel.inputs])));
  DECL_INITIAL(info) = build_constructor(type, fields);
  TREE_STATIC(DECL_INITIAL(info)) = true;
}

static kernel_effort effort_for(tree function)
{
  if (!opt_for_fn(function, optimize) || opt_for_fn(function, optimize_debug))
    return KERNEL_ONE_LOOP;
  return opt_for_fn(function, optimize) == 1 || opt_for_fn(function, optimize_size) ? KERNEL_SMALL
                                                                                    : KERNEL_FAST;
}

/* The macro has defined a function of two parameters, which calls the user's. */
static bool find_combiner(definition_map &definitions, tree info, kernel_signature *kernel)
{
  tree attribute = lookup_attribute(combines_attribute, DECL_ATTRIBUTES(info));
  if (!attribute)
    return true;
  tree name = get_identifier(TREE_STRING_POINTER(TREE_VALUE(TREE_VALUE(attribute))));
  auto_vec<tree> found = look_up(definitions, name, info);
  if (found.length() == 1 && ir_parameter_count({found[0]}) == 2 && kernel->returns_value &&
      lang_hooks.types_compatible_p(
          TYPE_MAIN_VARIANT(static_cast<tree>(ir_return_type({found[0]}).handle)),
          TYPE_MAIN_VARIANT(static_cast<tree>(ir_return_type(kernel->function).handle)))) {
    kernel->combiner = {found[0]};
    return true;
  }
  error_at(place_of_macro(info),
           "the kernel of a reduction must return the type that its combiner does");
  return false;
}

static void expand(definition_map &definitions, tree info, tree arguments)
{
  tree name = get_identifier(TREE_STRING_POINTER(TREE_VALUE(arguments)));
  tree expanded = TREE_VALUE(TREE_CHAIN(arguments));
  tree kernel = find_kernel(definitions, name, info);
  kernel_signature signature;
  if (!kernel || !kernel_read_signature({kernel}, &signature) ||
      !find_combiner(definitions, info, &signature))
    return;
  configure_expansion(expanded, kernel, signature.takes_cell_pointer);
  kernel_write_loops(&signature, {expanded}, effort_for(expanded));
  define_info(info, expanded, signature);
}

/* Checks every kernel, expanded or not. Nested functions are in the symbol table too. */
static void check_kernels(const auto_vec<tree> &kernels)
{
  /* The symbol table lists the latest definition first. */
  for (unsigned i = kernels.length(); i-- > 0;) {
    kernel_signature signature;
    if (decl_function_context(kernels[i]))
      error_at(DECL_SOURCE_LOCATION(kernels[i]),
               "a kernel cannot be a nested function; move it to file scope");
    else
      kernel_read_signature({kernels[i]}, &signature);
  }
}

static void expand_kernels()
{
  auto_vec<tree> kernels, infos;
  symtab_node *symbol;
  FOR_EACH_SYMBOL(symbol)
  {
    tree decl = symbol->decl;
    if (VAR_P(decl) && lookup_attribute(expands_attribute, DECL_ATTRIBUTES(decl)))
      infos.safe_push(decl);
    else if (is_kernel(decl) && DECL_SAVED_TREE(decl))
      kernels.safe_push(decl);
  }
  check_kernels(kernels);
  if (infos.is_empty() || seen_error())
    return;

  definition_map definitions;
  cgraph_node *node;
  FOR_EACH_FUNCTION(node)
  {
    if (DECL_SAVED_TREE(node->decl) && DECL_NAME(node->decl))
      definitions.get_or_insert(DECL_NAME(node->decl)).safe_push(node->decl);
  }
  while (!infos.is_empty()) {
    tree info = infos.pop();
    tree arguments = TREE_VALUE(lookup_attribute(expands_attribute, DECL_ATTRIBUTES(info)));
    DECL_ATTRIBUTES(info) = remove_attribute(expands_attribute, DECL_ATTRIBUTES(info));
    if (TREE_CHAIN(arguments))
      expand(definitions, info, arguments);
  }
}

static void (*front_end_parse_file)();

/* No plugin event lies between the end of parsing and the start of gimplification. */
static void parse_file()
{
  front_end_parse_file();
  if (!seen_error() && !writing_precompiled_header())
    expand_kernels();
}

void register_kernels(const char *plugin_name)
{
  register_callback(plugin_name, PLUGIN_ATTRIBUTES, register_kernel_attributes, nullptr);
  if (!lang_GNU_C() && !lang_GNU_CXX())
    return;
  register_callback(plugin_name, PLUGIN_FINISH_DECL, finish_declaration, nullptr);
  register_callback(plugin_name, PLUGIN_FINISH_PARSE_FUNCTION, finish_function, nullptr);
  front_end_parse_file = lang_hooks.parse_file;
  lang_hooks.parse_file = parse_file;
}
