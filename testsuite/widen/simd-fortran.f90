! An `omp simd` loop of Fortran, with a branch and a reduction.
! { dg-do run }
! { dg-loop none }
! { dg-require-effective-target fortran }
! { dg-options "-fopenmp-simd -fopt-info-vec" }
program roots
  implicit none
  real :: cells(101), total
  integer :: i
  cells = [(real((mod(i, 5) - 1) * abs(mod(i, 5) - 1)), i = 1, 101)]
  total = 0
  !$omp simd reduction(+:total)
  do i = 1, 101
    if (cells(i) > 0) total = total + 6 / sqrt(cells(i))
  end do
  if (total /= 220) stop 1
end program
! { dg-final { scan-remark "widening to" { target { x86_64 || aarch64 } } } }
