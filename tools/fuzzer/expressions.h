/* Expressions: each function adds nodes to the model and gives the result its C text. That text is
   evaluated where it is used, so a step must use it before it changes a variable or memory. */
#ifndef GENERATOR_EXPRESSIONS_H
#define GENERATOR_EXPRESSIONS_H

#include "tools/fuzzer/source.h"

Value constant(Type type, const Lane *lanes);
Value uniform_constant(Type type, int64_t number);
Value int_constant(int number);
/* 0, 1, 2, ... */
Value lane_numbers(Type type);

/* These may be undefined. One operand may be a scalar of the other's element. */
Value binary(Operator op, Value a, Value b);
Value unary(Operator op, Value a);
Value convert(Value a, Element to);
/* Likewise, but with operands made safe where need be. NaNs can still make them undefined. */
Value safe_binary(Operator op, Value a, Value b);
Value safe_convert(Value a, Element to);
/* `a op number`, with the number as a scalar or as a vector. */
Value with_number(Operator op, Value a, int64_t number);

Value bitcast(Value a, Type to);
/* Picks by a mask of zeros and all-ones lanes, as wide as a's, in one of the usual ways. */
Value blend(Value mask, Value a, Value b);
/* `condition ? a : b`; a vector condition needs C++. */
Value conditional(Value condition, Value a, Value b);
/* `a op b ? a : b`, for a comparison. */
Value extremum(Operator op, Value a, Value b);

Value extract(Value vector, int lane);
/* The index is an i32 in range. */
Value extract_at(Value vector, Value index);
void set_lane(Value variable, Value index, Value scalar);
Value construct(Type type, const Origin *origins);
Value splat(Value scalar, int lanes);
/* Lanes of a, then of b, which may be null. */
Value permute(Value a, Value b, const int *selector, int lanes);
/* Likewise, at indices that wrap. */
Value variable_permute(Value a, Value b, Value indices);
/* The model's side of a permute, with no text. */
Value add_permutation(Value a, Value b, const int *selector, int lanes);
/* Something of the given type that depends on a. */
Value coerce(Value a, Type to);

#endif
