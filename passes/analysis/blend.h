/* Sees through blends, whether they are written as selects or in logic. */
#ifndef LANEWISE_BLEND_H
#define LANEWISE_BLEND_H

#include "plugin/ir/ir.h"

/* A constant or an earlier vector that has the bytes of `value` in the mask's active lanes, or in
   its inactive ones. It is `value` less its bitcasts if there is no simpler one. */
ir_value value_where(ir_value value, ir_value mask, bool is_active);

#endif
