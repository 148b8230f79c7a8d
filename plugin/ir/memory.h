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

/* A copy of an address, about which no later pass can reason. It costs no instruction. */
ir_value ir_build_hidden_copy(ir_builder at, ir_value address);

/* The address of new bytes in the function's frame. */
ir_value ir_stack_bytes(unsigned size, unsigned alignment);
/* The address of read-only bytes, aligned to 16. A file holds equal tables once. */
ir_value ir_constant_table(const uint8_t *bytes, unsigned size);

#ifdef __cplusplus
}
#endif
#endif
