/* Splits one statement of each kind. Each returns null, or in words why it has done nothing. */
#ifndef LANEWISE_STATEMENTS_H
#define LANEWISE_STATEMENTS_H

#include "passes/split/pieces.h"

const char *split_lanewise(const struct splitter *splitter, ir_stmt stmt);
const char *split_resizing_operation(const struct splitter *splitter, ir_stmt stmt);
const char *split_move(const struct splitter *splitter, ir_stmt stmt);
const char *split_variable_permute(const struct splitter *splitter, ir_stmt stmt);
const char *split_load(const struct splitter *splitter, ir_stmt stmt);
const char *split_store(const struct splitter *splitter, ir_stmt stmt);
const char *split_across_lanes(const struct splitter *splitter, ir_stmt stmt);

#endif
