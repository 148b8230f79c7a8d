/* A long integer that indexes an array stays an integer. */
/* { dg-require-effective-target { defined __SIZEOF_INT128__ } } */
#include "split/plain.h"

void use(void *);

void indexes(const __int128 *index, VECTOR(i32, 4) * v)
{
  __int128 local[4];
  *v += 1;
  local[*index] = 5;
  use(local);
}
