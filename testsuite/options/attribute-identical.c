/* GCC must not merge functions that differ only in their options. */
/* { dg-options "-fopt-info-vec -fipa-icf" } */
typedef int wide __attribute__((vector_size(64)));

__attribute__((lanewise("split=64"))) void narrow(wide *v) { *v = *v * v[1] + v[2]; }
__attribute__((lanewise("split=scalar"))) void scalar(wide *v) { *v = *v * v[1] + v[2]; }

/* { dg-final { scan-remark "8 pieces of 64 bits" } } */
/* { dg-final { scan-remark "into scalars" } } */
