/* Bounds that hold in every lane of an integer value. */
#ifndef LANEWISE_RANGE_H
#define LANEWISE_RANGE_H

#include "plugin/ir/ir.h"

struct range {
  int64_t low, high;
};

/* Of the lanes read as signed, whatever the value's type says. */
struct range signed_range(ir_value value);
/* Is it an integer vector whose lanes are all 0 or -1? */
bool is_known_mask(ir_value value);
/* Does the operation on two operands that makes `value` read them as their signed ranges do? */
bool orders_as_signed(ir_value value);
struct range range_of_type(enum ir_kind kind, unsigned lane_size);

static inline bool range_contains(struct range outer, struct range inner)
{
  return outer.low <= inner.low && inner.high <= outer.high;
}

#endif
