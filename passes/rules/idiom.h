#ifndef LANEWISE_IDIOM_H
#define LANEWISE_IDIOM_H

#include "passes/options.h"

void part_conditional_operations(const struct options *options);
void recognize_idioms(const struct options *options);
/* Only the sums, extremes and logic over lanes. */
void recognize_late_idioms(const struct options *options);
void shorten_searches(const struct options *options);
void recognize_reductions(const struct options *options);

#endif
