/* Decodes the scalar statements that only widening looks into: tests, addresses and calls. */
#ifndef LANEWISE_IR_SCALARS_H
#define LANEWISE_IR_SCALARS_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The comparison within a branch or, up to GCC 12, within a select; IR_OPAQUE if there is none. */
enum ir_op ir_reads_test(ir_stmt stmt, ir_value *operands);

struct ir_case {
  ir_value low, high; /* none for the default */
  ir_block target;
};
struct ir_case *ir_reads_switch(ir_stmt stmt, ir_value *index, unsigned *count);

/* Does it take whole bytes of a scalar number? The offset counts in memory order. */
bool ir_reads_part_of_scalar(ir_stmt stmt, ir_value *whole, unsigned *offset);

enum { IR_MAX_INDICES = 4 };

/* base + offset + each index times its scale */
struct ir_address {
  ir_value base;
  int64_t offset;
  unsigned count;
  ir_value indices[IR_MAX_INDICES];
  int64_t scales[IR_MAX_INDICES];
  unsigned alignment;
  int64_t bound_offset, bound_size; /* the bytes from `base` that it stays within; size 0: any */
  bool is_simd_copy; /* of a private variable, of which each lane of an `omp simd` loop has one */
};
/* For an IR_LOAD or IR_STORE, or a statement that takes an address. */
bool ir_reads_address(ir_stmt stmt, struct ir_address *address);
bool ir_takes_address(ir_stmt stmt);

/* An assignment of a struct or an array. */
struct ir_copy {
  struct ir_address to, from; /* zeros come from no base */
  int64_t size;
  unsigned element_size; /* of its first scalar */
};
bool ir_reads_copy(ir_stmt stmt, struct ir_copy *copy);
/* Like ir_values_match, and also for addresses of variables. */
bool ir_invariants_match(ir_value a, ir_value b);

enum { IR_MAX_ARGUMENTS = 6 };

struct ir_call {
  enum ir_op op;   /* what it computes in its argument's type, if that has an opcode */
  bool tests_sign; /* it is signbit */
  bool sets_errno;
  unsigned count;
  ir_value arguments[IR_MAX_ARGUMENTS];
};
/* For a call that touches no memory, but perhaps errno. */
bool ir_reads_call(ir_stmt stmt, struct ir_call *facts);
/* For a call of a function that GCC does not know, and that returns once. */
bool ir_reads_call_with_effects(ir_stmt stmt, struct ir_call *facts);
bool ir_call_may_change(ir_stmt call, ir_stmt access);

/* Also for the address of a variable, which need not have been taken before. */
ir_value ir_build_integer_of_pointer(ir_builder at, ir_type type, ir_value pointer);
ir_value ir_build_call_like(ir_builder at, ir_stmt model, const ir_value *arguments);

#ifdef __cplusplus
}
#endif
#endif
