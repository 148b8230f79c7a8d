/* Registers the pipeline's passes with GCC. */
#include "plugin/plugin.h"

#include "passes/pipeline.h"

namespace {

class pipeline_pass : public gimple_opt_pass {
public:
  pipeline_pass(const pass_data &data, const pipeline_entry &entry)
      : gimple_opt_pass(data, g), entry(entry)
  {
  }

  bool gate(function *) override { return !seen_error(); }

  unsigned execute(function *fun) override
  {
    options current = options_of(fun->decl);
    begin_pass();
    entry.run(&current);
    return end_pass();
  }

private:
  const pipeline_entry &entry;
};

opt_pass *find_pass(opt_pass *list, const char *name, unsigned *remaining)
{
  for (opt_pass *pass = list; pass; pass = pass->next) {
    if (pass->name && strcmp(pass->name, name) == 0 && --*remaining == 0)
      return pass;
    if (opt_pass *found = find_pass(pass->sub, name, remaining))
      return found;
  }
  return nullptr;
}

opt_pass *find_anchor(const pass_position &position)
{
  gcc::pass_manager *manager = g->get_passes();
  opt_pass *const lists[] = {manager->all_lowering_passes, manager->all_small_ipa_passes,
                             manager->all_passes};
  unsigned remaining = position.occurrence;
  opt_pass *anchor = find_pass(lists[position.list], position.anchor, &remaining);
  if (!anchor)
    fatal_error(UNKNOWN_LOCATION, "lanewise: this GCC has no pass %qs to attach to",
                position.anchor);
  return anchor;
}

/* GCC wants a name for each pass: lanewise-permute, lanewise-permute2, and so on. */
const char *unique_name(const pipeline_entry *entry)
{
  unsigned instance = 1;
  for (const pipeline_entry *earlier = pipeline; earlier != entry; earlier++)
    instance += strcmp(earlier->name, entry->name) == 0;
  return instance == 1 ? xasprintf("lanewise-%s", entry->name)
                       : xasprintf("lanewise-%s%u", entry->name, instance);
}

} // namespace

void register_pipeline(const char *plugin_name, const vec<const char *> &dumps)
{
  for (const pipeline_entry *entry = pipeline; entry->name; entry++) {
    const pass_data data = {
        GIMPLE_PASS, unique_name(entry), OPTGROUP_VEC, TV_PLUGIN_RUN, PROP_cfg, 0, 0, 0, 0};
    opt_pass *anchor = find_anchor(*entry->position);
    /* Of the ordinal instance numbers only 1 works; a pass's static number always does. */
    register_pass_info info = {
        new pipeline_pass(data, *entry), anchor->name, anchor->static_pass_number,
        entry->position->side == RUN_BEFORE ? PASS_POS_INSERT_BEFORE : PASS_POS_INSERT_AFTER};
    register_callback(plugin_name, PLUGIN_PASS_MANAGER_SETUP, nullptr, &info);

    /* GCC reads -fdump-tree-NAME before it loads plugins, so our dumps have their own option. */
    char *option = concat("tree-", data.name, "-details", nullptr);
    for (const char *dump : dumps)
      if (strcmp(dump, "all") == 0 || strcmp(dump, entry->name) == 0)
        g->get_dumps()->dump_switch_p(option);
    free(option);
  }
}
