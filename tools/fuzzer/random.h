/* One seeded stream of random choices. */
#ifndef GENERATOR_RANDOM_H
#define GENERATOR_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define ONE_OF(array) ((array)[below(COUNT_OF(array))])

void seed_random(uint64_t seed);
uint64_t random_bits(void);
/* From 0 to limit - 1. */
int below(int limit);
bool chance(int percent);
/* An index, each as likely as its weight. */
int weighted(const int *weights, int count);

#endif
