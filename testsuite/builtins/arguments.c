/* What the builtins accept, and that each argument is evaluated once. */
/* { dg-do run } */
/* { dg-options "-Wall -Wextra -fcompare-debug" } */
#include <setjmp.h>
#include <stdlib.h>

typedef int i4 __attribute__((vector_size(16)));
typedef float f4 __attribute__((vector_size(16)));
typedef int __attribute__((aligned(1))) loose_int;
typedef int __attribute__((may_alias)) any_int;

#define EXPECT(condition) ((condition) ? (void)0 : abort())
#define OPAQUE __attribute__((noipa)) static

static int evaluations;
#define COUNTED(x) (count(), (x))
OPAQUE void count(void) { evaluations++; }

OPAQUE void evaluates_once(i4 m)
{
  int cells[4] = {1, 2, 3, 4};
  i4 v =
      __builtin_masked_gather(COUNTED(m), COUNTED(((i4){3, 2, 1, 0})), COUNTED(cells), COUNTED(m));
  __builtin_masked_store(COUNTED((i4){0}), COUNTED(v), COUNTED(cells));
  (void)__builtin_masked_load(COUNTED(m), COUNTED(cells));
  EXPECT(evaluations == 9 && v[0] == 4 && v[1] == 0 && v[2] == 2);
}

/* The accesses on either side must see those at negative indices. */
OPAQUE void reaches_backwards(i4 m)
{
  int cells[8] = {0};
  cells[1] = 5;
  i4 back = {-3, -4, -1, -2}, v = __builtin_masked_gather(m, back, cells + 4);
  cells[1] = 6;
  __builtin_masked_scatter(m, back, v + 2, cells + 4);
  EXPECT(cells[1] == 7 && cells[3] == 2 && cells[0] == 0);
}

OPAQUE float honours_may_alias(i4 m, float *real, any_int *number)
{
  *real = 1;
  __builtin_masked_store(m, (i4){0}, number);
  return *real;
}

OPAQUE void takes_loose_elements(i4 m, char *bytes)
{
  __builtin_masked_compress_store(m, (i4){-1, 0, -1, 0}, (loose_int *)(bytes + 1));
  EXPECT(bytes[0] == 0 && bytes[1] != 0 && bytes[8] != 0 && bytes[9] == 0);
}

OPAQUE void converts_the_count(i4 m, double n)
{
  unsigned char buckets[2] = {250, 0};
  __builtin_masked_histogram_add(m, (i4){0}, n, buckets);
  EXPECT(buckets[0] == 2 && buckets[1] == 0);
}

OPAQUE void takes_volatile_operands(void)
{
  volatile i4 m = {0, 1, 0, 0};
  const struct {
    float cells[4];
  } holder = {{1, 2, 3, 4}};
  f4 v = __builtin_masked_expand_load(m, holder.cells);
  EXPECT(v[0] == 0 && v[1] == 1 && __builtin_masked_load(m, "abcd")[1] == 'b');
}

static jmp_buf escape;
OPAQUE void leave(void) { longjmp(escape, 1); }

OPAQUE int survives_setjmp(const i4 *m, const int *cells)
{
  volatile i4 kept = __builtin_masked_load(*m, cells);
  if (!setjmp(escape)) {
    kept = __builtin_masked_expand_load(*m, cells, kept);
    leave();
  }
  return kept[2];
}

int main(void)
{
  const i4 m = {1, 0, 256, 0};
  char bytes[16] = {0};
  float reals[4] = {0};
  evaluates_once(m);
  reaches_backwards(m);
  EXPECT(honours_may_alias(m, reals, (any_int *)reals) == 0);
  takes_loose_elements(m, bytes);
  converts_the_count(m, 4.5);
  takes_volatile_operands();
  EXPECT(survives_setjmp(&m, (int[]){7, 8, 9}) == 8);
  return 0;
}
