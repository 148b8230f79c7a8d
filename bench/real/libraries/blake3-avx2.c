/* BLAKE3's AVX2 code through SIMDe. */
#include "../shim/x86.h"
#include <blake3_avx2.c>
#define HASH_MANY blake3_hash_many_avx2
#include "blake3.h"
