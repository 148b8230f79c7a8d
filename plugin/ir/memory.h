/* Builds loads and stores at computed addresses, and the memory that generated code needs. */
#ifndef LANEWISE_IR_MEMORY_H
#define LANEWISE_IR_MEMORY_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What an access may assume. */
struct ir_memory {
  ir_type alias;      /* a pointer to the type of the objects there; none if they may be any */
  unsigned alignment; /* in bytes */
};

ir_type ir_address_type(void);

ir_value ir_build_load(ir_builder at, ir_type type, ir_value address, int offset,
                       struct ir_memory memory);
void ir_build_store(ir_builder at, ir_value value, ir_value address, int offset,
                    struct ir_memory memory);

/* The pointer that an IR_LOAD or IR_STORE goes straight through, if it is one. */
ir_value ir_pointer_of(ir_stmt access);
/* Has nothing been written between two accesses? */
bool ir_see_same_memory(ir_stmt earlier, ir_stmt later);
/* Does an IR_STORE give its memory the type that `memory` assumes? */
bool ir_stores_like(ir_stmt store, struct ir_memory memory);
/* For the memory from `pointer` on, whatever its type; without a pointer, for any. A statement that
   may throw counts as reading. */
bool ir_may_read_at(ir_stmt stmt, ir_value pointer);
bool ir_may_write_at(ir_stmt stmt, ir_value pointer);

/* A copy of an address, about which no later pass can reason. It costs no instruction. */
ir_value ir_build_hidden_copy(ir_builder at, ir_value address);

/* An instruction that GCC has no builtin for: %0 is its result, %1 the memory from `pointer` on,
   which it only reads, and %2 the operand. */
struct ir_assembly {
  const char *text, *result_constraint, *operand_constraint;
};
ir_value ir_build_assembly_load(ir_builder at, struct ir_assembly assembly, ir_type type,
                                ir_value pointer, ir_value operand);

/* The address of new bytes in the function's frame. */
ir_value ir_stack_bytes(unsigned size, unsigned alignment);
/* The address of read-only bytes, aligned to 16. A file holds equal tables once. */
ir_value ir_constant_table(const uint8_t *bytes, unsigned size);

#ifdef __cplusplus
}
#endif
#endif
