! The plugin loads in f951, takes its options there, and splits what the vectorizer makes.
! { dg-do run }
! { dg-loop none }
! { dg-require-effective-target fortran }
! { dg-options "-O3 split=scalar -fopt-info-vec" }
program sums
  integer, volatile :: step = 3
  integer :: a(1000), i, k
  k = step
  a = [(i * k, i = 1, 1000)]
  if (sum(a) /= 1501500) stop 1
end program
! { dg-final { scan-remark "into scalars" { target { x86 || aarch64 } } } }
