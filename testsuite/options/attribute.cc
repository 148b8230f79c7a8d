/* The plugin loads in cc1plus, and the attribute works on members, templates and lambdas. */
/* { dg-require-effective-target c++ } */
/* { dg-options "split=256 -fopt-info-vec -fno-ipa-icf" } */
typedef int wide __attribute__((vector_size(64)));

struct total {
  wide sum;
  [[gnu::lanewise("split=scalar")]] void twice();
};

void total::twice() { sum += sum; } /* { dg-optimized "into scalars" } */

template <typename Vector> __attribute__((lanewise("split=64"))) void twice(Vector &v)
{
  v += v; /* { dg-optimized "8 pieces of 64 bits" } */
}
template void twice(wide &);

void (*lambda)(wide &) = [](wide & v) __attribute__((lanewise("split=128"), noinline))
{
  v += v; /* { dg-optimized "4 pieces of 128 bits" } */
};

void plain(wide &v) { v += v; } /* { dg-optimized "2 pieces of 256 bits" } */
