/* A selector of bytes cannot name a lane of the second of two vectors of 256 bytes. */
/* { dg-do run } */
#include "split/plain.h"

typedef VECTOR(u8, 256) bytes;

APART void replace(bytes *out, const bytes *in, u8 value)
{
  bytes v = *in;
  v[167] = (*in)[167];
  v[13] = value;
  v[200] = value + 1;
  *out = v;
}

APART void replace_in_union(bytes *out, const bytes *in, u8 value)
{
  union {
    bytes whole;
    u8 lane[256];
  } v = {*in};
  v.lane[13] = value;
  v.lane[200] = value + 1;
  *out = v.whole;
}

int main(void)
{
  static bytes in, first, second;
  for (int i = 0; i < 256; i++)
    in[i] = i;
  replace(&first, &in, 7);
  replace_in_union(&second, &in, 7);
  for (int i = 0; i < 256; i++) {
    int expected = i == 13 ? 7 : i == 200 ? 8 : i;
    CHECK(first[i] == expected && second[i] == expected);
  }
}
