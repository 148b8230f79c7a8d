#ifndef LANEWISE_UNROLL_H
#define LANEWISE_UNROLL_H

#include "passes/options.h"

void unroll_short_loops(const struct options *options);
void unroll_tight_loops(const struct options *options);

#endif
