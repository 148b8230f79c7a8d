/* Local vectors that GCC keeps in memory: copies to or from their start, and whole accesses. */
#ifndef LANEWISE_IR_PARTIAL_H
#define LANEWISE_IR_PARTIAL_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

struct ir_partial_copy {
  bool loads;     /* the vector is what is written */
  ir_value local; /* only for the last two functions */
  ir_type type;
  ir_value pointer, bytes;
  unsigned granule; /* a power of two, up to 8, that divides `bytes` */
};

/* That of a local or a parameter. */
bool ir_takes_address_of_vector(void);
/* A memcpy from or to a local that is one vector, and that nothing outside the function can reach.
 */
bool ir_reads_partial_copy(ir_stmt stmt, struct ir_partial_copy *copy);
/* The local that an IR_LOAD or IR_STORE accesses whole, if no pointer can reach it; else none. */
ir_value ir_local_accessed_by(ir_stmt access);
ir_value ir_build_local_load(ir_builder at, ir_type type, ir_value local);
void ir_build_local_store(ir_builder at, ir_value local, ir_value value);

#ifdef __cplusplus
}
#endif
#endif
