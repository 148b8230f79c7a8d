#include "passes/target/aarch64/aarch64.h"

#include "passes/target/generic.h"

const struct target aarch64_target = {
    .moves = GENERIC_MOVE_COSTS,
    .permute_cost = generic_permute_cost,
};
