/* The IR's opcodes and their properties, from opcode.def. */
#ifndef LANEWISE_OPCODE_H
#define LANEWISE_OPCODE_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

enum ir_op {
#define OPCODE(name, text, operands, lanes, properties) IR_##name,
#include "plugin/ir/opcode.def"
#undef OPCODE
  IR_OP_COUNT
};

enum ir_property {
  IR_IS_MOVE = 1 << 0,
  IR_IS_LANEWISE = 1 << 1,
  IR_IS_ACROSS = 1 << 2,
  IR_IS_REDUCTION = 1 << 3,
  IR_IS_CONVERSION = 1 << 4,
  IR_IS_BITWISE = 1 << 5,
  IR_IS_SHIFT = 1 << 6,
  IR_IS_COMPARISON = 1 << 7,
  IR_IS_EQUALITY = 1 << 8,
  IR_IS_ORDER = 1 << 9,
  IR_IS_COMMUTATIVE = 1 << 10,
  IR_IS_ASSOCIATIVE = 1 << 11, /* on integers, and there is a reduction for it */
  IR_MAY_OVERFLOW = 1 << 12,   /* which is undefined in signed lanes */
  IR_IS_SIGNLESS = 1 << 13,    /* signed and unsigned lanes give the same bits */
  IR_IS_EXACT = 1 << 14,       /* it rounds no float */
  IR_NEEDS_SUPPORT = 1 << 15,
  IR_IS_LANE_OPERATION = 1 << 16,
  IR_TAKES_IMMEDIATE = 1 << 17, /* its last operand is a constant count of bits, above 0 */
  IR_IS_IN_LIBM = 1 << 18,
  IR_GIVES_ANY_NAN = 1 << 19,  /* where its meaning gives one */
  IR_GIVES_ANY_ZERO = 1 << 20, /* of two that differ in sign */
};

/* A lane operation's result has its operands' lanes, or those at twice or half the size, or half as
   many. */
enum ir_result_lanes { IR_LANES_SAME, IR_LANES_WIDER, IR_LANES_NARROWER, IR_LANES_FEWER };

struct ir_op_facts {
  const char *name; /* empty if no rule can use it */
  unsigned operands;
  enum ir_result_lanes lanes;
  unsigned properties;
};

/* NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is defined in C */
extern const struct ir_op_facts ir_op_facts[IR_OP_COUNT];

static inline bool ir_op_is(enum ir_op op, enum ir_property property)
{
  return (ir_op_facts[op].properties & property) != 0;
}

static inline unsigned ir_arity(enum ir_op op) { return ir_op_facts[op].operands; }
static inline bool ir_is_lanewise(enum ir_op op) { return ir_op_is(op, IR_IS_LANEWISE); }
static inline bool ir_is_shift(enum ir_op op) { return ir_op_is(op, IR_IS_SHIFT); }
static inline bool ir_is_comparison(enum ir_op op) { return ir_op_is(op, IR_IS_COMPARISON); }
static inline bool ir_is_order(enum ir_op op) { return ir_op_is(op, IR_IS_ORDER); }
static inline bool ir_is_bitwise(enum ir_op op) { return ir_op_is(op, IR_IS_BITWISE); }
static inline bool ir_may_overflow(enum ir_op op) { return ir_op_is(op, IR_MAY_OVERFLOW); }
static inline bool ir_is_lane_operation(enum ir_op op)
{
  return ir_op_is(op, IR_IS_LANE_OPERATION);
}
/* One of the six that C has an operator for. */
static inline bool ir_is_plain_comparison(enum ir_op op)
{
  return ir_is_order(op) || ir_op_is(op, IR_IS_EQUALITY);
}

/* IR_OPAQUE if no opcode has the `length` characters at `name` for its name. */
enum ir_op ir_op_named(const char *name, unsigned length);
/* For a plain comparison: the one that holds with its operands swapped, and the one that holds
   where it does not. */
enum ir_op ir_swapped_comparison(enum ir_op op);
enum ir_op ir_inverted_comparison(enum ir_op op, bool of_floats);
/* IR_REDUCE_ADD for IR_ADD, and back. */
enum ir_op ir_reduction_by(enum ir_op step);
enum ir_op ir_step_of_reduction(enum ir_op reduction);

#ifdef __cplusplus
}
#endif
#endif
