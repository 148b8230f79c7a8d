#ifndef LANEWISE_WIDEN_H
#define LANEWISE_WIDEN_H

#include "passes/options.h"

void widen_loops(const struct options *options);

#endif
