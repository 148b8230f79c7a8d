! f951 loads the plugin, and the vectorizer's masked stores and gathers survive being taken apart.
! { dg-do run }
! { dg-loop short }
! { dg-options "-O3" }
! { dg-option-sets "split=scalar" "split=64 gather=scalar intrinsics=lower" }
module loops
contains
  subroutine update(n, x, y, position)
    integer, intent(in) :: n, position(n)
    real, intent(in) :: x(n)
    real, intent(inout) :: y(n)
    y = y + x(position) + x(n:1:-1)
    where (x > 20) y = x
  end subroutine
end module

program main
  use loops
  integer, parameter :: n = 67
  integer :: position(n)
  integer, volatile :: i, length
  real :: x(n), y(n)
  do i = 1, n
    x(i) = mod(i * 37, 41)
    y(i) = i
    position(i) = mod(i * 5, n) + 1
  end do
  length = n
  call update(length, x, y, position)
  do i = 1, n
    if (y(i) /= merge(x(i), i + x(position(i)) + x(n + 1 - i), x(i) > 20)) stop 1
  end do
end program
