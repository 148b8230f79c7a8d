/* Where a step's operands come from, and where unused results go. */
#ifndef GENERATOR_OPERANDS_H
#define GENERATOR_OPERANDS_H

#include "tools/fuzzer/expressions.h"

/* Picks the type that most of a function's inputs have. */
void choose_home_type(void);
Element random_element(void);
/* An element of which this many lanes make a vector of an allowed size. */
Element element_for_lanes(int lanes);
Operator random_comparison(void);
/* Any cheap binary operator that the element has. */
Operator random_operator(Element element);

Value random_constant(Type type);
/* A plain read or write in one of several spellings. `typed` allows those that depend on type-based
   alias analysis. */
Value read_memory(Type type, Region region, int offset, bool typed);
void write_memory(Value value, Region region, int offset, bool typed);
Value load_input(Type type, Flavour flavour);

/* These return variables, most often recent ones that have no use yet. */
Value pick_vector(void);
Value pick_integer_vector(void);
/* Cuts the vector down if it has more lanes. */
Value pick_short_vector(int max_lanes);
Value pick(Type type);
/* Avoids `other`, and may be a constant. */
Value pick_partner(Value other);
/* A comparison's result, with the lanes and size of `type`. */
Value pick_mask(Type type);
/* An i32 below `limit`, a power of two, that only the run knows. */
Value pick_index(int limit);
Value pick_condition(void);

void store_result(Value value);
/* Stores all or some lanes of each variable from `start` on that has no use. */
void store_unused(Node *start);

#endif
