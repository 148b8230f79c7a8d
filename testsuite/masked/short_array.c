/* An access that is wider than an array still reaches it. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-additional-options "-mtune=haswell" { target x86_64 } } */
typedef int i8 __attribute__((vector_size(32)));

static int array[3];

__attribute__((noipa)) static int load(const i8 *mask, const int *p)
{
  array[0] = 7;
  int seen = __builtin_masked_load(*mask, p)[0];
  array[0] = 0;
  return seen;
}

__attribute__((noipa)) static int store(const i8 *mask, int *p)
{
  int before = array[0];
  __builtin_masked_store(*mask, *mask, p);
  return array[0] - before;
}

int main(void)
{
  const i8 mask = {5, 5, 5};
  return (load(&mask, array) != 7) + 2 * (store(&mask, array) != 5);
}
