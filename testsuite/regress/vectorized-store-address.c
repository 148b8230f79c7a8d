/* GCC crashes on a plain access through the pointer that it made for a masked store. */
/* { dg-do run } */
/* { dg-require-effective-target run_x86-64-v3 } */
/* { dg-loop none } */
/* { dg-options "-O3 -march=x86-64-v3 intrinsics=lower" } */
enum { COUNT = 256 };

__attribute__((noipa)) static int marked(const int *a, const int *b, int wanted)
{
  int marks[COUNT] = {0};
  for (int i = 0; i < COUNT; i++)
    if (a[i] == b[i])
      marks[i] = a[i] + i;
  return marks[wanted];
}

int main(void)
{
  static const int a[COUNT] = {5, 6, 7}, b[COUNT] = {5, 0, 7};
  return marked(a, b, 1) != 0 || marked(a, b, 2) != 9 || marked(a, b, COUNT - 1) != COUNT - 1;
}
