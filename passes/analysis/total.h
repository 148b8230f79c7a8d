/* Totals of a vector's lanes that the reduce pass turns into vector code. That pass and the
   unroller both ask here, so that a loop is kept from GCC's vectorizer only if the pass will take
   it. */
#ifndef LANEWISE_TOTAL_H
#define LANEWISE_TOTAL_H

#include "plugin/ir/ir.h"

/* Does the statement combine scalars by an operation that may be done in any order? That is logic
   on integers or booleans, and the sum, difference, minimum or maximum of integers. */
bool is_step_of_total(ir_stmt stmt);

/* Is a loop's body, without its PHIs, only such a total? The terms are the lanes that it loads, or
   the answers of one comparison of them. */
bool is_total_of_lanes(const ir_stmt *body, unsigned count);

#endif
