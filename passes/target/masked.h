/* A target's masked accesses to memory. */
#ifndef LANEWISE_TARGET_MASKED_H
#define LANEWISE_TARGET_MASKED_H

#include "passes/access/access.h"

/* Null hooks leave the answer to GCC, or to the generic code. */
struct masked_target {
  unsigned smallest_size; /* that an instruction loads or stores; 0 for any */
  bool uses_any_register; /* also one that has no integer arithmetic */
  bool has_slow_scatter;  /* it takes its time whatever the mask */
  /* Does one instruction do `lanes` of the access? `build` then builds it. */
  bool (*has_instruction)(const struct access *access, unsigned lanes);
  ir_value (*build)(ir_builder at, const struct access *access);
  /* Does one instruction store `lanes` of the access's `wide` lanes? `build` builds that too. */
  bool (*truncates)(const struct access *access, unsigned lanes);
  /* One instruction that loads integers and extends them to `wide`, with zeros in the inactive
     lanes. Returns none, having built nothing, if there is no such instruction. */
  ir_value (*build_extending_load)(ir_builder at, const struct access *access, ir_type wide,
                                   bool is_signed);
  /* Is the access quicker without its instructions, of `lanes` lanes each? */
  bool (*is_slow)(const struct access *access, unsigned lanes);
  /* Can 32 bytes be permuted as words of 4, by a variable selector? */
  bool (*permutes_words)(void);
  /* Is the call one of the target's masked intrinsics, and for which operation? */
  bool (*reads_intrinsic)(ir_stmt call, enum ir_masked_op *op);
  struct access (*describe_intrinsic)(ir_stmt call, struct lowering *lowering);
};

#endif
