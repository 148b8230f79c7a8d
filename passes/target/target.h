/* What the passes need to know of a processor, beyond what GCC can tell them. */
#ifndef LANEWISE_TARGET_H
#define LANEWISE_TARGET_H

#include "passes/analysis/origin.h"
#include "passes/analysis/selector.h"
#include "passes/options.h"
#include "passes/target/cost.h"

struct instruction_table;
struct masked_target;

typedef ir_value shifter(ir_builder at, enum ir_op op, ir_value value, ir_value count);

typedef ir_value converter(ir_builder at, ir_type type, ir_value value);

struct move_costs {
  unsigned later_lane; /* added to a move to an integer register, for any lane but the first */
  unsigned later_part; /* of a short vector from within a block */
};

/* Only `moves` and `permute_cost` are required. Any other hook is null, or gives nothing, where the
   target has nothing better than the generic code. */
struct target {
  /* For arithmetic. See passes/target/instructions.h. */
  const struct instruction_table *instructions;

  /* ---- Moving lanes ---- */
  struct move_costs moves;
  /* Of a constant permute, given what GCC expands it to. */
  struct cost (*permute_cost)(struct ir_expansion expansion, const struct selector *bytes,
                              int lane_size, enum ir_permute_inputs inputs);
  bool (*overwrites_operands)(void);
  /* How many there are. Null where GCC's own scheduler minds them. */
  unsigned (*vector_registers)(void);
  /* A register's upper half extends as cheaply as its lower, and both fold into arithmetic. */
  bool extends_upper_half;
  /* One simple instruction halves the size of a block's lanes. */
  bool truncates_blocks;
  /* GCC makes one instruction of a lane's extract and its insert elsewhere. */
  bool copies_lanes;
  /* GCC makes one instruction of a splat, over several blocks, of a block's first lane. */
  bool splats_first_lane;
  /* The builtin that picks each of `size` bytes from its own block by an index, or zero by 0x80. */
  const char *(*look_up_builtin)(unsigned size);
  /* The same with an extra first operand, whose bytes stay in place of those zeros. */
  const char *(*look_up_over_builtin)(unsigned size);
  /* Fills `map`, of the result's size, if the IR_TARGET_CALL is a shuffle by a constant. */
  bool (*origins_of_call)(ir_stmt call, struct byte_map map);

  /* ---- Conversions ---- */
  /* For vectors that each fit a register, where GCC's own conversion is missing or longer. */
  converter *(*converter)(ir_type to, ir_type from);

  /* ---- Other builtins, as IR_TARGET_CALL ---- */
  /* Builds its result from plain statements, if GCC makes no worse code of those. */
  ir_value (*plain_form_of_call)(ir_stmt call);
  /* Are all bits of each lane of its result alike? */
  bool (*gives_mask)(ir_stmt call);

  /* ---- Shifts ---- */
  /* For counts that are not constant: a vector of them `by_lanes`, or for a rotation a scalar. */
  shifter *(*variable_shifter)(enum ir_op op, ir_type data, bool by_lanes);

  /* The IR_MIN or IR_MAX of the lanes of a vector of at most one block. */
  ir_value (*extreme_of_lanes)(ir_builder at, enum ir_op op, ir_value block);

  /* ---- Masks: integer vectors whose lanes are 0 or -1 ---- */
  bool adds_up_half_blocks; /* so a mask of that size need not be padded */
  /* Bit i for lane i, in the bits_type. A short mask has been padded, and `widest` is the size of
     the widest register that may be used. */
  ir_value (*bits_of_mask)(ir_builder at, ir_value mask, unsigned widest);
  /* The IR_OR or IR_AND of the lanes of one register, in their type. */
  ir_value (*any_or_all_of_mask)(ir_builder at, enum ir_op op, ir_value mask);
  /* A scalar boolean, for one register of up to two blocks. `is_mask`: each byte is 0 or -1. */
  ir_value (*has_nonzero_byte)(ir_builder at, ir_value vector, bool is_mask);
  /* How many lanes are -1, as an unsigned integer. */
  ir_value (*count_of_mask)(ir_builder at, ir_value mask);

  /* Null for the masked accesses that GIMPLE can express. See passes/target/masked.h. */
  const struct masked_target *masked;

  void (*tune)(const struct options *options);
};

/* That of the function being compiled. */
const struct target *current_target(void);

/* The pass that marks nontemporal stores, and runs the target's `tune`. */
void tune_for_target(const struct options *options);

#endif
