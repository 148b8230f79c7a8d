/* Measures which pairs of operations the functions hold. It reads the finished model, and so does
   not take a step's word for what it built. */
#ifndef GENERATOR_REACH_H
#define GENERATOR_REACH_H

#include <stdbool.h>

/* Adds the pairs of the function just generated. */
void note_reach(void);
/* Lists the available pairs that no function held, then the totals. True if none is missing. */
bool report_reach(int functions);

#endif
