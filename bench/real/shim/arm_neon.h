/* NEON's intrinsics under their own names, from SIMDe. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/arm/neon.h>
