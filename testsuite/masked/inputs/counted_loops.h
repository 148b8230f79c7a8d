/* The ways to write a loop under a prefix. LOOP takes a name, the counter's type, the loop's
   header over `start` and `n`, and the mask. */
#include <stddef.h>
#include <stdint.h>

typedef int32_t i8 __attribute__((vector_size(32)));
typedef uint32_t u8 __attribute__((vector_size(32)));
typedef uint8_t b8 __attribute__((vector_size(8)));
#define LANE ((i8){0, 1, 2, 3, 4, 5, 6, 7})
#define ULANE ((u8)LANE)
#define BYTE_LANE ((b8){0, 1, 2, 3, 4, 5, 6, 7})
#define UP(T)                                                                                      \
  T i = start;                                                                                     \
  i < n;                                                                                           \
  i += 8

LOOP(remaining, int, UP(int), LANE < n - i)
LOOP(sum, int, UP(int), LANE + i < n)
LOOP(inclusive, int, int i = start; i <= n; i += 8, LANE + i <= n)
LOOP(negated, int, UP(int), ~(LANE >= n - i))
LOOP(unsigned_remaining, unsigned, UP(unsigned), ULANE < n - i)
LOOP(unsigned_sum, unsigned, UP(unsigned), ULANE + i < n)
LOOP(past_the_end, unsigned, unsigned i = start;; i += 8, ULANE < n - i)
LOOP(narrowed, uint64_t, UP(uint64_t), LANE < (int)(n - i))
LOOP(clamped, uint64_t, UP(uint64_t), LANE < (int)(n - i < 8 ? n - i : 8))
LOOP(clamped_short, int, UP(int), LANE < (n - i < 7 ? n - i : 7))
LOOP(widened, uint8_t, UP(uint8_t), LANE + i < n)
LOOP(bytes, uint8_t, UP(uint8_t), BYTE_LANE + i < n)
LOOP(down, int, int left = n - start; left > 0; left -= 8, LANE < left)
LOOP(odd_step, unsigned, unsigned i = start; i != n; i += 3, ULANE < n - i)
LOOP(with_data, int, UP(int), (LANE < n - i) & ((LANE + i) % 3 != 0))
LOOP(vector_counter, unsigned, u8 at = ULANE; at[0] < n - start; at += 8, at < n - start)
