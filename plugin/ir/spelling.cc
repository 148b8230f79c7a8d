/* The table between our opcodes and GCC's tree codes and internal functions. */
#include "plugin/ir/boundary.h"

namespace {

struct row {
  ir_op op;
  spelling spelled;
};

constexpr row code(ir_op op, tree_code code, unsigned operands)
{
  return {op, {code, IFN_LAST, operands}};
}

constexpr row call(ir_op op, internal_fn function, unsigned operands)
{
  return {op, {ERROR_MARK, function, operands}};
}

/* An opcode's first row is its usual spelling. Halves are named as on little-endian. */
constexpr row table[] = {
    code(IR_PERMUTE, VEC_PERM_EXPR, 3),
    code(IR_CONVERT, NOP_EXPR, 1),
    code(IR_CONVERT, CONVERT_EXPR, 1),
    code(IR_CONVERT, FLOAT_EXPR, 1),
    code(IR_CONVERT, FIX_TRUNC_EXPR, 1),
    call(IR_CONVERT, IFN_VEC_CONVERT, 1),
    code(IR_SELECT, VEC_COND_EXPR, 3),
    code(IR_SELECT, COND_EXPR, 3),
    code(IR_NEG, NEGATE_EXPR, 1),
    code(IR_NOT, BIT_NOT_EXPR, 1),
    code(IR_ABS, ABS_EXPR, 1),
    code(IR_ABS_UNSIGNED, ABSU_EXPR, 1),
    code(IR_BARRIER, PAREN_EXPR, 1),
    code(IR_ADD, PLUS_EXPR, 2),
    code(IR_ADD, POINTER_PLUS_EXPR, 2),
    code(IR_SUB, MINUS_EXPR, 2),
    code(IR_MUL, MULT_EXPR, 2),
    code(IR_MUL_HIGH, MULT_HIGHPART_EXPR, 2),
    code(IR_DIV, TRUNC_DIV_EXPR, 2),
    code(IR_DIV, EXACT_DIV_EXPR, 2),
    code(IR_MOD, TRUNC_MOD_EXPR, 2),
    code(IR_FLOAT_DIV, RDIV_EXPR, 2),
    code(IR_AND, BIT_AND_EXPR, 2),
    code(IR_OR, BIT_IOR_EXPR, 2),
    code(IR_XOR, BIT_XOR_EXPR, 2),
    code(IR_MIN, MIN_EXPR, 2),
    code(IR_MAX, MAX_EXPR, 2),
    code(IR_SHL, LSHIFT_EXPR, 2),
    code(IR_SHR, RSHIFT_EXPR, 2),
    code(IR_ROTL, LROTATE_EXPR, 2),
    code(IR_ROTR, RROTATE_EXPR, 2),
    code(IR_EQ, EQ_EXPR, 2),
    code(IR_NE, NE_EXPR, 2),
    code(IR_LT, LT_EXPR, 2),
    code(IR_LE, LE_EXPR, 2),
    code(IR_GT, GT_EXPR, 2),
    code(IR_GE, GE_EXPR, 2),
    code(IR_ORDERED, ORDERED_EXPR, 2),
    code(IR_UNORDERED, UNORDERED_EXPR, 2),
    code(IR_UNEQ, UNEQ_EXPR, 2),
    code(IR_LTGT, LTGT_EXPR, 2),
    code(IR_UNLT, UNLT_EXPR, 2),
    code(IR_UNLE, UNLE_EXPR, 2),
    code(IR_UNGT, UNGT_EXPR, 2),
    code(IR_UNGE, UNGE_EXPR, 2),
    call(IR_FMA, IFN_FMA, 3),
    call(IR_FMS, IFN_FMS, 3),
    call(IR_FNMA, IFN_FNMA, 3),
    call(IR_FNMS, IFN_FNMS, 3),
    call(IR_SQRT, IFN_SQRT, 1),
    call(IR_FLOOR, IFN_FLOOR, 1),
    call(IR_CEIL, IFN_CEIL, 1),
    call(IR_TRUNC, IFN_TRUNC, 1),
    call(IR_ROUND, IFN_ROUND, 1),
    call(IR_RINT, IFN_RINT, 1),
    call(IR_NEARBYINT, IFN_NEARBYINT, 1),
    call(IR_COPYSIGN, IFN_COPYSIGN, 2),
    call(IR_XORSIGN, IFN_XORSIGN, 2),
    call(IR_FMIN, IFN_FMIN, 2),
    call(IR_FMAX, IFN_FMAX, 2),
    call(IR_POPCOUNT, IFN_POPCOUNT, 1),
    call(IR_AVERAGE_FLOOR, IFN_AVG_FLOOR, 2),
    call(IR_AVERAGE_CEIL, IFN_AVG_CEIL, 2),
    code(IR_UNPACK_FIRST, VEC_UNPACK_LO_EXPR, 1),
    code(IR_UNPACK_FIRST, VEC_UNPACK_FLOAT_LO_EXPR, 1),
    code(IR_UNPACK_FIRST, VEC_UNPACK_FIX_TRUNC_LO_EXPR, 1),
    code(IR_UNPACK_SECOND, VEC_UNPACK_HI_EXPR, 1),
    code(IR_UNPACK_SECOND, VEC_UNPACK_FLOAT_HI_EXPR, 1),
    code(IR_UNPACK_SECOND, VEC_UNPACK_FIX_TRUNC_HI_EXPR, 1),
    code(IR_PACK, VEC_PACK_TRUNC_EXPR, 2),
    code(IR_PACK, VEC_PACK_FLOAT_EXPR, 2),
    code(IR_PACK, VEC_PACK_FIX_TRUNC_EXPR, 2),
    code(IR_WIDEN_MUL_FIRST, VEC_WIDEN_MULT_LO_EXPR, 2),
    code(IR_WIDEN_MUL_SECOND, VEC_WIDEN_MULT_HI_EXPR, 2),
    code(IR_WIDEN_MUL_EVEN, VEC_WIDEN_MULT_EVEN_EXPR, 2),
    code(IR_WIDEN_MUL_ODD, VEC_WIDEN_MULT_ODD_EXPR, 2),
#if BUILDING_GCC_MAJOR >= 12
    call(IR_ADD_SUB, IFN_VEC_ADDSUB, 2),
    call(IR_MUL_HIGH, IFN_MULH, 2),
#endif
    code(IR_WIDEN_SUM, WIDEN_SUM_EXPR, 2),
    code(IR_DOT_PRODUCT, DOT_PROD_EXPR, 3),
    code(IR_SUM_OF_DISTANCES, SAD_EXPR, 3),
    call(IR_REDUCE_ADD, IFN_REDUC_PLUS, 1),
    call(IR_REDUCE_MIN, IFN_REDUC_MIN, 1),
    call(IR_REDUCE_MAX, IFN_REDUC_MAX, 1),
    call(IR_REDUCE_AND, IFN_REDUC_AND, 1),
    call(IR_REDUCE_OR, IFN_REDUC_IOR, 1),
    call(IR_REDUCE_XOR, IFN_REDUC_XOR, 1),
};

/* The table, indexed each way. */
struct indexes {
  ir_op of_code[MAX_TREE_CODES] = {};
  ir_op of_function[IFN_LAST + 1] = {};
  const row *first_row[IR_OP_COUNT] = {};

