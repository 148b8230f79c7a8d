/* Masked stores whose target is settled only after the early passes. */
typedef float f32x16 __attribute__((vector_size(64)));

__attribute__((target_clones("avx512f", "default"))) void cloned(float *to, const f32x16 *from)
{
  __builtin_masked_store(*from > 0, *from, to);
}

static inline void keep_negative(float *to, const f32x16 *from)
{
  __builtin_masked_store(*from < 0, *from, to);
}

__attribute__((target("avx512f"), noipa, used)) void inlined(float *to, const f32x16 *from)
{
  keep_negative(to, from);
}

int main(void)
{
  volatile float first = 1;
  f32x16 from = {first, -2, 3};
  float to[16] = {0};
  cloned(to, &from);
  return to[0] != 1 || to[1] != 0 || to[2] != 3;
}
