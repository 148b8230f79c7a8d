/* The loop vectorizer takes a vector that lives in an integer register for a scalar. If one is used
   after a loop that SVE does under a mask, GCC makes an invalid conversion of the last lane. So
   such a loop is not vectorized. Test: regress/live-short-vector.c, with SVE. */
#include "plugin/workarounds/statements.h"

#ifdef TARGET_SVE
/* Here, every use outside a loop is a PHI's. */
static void keep_loop_of(gphi *phi)
{
  tree type = TREE_TYPE(gimple_phi_result(phi));
  if (!VECTOR_TYPE_P(type) || !SCALAR_INT_MODE_P(TYPE_MODE(type)))
    return;
  for (unsigned i = 0; i < gimple_phi_num_args(phi); i++) {
    edge way_in = gimple_phi_arg_edge(phi, i);
    class loop *left = way_in->src->loop_father;
    if (loop_exit_edge_p(left, way_in)) {
      left->dont_vectorize = true;
      left->force_vectorize = false;
    }
  }
}

static void keep_loops()
{
  if (TARGET_SVE)
    for_each_definition<gphi, keep_loop_of>();
}
#else
static void keep_loops() {}
#endif

const workaround live_short_vectors = {GCC_OLDEST, 13, keep_loops};
