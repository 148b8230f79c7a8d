/* Calls that access memory under a mask: our builtins, the vectorizer's and the target's. */
#ifndef LANEWISE_IR_MASKED_H
#define LANEWISE_IR_MASKED_H

#include "plugin/ir/memory.h"

#ifdef __cplusplus
extern "C" {
#endif

enum ir_masked_op {
  IR_MASKED_LOAD,
  IR_MASKED_STORE,
  IR_MASKED_EXPAND,
  IR_MASKED_COMPRESS,
  IR_MASKED_GATHER, /* these have an index */
  IR_MASKED_SCATTER,
  IR_HISTOGRAM_ADD,
  IR_HISTOGRAM_UADD_SAT,
  IR_HISTOGRAM_UMIN,
  IR_HISTOGRAM_UMAX,
  IR_MASK_BITS, /* has only a mask */
  IR_MASKED_OP_COUNT
};

static inline bool ir_masked_loads(enum ir_masked_op op)
{
  return op == IR_MASKED_LOAD || op == IR_MASKED_EXPAND || op == IR_MASKED_GATHER;
}
static inline bool ir_masked_packs(enum ir_masked_op op)
{
  return op == IR_MASKED_EXPAND || op == IR_MASKED_COMPRESS;
}
static inline bool ir_masked_indexes(enum ir_masked_op op)
{
  return op >= IR_MASKED_GATHER && op <= IR_HISTOGRAM_UMAX;
}
static inline bool ir_masked_updates(enum ir_masked_op op)
{
  return op >= IR_HISTOGRAM_ADD && op <= IR_HISTOGRAM_UMAX;
}

struct ir_masked_call {
  enum ir_masked_op op;
  ir_value mask; /* none if every lane is active */
  ir_value pointer;
  ir_value value; /* what is written, or what a load's inactive lanes hold */
  ir_value index;
  unsigned scale;  /* the bytes that an index counts */
  bool by_address; /* the pointer is null, and an index is an address; `scale` is an element's size
                    */
  struct ir_memory memory;
};

/* The calls that may be of the three kinds, in the order of each block. */
ir_stmt *ir_masked_candidates(unsigned *count);
/* The mask is an integer vector. */
bool ir_reads_masked_builtin(ir_stmt stmt, struct ir_masked_call *call);
/* The mask is a truth vector. */
bool ir_reads_vectorizer_call(ir_stmt stmt, struct ir_masked_call *call);
/* Does it call a builtin of the target? Then ir_callee_name and ir_operand apply. */
bool ir_calls_target(ir_stmt stmt);
/* Does it call __builtin_popcount or one of its kin? */
bool ir_calls_popcount(ir_stmt stmt);
/* A load, store, gather or scatter as our builtins make it, for the masked pass to lower. Its
   memory may hold any type. */
ir_value ir_build_masked_builtin(ir_builder at, const struct ir_masked_call *call);
/* Another call of the same builtin, with the bytes of `mask` and `value` for its own. */
ir_stmt ir_copy_masked_call(ir_builder at, ir_stmt call, ir_value mask, ir_value value);
/* Removes any such call. `value`, none for a store, has the result's bytes. */
void ir_replace_call(ir_stmt stmt, ir_value value);

/* Does an address or thread sanitizer check the function? */
bool ir_sanitizing(void);
/* -fnon-call-exceptions: a plain access that faults reaches its handler; a masked call does not. */
bool ir_faults_throw(void);
/* May we assume that arithmetic in this type never overflows? */
bool ir_overflow_undefined(ir_type type);

/* For a load, store, gather or scatter whose mask has the value's ir_truth_type. A load's
   inactive lanes are undefined. */
bool ir_target_supports_masked(enum ir_masked_op op, ir_type value, ir_type index);
ir_value ir_build_masked(ir_builder at, const struct ir_masked_call *call);

#ifdef __cplusplus
}
#endif
#endif
