/* With fixed-length SVE, GCC takes a wrong lane in some blends. */
/* { dg-do run } */
typedef int i32x32 __attribute__((vector_size(128)));

__attribute__((noipa)) void move_lanes(i32x32 *v)
{
  i32x32 changed = *v;
  changed[15] = changed[1];
  changed[25] = changed[6];
  *v = changed + 1;
}

int main(void)
{
  i32x32 v;
  for (int i = 0; i < 32; i++)
    v[i] = i;
  move_lanes(&v);
  for (int i = 0; i < 32; i++)
    if (v[i] != 1 + (i == 15 ? 1 : i == 25 ? 6 : i))
      __builtin_abort();
  return 0;
}
