/* How an expanded function is compiled: as its kernel is, with -O3's loop optimizations. */
#include "plugin/plugin.h"

#include "plugin/kernel.h"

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

static tree optimization_for(tree kernel, bool takes_cell_pointer)
{
  push_cfun(DECL_STRUCT_FUNCTION(kernel));
  gcc_options options = global_options, chosen = global_options_set;
  pop_cfun();
  if (options.x_optimize >= 2 && !options.x_optimize_size)
    optimize_loops(&options, &chosen);
  /* The kernel then makes the accesses, and cells of different types may overlap all the same. */
  if (takes_cell_pointer)
    options.x_flag_strict_aliasing = 0;
  return build_optimization_node(&options, &chosen);
}

static void make_inlinable(tree kernel)
{
  /* GCC inlines a function with this attribute only where all options are equal. The kernel keeps
     its options, and takes in its callees while those still match. */
  if (has_attribute(kernel, "optimize")) {
    drop_attribute(kernel, "optimize");
    add_attribute(kernel, "flatten");
  }
  /* Under -fPIC, this says that no other definition takes the kernel's place. */
  if (TREE_PUBLIC(kernel) && !DECL_WEAK(kernel) && !DECL_UNINLINABLE(kernel))
    DECL_DECLARED_INLINE_P(kernel) = true;
}

/* Cloning the loop dispatches once a row; a cloned kernel would be called once a cell. */
static void move_target_clones(tree expanded, tree kernel)
{
  copy_attributes(expanded, "target_clones", DECL_ATTRIBUTES(kernel));
  drop_attribute(kernel, "target_clones");
  DECL_UNINLINABLE(kernel) = has_attribute(kernel, "noinline");
}

void configure_expansion(tree expanded, tree kernel, bool takes_cell_pointer)
{
  drop_attribute(expanded, "optimize");
  for (const char *name : {"target", "lanewise", "no_sanitize"}) {
    drop_attribute(expanded, name);
    copy_attributes(expanded, name, DECL_ATTRIBUTES(kernel));
  }
  DECL_FUNCTION_SPECIFIC_TARGET(expanded) = DECL_FUNCTION_SPECIFIC_TARGET(kernel);
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION(expanded) = optimization_for(kernel, takes_cell_pointer);

  /* Inlined into a caller, the loops would lose these settings. */
  DECL_UNINLINABLE(expanded) = true;
  add_attribute(expanded, "noinline");
  add_attribute(expanded, "flatten");
  if (has_attribute(kernel, "target_clones") && !DECL_FUNCTION_VERSIONED(kernel))
    move_target_clones(expanded, kernel);
  else
    add_attribute(expanded, "noclone");
  make_inlinable(kernel);
}
