/* Loops that do nothing but look for the first lane of local vectors that passes a test. For passes
   among GCC's loop optimizations. */
#ifndef LANEWISE_IR_SEARCH_H
#define LANEWISE_IR_SEARCH_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Round i tests lane i. Each operand is invariant, or else is loaded from that lane. */
struct ir_search {
  ir_stmt test;
  enum ir_op comparison;
  ir_value operands[2];
  bool leaves_if_true;
  unsigned lanes;      /* of each vector */
  unsigned last_round; /* below `lanes`; no earlier round ends the loop but by the test */
};

struct ir_search *ir_find_searches(unsigned *count);
ir_builder ir_before_search(const struct ir_search *search);
/* There, loads the whole vector that an operand is a lane of. */
ir_value ir_build_searched_vector(const struct ir_search *search, ir_value operand);
/* Makes the loop begin with a later round, no later than the last. */
void ir_skip_rounds(const struct ir_search *search, ir_value rounds);

#ifdef __cplusplus
}
#endif
#endif
