#include "plugin/ir/opcode.h"

#include <string.h>

/* As opcode.def spells them. */
enum {
  MOVE = IR_IS_MOVE,
  LANEWISE = IR_IS_LANEWISE,
  ACROSS = IR_IS_ACROSS,
  REDUCTION = IR_IS_REDUCTION,
  CONVERSION = IR_IS_CONVERSION,
  BITWISE = IR_IS_BITWISE,
  SHIFT = IR_IS_SHIFT,
  COMPARISON = IR_IS_COMPARISON,
  EQUALITY = IR_IS_EQUALITY,
  ORDER = IR_IS_ORDER,
  COMMUTATIVE = IR_IS_COMMUTATIVE,
  ASSOCIATIVE = IR_IS_ASSOCIATIVE,
  MAY_OVERFLOW = IR_MAY_OVERFLOW,
  SIGNLESS = IR_IS_SIGNLESS,
  EXACT = IR_IS_EXACT,
  NEEDS_SUPPORT = IR_NEEDS_SUPPORT,
  LANE_OPERATION = IR_IS_LANE_OPERATION,
  IMMEDIATE = IR_TAKES_IMMEDIATE,
  ANY_NAN = IR_GIVES_ANY_NAN,
  ANY_ZERO = IR_GIVES_ANY_ZERO,
  OF_LIBM = IR_IS_IN_LIBM | LANE_OPERATION | NEEDS_SUPPORT | ANY_NAN,
};

const struct ir_op_facts ir_op_facts[IR_OP_COUNT] = {
#define OPCODE(name, text, operands, lanes, properties)                                            \
  {text, operands, IR_LANES_##lanes, properties},
#include "plugin/ir/opcode.def"
};

enum ir_op ir_op_named(const char *name, unsigned length)
{
  for (enum ir_op op = 0; op < IR_OP_COUNT && length; op++)
    if (*ir_op_facts[op].name == *name && strncmp(ir_op_facts[op].name, name, length) == 0 &&
        !ir_op_facts[op].name[length])
      return op;
  return IR_OPAQUE;
}

static const struct {
  enum ir_op swapped, inverted, inverted_for_floats;
} comparisons[IR_OP_COUNT] = {
    [IR_EQ] = {IR_EQ, IR_NE, IR_NE},   [IR_NE] = {IR_NE, IR_EQ, IR_EQ},
    [IR_LT] = {IR_GT, IR_GE, IR_UNGE}, [IR_LE] = {IR_GE, IR_GT, IR_UNGT},
    [IR_GT] = {IR_LT, IR_LE, IR_UNLE}, [IR_GE] = {IR_LE, IR_LT, IR_UNLT},
};

enum ir_op ir_swapped_comparison(enum ir_op op) { return comparisons[op].swapped; }

enum ir_op ir_inverted_comparison(enum ir_op op, bool of_floats)
{
  return of_floats ? comparisons[op].inverted_for_floats : comparisons[op].inverted;
}

static const enum ir_op reductions[IR_OP_COUNT] = {
    [IR_ADD] = IR_REDUCE_ADD, [IR_MIN] = IR_REDUCE_MIN, [IR_MAX] = IR_REDUCE_MAX,
    [IR_AND] = IR_REDUCE_AND, [IR_OR] = IR_REDUCE_OR,   [IR_XOR] = IR_REDUCE_XOR,
    [IR_MUL] = IR_REDUCE_MUL,
};

enum ir_op ir_reduction_by(enum ir_op step) { return reductions[step]; }

enum ir_op ir_step_of_reduction(enum ir_op reduction)
{
  enum ir_op step = 0;
  while (reductions[step] != reduction)
    step++;
  return step;
}
