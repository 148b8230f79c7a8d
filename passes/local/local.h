/* Takes vectors out of the unions, arrays and temporaries that keep them in memory. */
#ifndef LANEWISE_LOCAL_H
#define LANEWISE_LOCAL_H

#include "passes/options.h"

void load_vectors_as_vectors(const struct options *options);
void promote_locals(const struct options *options);
void unroll_short_loops(const struct options *options);
void unroll_tight_loops(const struct options *options);

#endif
