/* BLAKE3's NEON code through SIMDe. */
#include <arm_neon.h>
#include <blake3_neon.c>
#define HASH_MANY blake3_hash_many_neon
#include "blake3.h"
