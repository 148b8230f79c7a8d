/* The C library's functions for the lane operations that it has. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/library.h"

bool ir_rounds_to_nearest() { return !flag_rounding_math; }

static libm_function function_for(ir_op op)
{
  switch (op) {
  case IR_FMIN:
  case IR_LOUD_FMIN: return LIBM_FUNCTION(FMIN);
  case IR_FMAX:
  case IR_LOUD_FMAX: return LIBM_FUNCTION(FMAX);
  case IR_TRUNC: return LIBM_FUNCTION(TRUNC);
  case IR_FLOOR: return LIBM_FUNCTION(FLOOR);
  case IR_CEIL: return LIBM_FUNCTION(CEIL);
  case IR_ROUND:
  case IR_LOUD_ROUND: return LIBM_FUNCTION(ROUND);
  case IR_ROUNDEVEN: return LIBM_FUNCTION(ROUNDEVEN);
  case IR_RINT: return LIBM_FUNCTION(RINT);
  case IR_NEARBYINT: return LIBM_FUNCTION(NEARBYINT);
  case IR_SQRT: return LIBM_FUNCTION(SQRT);
  case IR_FMA: return LIBM_FUNCTION(FMA);
  default: gcc_unreachable();
  }
}

ir_value ir_build_library_call(ir_builder at, ir_op op, ir_type type, const ir_value *operands)
{
  libm_function function = function_for(op);
  auto_vec<tree, 3> arguments;
  for (unsigned i = 0; i < ir_arity(op); i++)
    arguments.quick_push(unwrap(operands[i]));
  gcall *call = gimple_build_call_vec(
      builtin_decl_explicit(ir_shape_of(type).size == 4 ? function.of_float : function.of_double),
      arguments);
  gimple_call_set_lhs(call, make_ssa_name(unwrap(type)));
  gimple_call_set_nothrow(call, true);
  emit(at, call);
  return {gimple_call_lhs(call)};
}
