/* Registers the pipeline's passes with GCC. */
#include "plugin/plugin.h"

#include "passes/pipeline.h"
#include "plugin/workarounds/statements.h"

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
    begin_pass(strstr(entry.position->anchor, "veclower") != nullptr);
    if (entry.workaround) {
      entry.workaround->run();
    } else {
      options current = options_of(fun->decl);
      unsigned earlier_edits = count_of_edits();
      entry.run(&current);
      if (count_of_edits() != earlier_edits)
        mark_function_changed();
    }
    return end_pass();
  }

private:
  const pipeline_entry &entry;
};

class instruction_pass : public rtl_opt_pass {
public:
  instruction_pass(const pass_data &data, const pipeline_entry &entry)
      : rtl_opt_pass(data, g), entry(entry)
  {
  }

  unsigned execute(function *fun) override
  {
    begin_instruction_pass();
    if (entry.workaround) {
      entry.workaround->run();
    } else {
      options current = options_of(fun->decl);
      entry.run(&current);
    }
    return end_pass();
  }

private:
  const pipeline_entry &entry;
};

bool is_on_instructions(const pipeline_entry &entry) { return entry.position->list == LIST_INSNS; }

/* Those called `name`, in their order, that come after the first one called `*start`, if any. */
void find_passes(opt_pass *list, const char **start, const char *name, vec<opt_pass *> *found)
{
  for (opt_pass *pass = list; pass; pass = pass->next) {
    if (pass->name && strcmp(pass->name, *start ? *start : name) == 0 &&
        !std::exchange(*start, nullptr))
      found->safe_push(pass);
    find_passes(pass->sub, start, name, found);
  }
}

auto_vec<opt_pass *> find_anchors(const pass_position &position)
{
  gcc::pass_manager *manager = g->get_passes();
  const char *start = position.list == LIST_LOWERED ? "veclower2" : nullptr;
  auto_vec<opt_pass *> found;
  find_passes(position.list == LIST_EARLY ? manager->all_small_ipa_passes : manager->all_passes,
              &start, position.anchor, &found);
  if (found.length() < MAX(position.occurrence, 1))
    fatal_error(UNKNOWN_LOCATION, "lanewise: this GCC has no pass %qs to attach to",
                position.anchor);
  if (position.occurrence != EVERY_OCCURRENCE) {
    found[0] = found[position.occurrence - 1];
    found.truncate(1);
  }
  return found;
}

/* GCC wants a name for each pass: lanewise-permute, lanewise-permute2, and so on. */
const char *unique_name(const char *name, vec<const char *> *earlier)
{
  unsigned instance = 1;
  for (const char *other : *earlier)
    instance += strcmp(other, name) == 0;
  earlier->safe_push(name);
  return instance == 1 ? xasprintf("lanewise-%s", name)
                       : xasprintf("lanewise-%s%u", name, instance);
}

void attach(const char *plugin_name, const pipeline_entry &entry, const char *name,
            const opt_pass *anchor)
{
  const pass_data data = {is_on_instructions(entry) ? RTL_PASS : GIMPLE_PASS,
                          name,
                          OPTGROUP_VEC,
                          TV_PLUGIN_RUN,
                          PROP_cfg,
                          0,
                          0,
                          0,
                          0};
  opt_pass *pass = is_on_instructions(entry)
                       ? static_cast<opt_pass *>(new instruction_pass(data, entry))
                       : new pipeline_pass(data, entry);
  /* Of the ordinal instance numbers only 1 works; a pass's static number always does. */
  register_pass_info info = {pass, anchor->name, anchor->static_pass_number,
                             entry.position->side == RUN_BEFORE ? PASS_POS_INSERT_BEFORE
                                                                : PASS_POS_INSERT_AFTER};
  register_callback(plugin_name, PLUGIN_PASS_MANAGER_SETUP, nullptr, &info);
}

/* GCC reads -fdump-tree-NAME before it loads plugins, so our dumps have their own option. */
void dump_if_asked(const pipeline_entry &entry, const char *name, const vec<const char *> &dumps)
{
  for (const char *dump : dumps)
    if (strcmp(dump, "all") == 0 || strcmp(dump, entry.name) == 0) {
      char *option = xasprintf("%s-%s-details", is_on_instructions(entry) ? "rtl" : "tree", name);
      g->get_dumps()->dump_switch_p(option);
      free(option);
    }
}

} // namespace

bool is_needed(const workaround &fault)
{
  return fault.first_gcc <= BUILDING_GCC_MAJOR && BUILDING_GCC_MAJOR <= fault.last_gcc;
}

void register_pipeline(const char *plugin_name, const vec<const char *> &dumps)
{
  auto_vec<const char *> names;
  for (const pipeline_entry *entry = pipeline; entry->name; entry++) {
    if (entry->workaround && !is_needed(*entry->workaround))
      continue;
    for (const opt_pass *anchor : find_anchors(*entry->position)) {
      const char *name = unique_name(entry->name, &names);
      attach(plugin_name, *entry, name, anchor);
      dump_if_asked(*entry, name, dumps);
    }
  }
}
