/* A second plugin, which measures Lanewise's passes more finely than -ftime-report does. It prints
   their processor time in milliseconds, the collected memory that they allocate and the growth of
   the process's peak size, both in KiB. It then stops the compiler before code generation, whose
   time would dwarf theirs. */
#include "gcc-plugin.h"
#include "tree-pass.h"
#include "timevar.h"
#include <sys/resource.h>

int plugin_is_GPL_compatible;

namespace {

clock_t ticks, ticks_at_start;
size_t collected, collected_at_start;
long initial_peak;
bool in_lanewise;

long peak_kibibytes()
{
  rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

void start_unit(void *, void *) { initial_peak = peak_kibibytes(); }

void start_pass(void *event, void *)
{
  const char *name = static_cast<opt_pass *>(event)->name;
  if (in_lanewise) {
    ticks += clock() - ticks_at_start;
    collected += timevar_ggc_mem_total - collected_at_start;
  }
  if (strcmp(name, "expand") == 0) {
    printf("%.3f %zu %ld\n", 1e3 * ticks / CLOCKS_PER_SEC, collected / 1024,
           peak_kibibytes() - initial_peak);
    exit(0);
  }
  in_lanewise = strstr(name, "lanewise-") == name;
  ticks_at_start = clock();
  collected_at_start = timevar_ggc_mem_total;
}

} // namespace

int plugin_init(plugin_name_args *plugin, plugin_gcc_version *)
{
  register_callback(plugin->base_name, PLUGIN_START_UNIT, start_unit, nullptr);
  register_callback(plugin->base_name, PLUGIN_PASS_EXECUTION, start_pass, nullptr);
  return 0;
}
