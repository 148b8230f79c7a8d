#ifndef LANEWISE_PERMUTE_H
#define LANEWISE_PERMUTE_H

#include "passes/options.h"

void simplify_permutes(const struct options *options);
/* The same, unless a requested width or scalars must be left as the splitter made them. */
void simplify_split_permutes(const struct options *options);

#endif
