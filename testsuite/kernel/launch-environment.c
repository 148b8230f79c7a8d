/* The threads of a launch borrow the caller's floating-point environment. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-require-effective-target openmp } */
/* { dg-options "-Wall -Wextra -fopenmp -frounding-math" } */
/* { dg-set-target-env-var OMP_WAIT_POLICY "passive" } */
#include "check.h"

#include <fenv.h>
#include <float.h>
#include <omp.h>
#include <sched.h>

enum { THREADS = 4, CELLS = THREADS * LANEWISE_TASK_CELLS };

struct division {
  float dividend, divisor;
  float quotient[THREADS];
  long double long_quotient[THREADS]; /* x86 has a second unit for these */
  int first_dividing_thread, arrived;
};

/* Each task waits for the others, so each thread gets exactly one. */
KERNEL static void divide(struct division *user, size_t x)
{
  if (x % LANEWISE_TASK_CELLS != 0)
    return;
  __atomic_add_fetch(&user->arrived, 1, __ATOMIC_SEQ_CST);
  while (__atomic_load_n(&user->arrived, __ATOMIC_SEQ_CST) < THREADS)
    sched_yield();
  int thread = omp_get_thread_num();
  if (thread < user->first_dividing_thread)
    return;
  if (user->divisor >= 0)
    user->quotient[thread] = user->dividend / user->divisor;
  else
    user->long_quotient[thread] = (long double)user->dividend / user->divisor;
}
LANEWISE_EXPAND_STATIC(divide);

/* A negative divisor asks for a division of long doubles. */
static struct division launch(float dividend, float divisor, int first_dividing_thread)
{
  struct division division = {dividend, divisor, {0}, {0}, first_dividing_thread, 0};
  struct lanewise_range range = lanewise_range_1d(0, CELLS);
  CHECK(lanewise_launch(&divide_info, NULL, 0, NULL, &division, &range) == LANEWISE_OK);
  return division;
}

static void check_threads_agree(float dividend, float divisor)
{
  struct division all = launch(dividend, divisor, 0);
  for (int thread = 1; thread < THREADS; thread++) {
    CHECK(memcmp(&all.quotient[thread], &all.quotient[0], sizeof(float)) == 0);
    CHECK(all.long_quotient[thread] == all.long_quotient[0]);
  }
}

static void check_rounding(void)
{
  const int modes[] = {FE_DOWNWARD, FE_UPWARD, FE_TOWARDZERO, FE_TONEAREST};
  for (int i = 0; i < 4; i++) {
    fesetround(modes[i]);
    check_threads_agree(1, 3);
    check_threads_agree(1, -3);
    CHECK(fegetround() == modes[i]);
  }
}

static void check_flushing(void)
{
#if defined __SSE_MATH__ || defined __aarch64__
  fenv_t saved;
  fegetenv(&saved);
#ifdef __aarch64__
  __builtin_aarch64_set_fpcr(__builtin_aarch64_get_fpcr() | 1 << 24);
#else
  __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 1 << 15);
#endif
  struct division flushed = launch(FLT_MIN, 3, 0);
  fesetenv(&saved);
  for (int thread = 0; thread < THREADS; thread++)
    CHECK(flushed.quotient[thread] == 0);
#endif
}

/* Only workers divide here. */
static void check_exceptions(void)
{
  feclearexcept(FE_ALL_EXCEPT);
  launch(1, 0, 1);
  CHECK(fetestexcept(FE_ALL_EXCEPT) == FE_DIVBYZERO);
  launch(1, -3, 1);
  CHECK(fetestexcept(FE_ALL_EXCEPT) == (FE_DIVBYZERO | FE_INEXACT));
  feclearexcept(FE_ALL_EXCEPT);
  launch(1, 2, 1);
  CHECK(fetestexcept(FE_ALL_EXCEPT) == 0);
}

static void check_workers_keep_their_own(void)
{
  feclearexcept(FE_ALL_EXCEPT);
#pragma omp parallel
  if (omp_get_thread_num() != 0) {
    fesetround(FE_UPWARD);
    feclearexcept(FE_ALL_EXCEPT);
    feraiseexcept(FE_INVALID);
  }
  launch(1, 0, 0);
  CHECK(fetestexcept(FE_ALL_EXCEPT) == FE_DIVBYZERO);
#pragma omp parallel
  if (omp_get_thread_num() != 0)
    CHECK(fegetround() == FE_UPWARD && fetestexcept(FE_ALL_EXCEPT) == FE_INVALID);
}

int main(void)
{
  omp_set_dynamic(0);
  omp_set_num_threads(THREADS);
  /* New threads would inherit the environment, so they start before it changes. */
  launch(1, 1, 0);
  check_rounding();
  check_flushing();
  check_exceptions();
  check_workers_keep_their_own();
  return 0;
}
