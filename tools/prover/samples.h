/* Checks an equation by evaluating it, where z3 gives no answer. */
#ifndef LANEWISE_PROVER_SAMPLES_H
#define LANEWISE_PROVER_SAMPLES_H

#include "passes/language/language.h"

/* The `index`th of the values at which operations on this type go wrong first. */
enum { CORNER_COUNT = 24 };
uint64_t corner(struct lane_type type, unsigned index);

/* On every pair of corners, and on random lanes. */
bool holds_on_samples(const struct equation *equation, const struct instance *instance);
/* On all values of bytes. False too if the equation has more than three bytes of input. */
bool holds_on_all_bytes(const struct equation *equation, const struct instance *instance);

#endif
