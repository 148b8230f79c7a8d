/* VOLK's NEON kernels through SIMDe. */
#include <arm_neon.h>
#include "volk.h"
#define LV_HAVE_NEON 1
#include <volk-neon-jobs.h>
