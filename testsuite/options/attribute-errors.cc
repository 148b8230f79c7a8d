/* { dg-require-effective-target c++ } */
#define OPTIONS(...) __attribute__((lanewise(__VA_ARGS__)))

struct record {
  OPTIONS("split=scalar") int field; /* { dg-error "applies only to functions" } */
  OPTIONS("split=few") void member(); /* { dg-error "unknown value 'few'" } */
};

OPTIONS(nullptr) void null(); /* { dg-error "takes strings" } */
[[gnu::lanewise("splat=on")]] void standard(); /* { dg-error "unknown option 'splat'" } */

template <int Bits> OPTIONS(Bits) void dependent() {} /* { dg-error "takes strings" } */
template void dependent<64>();
/* { dg-prune-output "In instantiation|required from" } */
