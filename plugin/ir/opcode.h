/* The IR's opcodes. The order matters: passes test for ranges. */
#ifndef LANEWISE_OPCODE_H
#define LANEWISE_OPCODE_H

enum ir_op {
  /* Not to be touched: volatile, throwing, on an abnormal edge, of variable length, or unknown. */
  IR_OPAQUE,
  IR_TARGET_CALL, /* a target's builtin that touches no memory: its arguments */
  IR_PHI,         /* one value for each incoming edge */
  IR_LOAD,        /* no operand */
  IR_STORE,       /* the value */
  IR_BITCAST,     /* the same bytes under another type, or a plain copy */
  IR_CONSTRUCT,   /* equal parts; missing ones at the end are zero */
  IR_EXTRACT,     /* a vector, of which the result's size is taken at ir_offset */
  IR_INSERT,      /* a vector, and the part that goes to ir_offset */
  IR_PERMUTE,     /* two vectors, and a selector that is read modulo twice their lanes */

  /* Lane-wise operations, on vectors or scalars. */
  IR_CONVERT,
  IR_SELECT, /* a truth vector or scalar, the value if true, the value if false */
  IR_NEG,
  IR_NOT,
  IR_ABS,
  IR_ABS_UNSIGNED, /* GCC lowers a vector's wrongly: see build_operation */
  IR_BARRIER,      /* stops reassociation */
  IR_ADD,
  IR_SUB,
  IR_MUL,

  IR_DIV,
  IR_MOD,
  IR_FLOAT_DIV,
  IR_AND,
  IR_OR,
  IR_XOR,
  IR_MIN,
  IR_MAX,
  IR_SHL, /* the count of a shift or rotation is a vector or a scalar */
  IR_SHR,
  IR_ROTL,
  IR_ROTR,
  IR_EQ, /* comparisons give ir_truth_type */
  IR_NE,
  IR_LT,
  IR_LE,
  IR_GT,
  IR_GE,
  IR_ORDERED,
  IR_UNORDERED,
  IR_UNEQ,
  IR_LTGT,
  IR_UNLT,
  IR_UNLE,
  IR_UNGT,
  IR_UNGE,
  /* Lane-wise too, but GCC cannot lower these: build them only where the target supports them. */
  IR_FMA,
  IR_FMS,
  IR_FNMA,
  IR_FNMS,
  IR_SQRT,
  IR_FLOOR,
  IR_CEIL,
  IR_TRUNC,
  IR_ROUND,
  IR_RINT,
  IR_NEARBYINT,
  IR_COPYSIGN,
  IR_XORSIGN,
  IR_FMIN,
  IR_FMAX,
  IR_POPCOUNT,
  IR_MUL_HIGH,
  IR_AVERAGE_FLOOR,
  IR_AVERAGE_CEIL,

  /* Operations across lanes, as GCC's vectorizer writes them; again only where supported. */
  IR_UNPACK_FIRST, /* converts half of the lanes to twice their size */
  IR_UNPACK_SECOND,
  IR_PACK, /* converts the lanes of two vectors to half their size */
  IR_WIDEN_MUL_FIRST,
  IR_WIDEN_MUL_SECOND,
  IR_WIDEN_MUL_EVEN,
  IR_WIDEN_MUL_ODD,
  IR_ADD_SUB,     /* subtracts in even lanes and adds in odd ones */
  IR_WIDEN_SUM,   /* these three add narrow terms to the lanes of their last operand; */
  IR_DOT_PRODUCT, /* which lane gets which term is unspecified */
  IR_SUM_OF_DISTANCES,
  IR_REDUCE_ADD,
  IR_REDUCE_MIN,
  IR_REDUCE_MAX,
  IR_REDUCE_AND,
  IR_REDUCE_OR,
  IR_REDUCE_XOR,
  IR_OP_COUNT
};

static inline bool ir_is_lanewise(enum ir_op op)
{
  return op >= IR_CONVERT && op < IR_UNPACK_FIRST;
}
static inline bool ir_is_shift(enum ir_op op) { return op >= IR_SHL && op <= IR_ROTR; }
static inline bool ir_is_comparison(enum ir_op op) { return op >= IR_EQ && op <= IR_UNGE; }
static inline bool ir_is_bitwise(enum ir_op op)
{
  return op == IR_NOT || (op >= IR_AND && op <= IR_XOR);
}
static inline bool ir_is_average(enum ir_op op)
{
  return op == IR_AVERAGE_FLOOR || op == IR_AVERAGE_CEIL;
}
static inline bool ir_needs_target_support(enum ir_op op) { return op >= IR_FMA; }

#endif
