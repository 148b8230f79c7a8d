/* x86's shuffle builtins, read as movements of bytes. */
#ifndef LANEWISE_X86_SHUFFLE_H
#define LANEWISE_X86_SHUFFLE_H

#include "passes/analysis/origin.h"

/* Fills `map`, of the result's size, if the IR_TARGET_CALL is a shuffle with a constant control. */
bool origins_of_x86_shuffle(ir_stmt call, struct byte_map map);

#endif
