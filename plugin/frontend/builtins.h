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
  bool by_address = false;         /* its index holds whole addresses, and its pointer is null */
};

/* By role; null where the builtin has no such argument. */
struct builtin_call {
  tree arguments[ROLE_COUNT];
  tree types[ROLE_COUNT]; /* of the parameters */
  unsigned alignment;     /* of the elements, in bytes */
};

/* A call as the user wrote it. */
struct written_call {
  location_t location;
  unsigned count;
  tree *arguments;
  vec<location_t> argument_locations; /* empty if the arguments carry their own */
};

/* Fills `call`, or returns false after an error, which is printed if `complain`. */
bool check_builtin_call(const builtin &called, const written_call &written, bool complain,
                        builtin_call *call);

#endif
