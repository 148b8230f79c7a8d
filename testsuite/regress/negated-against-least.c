/* A negated lane is compared with the least integer, which has no negation. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=native" "split=128" "split=64" } */
#include "split/plain.h"

#define LEAST (-__INT_MAX__ - 1)
typedef VECTOR(i32, 4) quarter;
typedef VECTOR(i32, 16) whole;

APART void joined(const quarter *from, whole *to)
{
  quarter n = -*from;
#define FOUR n[0], n[1], n[2], n[3]
  *to = (whole){FOUR, FOUR, FOUR, FOUR} <= (whole){1, 2, LEAST, 3, LEAST, LEAST, LEAST, LEAST};
}

APART void by_lanes(const quarter *from, quarter *to)
{
  static const quarter limits = {1, 2, LEAST, 3};
  quarter lanes = *from, result;
  for (int i = 0; i < 4; i++)
    result[i] = -lanes[i] > limits[i] ? -1 : 0;
  *to = result;
}

int main(void)
{
  quarter lanes = {5, -5, 7, 0}, greater;
  whole at_most;
  joined(&lanes, &at_most);
  CHECK(at_most[0] && !at_most[1] && !at_most[2] && !at_most[4]);
  by_lanes(&lanes, &greater);
  CHECK(!greater[0] && greater[1] && greater[2]);
  return 0;
}
