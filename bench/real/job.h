/* A program is a shared object that exports its jobs. runner.c loads each build of it. */
#ifndef JOB_H
#define JOB_H
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { JOB_BYTES = 1 << 20 };

/* Each array has JOB_BYTES bytes. `out` is zero before the run whose output is compared. `bytes`
   are random, and `floats` are random in [0.05, 0.95). */
typedef void job_function(uint8_t *out, const uint8_t *bytes, const float *floats);

#ifdef __cplusplus
#define JOB_LINKAGE extern "C"
#else
#define JOB_LINKAGE
#endif

#define JOB(name)                                                                                  \
  JOB_LINKAGE __attribute__((visibility("default"))) void job_##name(                              \
      uint8_t *out, const uint8_t *bytes, const float *floats)

/* Hides which function is called, so that it is not specialized for a job's arguments. */
#define OPAQUE(function)                                                                           \
  ({                                                                                               \
    __typeof__(function) *volatile pointer = function;                                             \
    pointer;                                                                                       \
  })

/* The job of a reduced loop, function(out, in, count). */
#define LOOP_JOB(function)                                                                         \
  JOB(function)                                                                                    \
  {                                                                                                \
    (void)bytes;                                                                                   \
    for (int i = 0; i < 8; i++)                                                                    \
      OPAQUE(function)((void *)out, (const void *)floats, 200);                                    \
  }
#endif
