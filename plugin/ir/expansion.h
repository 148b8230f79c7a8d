/* Hints for the expansion of statements into instructions; for the last passes before it. */
#ifndef LANEWISE_IR_EXPANSION_H
#define LANEWISE_IR_EXPANSION_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

bool ir_is_in_loop(ir_stmt stmt);
/* In bytes. */
unsigned ir_load_alignment(ir_stmt load);
/* The load becomes opaque. */
void ir_load_only_once(ir_stmt load);
/* A new read-only variable that holds the constant. */
ir_value ir_constant_variable(ir_value constant);
/* Has the statement read one of its operands from such a variable. */
void ir_load_operand_from(ir_stmt stmt, unsigned index, ir_value variable);

/* Keeps GCC's partial redundancy elimination on instructions off this function. */
void ir_skip_instruction_pre(void);

/* Has one of our late passes, other than a workaround, changed the function? */
bool ir_function_is_changed(void);

/* A copy of a vector of 8 bytes, in an SSE register whose other half is zero. */
ir_value ir_build_cleared_pair(ir_builder at, ir_value pair);

/* All of the SSE register that holds a short vector. It takes no instruction. */
ir_value ir_build_whole_register(ir_builder at, ir_type type, ir_value vector);

/* The type of a vector that a call passes or gets in memory, perhaps within a struct; or none. */
ir_type ir_vector_passed_in_memory(ir_stmt stmt);
/* Lets this function's copies of memory use registers of `size` bytes, on x86 and unless the user
   has chosen. */
void ir_copy_in_parts_of(unsigned size);

#ifdef __cplusplus
}
#endif
#endif
