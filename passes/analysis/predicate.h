/* What is known of a mask: an integer vector whose nonzero lanes are active. */
#ifndef LANEWISE_PREDICATE_H
#define LANEWISE_PREDICATE_H

#include "plugin/ir/ir.h"

enum predicate_shape {
  PREDICATE_GENERAL,
  PREDICATE_PREFIX,  /* the first lanes, however many */
  PREDICATE_UNIFORM, /* all lanes or none */
  PREDICATE_CONSTANT,
  PREDICATE_ALL_ON,
  PREDICATE_ALL_OFF,
};

/* Lane i is active if start + i < limit, or <= limit; no sum overflows. */
struct prefix {
  ir_value start, limit; /* scalars of one integer type */
  int64_t start_addend;  /* to be added to `start` */
  bool inclusive;
};

struct predicate {
  enum predicate_shape shape;
  bool saturated; /* each lane is 0 or -1 */
  ir_value truth; /* the same lanes as a truth vector, if one is at hand */
  ir_value lanes; /* for the last three shapes, a constant with the same active lanes */
  struct prefix prefix;
  /* If it exists, a scalar integer whose bit `first_bit + i` says whether lane i is active. */
  ir_value number;
  unsigned first_bit;
};

struct predicate predicate_of(ir_value mask);
/* Is each active lane of `inner` known to be active in `outer`? Either may be a truth vector. */
bool mask_covers(ir_value outer, ir_value inner);

static inline bool predicate_is_constant(const struct predicate *predicate)
{
  return predicate->shape >= PREDICATE_CONSTANT;
}

#endif
