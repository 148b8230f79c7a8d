! A default logical has four bytes, and a widened loop stores them all.
! { dg-do run }
! { dg-loop short }
! { dg-require-effective-target fortran }
! { dg-options "-fopenmp-simd -fno-inline" }
subroutine flag_large(count, numbers, flags)
  integer :: count, i
  real :: numbers(count)
  logical :: flags(count)
  !$omp simd simdlen(8)
  do i = 1, count
    if (numbers(i) > 0) then
      flags(i) = sqrt(numbers(i)) / 3.0 > 1.0
    else
      flags(i) = .false.
    end if
  end do
end subroutine

program main
  real :: numbers(64)
  logical :: flags(64)
  integer :: words(64), i
  equivalence (flags, words)
  numbers = [(real(i), i = 1, 64)]
  words = 256
  call flag_large(64, numbers, flags)
  if (sum(words) /= 55) stop 1
end program
