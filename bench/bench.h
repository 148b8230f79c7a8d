/* What the driver asks of a kernel, and what the kernels share. */
#ifndef BENCH_H
#define BENCH_H
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif
void kernel_init(void);
/* The timed part. Running it again must not change the checksum. */
void kernel_run(void);
uint64_t kernel_checksum(void);
#ifdef __cplusplus
}
#endif

#define INLINE static inline __attribute__((always_inline))

static inline uint32_t rnd(uint32_t *s)
{
  *s = *s * 747796405u + 2891336453u;
  return *s ^ *s >> 15;
}

/* Uniform in [-1, 1). */
static inline float rndf(uint32_t *s)
{
  rnd(s);
  return (float)(*s >> 8) * 0x1p-23f - 1.0f;
}

static inline uint64_t hash_bytes(const void *data, size_t size)
{
  const unsigned char *p = (const unsigned char *)data;
  uint64_t h = 0xcbf29ce484222325u;
  while (size--)
    h = (h ^ *p++) * 0x100000001b3u;
  return h;
}
#endif
