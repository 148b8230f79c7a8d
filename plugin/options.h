/* Reads and writes options as KEY=VALUE text. */
#ifndef LANEWISE_PLUGIN_OPTIONS_H
#define LANEWISE_PLUGIN_OPTIONS_H

#include "passes/options.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each returns null, or a message that the caller frees. */
char *options_set(struct options *options, const char *key, const char *value);
char *options_parse(struct options *options, const char *setting);
char *options_set_builtins(bool *only_masked, const char *value);
char *options_check_dump(const char *value);

/* The `index`th option as KEY=VALUE, which the caller frees; null after the last. */
char *options_format(const struct options *options, unsigned index);

#ifdef __cplusplus
}
#endif
#endif
