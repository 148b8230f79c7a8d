/* What each operation costs on a target, and which instruction does it. An operation without a row
   costs one instruction if GCC has it. */
#ifndef LANEWISE_INSTRUCTIONS_H
#define LANEWISE_INSTRUCTIONS_H

#include "passes/language/language.h"
#include "plugin/ir/cpu.h"

/* What is known of an operation's operands and its one use. */
enum situation {
  WITH_CONSTANT = 1 << 0, /* as its second operand */
  WITH_ZERO = 1 << 1,
  IN_SELECT = 1 << 2,     /* as the condition */
  IN_ARITHMETIC = 1 << 3, /* as an operand of a sum, difference or product */
  OF_ARITHMETIC = 1 << 4, /* a select, one of whose arms is such */
  AS_MASK = 1 << 5,       /* a comparison, whose lanes are wanted as 0 or -1 */
};

struct instruction;

/* The operands are whole registers, and then any immediate.
   - An operation with fewer bytes in its result gets two registers for its first operand. The
     second may be none, and then only the first half of the result matters.
   - One with more bytes gives the first or the `second_half` of its result. */
struct instruction_use {
  ir_builder at;
  const struct instruction *row;
  ir_value operands[MAX_OPERANDS + 1];
  bool second_half;
};

struct instruction {
  enum ir_op op;
  unsigned lanes;        /* the lane types of the first operand, or of a select's arms */
  unsigned needs, lacks; /* features */
  unsigned count;        /* of simple instructions that it is as slow as */
  /* With neither of these, the row only says what GCC's own code costs. */
  /* `%s` stands for the table's suffix, and `|` parts the names in different versions of GCC. The
     row is passed over where GCC lacks this builtin, or the `other` that `build` may call. */
  const char *builtin;
  ir_value (*build)(const struct instruction_use *use);
  const char *other;
  unsigned situation;
  unsigned widest; /* the largest register that it exists for, if there is a limit */
};

/* Rows that say what else costs. */
#define OP_WIDEN IR_UNPACK_FIRST /* for each register of the result */
#define OP_NARROW IR_PACK        /* likewise */
#define OP_TO_DOUBLE IR_CONVERT

struct instruction_table {
  const struct instruction *rows; /* the first that fits counts; the last is IR_OPAQUE's */
  unsigned narrowest;             /* register, in bytes */
  const char *(*suffix)(struct ir_shape operand);
};

/* For an operand that is one register; null if no row fits. */
const struct instruction *find_instruction(enum ir_op op, struct ir_shape operand,
                                           unsigned situation);
unsigned narrowest_register(void);

static inline bool has_code(const struct instruction *row) { return row->builtin || row->build; }

ir_value build_instruction(const struct instruction_use *use);
/* Calls a builtin, named as in a row, for the shape of `like`. It takes as many arguments as it
   has parameters. */
ir_value call_builtin(ir_builder at, const char *name, ir_value like, const ir_value *arguments);

#endif
