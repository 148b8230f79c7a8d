/* Runs a *_guard.cc just before the pass of GCC's that would go wrong. */
#include "plugin/ir/boundary.h"

template <typename Statement> static void guard_each(void (*guard)(Statement *))
{
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME(version, name, cfun)
  {
    Statement *definition = safe_dyn_cast<Statement *>(SSA_NAME_DEF_STMT(name));
    if (definition && gimple_bb(definition))
      guard(definition);
  }
}

static void before_pass(void *pass, void *)
{
  auto is = [pass](const char *name) {
    return strcmp(static_cast<opt_pass *>(pass)->name, name) == 0;
  };
  if (!cfun || !gimple_in_ssa_p(cfun))
    return;
  bool is_lowered = cfun->curr_properties & PROP_gimple_lvec;
  if (is_lowered && is("forwprop")) {
    guard_each(guard_unpack);
    if (GCC_CONVERTS_TRUTHS)
      guard_each(guard_mask_extract);
  } else if (is_lowered && is("reassoc")) {
    guard_each(guard_negated_truth);
  } else if (GCC_SUMS_MASKS && is("slp") && (cfun->has_unroll || ir_has_vectors())) {
    guard_each(guard_truth_cast);
  } else if (is("optimized") && ir_has_vectors()) {
    guard_each(guard_permute);
    guard_each(guard_extract);
    guard_each(guard_extension);
    guard_each(guard_conditional);
  }
}

void register_guards(const char *plugin_name)
{
  register_callback(plugin_name, PLUGIN_PASS_EXECUTION, before_pass, nullptr);
}
