/* Asks z3 whether an equation holds. */
#ifndef LANEWISE_PROVER_FORMULA_H
#define LANEWISE_PROVER_FORMULA_H

#include <stdio.h>

#include "passes/language/language.h"

/* Writes a question in SMT-LIB that is unsatisfiable if, for all lanes that the left side is
   defined on and that meet the conditions, the right side is defined and equal. */
void write_question(FILE *out, const struct equation *equation, const struct instance *instance,
                    bool is_big_endian);

/* How many lanes of the result differ in how they are made. */
static inline unsigned distinct_lanes(const struct equation *equation)
{
  return equation->left->regroups || equation->right->regroups ? 2 : 1;
}

#endif
