/* What the masked builtins' declarations and their type checks share. */
#ifndef LANEWISE_FRONTEND_MASKED_H
#define LANEWISE_FRONTEND_MASKED_H

#include "plugin/frontend/calls.h"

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

/* Fills `call`, or else `problem`. */
bool check_builtin_call(const builtin &called, const written_call &written, objection *problem,
                        builtin_call *call);

#endif
