/* The statements that would go with a value's, since nothing else uses them. */
#ifndef LANEWISE_DYING_H
#define LANEWISE_DYING_H

#include "plugin/ir/ir.h"

struct dying {
  unsigned cost;      /* with their constants */
  unsigned situation; /* of the value in its one use */
  bool is_complete;   /* no statement between the value and the survivors stays */
};

/* The search ends at the survivors. */
struct dying find_dying(ir_value value, const ir_value *survivors, unsigned survivor_count);

#endif
