/* Widening reads what the source read: not past a store, and not within a type's size alone. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-additional-sources "inputs/tables.c" } */
#include "split/plain.h"

typedef VECTOR(i32, 4) ints;

APART ints loads_before_loop(i32 *p, const i32 *other, ints v)
{
  i32 a = p[0], b = p[1], c = p[2], d = p[3];
  for (int i = 0; i < 4; i++)
    p[i] = v[i] * 3;
  i32 z = *other;
  return (ints){a + z, b + z, c + z, d + z};
}

extern struct flexible {
  i32 head[4], rest[];
} flexible;

APART ints looks_up(ints v)
{
  const i32 *rest = flexible.rest;
  for (int i = 0; i < 4; i++)
    v[i] = rest[v[i]];
  return v;
}

int main(void)
{
  i32 memory[4] = {1, 2, 3, 4}, ten = 10;
  ints got = loads_before_loop(memory, &ten, (ints){5, 6, 7, 8});
  CHECK(got[0] == 11 && got[3] == 14 && memory[3] == 24);
  got = looks_up((ints){3, 2, 1, 0});
  CHECK(got[0] == 8 && got[3] == 5);
}
