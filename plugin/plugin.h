/* The parts that plugin_init sets up. */
#ifndef LANEWISE_PLUGIN_H
#define LANEWISE_PLUGIN_H

#include "plugin/ir/boundary.h"
#include "passes/options.h"

/* builtins.cc */
void register_builtins(const char *plugin_name, bool only_masked);

/* function_options.cc */
void register_function_options(const char *plugin_name, const options &command_line);
options options_of(tree function);

/* kernel.cc */
void register_kernels(const char *plugin_name);

/* passes.cc; `dumps` holds pass names, or "all". */
void register_pipeline(const char *plugin_name, const vec<const char *> &dumps);

#endif
