export module masked;

export typedef int i32x4 __attribute__((vector_size(16)));
typedef int loose_int __attribute__((aligned(1)));

export inline i32x4 load(i32x4 mask, const int *p) { return __builtin_masked_load(mask, p); }

export inline i32x4 load_loose(i32x4 mask, const char *p)
{
  return __builtin_masked_load(mask, (const loose_int *)p);
}

export inline i32x4 expand(i32x4 mask, const int *p)
{
  return __builtin_masked_expand_load(mask, p);
}

export inline unsigned long long bits(i32x4 mask) { return __builtin_mask_bits(mask); }

export template <typename Vector> void store(Vector mask, Vector value, int *p)
{
  __builtin_masked_store(mask, value, p);
}

export constexpr int largest(i32x4 lanes)
{
  return __builtin_reduce_max(__builtin_elementwise_abs(lanes));
}
