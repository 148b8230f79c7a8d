/* GCC's vectorizers shift in the narrowest lanes that hold the value and the count, though the
   count may then pass the lane's width. The instructions of x86 and AArch64 still shift all bits
   out, but our rewrites need a count in range. So we leave alone any shift that may be such a one.
   Other targets take the count modulo the width; there the scalar shift loses its known range, and
   is not narrowed. Test: regress/narrowed-shifts.c. */
#include "plugin/workarounds/statements.h"

#if defined TARGET_SSE2 || defined TARGET_SVE
static const bool wraps_counts = false;
#else
static const bool wraps_counts = true;
#endif

/* GCC takes a function through all its late passes before it starts on the next. */
static unsigned function_with_long_shift = UINT_MAX;

static bool may_be_narrowed_too_far(gassign *shift)
{
  if (gimple_assign_rhs_code(shift) != RSHIFT_EXPR ||
      !INTEGRAL_TYPE_P(TREE_TYPE(gimple_assign_lhs(shift))))
    return false;
  tree value = gimple_assign_rhs1(shift), count = gimple_assign_rhs2(shift);
  return (TREE_CODE(value) != SSA_NAME || SSA_NAME_RANGE_INFO(value)) &&
         wi::geu_p(get_nonzero_bits(count), BITS_PER_UNIT);
}

static void note_long_shift(gassign *shift)
{
  if (may_be_narrowed_too_far(shift))
    function_with_long_shift = DECL_UID(cfun->decl);
}

static void forget_range(gassign *shift)
{
  if (may_be_narrowed_too_far(shift))
    reset_flow_sensitive_info(gimple_assign_lhs(shift));
}

static void watch_long_shifts()
{
  for_each_definition<gassign, note_long_shift>();
  if (wraps_counts && is_our_function())
    for_each_definition<gassign, forget_range>();
}

bool may_shift_past_lane(ir_stmt shift)
{
  if (function_with_long_shift != DECL_UID(cfun->decl))
    return false;
  ir_value count = ir_operand(shift, 1);
  ir_type type = ir_type_of(ir_result(shift));
  ir_shape shape = ir_shape_of(type);
  if (!shape.is_vector || shape.lane_size == sizeof(uint64_t) || !ir_target_holds(type))
    return false;
  if (!ir_is_constant(count))
    return ir_target_supports(IR_SHR, type, type) ||
           ir_target_supports(IR_SHR, type, ir_lane_type(type));
  for (unsigned lane = ir_shape_of(ir_type_of(count)).lanes; lane-- > 0;)
    if (uint64_t(ir_constant_lane(count, lane)) >= shape.lane_size * BITS_PER_UNIT)
      return true;
  return false;
}

const workaround narrowed_shifts = {GCC_OLDEST, 13, watch_long_shifts};