  constexpr indexes()
  {
    for (const row &entry : table) {
      if (entry.spelled.code != ERROR_MARK)
        of_code[entry.spelled.code] = entry.op;
      else
        of_function[entry.spelled.function] = entry.op;
      if (!first_row[entry.op])
        first_row[entry.op] = &entry;
    }
  }
};

constexpr indexes lookup;

/* GCC's "low" half is the second one in memory on big-endian. */
ir_op in_memory_order(ir_op op)
{
  if (!BYTES_BIG_ENDIAN)
    return op;
  switch (op) {
  case IR_UNPACK_FIRST: return IR_UNPACK_SECOND;
  case IR_UNPACK_SECOND: return IR_UNPACK_FIRST;
  case IR_WIDEN_MUL_FIRST: return IR_WIDEN_MUL_SECOND;
  case IR_WIDEN_MUL_SECOND: return IR_WIDEN_MUL_FIRST;
  default: return op;
  }
}

/* Picks among a conversion's spellings: within a kind, to float, from float. */
const row *conversion_row(const row *first, tree result, tree operand)
{
  if (FLOAT_TYPE_P(result) == FLOAT_TYPE_P(operand))
    return first;
  const row *to_float = first + (first->op == IR_CONVERT ? 2 : 1);
  return FLOAT_TYPE_P(result) ? to_float : to_float + 1;
}

} // namespace

ir_op opcode_of(tree_code code) { return in_memory_order(lookup.of_code[code]); }
ir_op opcode_of(internal_fn function) { return lookup.of_function[function]; }

unsigned ir_arity(ir_op op) { return lookup.first_row[op]->spelled.operands; }

spelling spelling_of(ir_op op, tree result, tree first_operand)
{
  const row *entry = lookup.first_row[in_memory_order(op)];
  if (op == IR_CONVERT || (op >= IR_UNPACK_FIRST && op <= IR_PACK))
    entry = conversion_row(entry, result, first_operand);
  else if ((op == IR_SELECT && !VECTOR_TYPE_P(first_operand)) ||
           (op == IR_ADD && POINTER_TYPE_P(result)))
    entry++;
  return entry->spelled;
}
