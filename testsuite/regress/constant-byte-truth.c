/* Once split, the upper comparison is constant. Older GCCs fold a cast of its true lanes to 1. */
/* { dg-do run } */
typedef signed char i8x64 __attribute__((vector_size(64)));

__attribute__((noipa)) void find_zeros(i8x64 *v) { *v = (*v & (i8x64){-1, -1, -1}) == 0; }

int main(void)
{
  i8x64 v = (i8x64){0} + 5;
  find_zeros(&v);
  for (int i = 0; i < 64; i++)
    if (v[i] != (i < 3 ? 0 : -1))
      __builtin_abort();
  return 0;
}
