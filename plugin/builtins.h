/* What the builtins' declarations and their type checks share. */
#ifndef LANEWISE_BUILTINS_H
#define LANEWISE_BUILTINS_H

#include "plugin/plugin.h"

#include "plugin/ir/masked.h"

/* In the order of a resolved call's arguments. */
enum argument_role { MASK, POINTER, DATA, INDEX, ROLE_COUNT };

struct builtin {
  const char *name;
  ir_masked_op op;
  unsigned fewest_arguments, most_arguments;
  argument_role roles[ROLE_COUNT]; /* as the user writes them */
};

/* By role; null where the builtin has no such argument. */
struct builtin_call {
  tree arguments[ROLE_COUNT];
  tree types[ROLE_COUNT]; /* of the parameters */
  unsigned alignment;     /* of the elements, in bytes */
};

/* Fills `call`, or returns false after an error, which is printed if `complain`. */
bool check_builtin_call(const builtin &called, location_t location, vec<tree, va_gc> *written,
                        bool complain, builtin_call *call);

#endif
