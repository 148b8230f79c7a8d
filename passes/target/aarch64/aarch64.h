/* The parts of the target for little-endian NEON. target.h says what each does. */
#ifndef LANEWISE_TARGET_AARCH64_H
#define LANEWISE_TARGET_AARCH64_H

#include "passes/target/target.h"

extern const struct target aarch64_target;

#endif
