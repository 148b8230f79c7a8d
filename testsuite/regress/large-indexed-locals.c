/* Large local arrays that are only indexed still share one place in the frame. */
/* { dg-options "-Wframe-larger-than=20000" } */
typedef int ints __attribute__((vector_size(16)));

static inline __attribute__((always_inline)) int pass_through(ints a, long stored_at, long read_at)
{
  int row[4096];
  row[stored_at] = a[0] * a[0] + 1;
  row[stored_at + 1] = a[1] * a[1] + 1;
  row[stored_at + 2] = a[2] * a[2] + 1;
  row[stored_at + 3] = a[3] * a[3] + 1;
  return row[read_at];
}

int twice(ints a, long stored_at, long read_at)
{
  return pass_through(a + pass_through(a, stored_at, read_at), stored_at, read_at);
}
