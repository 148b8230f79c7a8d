// GCC's own diagnostics show a builtin under the name that the program wrote.
// { dg-do compile }
// { dg-options "-std=c++17 -pedantic-errors" }
// { dg-prune-output "in .constexpr. expansion|called in a constant expression|note: " }
typedef int i4 __attribute__((vector_size(16)));
constexpr i4 all = {-1, -1, -1, -1};
constexpr int cells[4] = {};

constexpr i4 load(const int *p)
{
  return __builtin_masked_load(all, p); // { dg-error "non-.constexpr. function .* __builtin_masked_load\\(" }
}

constexpr void store(int *p)
{
  __builtin_masked_store(all, all, p); // { dg-error "non-.constexpr. function .* __builtin_masked_store\\(" }
}

constexpr i4 gathered = __builtin_masked_gather(all, all + 1, cells); // { dg-error " __builtin_masked_gather\\(" }
static_assert(__builtin_mask_bits(all) == 15); // { dg-error "non-constant condition| __builtin_mask_bits\\(" }
