/* The lanes of a widened load are moved as bits, which GCC's forwprop would convert as values. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "permute=off" "split=off masked=branch" } */
typedef float f4 __attribute__((vector_size(16)));
typedef double d4 __attribute__((vector_size(32)));
typedef long long l4 __attribute__((vector_size(32)));
typedef int i4 __attribute__((vector_size(16)));

__attribute__((noipa)) static void scatter_one(const f4 *from, const i4 *index, double *to)
{
  __builtin_masked_scatter((i4){1, 0, 0, 0}, *index, __builtin_convertvector(*from, d4), to);
}

__attribute__((noipa)) static long long first_bits(const f4 *from)
{
  return ((l4) __builtin_convertvector(*from, d4))[0];
}

int main(void)
{
  const f4 from = {2, 3, 4, 5};
  double to = 0;
  scatter_one(&from, &(i4){0}, &to);
  return to != 2 || first_bits(&from) != 1LL << 62;
}
