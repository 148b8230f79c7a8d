/* How an expanded function is compiled: as its kernel is, with -O3's loop optimizations. */
#include "plugin/plugin.h"

#include "plugin/frontend/kernel.h"

static bool has_attribute(tree function, const char *name)
{
  return lookup_attribute(name, DECL_ATTRIBUTES(function));
}

static void add_attribute(tree function, const char *name, tree arguments = NULL_TREE)
{
  DECL_ATTRIBUTES(function) = tree_cons(get_identifier(name), arguments, DECL_ATTRIBUTES(function));
}

/* Declarations may share an attribute list. */
static void drop_attribute(tree function, const char *name)
{
  DECL_ATTRIBUTES(function) = remove_attribute(name, copy_list(DECL_ATTRIBUTES(function)));
}

/* Keeps the order, which decides between `lanewise` attributes. */
static void copy_attributes(tree to, const char *name, tree list)
{
  if (tree attribute = lookup_attribute(name, list)) {
    copy_attributes(to, name, TREE_CHAIN(attribute));
    add_attribute(to, name, TREE_VALUE(attribute));
  }
}

/* What -O3 adds for loops, but for what the user has chosen. */
static void optimize_loops(gcc_options *options, const gcc_options *chosen)
{
  if (options->x_optimize < 2 || options->x_optimize_size)
    return;
  options->x_optimize = MAX(options->x_optimize, 3);
  if (gcc_leaves_vectorizer_off()) {
    SET_OPTION_IF_UNSET(options, chosen, flag_tree_loop_vectorize, 1);
    SET_OPTION_IF_UNSET(options, chosen, flag_tree_slp_vectorize, 1);
  }
  SET_OPTION_IF_UNSET(options, chosen, flag_vect_cost_model, VECT_COST_MODEL_DYNAMIC);
  SET_OPTION_IF_UNSET(options, chosen, flag_peel_loops, 1);
  SET_OPTION_IF_UNSET(options, chosen, flag_cunroll_grow_size, 1);
  SET_OPTION_IF_UNSET(options, chosen, flag_unswitch_loops, 1);
  SET_OPTION_IF_UNSET(options, chosen, flag_split_loops, 1);
  SET_OPTION_IF_UNSET(options, chosen, flag_tree_loop_distribution, 1);
  SET_OPTION_IF_UNSET(options, chosen, flag_loop_interchange, 1);
  SET_OPTION_IF_UNSET(options, chosen, flag_unroll_jam, 1);
  SET_OPTION_IF_UNSET(options, chosen, flag_predictive_commoning, 1);
  SET_OPTION_IF_UNSET(options, chosen, flag_tree_partial_pre, 1);
  SET_OPTION_IF_UNSET(options, chosen, flag_gcse_after_reload, 1);
  /* The output may alias each input and each field of the user's data; GCC's limit is 10. */
  SET_OPTION_IF_UNSET(options, chosen, param_vect_max_version_for_alias_checks, 64);
}

/* The kernel's optimization node, after `change`. */
static tree changed_options(tree kernel, void (*change)(gcc_options *, const gcc_options *))
{
  push_cfun(DECL_STRUCT_FUNCTION(kernel));
  gcc_options options = global_options, chosen = global_options_set;
  pop_cfun();
  change(&options, &chosen);
  return build_optimization_node(&options, &chosen);
}

static void let_types_overlap(gcc_options *options, const gcc_options *)
{
  options->x_flag_strict_aliasing = 0;
}

/* GCC inlines a function with an `optimize` attribute only where all options are equal, and an
   expansion's differ from its kernel's. So the attribute is renamed while GCC inlines into the
   expansion, and only then: other callers must still respect it.

   The expansion carries this attribute until then. Its first argument is the pair of the kernel's
   options as written and as changed; the renamed attributes follow. */
static const char hiding_attribute[] = "lanewise hides optimize";

