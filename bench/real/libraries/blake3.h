/* BLAKE3 over 16 chunks of 1 KiB, with the function HASH_MANY. */
#include "../job.h"

/* The fallbacks for leftover chunks, of which there are none. */
void blake3_hash_many_sse41(const uint8_t *const *inputs, size_t count, size_t blocks,
                            const uint32_t key[8], uint64_t counter, bool increment, uint8_t flags,
                            uint8_t start, uint8_t end, uint8_t *out)
{
}

void blake3_compress_in_place_portable(uint32_t state[8], const uint8_t block[64], uint8_t length,
                                       uint64_t counter, uint8_t flags)
{
}

JOB(hash_many)
{
  const uint8_t *chunks[16];
  for (int i = 0; i < 16; i++)
    chunks[i] = bytes + 1024 * i;
  HASH_MANY(chunks, 16, 16, IV, 5, true, 0, 1, 2, out);
}
