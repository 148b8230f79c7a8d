/* The form that each shape of mask gets, on any target. */
/* { dg-do compile } */
/* { dg-options "masked=branch -fopt-info-vec -fdump-tree-optimized" } */
typedef int i4 __attribute__((vector_size(16)));

static const i4 lane = {0, 1, 2, 3};

static inline void store_first(int count, const i4 *v, int *p)
{
  __builtin_masked_store(lane < count, *v, p);
}

void all_on(const i4 *v, int *p) { store_first(4, v, p); }
void all_off(const i4 *v, int *p) { store_first(0, v, p); }
void constant(const i4 *v, int *p) { store_first(3, v, p); }
void uniform(int on, const i4 *v, int *p) { __builtin_masked_store((i4){on, on, on, on}, *v, p); }
void general(const i4 *mask, const i4 *v, int *p) { __builtin_masked_store(*mask, *v, p); }

/* { dg-final { scan-remark-times {store of 4 lanes lowered to one vector access} 1 } } */
/* { dg-final { scan-remark-times {lowered to nothing} 1 } } */
/* { dg-final { scan-remark-times {lowered to straight-line runs} 1 } } */
/* { dg-final { scan-remark-times {lowered to one branch} 1 } } */
/* { dg-final { scan-remark-times {lowered to a branch for each lane} 1 } } */
/* { dg-final { scan-function-dump-not all_off {MEM} optimized } } */
/* { dg-final { scan-function-dump-not constant {if \(} optimized } } */
/* { dg-final { scan-function-dump-times uniform {if \(} 1 optimized } } */
/* { dg-final { instructions-at-most all_on 2 { target x86_64 } } } */
