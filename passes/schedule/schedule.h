/* Orders long runs of vector statements for a processor that runs many at once. */
#ifndef LANEWISE_SCHEDULE_H
#define LANEWISE_SCHEDULE_H

#include "passes/options.h"

void shorten_chains(const struct options *options);
void fit_registers(const struct options *options);

#endif
