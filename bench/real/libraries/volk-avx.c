/* VOLK's AVX and AVX2 kernels through SIMDe. */
#include "../shim/x86.h"
#include "volk.h"
#define LV_HAVE_AVX 1
#define LV_HAVE_AVX2 1
#include <volk-avx-jobs.h>
