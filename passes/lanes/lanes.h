/* Turns code that is written lane by lane into vector statements. */
#ifndef LANEWISE_LANES_H
#define LANEWISE_LANES_H

#include "passes/options.h"

/* In the pipeline's order. The first comes before inlining, the second before GCC has put its tests
   around calls of sqrt, and the last after its SLP vectorizer. */
void widen_early_lanes(const struct options *options);
void widen_written_lanes(const struct options *options);
void widen_cleaned_lanes(const struct options *options);
void widen_remaining_lanes(const struct options *options);

#endif
