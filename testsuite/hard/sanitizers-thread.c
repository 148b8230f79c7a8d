/* Threads that share nothing draw no report from the thread sanitizer. */
/* { dg-do run { target tsan } } */
/* { dg-loop short } */
/* { dg-options "-fsanitize=thread -pthread" } */
#include "workload.h"
#include <pthread.h>

static void *work(void *result)
{
  run_and_verify(STEPS);
  return result;
}

int main(void)
{
  pthread_t thread;
  CHECK(pthread_create(&thread, 0, work, 0) == 0);
  work(0);
  return pthread_join(thread, 0);
}
