/* Two stores merge under a mask that is always on, and the later one's mask still picks the value.
 */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "-O1" } */
#include "split/plain.h"

typedef VECTOR(i16, 8) shorts;

APART void raise_to(i16 *cells, const shorts *floors, const shorts *marks)
{
  shorts old = *(const shorts *)cells, floor = *floors, mark = *marks;
  __builtin_masked_store(old != floor, mark, cells);
  __builtin_masked_store(old <= floor, floor, cells);
}

int main(void)
{
  shorts cells = {1, 9}, floors = {5, 5}, marks = {7, 7};
  raise_to((i16 *)&cells, &floors, &marks);
  CHECK(cells[0] == 5 && cells[1] == 7);
  return 0;
}
