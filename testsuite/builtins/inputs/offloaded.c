typedef int i32x4 __attribute__((vector_size(16)));

int main(int count, char **arguments)
{
  (void)arguments;
  int stored[4] = {0};
#pragma omp target map(stored)
  {
    i32x4 mask = (i32x4){0, 1, 2, 3} < count;
    __builtin_masked_store(mask, __builtin_masked_load(mask, stored) + 7, stored);
  }
  return stored[0] != 7 || stored[1] != 0;
}
