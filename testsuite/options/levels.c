/* `native` splits from -O1 on; `scalar` and a width do at every level. */
/* { dg-loop full } */
/* { dg-options "-fopt-info-vec -fno-lto" } */
typedef int wide __attribute__((vector_size(256)));

void native(wide *v) { *v += *v; }

typedef int narrow __attribute__((vector_size(16)));

__attribute__((lanewise("split=scalar"))) void scalar(narrow *v) { *v += *v; }
__attribute__((lanewise("split=64"))) void width(narrow *v) { *v += *v; }

/* { dg-final { scan-remark "of 64 lanes" { target { optimize && { x86 || aarch64 } } } } } */
/* { dg-final { scan-remark-not "of 64 lanes" { target { ! optimize } } } } */
/* { dg-final { scan-remark "4 lanes into scalars" } } */
/* { dg-final { scan-remark "4 lanes into 2 pieces of 64 bits" } } */
