#ifndef LANEWISE_MASKED_JOINED_H
#define LANEWISE_MASKED_JOINED_H

#include "plugin/ir/versions.h"

/* Puts a loop on wider vectors before the main loop of a split. False if it declines. `line` takes
   the remark. */
bool join_iterations(ir_any_loop loop, ir_stmt line);

#endif
