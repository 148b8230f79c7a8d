/* Guarding a loop whose vectors may overlap costs the function's other loops nothing. */
/* { dg-options "-O3 -fopt-info-loop" } */
/* { dg-prune-output "optimized:" } */
typedef float floats __attribute__((vector_size(16), aligned(4)));
enum { SIZE = 1024 };
float sums[SIZE][SIZE], terms[SIZE][SIZE];

void function(float *row, long stride, int count)
{
  for (int i = 0; i < count; i++)
    *(floats *)(row + i * stride) = (floats){1, 2, 3, 4} * (float)i;
  for (int column = 0; column < SIZE; column++) /* { dg-optimized "interchanged" } */
    for (int line = 0; line < SIZE; line++)
      sums[line][column] += terms[line][column];
}

void hash_column(unsigned *hashes, const char *rows, long stride, int count, floats *calls)
{
  *calls += 1;
  for (int i = 0; i < count; i++) { /* { dg-optimized "loop vectorized" "" { target x86_64 } } */
    unsigned hash;
    __builtin_memcpy(&hash, rows + i * stride, sizeof hash);
    for (int round = 0; round < 4; round++)
      hash ^= hash >> 13 ^ hash << 7;
    hashes[i] = hash;
  }
}

/* { dg-final { scan-assembler-not "overlapping" } } */
