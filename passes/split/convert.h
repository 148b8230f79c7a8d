#ifndef LANEWISE_CONVERT_H
#define LANEWISE_CONVERT_H

#include "passes/split/pieces.h"

/* The lanes of `source` from `first` on, converted to `type`, which gives their number. */
ir_value convert_lanes(const struct splitter *splitter, ir_builder at, ir_value source,
                       unsigned first, ir_type type);

#endif