static void hide_optimize_attributes(cgraph_node *caller, tree arguments)
{
  for (cgraph_edge *call = caller->callees; call; call = call->next_callee) {
    cgraph_node *callee = call->callee->ultimate_alias_target();
    tree options = DECL_FUNCTION_SPECIFIC_OPTIMIZATION(callee->decl);
    if ((options != TREE_PURPOSE(arguments) && options != TREE_VALUE(arguments)) ||
        !has_attribute(callee->decl, "optimize"))
      continue;
    while (tree attribute = lookup_attribute("optimize", DECL_ATTRIBUTES(callee->decl))) {
      TREE_CHAIN(arguments) = tree_cons(TREE_PURPOSE(attribute), attribute, TREE_CHAIN(arguments));
      TREE_PURPOSE(attribute) = get_identifier("lanewise optimize");
    }
    hide_optimize_attributes(callee, arguments);
  }
}

static void before_pass(void *event_data, void *)
{
  tree hiding = cfun ? lookup_attribute(hiding_attribute, DECL_ATTRIBUTES(cfun->decl)) : NULL_TREE;
  if (!hiding)
    return;
  tree arguments = TREE_VALUE(hiding);
  if (strcmp(static_cast<opt_pass *>(event_data)->name, "einline") == 0) {
    hide_optimize_attributes(cgraph_node::get(cfun->decl), arguments);
  } else if (TREE_CHAIN(arguments)) {
    for (tree hidden = TREE_CHAIN(arguments); hidden; hidden = TREE_CHAIN(hidden))
      TREE_PURPOSE(TREE_VALUE(hidden)) = TREE_PURPOSE(hidden);
    drop_attribute(cfun->decl, hiding_attribute);
  }
}

static void make_inlinable(tree expanded, tree kernel, tree written_options)
{
  if (has_attribute(kernel, "optimize")) {
    add_attribute(expanded, hiding_attribute,
                  build_tree_list(written_options, DECL_FUNCTION_SPECIFIC_OPTIMIZATION(kernel)));
    static bool watching;
    if (!watching)
      register_callback("lanewise", PLUGIN_PASS_EXECUTION, before_pass, nullptr);
    watching = true;
  }
  /* Under -fPIC, this says that no other definition takes the kernel's place. */
  if (TREE_PUBLIC(kernel) && !DECL_WEAK(kernel) && !DECL_UNINLINABLE(kernel))
    DECL_DECLARED_INLINE_P(kernel) = true;
}

/* Cloning the loop dispatches once a row; a cloned kernel would be called once a cell. If the call
   stays, neither is cloned: two targets may pass a vector in different ways. */
static void move_target_clones(tree expanded, tree kernel)
{
  DECL_UNINLINABLE(kernel) = has_attribute(kernel, "noinline");
  if (!DECL_UNINLINABLE(kernel) && !has_attribute(kernel, "weak") && opt_for_fn(kernel, optimize) &&
      !opt_for_fn(kernel, flag_no_inline))
    copy_attributes(expanded, "target_clones", DECL_ATTRIBUTES(kernel));
  drop_attribute(kernel, "target_clones");
}

void configure_expansion(tree expanded, tree kernel, bool takes_cell_pointer)
{
  drop_attribute(expanded, "optimize");
  for (const char *name : {"target", "lanewise", "no_sanitize"}) {
    drop_attribute(expanded, name);
    copy_attributes(expanded, name, DECL_ATTRIBUTES(kernel));
  }
  DECL_FUNCTION_SPECIFIC_TARGET(expanded) = DECL_FUNCTION_SPECIFIC_TARGET(kernel);
  tree written_options = DECL_FUNCTION_SPECIFIC_OPTIMIZATION(kernel);
  /* The kernel then makes the accesses, and cells of different types may overlap all the same. It
     is optimized once before it is inlined, so it needs the setting itself. */
  if (takes_cell_pointer && opt_for_fn(kernel, flag_strict_aliasing))
    DECL_FUNCTION_SPECIFIC_OPTIMIZATION(kernel) = changed_options(kernel, let_types_overlap);
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION(expanded) = changed_options(kernel, optimize_loops);

  /* Inlined into a caller, the loops would lose these settings. */
  DECL_UNINLINABLE(expanded) = true;
  add_attribute(expanded, "noinline");
  add_attribute(expanded, "flatten");
  if (has_attribute(kernel, "target_clones") && !DECL_FUNCTION_VERSIONED(kernel))
    move_target_clones(expanded, kernel);
  else
    add_attribute(expanded, "noclone");
  make_inlinable(expanded, kernel, written_options);
}
