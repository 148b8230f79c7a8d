/* Each wrong argument has its own error, at that argument. */
/* { dg-do compile } */
typedef int i4 __attribute__((vector_size(16)));
typedef int i8 __attribute__((vector_size(32)));
typedef unsigned u4 __attribute__((vector_size(16)));
typedef float f4 __attribute__((vector_size(16)));
typedef char c128 __attribute__((vector_size(128)));
typedef char c512 __attribute__((vector_size(512)));
struct pair { int a, b; };
struct incomplete;
typedef __UINTPTR_TYPE__ a4 __attribute__((vector_size(4 * sizeof(void *))));

void counts(i4 m, int *p)
{
  __builtin_masked_load(m); /* { dg-error "too few arguments to .__builtin_masked_load.; expected at least 2" } */
  __builtin_masked_load(m, p, m, m); /* { dg-error "too many arguments to .__builtin_masked_load.; expected at most 3" } */
  __builtin_masked_store(m, m); /* { dg-error "too few arguments" } */
  __builtin_masked_scatter(m, m, m, p, p); /* { dg-error "too many arguments" } */
  __builtin_mask_bits(); /* { dg-error "too few arguments" } */
  __builtin_mask_bits(m, m); /* { dg-error "too many arguments" } */
}

void masks(f4 f, c128 *wide, c512 *huge, int *p, char *bytes)
{
  __builtin_masked_load(1, p); /* { dg-error "argument 1 of .__builtin_masked_load. must be a vector of integers of 1 to 8 bytes, but has type .int." } */
  __builtin_masked_load(f, p); /* { dg-error "argument 1 of .__builtin_\\w+. must be a vector of integers" } */
  __builtin_masked_load(p, p); /* { dg-error "argument 1 of .__builtin_\\w+. must be a vector of integers" } */
  __builtin_masked_load(*huge, bytes); /* { dg-error "argument 1 of .__builtin_\\w+. must have at most 256 lanes" } */
  __builtin_mask_bits(*wide); /* { dg-error "argument 1 of .__builtin_\\w+. must have at most 64 lanes" } */
  __builtin_mask_bits(missing); /* { dg-error "undeclared" } */
}
/* { dg-prune-output "each undeclared identifier" } */

void pointers(i4 m, void *untyped, struct pair *pair, struct incomplete *unknown,
              i4 *vector, _Complex float *complex,
              volatile int *device, _Atomic int *shared, const int *fixed)
{
  __builtin_masked_load(m, 0); /* { dg-error "argument 2 of .__builtin_\\w+. must be a pointer" } */
  __builtin_masked_store(m, m, m); /* { dg-error "argument 3 of .__builtin_\\w+. must be a pointer" } */
  __builtin_masked_load(m, untyped); /* { dg-error "must point to an integer or floating type of 1 to 8 bytes" } */
  __builtin_masked_load(m, pair); /* { dg-error "must point to an integer or floating" } */
  __builtin_masked_load(m, unknown); /* { dg-error "must point to an integer or floating" } */
  __builtin_masked_load(m, vector); /* { dg-error "must point to an integer or floating" } */
  __builtin_masked_load(m, complex); /* { dg-error "must point to an integer or floating" } */
  __builtin_masked_load(m, (long double *)untyped); /* { dg-error "must point to an integer or floating" } */
  __builtin_masked_load(m, masks); /* { dg-error "must point to an integer or floating" } */
  __builtin_masked_load(m, device); /* { dg-error "must not point to volatile elements" } */
  __builtin_masked_gather(m, m, shared); /* { dg-error "argument 3 of .__builtin_\\w+. must not point to atomic elements" } */
  __builtin_masked_store(m, m, fixed); /* { dg-error "must not point to const elements" } */
  __builtin_masked_compress_store(m, m, fixed); /* { dg-error "must not point to const elements" } */
  __builtin_masked_scatter(m, m, m, fixed); /* { dg-error "argument 4 of .__builtin_\\w+. must not point to const elements" } */
  __builtin_masked_histogram_add(m, m, 1, fixed); /* { dg-error "must not point to const elements" } */
}

void values(i4 m, i8 *longer, u4 u, f4 f, int *p)
{
  __builtin_masked_load(m, p, 0); /* { dg-error "argument 3 of .__builtin_\\w+. must be a vector of the type that the pointer points to" } */
  __builtin_masked_expand_load(m, p, f); /* { dg-error "argument 3 of .__builtin_\\w+. must be a vector of the type" } */
  __builtin_masked_store(m, u, p); /* { dg-error "argument 2 of .__builtin_\\w+. must be a vector of the type" } */
  __builtin_masked_store(m, *longer, p); /* { dg-error "argument 2 of .__builtin_\\w+. must have 4 lanes, as the mask has" } */
  __builtin_masked_gather(m, f, p); /* { dg-error "argument 2 of .__builtin_\\w+. must be a vector of integers" } */
  __builtin_masked_gather(m, 1, p); /* { dg-error "argument 2 of .__builtin_\\w+. must be a vector of integers" } */
  __builtin_masked_scatter(m, *longer, m, p); /* { dg-error "argument 2 of .__builtin_\\w+. must have 4 lanes" } */
}

void histograms(i4 m, i8 *longer, int *p, float *real, unsigned *counts)
{
  __builtin_masked_histogram_add(m, m, p, p); /* { dg-error "argument 3 of .__builtin_\\w+. must be a number, or a vector" } */
  __builtin_masked_histogram_add(m, m, m, counts); /* { dg-error "argument 3 of .__builtin_\\w+. must be a number, or a vector" } */
  __builtin_masked_histogram_add(m, m, *longer, p); /* { dg-error "argument 3 of .__builtin_\\w+. must have 4 lanes" } */
  __builtin_masked_histogram_uadd_sat(m, m, 1, p); /* { dg-error "argument 4 of .__builtin_\\w+. must point to unsigned integers" } */
  __builtin_masked_histogram_umin(m, m, 1, real); /* { dg-error "must point to unsigned integers" } */
  __builtin_masked_histogram_umax(m, m, 1, p); /* { dg-error "must point to unsigned integers" } */
}

void addresses(i4 m, a4 at, i8 *longer, int *p, _Bool *flags, int **table)
{
  __builtin_masked_gather_at(m, at); /* { dg-error "too few arguments" } */
  __builtin_masked_gather_at(m, m, m); /* { dg-error "argument 2 of .__builtin_\\w+. must be a vector of uintptr_t" } */
  __builtin_masked_gather_at(m, at, 1); /* { dg-error "argument 3 of .__builtin_\\w+. must be a vector of numbers" } */
  __builtin_masked_scatter_at(m, at, *longer); /* { dg-error "argument 3 of .__builtin_\\w+. must have 4 lanes" } */
  __builtin_masked_histogram_add_at(m, at, p); /* { dg-error "argument 3 of .__builtin_\\w+. must be a number, or a vector" } */
  __builtin_masked_histogram_umin_at(m, at, 1); /* { dg-error "argument 3 of .__builtin_\\w+. must be unsigned" } */
  __builtin_masked_store(m, m, flags); /* { dg-error "must be a vector of the type" } */
  __builtin_masked_store(m, m, table); /* { dg-error "must be a vector of the type" } */
}

void places(i4 m, const int *p)
{
  __builtin_masked_store(m,
                         m,
                         p); /* { dg-error "26:argument 3" } */
  (void)&__builtin_masked_load; /* { dg-error "must be directly called" } */
}
