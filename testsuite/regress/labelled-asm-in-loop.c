/* A loop is not unrolled if its `asm` defines a label. */
/* { dg-do assemble } */
typedef int ints __attribute__((vector_size(16)));

void count_up(ints *counters, int count)
{
  for (int i = 0; i < count; i++) {
    __asm__ volatile("only_once:");
    counters[i] += 1;
  }
}
