/* stb_image's NEON code through SIMDe. */
#include <arm_neon.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
/* The system's headers needed this; stb_image would choose SSE2 by it. */
#undef __x86_64__
#define STBI_NEON
#include "stb.h"
