/* stb_image's SSE2 code through SIMDe, as on a CPU without SSE2. */
#define SIMDE_NO_NATIVE
#include "../shim/x86.h"
#include "stb.h"
