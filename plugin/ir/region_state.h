/* What the files that read and change regions share. */
#ifndef LANEWISE_REGION_STATE_H
#define LANEWISE_REGION_STATE_H

#include "plugin/ir/boundary.h"

#include "plugin/ir/region.h"

struct region_state {
  class loop *loop;
  edge exit;
  basic_block *blocks;
  tree repeats, runs_once; /* the latch's count, unless the second holds */
};

inline region_state &state_of(const ir_region *region)
{
  return *static_cast<region_state *>(region->handle);
}

/* The calls that ask about the private copies of an `omp simd` loop's variables. */
auto_vec<gcall *> simd_calls_of(class loop *loop);

#endif
