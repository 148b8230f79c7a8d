/* Local variables that GCC keeps in memory. */
#ifndef LANEWISE_IR_LOCALS_H
#define LANEWISE_IR_LOCALS_H

#include "plugin/ir/objects.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A vector or an aggregate. */
struct ir_local {
  unsigned id; /* above 0 */
  unsigned size;
  ir_type vector; /* if it is made of vectors, or is a union with one: such a type */
};

enum ir_access_kind {
  IR_ACCESS_VALUE, /* an IR_LOAD or IR_STORE */
  IR_ACCESS_COPY,  /* from memory to memory; ir_build_load_part and ir_build_store_part apply */
  IR_ACCESS_CLEAR, /* to zero, or at the end of the variable's life */
};

/* One side of an assignment. */
struct ir_place {
  unsigned variable; /* the id of the variable that it lies in; 0 for other memory, or a value */
  bool is_fixed;     /* it is the `size` bytes at `offset` in that variable */
  unsigned offset, size;
  bool can_be_parted; /* it is a value, or its bytes may be accessed in parts */
};

struct ir_access {
  ir_stmt stmt;
  enum ir_access_kind kind;
  struct ir_place read, written;
};

/* Those of up to `max_size` bytes. One may be listed twice. */
struct ir_local *ir_locals(unsigned max_size, unsigned *count);
/* False unless the statement is one of those three kinds. */
bool ir_reads_access(ir_stmt stmt, struct ir_access *access);
/* Calls `visit` with the id of each variable that the statement reads, writes or takes the address
   of. An address that nothing uses, as unrolling leaves them, does not count. */
void ir_visit_variables(ir_stmt stmt, void (*visit)(unsigned variable, void *data), void *data);
/* A local vector whose address a call gets, and keeps no copy of. */
struct ir_loan {
  struct ir_object object;
  unsigned id;
  ir_type type;
};
/* None for a call that may throw to this function, or that names the variable otherwise too. */
struct ir_loan *ir_loans_of(ir_stmt stmt, unsigned *count);
/* For a statement that is no PHI, and does not end its block. */
ir_builder ir_after(ir_stmt stmt);
/* How often it runs, for each call of the function. */
double ir_frequency_of(ir_stmt stmt);

/* Can control arrive by setjmp, or by a computed or non-local goto? */
bool ir_has_abnormal_edges(void);
/* GCC makes the indices of an unrolled loop constant in time only for the SLP vectorizer. This does
   it now. Statements that were found earlier may go. */
void ir_fold_unrolled_indices(void);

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
