/* The table between our opcodes and GCC's tree codes and internal functions. */
#include "plugin/ir/boundary.h"

namespace {

struct row {
  ir_op op;
  spelling spelled;
};

constexpr row code(ir_op op, tree_code code) { return {op, {code, IFN_LAST}}; }

constexpr row call(ir_op op, internal_fn function) { return {op, {ERROR_MARK, function}}; }

/* An opcode's first row is its usual spelling, and a spelling's last row its opcode. Halves are
 * named as on little-endian. */
constexpr row table[] = {
    code(IR_PERMUTE, VEC_PERM_EXPR),
    code(IR_CONVERT, NOP_EXPR),
    code(IR_CONVERT, CONVERT_EXPR),
    code(IR_CONVERT, FLOAT_EXPR),
    code(IR_CONVERT, FIX_TRUNC_EXPR),
    call(IR_CONVERT, IFN_VEC_CONVERT),
    code(IR_SELECT, VEC_COND_EXPR),
    code(IR_SELECT, COND_EXPR),
    code(IR_NEG, NEGATE_EXPR),
    code(IR_NOT, BIT_NOT_EXPR),
    code(IR_ABS, ABS_EXPR),
    code(IR_ABS_UNSIGNED, ABSU_EXPR),
    code(IR_BARRIER, PAREN_EXPR),
    code(IR_ADD, PLUS_EXPR),
    code(IR_ADD, POINTER_PLUS_EXPR),
    code(IR_SUB, MINUS_EXPR),
    code(IR_MUL, MULT_EXPR),
    code(IR_MUL_HIGH, MULT_HIGHPART_EXPR),
    code(IR_DIV, TRUNC_DIV_EXPR),
    code(IR_DIV, EXACT_DIV_EXPR),
    code(IR_MOD, TRUNC_MOD_EXPR),
    code(IR_FLOAT_DIV, RDIV_EXPR),
    code(IR_AND, BIT_AND_EXPR),
    code(IR_OR, BIT_IOR_EXPR),
    code(IR_XOR, BIT_XOR_EXPR),
    code(IR_MIN, MIN_EXPR),
    code(IR_MAX, MAX_EXPR),
    code(IR_SHL, LSHIFT_EXPR),
    code(IR_SHR, RSHIFT_EXPR),
    code(IR_ROTL, LROTATE_EXPR),
    code(IR_ROTR, RROTATE_EXPR),
    code(IR_EQ, EQ_EXPR),
    code(IR_NE, NE_EXPR),
    code(IR_LT, LT_EXPR),
    code(IR_LE, LE_EXPR),
    code(IR_GT, GT_EXPR),
    code(IR_GE, GE_EXPR),
    code(IR_ORDERED, ORDERED_EXPR),
    code(IR_UNORDERED, UNORDERED_EXPR),
    code(IR_UNEQ, UNEQ_EXPR),
    code(IR_LTGT, LTGT_EXPR),
    code(IR_UNLT, UNLT_EXPR),
    code(IR_UNLE, UNLE_EXPR),
    code(IR_UNGT, UNGT_EXPR),
    code(IR_UNGE, UNGE_EXPR),
    call(IR_FMA, IFN_FMA),
    call(IR_FMS, IFN_FMS),
    call(IR_FNMA, IFN_FNMA),
    call(IR_FNMS, IFN_FNMS),
    call(IR_SQRT, IFN_SQRT),
    call(IR_FLOOR, IFN_FLOOR),
    call(IR_CEIL, IFN_CEIL),
    call(IR_TRUNC, IFN_TRUNC),
    call(IR_LOUD_ROUND, IFN_ROUND),
    call(IR_ROUND, IFN_ROUND),
    call(IR_ROUNDEVEN, IFN_ROUNDEVEN),
    call(IR_RINT, IFN_RINT),
    call(IR_NEARBYINT, IFN_NEARBYINT),
    call(IR_COPYSIGN, IFN_COPYSIGN),
    call(IR_XORSIGN, IFN_XORSIGN),
    call(IR_LOUD_FMIN, IFN_FMIN),
    call(IR_LOUD_FMAX, IFN_FMAX),
    call(IR_FMIN, IFN_FMIN),
    call(IR_FMAX, IFN_FMAX),
    call(IR_POPCOUNT, IFN_POPCOUNT),
    call(IR_AVERAGE_FLOOR, IFN_AVG_FLOOR),
    call(IR_AVERAGE_CEIL, IFN_AVG_CEIL),
    code(IR_UNPACK_FIRST, VEC_UNPACK_LO_EXPR),
    code(IR_UNPACK_FIRST, VEC_UNPACK_FLOAT_LO_EXPR),
    code(IR_UNPACK_FIRST, VEC_UNPACK_FIX_TRUNC_LO_EXPR),
    code(IR_UNPACK_SECOND, VEC_UNPACK_HI_EXPR),
    code(IR_UNPACK_SECOND, VEC_UNPACK_FLOAT_HI_EXPR),
    code(IR_UNPACK_SECOND, VEC_UNPACK_FIX_TRUNC_HI_EXPR),
    code(IR_PACK, VEC_PACK_TRUNC_EXPR),
    code(IR_PACK, VEC_PACK_FLOAT_EXPR),
    code(IR_PACK, VEC_PACK_FIX_TRUNC_EXPR),
    code(IR_WIDEN_MUL_FIRST, VEC_WIDEN_MULT_LO_EXPR),
    code(IR_WIDEN_MUL_SECOND, VEC_WIDEN_MULT_HI_EXPR),
    code(IR_WIDEN_MUL_EVEN, VEC_WIDEN_MULT_EVEN_EXPR),
    code(IR_WIDEN_MUL_ODD, VEC_WIDEN_MULT_ODD_EXPR),
#if BUILDING_GCC_MAJOR >= 12
    call(IR_ADD_SUB, IFN_VEC_ADDSUB),
    call(IR_MUL_HIGH, IFN_MULH),
#endif
    code(IR_WIDEN_SUM, WIDEN_SUM_EXPR),
    code(IR_DOT_PRODUCT, DOT_PROD_EXPR),
    code(IR_SUM_OF_DISTANCES, SAD_EXPR),
    call(IR_REDUCE_ADD, IFN_REDUC_PLUS),
    call(IR_REDUCE_MIN, IFN_REDUC_MIN),
    call(IR_REDUCE_MAX, IFN_REDUC_MAX),
    call(IR_REDUCE_AND, IFN_REDUC_AND),
    call(IR_REDUCE_OR, IFN_REDUC_IOR),
    call(IR_REDUCE_XOR, IFN_REDUC_XOR),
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

spelling spelling_of(ir_op op, tree result, tree first_operand)
{
  const row *entry = lookup.first_row[in_memory_order(op)];
  if (!entry)
    return {ERROR_MARK, IFN_LAST};
  if (ir_op_is(op, IR_IS_CONVERSION))
    entry = conversion_row(entry, result, first_operand);
  else if ((op == IR_SELECT && !VECTOR_TYPE_P(first_operand)) ||
           (op == IR_ADD && POINTER_TYPE_P(result)))
    entry++;
  return entry->spelled;
}
