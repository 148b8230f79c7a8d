/* Ends in the way that its first argument names. Most of them are wrong on purpose. */
#include <immintrin.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

static void leave(int signal_number) { _Exit(signal_number == SIGSEGV ? 4 : 5); }
static void *do_nothing(void *argument) { return argument; }

static int first_of_extended(const int *bytes, __mmask16 mask)
{
  __m512i lanes;
  __asm__ volatile("vpmovzxbd (%1), %0%{%2%}%{z%}" : "=v"(lanes) : "r"(bytes), "Yk"(mask) : "memory");
  return _mm512_cvtsi512_si32(lanes);
}

int main(int count, char **arguments)
{
  const char *ending = arguments[1];
  int *pages = mmap(NULL, 8192, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect(pages, 4096, PROT_READ | PROT_WRITE);
  int *volatile last = pages + 1023, *volatile null = NULL;
  *last = 7;
  pthread_t thread;

  if (!strcmp(ending, "greeting"))
    return printf("%s, %s\n", getenv("GREETING"), arguments[2]), count;
  if (!strcmp(ending, "masked-load"))
    return printf("%d\n", _mm512_reduce_add_epi32(_mm512_maskz_loadu_epi32(1, last))), 0;
  if (!strcmp(ending, "expand-then-overrun"))
    return printf("%d\n", _mm512_reduce_add_epi32(_mm512_maskz_expandloadu_epi32(8, last))),
           fflush(stdout), last[1];
  if (!strcmp(ending, "masked-extension"))
    return printf("%d\n", first_of_extended(last, 1)), 0;
  if (!strcmp(ending, "wide-extension"))
    return _mm512_reduce_add_epi32(_mm512_cvtepu8_epi32(_mm_loadu_si128((void *)last)));
  if (!strcmp(ending, "wide-load"))
    return _mm512_reduce_add_epi32(_mm512_loadu_si512(last));
  if (!strcmp(ending, "read-only"))
    return mprotect(pages, 4096, PROT_READ), *last = 0;
  if (!strcmp(ending, "null"))
    return *null;
  if (!strcmp(ending, "handled"))
    return signal(SIGSEGV, leave), *null;
  if (!strcmp(ending, "abort"))
    abort();
  if (!strcmp(ending, "trap"))
    __builtin_trap();
  if (!strcmp(ending, "divide"))
    return count / last[-1];
  return pthread_create(&thread, NULL, do_nothing, NULL);
}
