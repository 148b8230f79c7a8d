/* Clang's elementwise, reduce and nontemporal builtins.

   A use becomes a call of a copy of the builtin that has its arguments' types. That is still a
   builtin, so the front ends fold it in constant expressions. The gimplifier expands the rest. */
#ifndef LANEWISE_ELEMENTWISE_H
#define LANEWISE_ELEMENTWISE_H

#include "plugin/frontend/calls.h"

enum class reach { EACH_LANE, ALL_LANES, STREAMING_LOAD, STREAMING_STORE };
enum class lane_kinds { INTEGERS, FLOATS, NUMBERS, SIGNED_NUMBERS };
enum class lane_meaning {
  WRAPPING, /* the operator that is its operation for integers */
  ABSOLUTE,
  LESSER,
  GREATER,
  MINIMUM,
  MAXIMUM,
  MINIMUM_NUMBER,
  MAXIMUM_NUMBER,
  ADD_SATURATE,
  SUB_SATURATE,
  POPCOUNT,
  REVERSE_BITS,
  LEADING_ZEROS,
  TRAILING_ZEROS,
  FUNNEL_LEFT,
  FUNNEL_RIGHT,
  CANONICAL,
  SCALED,
  LIBRARY,
};

constexpr unsigned MAX_ELEMENTWISE_ARGUMENTS = 3;

struct elementwise {
  const char *name;
  reach reads;
  lane_meaning meaning;
  lane_kinds takes;
  unsigned fewest_arguments, most_arguments;
  ir_op for_integers, for_floats; /* IR_OPAQUE if vectors go lane by lane */
  libm_function library;
};

/* One call, on its way to a constant or to statements. */
struct expansion {
  const elementwise &called;
  gimple_seq *statements; /* null when folding */

  /* A constant or a variable, which may be used many times. */
  tree bind(tree value) const;
};

/* Null where the call has fewer. */
using operands = std::array<tree, MAX_ELEMENTWISE_ARGUMENTS>;

/* elementwise_check.cc: the type of the function that takes these arguments, or null. */
tree elementwise_signature(const elementwise &called, const written_call &written,
                           objection *problem);

/* elementwise_scalar.cc: one lane's result, in the type of the first operand. */
tree expand_lane(const expansion &call, const operands &lanes);
/* The declaration of the C library's function for a type; null for a narrow or a foreign one. */
tree library_builtin(const libm_function &function, tree type);
inline tree_code code_of(ir_op op)
{
  return spelling_of(op, integer_type_node, integer_type_node).code;
}
inline bool is_rotation(const elementwise &called, const operands &given)
{
  return (called.meaning == lane_meaning::FUNNEL_LEFT ||
          called.meaning == lane_meaning::FUNNEL_RIGHT) &&
         given[0] == given[1];
}

/* elementwise_vector.cc: the result of a call whose operands are bound. */
tree expand_elementwise(const expansion &call, tree result_type, const operands &given);
void register_elementwise_roots(const char *plugin_name);

#endif
