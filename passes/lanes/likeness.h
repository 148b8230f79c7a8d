/* Which terms one vector operation can do together, and how to make more of them alike. */
#ifndef LANEWISE_LANES_LIKENESS_H
#define LANEWISE_LANES_LIKENESS_H

#include "passes/lanes/terms.h"

bool do_the_same(const struct term *a, const struct term *b);
/* GCC orders the operands of each lane by itself. */
bool fits_swapped(struct term *const *earlier, const struct term *term);
/* The second operand with which the model's operation changes nothing, or null. */
struct term *identity_for(const struct term *model);
/* A bundle with the same values, in terms that vectors have a better way for; or null. */
struct term **respelled(struct term *const *terms, unsigned lanes);
/* If some lanes add floats and the others subtract: sums alone, of negated terms. Else null. */
struct term **as_sums(struct term *const *terms, unsigned lanes);

#endif
