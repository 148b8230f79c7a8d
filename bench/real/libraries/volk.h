/* What the jobs that volk.awk prints need. */
#include <math.h>
#include <stdbool.h>
#include <volk/volk_common.h>
#include <volk/volk_complex.h>
#include "../job.h"

static volatile unsigned points = 2048;
