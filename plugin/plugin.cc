/* The entry point: checks the compiler, reads the options and registers the parts. */
#include "plugin/plugin.h"

#include "plugin-version.h"
#include "plugin/options.h"

#define EXPORTED __attribute__((visibility("default")))
#define SPELL(major, minor, patch) #major "." #minor "." #patch
#define VERSION_TEXT(major, minor, patch) SPELL(major, minor, patch)

EXPORTED int plugin_is_GPL_compatible;

/* All that we need of the C++ library, which is not linked. */
void *operator new(size_t size) { return xmalloc(size); }
void operator delete(void *memory) noexcept { free(memory); }
void operator delete(void *memory, size_t) noexcept { free(memory); }

/* The triple after --target= in a configure line. */
static char *target_of(const plugin_gcc_version &version)
{
  const char *option = strstr(version.configuration_arguments, "--target=");
  const char *triple = option ? option + strlen("--target=") : "its host";
  return xstrndup(triple, option ? strcspn(triple, " ") : strlen(triple));
}

/* GCC's own check compares whole configure lines, which differ for a relocated compiler. */
static bool check_version(const plugin_gcc_version &running)
{
  char *built_target = target_of(gcc_version), *running_target = target_of(running);
  bool same = strcmp(gcc_version.basever, running.basever) == 0 &&
              strcmp(gcc_version.datestamp, running.datestamp) == 0 &&
              strcmp(built_target, running_target) == 0;
  if (!same)
    fnotice(stderr,
            "lanewise: built for GCC %s (%s) for %s, but loaded into GCC %s (%s) for %s; "
            "rebuild it with TARGET_GCC set to this compiler\n",
            gcc_version.basever, gcc_version.datestamp, built_target, running.basever,
            running.datestamp, running_target);
  free(built_target);
  free(running_target);
  return same;
}

EXPORTED int plugin_init(plugin_name_args *plugin, plugin_gcc_version *version)
{
  if (!check_version(*version))
    return 1;

  static plugin_info info = {
      VERSION_TEXT(LANEWISE_MAJOR, LANEWISE_MINOR, LANEWISE_PATCH),
      "Faster vector code. Options are -fplugin-arg-lanewise-KEY=VALUE: "
      "split=native|scalar|BITS|off, "
      "permute=on|off, masked=auto|branch|branchless, gather=auto|native|scalar, "
      "intrinsics=auto|keep|lower, widen=on|off, "
      "builtins=all|masked, disable=RULE[,RULE...], dump=PASS|all. See lanewise(7)."};
  register_callback(plugin->base_name, PLUGIN_INFO, nullptr, &info);

  options command_line = {};
  bool only_masked = false;
  auto_vec<const char *> dumps;
  for (int i = 0; i < plugin->argc; i++) {
    const plugin_argument &argument = plugin->argv[i];
    bool is_dump = strcmp(argument.key, "dump") == 0;
    char *message = is_dump ? options_check_dump(argument.value)
                    : strcmp(argument.key, "builtins") == 0
                        ? options_set_builtins(&only_masked, argument.value)
                        : options_set(&command_line, argument.key, argument.value);
    if (message)
      error_at(UNKNOWN_LOCATION, "lanewise: %s", message);
    else if (is_dump)
      dumps.safe_push(argument.value);
    free(message);
  }

  register_target_roots(plugin->base_name);
  register_builtins(plugin->base_name, only_masked);
  register_function_options(plugin->base_name, command_line);
  register_kernels(plugin->base_name);
  register_pipeline(plugin->base_name, dumps);
  return 0;
}
