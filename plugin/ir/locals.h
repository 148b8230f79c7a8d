/* Local variables that GCC keeps in memory. */
#ifndef LANEWISE_IR_LOCALS_H
#define LANEWISE_IR_LOCALS_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { IR_NO_LOCAL = -1 };

/* A vector or an aggregate. */
struct ir_local {
  unsigned size;
  ir_type vector;  /* if it is made of vectors, or is a union with one: such a type */
  bool is_private; /* its every mention is an access below */
};

enum ir_access_kind {
  IR_ACCESS_VALUE, /* an IR_LOAD or IR_STORE */
  IR_ACCESS_COPY,  /* from memory to memory; ir_build_load_part and ir_build_store_part apply */
  IR_ACCESS_CLEAR, /* to zero, or at the end of the variable's life */
};

struct ir_place {
  int local; /* IR_NO_LOCAL for other memory, or a value */
  unsigned offset;
};

/* A statement that reads or writes a fixed part of a local. */
struct ir_access {
  ir_stmt stmt;
  enum ir_access_kind kind;
  unsigned size;
  struct ir_place read, written;
};

struct ir_locals {
  unsigned count, access_count;
  struct ir_local *local;
  struct ir_access *access;
};

/* Those of up to `max_size` bytes. */
struct ir_locals ir_find_locals(unsigned max_size);

/* A variable in a register, which may be written many times. It is in SSA form once the pass ends.
 */
typedef struct {
  void *handle;
} ir_variable;

/* It holds zero at first. */
ir_variable ir_new_variable(ir_type type);
ir_value ir_build_read(ir_builder at, ir_variable variable);
void ir_build_write(ir_builder at, ir_variable variable, ir_value value);

#ifdef __cplusplus
}
#endif
#endif
