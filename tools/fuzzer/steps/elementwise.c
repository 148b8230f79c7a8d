/* Clang's elementwise and reduce builtins. Without the plugin, lanewise_vector.h makes them loops.
 */
#include "tools/fuzzer/steps/steps.h"

static Value add_function(Function function, Value a, Value b, Value c)
{
  Value result = add_node(FUNCTION, a->type, a, b, c);
  result->function = function;
  return result;
}

/* Only variables have exactly their type, and no commas. */
static Value operand_like(Value a)
{
  return declare_hidden(chance(10)   ? a
                        : chance(15) ? uniform_constant(a->type, below(70))
                                     : pick_partner(a));
}

void step_elementwise(void)
{
  Value a = chance(90) ? pick_vector() : pick(scalar_of(random_element()));
  Element element = a->type.element;
  Function function =
      is_float(element) ? (Function)(ABS + below(FUNCTION_COUNT - ABS)) : (Function)below(MAX + 1);
  if (function == ABS && !is_float(element))
    a = bitcast(a, signed_type(a->type));
  Value operands[3] = {declare_hidden(a)};
  const char *list = operands[0]->text;
  for (int i = 1; i < function_arity(function); i++) {
    operands[i] = i == 1 && chance(15) ? operands[0] : operand_like(operands[0]);
    list = append(list, operands[i]->text);
  }
  declare(spell(add_function(function, operands[0], operands[1], operands[2]),
                "lanewise_elementwise_%s(%s)", function_name(function), list));
}

void step_reduce_builtin(void)
{
  static const struct {
    const char *name;
    Operator op;
  } wrapping[] = {{"add", ADD}, {"mul", MULTIPLY}, {"and", AND}, {"or", OR}, {"xor", XOR}};
  static const Function extremes[] = {MIN, MAX, MINIMUM, MAXIMUM};
  Value a = pick_short_vector(64);
  a = declare_hidden(chance(20) ? pick_mask(a->type) : a);
  Element element = a->type.element;
  Function extreme = extremes[below(is_float(element) ? 4 : 2)];
  int kind = is_float(element) || chance(30) ? -1 : below(COUNT_OF(wrapping));
  Value lanes = kind < 0 ? a : bitcast(a, unsigned_type(a->type)), total = extract(lanes, 0);
  for (int lane = 1; lane < a->type.lanes; lane++)
    total = kind < 0 ? add_function(extreme, total, extract(lanes, lane), NULL)
                     : binary(wrapping[kind].op, total, extract(lanes, lane));
  declare(spell(add_node(BITCAST, scalar_of(element), total, NULL, NULL), "lanewise_reduce_%s(%s)",
                kind < 0 ? function_name(extreme) : wrapping[kind].name, a->text));
}
