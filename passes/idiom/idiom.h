#ifndef LANEWISE_IDIOM_H
#define LANEWISE_IDIOM_H

#include "passes/options.h"

void recognize_idioms(const struct options *options);

#endif
