/* A wide load that stays whole still needs its index, a lane of a vector that is split. */
/* { dg-do run } */
/* { dg-loop short } */
typedef int i32x16 __attribute__((vector_size(64)));

static i32x16 table[4];

__attribute__((noipa)) static int last_lane(i32x16 v) { return v[15]; }

__attribute__((noipa)) static int look_up(i32x16 *a, const i32x16 *b)
{
  i32x16 sum = *a + *b;
  *a = sum;
  return last_lane(table[sum[3]]);
}

int main(void)
{
  i32x16 a = {0, 0, 0, 1}, b = {0, 0, 0, 2};
  table[3][15] = 42;
  return look_up(&a, &b) != 42;
}
