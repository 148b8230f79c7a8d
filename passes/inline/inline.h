/* Has GCC inline short functions of vector statements. */
#ifndef LANEWISE_INLINE_H
#define LANEWISE_INLINE_H

#include "passes/options.h"

void favour_vector_functions(const struct options *options);

#endif
