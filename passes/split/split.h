#ifndef LANEWISE_SPLIT_H
#define LANEWISE_SPLIT_H

#include "passes/options.h"

void split_vectors(const struct options *options);
/* Does nothing in a function that is optimized. */
void split_unoptimized_vectors(const struct options *options);
void split_merged_permutes(const struct options *options);

#endif
