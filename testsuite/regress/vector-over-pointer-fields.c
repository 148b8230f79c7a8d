/* Pointers that pass through one vector, from several fields of a struct, still point to their
   variables. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "-fipa-pta" } */
#include "split/plain.h"

typedef __UINTPTR_TYPE__ number;
typedef VECTOR(number, 4) numbers;

APART int through_lanes(int is_first, numbers offsets, int lane)
{
  int x = 1, y = 2;
  struct {
    number a;
    short padded;
    number b, c;
  } first = {(number)&x, 0, (number)&y, (number)&y}, second = first,
    *p = is_first ? &first : &second;
  numbers places = {p->a + offsets[0], p->a + offsets[1], p->b + offsets[2], p->c + offsets[3]};
  *(int *)places[lane] = 42;
  return y;
}

APART int through_union(int from_first, int to_first)
{
  int x = 1, y = 2;
  struct four {
    int *a, *b, *c, *d;
  } source = {&x, &y, &x, &x}, other_source = {&x, &y, &x, &x};
  struct four copy = {&x, &x, &x, &x}, other_copy = {&x, &x, &x, &x};
  struct four *from = from_first ? &source : &other_source, *to = to_first ? &copy : &other_copy;
  union {
    VECTOR(number, 2) halves[2];
    struct four fields;
  } passage;
  passage.fields = *from;
  source.b = other_source.b = 0;
  *to = passage.fields;
  *copy.b = 42;
  return y;
}

int main(void)
{
  CHECK(through_lanes(1, (numbers){0}, 2) == 42);
  CHECK(through_union(1, 1) == 42);
  return 0;
}
