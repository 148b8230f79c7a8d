/* A reduction among loops: one that bounds a later loop, and one whose lanes leave an inner loop.
 */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "-O1" "-O3 -g -fcompare-debug" } */
#include "split/plain.h"

typedef VECTOR(i32, 8) ints;

#define DEFINE(attributes, name)                                                                   \
  attributes int name(const ints *in, int *out, int rows)                                          \
  {                                                                                                \
    int written = 0;                                                                               \
    for (int row = 0; row < rows; row++) {                                                         \
      ints v = in[row];                                                                            \
      for (int i = 0; i < row; i++)                                                                \
        v += in[i] & 1;                                                                            \
      int count = 0;                                                                               \
      for (int i = 0; i < 8; i++)                                                                  \
        count += v[i];                                                                             \
      for (int i = 0; i < count; i++)                                                              \
        out[written++] = i + row;                                                                  \
    }                                                                                              \
    ints last = in[0] + written;                                                                   \
    for (int i = 0; i < 8; i++)                                                                    \
      written -= i == rows ? out[i] : last[i];                                                     \
    return written;                                                                                \
  }
DEFINE(APART, found)
DEFINE(MODEL, expected)

int main(void)
{
  static const ints in[] = {{FROM_8(0)}, {FROM_8(-2)}, {FROM_8(3)}};
  static int ours[256], theirs[256];
  CHECK(found(in, ours, 3) == expected(in, theirs, 3));
  CHECK(__builtin_memcmp(ours, theirs, sizeof ours) == 0);
}
