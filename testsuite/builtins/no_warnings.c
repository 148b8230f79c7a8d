/* Lanes that are never active draw no bounds warning, and wide vectors no ABI warning. */
/* { dg-do link } */
/* { dg-loop full } */
/* { dg-options "-Wall -Wextra -Warray-bounds=2 -Wstringop-overflow=4 -Wpsabi -Wnull-dereference" } */
/* { dg-option-sets "masked=branch" "masked=branchless" "masked=branch -O2 -flto" "-O3 -flto" } */
typedef int i8 __attribute__((vector_size(32)));
typedef signed char c16 __attribute__((vector_size(16)));

int three[3];
signed char five[5];
i8 mask, result;
c16 bytes;
volatile int count;

int main(void)
{
  const i8 lane = {0, 1, 2, 3, 4, 5, 6, 7};
  int local[2];
  __builtin_masked_store(mask, result, local);
  result += __builtin_masked_load(mask, local) + __builtin_masked_load(lane < count, three);
  result += __builtin_masked_load(lane < 3, three) + __builtin_masked_gather(mask, lane, three);
  result +=
      __builtin_masked_expand_load(mask, three) + __builtin_masked_load(lane * 0 + count, three);
  result += __builtin_masked_load(mask, (int *)0);
  __builtin_masked_store(lane < count, result, three);
  __builtin_masked_store(bytes, bytes, five);
  __builtin_masked_compress_store(bytes, bytes, five);
  count = result[0] + five[0];
  return 0;
}
