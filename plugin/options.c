#include "plugin/options.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "passes/language/language.h"
#include "passes/pipeline.h"

/* GCC exports libiberty, whose header comes only with GCC's own. */
char *xasprintf(const char *format, ...) __attribute__((format(printf, 1, 2)));

enum key { KEY_SPLIT, KEY_PERMUTE, KEY_MASKED, KEY_GATHER, KEY_INTRINSICS, KEY_WIDEN, KEY_COUNT };
enum { MAX_VALUES = 3, MIN_SPLIT_BITS = 8, MAX_SPLIT_BITS = 2048 };

/* The values are in the order of their enums. */
static const struct {
  const char *name;
  const char *values[MAX_VALUES];
  const char *valid;
} keys[KEY_COUNT] = {
    {"split",
     {"native", "scalar", "off"},
     "native, scalar, off, or a width in bits that is a power of two from 8 to 2048"},
    {"permute", {"on", "off"}, "on, off"},
    {"masked", {"auto", "branch", "branchless"}, "auto, branch, branchless"},
    {"gather", {"auto", "native", "scalar"}, "auto, native, scalar"},
    {"intrinsics", {"auto", "keep", "lower"}, "auto, keep, lower"},
    {"widen", {"on", "off"}, "on, off"},
};

static void store(struct options *options, enum key key, unsigned choice)
{
  switch (key) {
  case KEY_SPLIT: options->split = (enum split_option)choice; break;
  case KEY_PERMUTE: options->permute = (enum permute_option)choice; break;
  case KEY_MASKED: options->masked = (enum masked_option)choice; break;
  case KEY_GATHER: options->gather = (enum gather_option)choice; break;
  case KEY_WIDEN: options->widen = (enum widen_option)choice; break;
  default: options->intrinsics = (enum intrinsics_option)choice; break;
  }
}

static bool set_width(struct options *options, const char *value)
{
  unsigned long bits = strtoul(value, NULL, 10);
  if (value[strspn(value, "0123456789")] || bits < MIN_SPLIT_BITS || bits > MAX_SPLIT_BITS ||
      (bits & (bits - 1)))
    return false;
  options->split = SPLIT_WIDTH;
  options->split_bits = (unsigned)bits;
  return true;
}

static char *set_value(struct options *options, enum key key, const char *value)
{
  if (!value)
    return xasprintf("option '%s' needs a value; valid values are %s", keys[key].name,
                     keys[key].valid);
  for (unsigned choice = 0; choice < MAX_VALUES && keys[key].values[choice]; choice++) {
    if (strcmp(value, keys[key].values[choice]) == 0) {
      store(options, key, choice);
      return NULL;
    }
  }
  if (key == KEY_SPLIT && set_width(options, value))
    return NULL;
  return xasprintf("unknown value '%s' for option '%s'; valid values are %s", value, keys[key].name,
                   keys[key].valid);
}

static bool spells(const char *text, size_t length, const char *name)
{
  return strlen(name) == length && strncmp(text, name, length) == 0;
}

/* Frees `list`. */
static char *with_rule_names(char *list, const struct options *only_disabled_in)
{
  const struct rulebook *book = rulebook();
  for (unsigned rule = 0; rule < book->count; rule++) {
    if (only_disabled_in && !is_disabled(only_disabled_in, rule))
      continue;
    char *longer = xasprintf("%s,%s%s", list, only_disabled_in ? "" : " ", book->rules[rule].name);
    free(list);
    list = longer;
  }
  return list;
}

/* Each name adds to those before it, and `none` and `all` start again. */
static char *disable_rules(struct options *options, const char *names)
{
  if (!names)
    return with_rule_names(xasprintf("option 'disable' needs a value; valid values are none, all"),
                           NULL);
  size_t length = strcspn(names, ",");
  if (spells(names, length, "none") || spells(names, length, "all")) {
    memset(options->disabled, *names == 'a' ? UINT8_MAX : 0, sizeof options->disabled);
  } else {
    unsigned rule = 0;
    while (rule < rulebook()->count && !spells(names, length, rulebook()->rules[rule].name))
      rule++;
    if (rule == rulebook()->count)
      return with_rule_names(
          xasprintf("unknown value '%.*s' for option 'disable'; valid values are none, all",
                    (int)length, names),
          NULL);
    options->disabled[rule / 64] |= UINT64_C(1) << rule % 64;
  }
  return names[length] ? disable_rules(options, names + length + 1) : NULL;
}

/* `more_keys` names those that the caller handles. */
static char *set_key(struct options *options, const char *key, size_t length, const char *value,
                     const char *more_keys)
{
  for (enum key known = 0; known < KEY_COUNT; known++)
    if (spells(key, length, keys[known].name))
      return set_value(options, known, value);
  if (spells(key, length, "disable"))
    return disable_rules(options, value);
  return xasprintf("unknown option '%.*s'; valid options are split, permute, masked, gather, "
                   "intrinsics, widen, disable%s",
                   (int)length, key, more_keys);
}

char *options_set(struct options *options, const char *key, const char *value)
{
  return set_key(options, key, strlen(key), value, ", builtins, dump");
}

char *options_parse(struct options *options, const char *setting)
{
  size_t length = strcspn(setting, "=");
  return set_key(options, setting, length, setting[length] ? setting + length + 1 : NULL, "");
}

char *options_set_builtins(bool *only_masked, const char *value)
{
  if (!value)
    return xasprintf("option 'builtins' needs a value; valid values are all, masked");
  *only_masked = strcmp(value, "masked") == 0;
  if (*only_masked || strcmp(value, "all") == 0)
    return NULL;
  return xasprintf("unknown value '%s' for option 'builtins'; valid values are all, masked", value);
}

static const struct pipeline_entry *first_pass_named(const char *name)
{
  const struct pipeline_entry *entry = pipeline;
  while (entry->name && strcmp(entry->name, name) != 0)
    entry++;
  return entry->name ? entry : NULL;
}

char *options_check_dump(const char *value)
{
  if (value && (strcmp(value, "all") == 0 || first_pass_named(value)))
    return NULL;
  char *message =
      value ? xasprintf("unknown value '%s' for option 'dump'; valid values are all", value)
            : xasprintf("option 'dump' needs a value; valid values are all");
  for (const struct pipeline_entry *entry = pipeline; entry->name; entry++) {
    if (first_pass_named(entry->name) == entry) {
      char *longer = xasprintf("%s, %s", message, entry->name);
      free(message);
      message = longer;
    }
  }
  return message;
}

char *options_format(const struct options *options, unsigned index)
{
  const unsigned choices[KEY_COUNT] = {options->split,  options->permute,    options->masked,
                                       options->gather, options->intrinsics, options->widen};
  static const uint64_t no_rules[MAX_RULES / 64];
  if (index == KEY_COUNT)
    return memcmp(options->disabled, no_rules, sizeof no_rules) == 0
               ? xasprintf("disable=none")
               : with_rule_names(xasprintf("disable=none"), options);
  if (index > KEY_COUNT)
    return NULL;
  if (index == KEY_SPLIT && options->split == SPLIT_WIDTH)
    return xasprintf("split=%u", options->split_bits);
  return xasprintf("%s=%s", keys[index].name, keys[index].values[choices[index]]);
}
