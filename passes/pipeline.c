/* Each pass, where it runs, and why there. */
#include "passes/pipeline.h"

#include <stddef.h>

const struct pipeline_entry pipeline[] = {
    {NULL, NULL, NULL},
};
