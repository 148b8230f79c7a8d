/* The vectorizer's masked accesses and gathers, lowered. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-options "-O3 intrinsics=lower" } */
/* { dg-additional-options "-march=x86-64-v3 -mtune=skylake" { target x86 } } */
/* { dg-additional-options "-march=armv8.2-a+sve -msve-vector-bits=256" { target aarch64 } } */
/* { dg-option-sets "masked=branch" } */
#include "inputs/loops.h"

int main(void)
{
  enum { COUNT = 67 };
  int keep[COUNT], index[COUNT];
  long wide_index[COUNT];
  float from[COUNT], copied[COUNT] = {0}, looked_up[COUNT], narrow[COUNT], placed[COUNT];
  double wide_from[COUNT], wide[COUNT] = {0};
  for (int i = 0; i < COUNT; i++) {
    keep[i] = i * i % 5 == 1;
    wide_index[i] = index[i] = i * 29 % COUNT - 30;
    wide_from[i] = from[i] = (float)i + 1;
  }
  copy_if(copied, from, keep, COUNT);
  look_up(looked_up, from + 30, index, COUNT);
  look_up_narrow(narrow, from + 30, wide_index, COUNT);
  look_up_if(wide, wide_from + 30, index, keep, COUNT);
  place(placed + 30, from, index, COUNT);
  for (int i = 0; i < COUNT; i++) {
    float found = from[index[i] + 30];
    if (copied[i] != (keep[i] ? from[i] : 0) || looked_up[i] != found || narrow[i] != found ||
        wide[i] != (keep[i] ? found : 0) || placed[index[i] + 30] != from[i])
      return 1;
  }
  return 0;
}
