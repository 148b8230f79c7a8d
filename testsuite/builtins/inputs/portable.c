/* What lanewise_vector.h promises beyond the lanes' values, in C and C++. */
#include <lanewise_vector.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef LANEWISE_VECTOR(int, 4) i32x4;
typedef LANEWISE_VECTOR(unsigned char, 4) u8x4;
typedef LANEWISE_VECTOR(double, 4) f64x4;
typedef LANEWISE_VECTOR(uintptr_t, 4) addresses;
enum colour { RED, GREEN, BLUE };

static int failures, evaluations;
#define CHECK(condition) (failures += (condition) ? 0 : printf("line %d\n", __LINE__))
static void count_evaluation(void) { evaluations++; }
#define ONCE(argument) (count_evaluation(), (argument))

static void check_contiguous(const i32x4 *mask)
{
  const short table[] = {1, 2, 3, 4};
  const i32x4 none = {0}, nines = {9, 9, 9, 9};
  int cells[4] = {0};
  CHECK(lanewise_reduce_add(lanewise_masked_load(*mask, table)) == 6);
  CHECK(lanewise_masked_load(ONCE(none), ONCE((int *)NULL), ONCE(nines))[2] == 9);
  CHECK(lanewise_masked_expand_load(*mask, table)[3] == 2);
  lanewise_masked_store(ONCE(*mask), ONCE(nines), ONCE(&cells[0]));
  lanewise_masked_compress_store(*mask, *mask, cells);
  CHECK(cells[0] == 256 && cells[1] == -1 && cells[2] == 0 && cells[3] == 9);
  CHECK(lanewise_mask_bits(ONCE(*mask)) == 10);
}

static void check_indexed(const i32x4 *mask)
{
  static double cells[256];
  const u8x4 index = {0, 200, 0, 3};
  const i32x4 back = {0, -1, 0, -1};
  const f64x4 values = {1, 2, 3, 4};
  lanewise_masked_scatter(ONCE(*mask), ONCE(index), ONCE(values), ONCE(&cells[0]));
  lanewise_masked_histogram_add(ONCE(*mask), ONCE(back), ONCE(0.5), ONCE(cells + 4));
  CHECK(cells[200] == 2 && cells[3] == 5 && cells[0] == 0);
  CHECK(lanewise_masked_gather(ONCE(*mask), ONCE(index), ONCE(&cells[0]))[1] == 2);
  CHECK(lanewise_masked_gather(*mask, back, cells + 4, values)[2] == 3);
  int counts[2] = {0};
  lanewise_masked_scatter(*mask, back, *mask, counts + 1);
  CHECK(counts[0] == -1 && counts[1] == 0);
  unsigned char levels[201] = {0, 0, 0, 250};
  lanewise_masked_histogram_uadd_sat(*mask, index, 10, levels);
  lanewise_masked_histogram_umin(*mask, index, index, levels + 0);
  lanewise_masked_histogram_umax(*mask, back, 2, levels + 1);
  CHECK(levels[200] == 10 && levels[3] == 3 && levels[0] == 2);
}

static void check_elements(const i32x4 *mask)
{
  const bool flags[] = {true, true, false, false};
  enum colour colours[] = {RED, GREEN, RED, BLUE};
  unsigned cells[] = {5, 6};
  unsigned *pointers[] = {NULL, &cells[0], NULL, &cells[1]};
  CHECK(lanewise_masked_load(*mask, flags)[1] == 1);
  lanewise_masked_compress_store(*mask, lanewise_masked_load(*mask, colours), colours);
  CHECK(colours[0] == GREEN && colours[1] == BLUE);
  const addresses at = lanewise_masked_load(*mask, pointers);
  lanewise_masked_scatter_at(*mask, at,
                             lanewise_masked_gather_at(ONCE(*mask), ONCE(at), ONCE(*mask)) + 1);
  lanewise_masked_histogram_add_at(*mask, at, 2U);
  lanewise_masked_histogram_uadd_sat_at(*mask, at, 0U - 9);
  lanewise_masked_histogram_umin_at(*mask, at, 0U - 1);
  lanewise_masked_histogram_umax_at(*mask, at, 1U);
  CHECK(cells[0] == 0U - 1 && cells[1] == 0U - 1);
}

int main(int count, char **arguments)
{
  (void)arguments;
  const i32x4 mask = {0, 256 * count, 0, -count};
  check_contiguous(&mask);
  check_indexed(&mask);
  check_elements(&mask);
  int cell = 0;
  lanewise_nontemporal_store(ONCE(lanewise_elementwise_fshl(ONCE(1), ONCE(0), ONCE(2))),
                             ONCE(&cell));
  CHECK(lanewise_nontemporal_load(ONCE(&cell)) == 4 && lanewise_reduce_min(ONCE(mask)) == -1);
  CHECK(evaluations == 28);
  return failures;
}
