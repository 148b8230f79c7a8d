/* The locals that might be promoted, and the statements that read and write fixed parts of them. */
#ifndef LANEWISE_PROMOTE_ACCESSES_H
#define LANEWISE_PROMOTE_ACCESSES_H

#include "plugin/ir/locals.h"

enum { NO_LOCAL = -1 };

struct place {
  int local; /* an index; NO_LOCAL for other memory, or a value */
  unsigned offset;
};

struct local_access {
  ir_stmt stmt;
  enum ir_access_kind kind;
  unsigned size;
  struct place read, written;
};

struct locals {
  unsigned count, access_count;
  struct ir_local *local;
  bool *is_exposed; /* for each local: something other than these accesses mentions it */
  struct local_access *access;
};

/* Those of up to `max_size` bytes; none in a function without vectors. */
struct locals find_locals(unsigned max_size);

#endif
