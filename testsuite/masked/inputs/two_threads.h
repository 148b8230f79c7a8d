/* One thread counts in the lanes that the other's masked accesses leave inactive. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>

typedef uint32_t u8 __attribute__((vector_size(32)));
typedef uint32_t u4 __attribute__((vector_size(16)));
typedef uintptr_t addresses __attribute__((vector_size(8 * sizeof(void *))));
typedef uint8_t b8 __attribute__((vector_size(8)));
typedef uint8_t b64 __attribute__((vector_size(64)));

enum { ROUNDS = 20000, OWNED = 5, WORD_ROWS = 12, BYTE_ROWS = 3 };

/* The counting thread owns each row's lane OWNED. */
static uint32_t words[WORD_ROWS][32];
static uint8_t bytes[BYTE_ROWS][64];
static atomic_int started, finished;

__attribute__((noipa)) static void access_others(const u8 *given, const b64 *many, uint32_t length)
{
  const u8 lane = {0, 1, 2, 3, 4, 5, 6, 7}, mask = *given;
  __builtin_masked_store(mask, __builtin_masked_load(mask, words[0]) + 1, words[0]);
  __builtin_masked_store(lane != OWNED, __builtin_masked_load(lane != OWNED, words[1]), words[1]);
  __builtin_masked_store(lane < length, __builtin_masked_load(lane < length, words[2]), words[2]);
  __builtin_masked_store(lane * 0 + (length - OWNED), lane, words[3]);
  /* Exactly OWNED lanes are active. */
  u8 some = mask & (u8)(lane > 1);
  __builtin_masked_compress_store(some, __builtin_masked_expand_load(some, words[4]), words[4]);
  __builtin_masked_scatter(mask, lane, __builtin_masked_gather(mask, lane, words[5]), words[5]);
  __builtin_masked_histogram_add(mask, lane, 1, words[6]);
  /* A loop that is split: one whole iteration, and one that ends before the owned lane. */
  const u4 first = {0, 1, 2, 3};
  for (uint32_t i = 0; i < length; i += 4)
    __builtin_masked_store(first + i < length,
                           __builtin_masked_load(first + i < length, words[7] + i) + 1,
                           words[7] + i);
  addresses at = __builtin_convertvector(lane, addresses) * 4 + (uintptr_t)words[5];
  __builtin_masked_scatter_at(mask, at, __builtin_masked_gather_at(mask, at, lane));
  __builtin_masked_histogram_add_at(mask, at, 1u);
  __builtin_masked_store(*many, __builtin_masked_load(*many, bytes[0]), bytes[0]);
  __builtin_masked_compress_store(*many, *many, bytes[1]);
}

/* Merged stores, a sparse constant mask, part of a vector, joined iterations, and narrow elements.
 */
__attribute__((noipa)) static void combine_others(const u8 *given, uint32_t length)
{
  const u8 mask = *given, sparse = {1, 0, 1, 0, 1, 0, 1, 0};
  __builtin_masked_store(given[1], mask, words[8]);
  __builtin_masked_store(mask, __builtin_masked_load(given[1], words[8]), words[8]);
  __builtin_masked_store(sparse, __builtin_masked_load(sparse, words[9]) + 1, words[9]);
  u8 part = mask;
  __builtin_memcpy(words[10], &part, length * sizeof(uint32_t));
  const u4 first = {0, 1, 2, 3};
  for (uint32_t i = 0; i < 5 * length; i += 4)
    __builtin_masked_store((first + i < 5 * length) & (first + i != OWNED), first, words[11] + i);
  u8 wide = __builtin_convertvector(__builtin_masked_load(mask, bytes[2]), u8);
  __builtin_masked_store(mask, __builtin_convertvector(wide * wide >> 4, b8), bytes[2]);
}

static void *keep_accessing(void *unused)
{
  const u8 masks[] = {{1, 1, 1, 1, 1, 0, 1, 1}, {1, 0, 0, 1, 1, 0, 1, 0}};
  const b64 many = {1, 0, 1, 1, 0, 0, 1};
  do {
    access_others(masks, &many, OWNED);
    combine_others(masks, OWNED);
    atomic_store_explicit(&started, 1, memory_order_relaxed);
  } while (!atomic_load_explicit(&finished, memory_order_relaxed));
  return unused;
}

int main(void)
{
  pthread_t other;
  if (pthread_create(&other, NULL, keep_accessing, NULL) != 0)
    return 1;
  while (!atomic_load_explicit(&started, memory_order_relaxed))
    continue;
  int lost = 0;
  for (uint32_t round = 0; round < ROUNDS; round++) {
    for (int row = 0; row < WORD_ROWS; row++)
      lost |= (*(volatile uint32_t *)&words[row][OWNED])++ != round;
    for (int row = 0; row < BYTE_ROWS; row++)
      lost |= (*(volatile uint8_t *)&bytes[row][OWNED])++ != (uint8_t)round;
  }
  atomic_store_explicit(&finished, 1, memory_order_relaxed);
  return pthread_join(other, NULL) != 0 || lost;
}
