/* What the families of type-generic builtins share. */
#ifndef LANEWISE_CALLS_H
#define LANEWISE_CALLS_H

#include "plugin/plugin.h"

/* Weak, since only the C family's compilers have them. */
tree default_conversion(tree) __attribute__((weak));
tree build_function_call_vec(location_t, vec<location_t>, tree, vec<tree, va_gc> *,
                             vec<tree, va_gc> *, tree) __attribute__((weak));

/* A call as the user wrote it. */
struct written_call {
  location_t location;
  unsigned count;
  tree *arguments;
};

/* Why a call is refused. Whether that is an error, and where, only the front end knows. */
struct objection {
  enum { REPORTED, TOO_FEW, TOO_MANY, WRONG_TYPE } kind;
  unsigned number; /* the limit, or the argument's index */
  tree type;
  char expected[128];

  /* These give false, for a failed check to return. */
  bool to_argument(unsigned index, tree its_type, const char *expectation, ...) ATTRIBUTE_PRINTF_4;
  bool unless_counted(const written_call &written, unsigned fewest, unsigned most);
};

/* `long` and `long long` are alike where their sizes are, as are `char` and one of its kin. */
bool same_element(tree a, tree b);

/* Builtins that are declared, and resolved, alike. */
struct builtin_family {
  unsigned count;
  const char *(*name)(unsigned index);
  /* The call that takes the written one's place, or null. `generic` is the declared builtin. */
  tree (*resolve)(unsigned index, tree generic, const written_call &written, objection *problem);
};

/* NOLINTNEXTLINE(bugprone-dynamic-static-initializers): both are constants */
extern const builtin_family masked_family, elementwise_family;

/* Beyond every target's own codes, and different for each builtin, since GCC takes two with one
   code for the same function. No target sees them. */
enum : unsigned {
  FIRST_GENERIC_CODE = 1 << 30,
  FIRST_INSTANCE_CODE = FIRST_GENERIC_CODE + 1024,
};

/* Each sets the hooks that its resolved calls need. */
void hook_masked_calls();
void hook_elementwise_calls();
void register_masked_calls(const char *plugin_name);

#endif
