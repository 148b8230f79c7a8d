/* A second plugin, which keeps passes of Lanewise from running: -fplugin-arg-passes_off-NAME. */
#include "gcc-plugin.h"

#include "tree.h"

#include "dumpfile.h"
#include "function.h"
#include "tree-cfg.h"
#include "tree-pass.h"
#include "tree-pretty-print.h"

int plugin_is_GPL_compatible;

/* A pass's instances are called lanewise-NAME, lanewise-NAME2, and so on. */
static bool is_instance(const char *instance, const char *name)
{
  char stem[32];
  return sscanf(instance, "lanewise-%31[^0-9]", stem) == 1 && strcmp(stem, name) == 0;
}

/* Otherwise a test would fail for want of the dump, whatever it looks for there. */
static void dump_unchanged()
{
  dump_flags_t flags;
  if (FILE *dump = dump_begin(current_pass->static_pass_number, &flags)) {
    dump_function_header(dump, current_function_decl, flags);
    dump_function_to_file(current_function_decl, dump, flags);
    dump_end(current_pass->static_pass_number, dump);
  }
}

static void override_gate(void *gate, void *arguments)
{
  const auto *plugin = static_cast<const plugin_name_args *>(arguments);
  for (int i = 0; i < plugin->argc; i++)
    if (current_pass->name && is_instance(current_pass->name, plugin->argv[i].key)) {
      *static_cast<bool *>(gate) = false;
      dump_unchanged();
    }
}

int plugin_init(plugin_name_args *plugin, plugin_gcc_version *)
{
  register_callback(plugin->base_name, PLUGIN_OVERRIDE_GATE, override_gate, plugin);
  return 0;
}
