/* Pointers, enumerations and bool as elements, and accesses through vectors of addresses. */
/* { dg-do run } */
/* { dg-options "-Wall -Wextra" } */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define VECTOR(T) T __attribute__((vector_size(4 * sizeof(T))))
#define CHECK(condition) ((condition) ? (void)0 : __builtin_abort())
typedef VECTOR(uintptr_t) addresses;
typedef VECTOR(int) ints;

struct node {
  struct node *next;
  int value;
};
enum colour { RED, GREEN, BLUE };

static volatile ints all_but_third = {1, 1, 0, 1};

__attribute__((noipa)) static ints sum_lists(struct node **heads, ints live)
{
  ints sum = {0};
  addresses at = __builtin_masked_load(live, heads);
  while (__builtin_mask_bits(at)) {
    sum += __builtin_masked_gather_at(at, at + offsetof(struct node, value), (ints){0});
    at = __builtin_masked_gather_at(at, at, (addresses){0});
  }
  return sum;
}

static void follow_lists(void)
{
  struct node c = {NULL, 100}, b = {&c, 10}, a = {&b, 1};
  struct node *heads[] = {&a, &c, &a, &b};
  ints sum = sum_lists(heads, all_but_third);
  CHECK(sum[0] == 111 && sum[1] == 100 && sum[2] == 0 && sum[3] == 110);
}

/* GCC must see that these locals are read and written, whatever their types. */
static inline __attribute__((always_inline)) void reach_locals(ints mask)
{
  float real = 1;
  int whole = 2, *pointers[4] = {NULL};
  uint8_t bytes[2] = {250, 7};
  addresses at = {(uintptr_t)&whole, (uintptr_t)&real, 1, (uintptr_t)&whole};
  ints seen = __builtin_masked_gather_at(mask, at, (ints){0, 0, 9, 0});
  CHECK(seen[0] == 2 && seen[1] == 0x3f800000 && seen[2] == 9);
  __builtin_masked_scatter_at(mask, at, (ints){3, 0x40000000, 4, 5});
  CHECK(whole == 5 && real == 2);
  __builtin_masked_store(mask, at, pointers);
  *pointers[3] = 6;
  CHECK(whole == 6 && !pointers[2]);

  at = (addresses){(uintptr_t)bytes, (uintptr_t)bytes, 1, (uintptr_t)bytes};
  __builtin_masked_histogram_uadd_sat_at(mask, at, (uint8_t)2);
  CHECK(bytes[0] == 255);
  __builtin_masked_histogram_add_at(mask, at, (uint8_t)1);
  CHECK(bytes[0] == 2);
  __builtin_masked_histogram_umax_at(mask, at, (VECTOR(uint8_t)){1, 9, 99, 4});
  CHECK(bytes[0] == 9);
  __builtin_masked_histogram_umin_at(mask, at, (uint8_t)3);
  CHECK(bytes[0] == 3 && bytes[1] == 7);
}

static void other_elements(void)
{
  bool flags[4] = {false, true, true, false};
  enum colour colours[4] = {BLUE, GREEN, BLUE, RED};
  VECTOR(unsigned char) set = __builtin_masked_load(all_but_third, flags);
  __builtin_masked_store(all_but_third, set ^ 1, flags);
  CHECK(flags[0] && !flags[1] && flags[2] && flags[3]);
  VECTOR(unsigned) shades = __builtin_masked_load(all_but_third, colours);
  __builtin_masked_compress_store(all_but_third, shades, colours);
  CHECK(colours[0] == BLUE && colours[1] == GREEN && colours[2] == RED);
}

int main(void)
{
  follow_lists();
  reach_locals(all_but_third);
  reach_locals((ints){1, 1, 0, 1});
  other_elements();
  return 0;
}
