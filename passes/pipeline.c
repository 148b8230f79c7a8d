/* Each pass, where it runs, and why there. */
#include "passes/pipeline.h"

#include <stddef.h>

#include "passes/kernel/kernel.h"

/* Kernels are inlined, their struct copies are scalars, and no loop has been transformed yet. */
static const struct pass_position after_early_fre = {RUN_AFTER, LIST_EARLY, "fre", 1};

const struct pipeline_entry pipeline[] = {
    {"kernel", run_kernel, &after_early_fre},
    {NULL, NULL, NULL},
};
