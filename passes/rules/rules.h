#ifndef LANEWISE_RULES_H
#define LANEWISE_RULES_H

#include "passes/options.h"

void part_conditional_operations(const struct options *options);
void apply_rules(const struct options *options);
/* Those that any of GCC's clean-ups would undo. */
void apply_late_rules(const struct options *options);
/* Only the sums, extremes and logic over lanes. */
void recognize_reductions(const struct options *options);
void shorten_searches(const struct options *options);

#endif
