/* Buckets for 64-bit keys: a multiply-and-rotate hash, and a count of those under a threshold. */
#include "../bench.h"

typedef uint64_t u64x8 __attribute__((vector_size(64)));
typedef uint32_t u32x8 __attribute__((vector_size(32)));

enum { KEYS = 8192, BUCKET_BITS = 20 };
static u64x8 keys[KEYS / 8];
static struct {
  u32x8 bucket[KEYS / 8];
  uint64_t sampled;
} out;

INLINE u64x8 rotate(u64x8 v, int bits) { return v << bits | v >> (64 - bits); }

INLINE u64x8 mix(u64x8 v)
{
  v ^= rotate(v, 41) ^ rotate(v, 18);
  v *= 0xa3b195354a39b70du;
  v ^= v >> 29;
  v += v << 21;
  return v ^ v >> 32;
}

void kernel_init(void)
{
  uint32_t seed = 21;
  for (int i = 0; i < KEYS; i++) {
    uint64_t high = rnd(&seed);
    keys[i / 8][i % 8] = high << 32 | rnd(&seed);
  }
}

void kernel_run(void)
{
  u64x8 sampled = {0};
  for (int i = 0; i < KEYS / 8; i++) {
    u64x8 hash = mix(keys[i]);
    sampled -= (u64x8)(hash < UINT64_MAX / 10);
    out.bucket[i] = __builtin_convertvector(hash >> (64 - BUCKET_BITS), u32x8);
  }
  out.sampled = 0;
  for (int l = 0; l < 8; l++)
    out.sampled += sampled[l];
}

uint64_t kernel_checksum(void) { return hash_bytes(out.bucket, sizeof out.bucket) + out.sampled; }
