/* Removes what a rewrite has left without readers, so that later use counts are true. */
#ifndef LANEWISE_DEAD_H
#define LANEWISE_DEAD_H

#include "plugin/ir/ir.h"

/* Replaces the statement, and removes whatever only it kept alive. */
void replace_and_prune(ir_stmt stmt, ir_value value);
/* Removes each unread statement of the function, but for cycles of PHIs. */
void prune_function(void);

#endif
