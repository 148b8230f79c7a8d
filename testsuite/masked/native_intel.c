/* Intel's masked stores, gathers and compress to memory are fast. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=haswell" } */
#include "inputs/each_operation.h"

/* { dg-final { scan-function store {vpmaskmovd} } } */
/* { dg-final { scan-function gather {vpgatherdd} } } */
/* { dg-final { scan-function wide_compress {vpcompressd\t%zmm\d+, \(} } } */
/* { dg-final { scan-function wide_compress {vpcompressb} } } */

typedef int i16 __attribute__((vector_size(64)));
typedef char c64 __attribute__((vector_size(64)));

__attribute__((target("arch=icelake-server"))) void wide_compress(i16 *m, c64 *bytes, int *p)
{
  __builtin_masked_compress_store(*m, m[1], p);
  __builtin_masked_compress_store(*bytes, *bytes, (char *)m);
}
