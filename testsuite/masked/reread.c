/* A later choice on a lane's own bit must not become a conditional move that reads the lane. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "masked=branchless" } */
typedef int i4 __attribute__((vector_size(16)));

__attribute__((noipa)) static int first_or(const i4 *mask, const int *p, int otherwise)
{
  int first = __builtin_masked_load(*mask, p)[0];
  return (unsigned)__builtin_mask_bits(*mask) & 1 ? first : otherwise;
}

int main(void) { return first_or(&(i4){0}, 0, 7) != 7; }
