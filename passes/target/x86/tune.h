#ifndef LANEWISE_TUNE_H
#define LANEWISE_TUNE_H

#include "passes/options.h"

void tune_for_x86(const struct options *options);

#endif
