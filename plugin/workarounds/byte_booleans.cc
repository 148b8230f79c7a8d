/* If a vector boolean of bytes becomes a constant, GCC folds a bitcast of its true lanes to 1. So
   we turn such a boolean into a mask by a select.
   Test: regress/constant-byte-truth.c. */
#include "plugin/workarounds/statements.h"

const workaround byte_booleans = {GCC_OLDEST, 15, nullptr};

bool is_misfolded_boolean(tree type)
{
  return is_needed(byte_booleans) && VECTOR_BOOLEAN_TYPE_P(type) &&
         TYPE_PRECISION(TREE_TYPE(type)) == BITS_PER_UNIT && !ir_truth_is_packed({type});
}
