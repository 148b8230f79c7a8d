/* Loops that GCC vectorizes with masked accesses, gathers and scatters. */
#define LOOP __attribute__((noipa)) void

LOOP copy_if(float *restrict to, const float *from, const int *keep, int count)
{
  for (int i = 0; i < count; i++)
    if (keep[i])
      to[i] = from[i];
}

LOOP look_up(float *restrict to, const float *table, const int *index, int count)
{
  for (int i = 0; i < count; i++)
    to[i] = table[index[i]];
}

LOOP look_up_narrow(float *restrict to, const float *table, const long *index, int count)
{
  for (int i = 0; i < count; i++)
    to[i] = table[index[i]];
}

LOOP look_up_if(double *restrict to, const double *table, const int *index, const int *keep,
                int count)
{
  for (int i = 0; i < count; i++)
    if (keep[i])
      to[i] = table[index[i]];
}

LOOP place(float *restrict table, const float *from, const int *index, int count)
{
  for (int i = 0; i < count; i++)
    table[index[i]] = from[i];
}
