/* A permutation of one register's lanes, as a small value.

   Lane i of the result is lane index[i] % lanes of input index[i] / lanes, or zero, or anything. */
#ifndef LANEWISE_SELECTOR_H
#define LANEWISE_SELECTOR_H

#include <stdbool.h>
#include <stdint.h>

enum { SELECTOR_MAX_LANES = 64, SELECTOR_MAX_INPUTS = 64 };
enum { LANE_ANY = -1, LANE_ZERO = -2 };

/* Entries past `lanes`, a power of two, are zero, so that equal selectors have equal bytes. */
struct selector {
  int16_t lanes;
  int16_t index[SELECTOR_MAX_LANES];
};

struct selector selector_filled(int lanes, int index);
struct selector selector_of_input(int lanes, int input);

/* The normal form: inputs are numbered in the order of their first use, and unused ones are gone.
   Returns their number; `old_input` gets each one's former number. */
int selector_normalize(struct selector *selector, int *old_input);
/* Swaps the first two inputs. */
struct selector selector_commute(const struct selector *selector);
/* `outer` applied to the results of `inputs`. */
struct selector selector_compose(const struct selector *outer, const struct selector *inputs);
/* What `last` must be given as its two `inputs` to yield `goal`; false if nothing will do. */
bool selector_pull_back(const struct selector *goal, const struct selector *last,
                        struct selector *inputs);
/* The `rest` that yields `goal` from the results of `count` `inputs`; false if they lack a lane.
   Of several copies it takes the one in place, or else one in the same `block` of lanes. */
bool selector_express(const struct selector *goal, const struct selector *inputs, int count,
                      int block, struct selector *rest);

/* The same movement on lanes of twice the size; false if it parts a pair. */
bool selector_widen(const struct selector *selector, struct selector *wide);
/* The most lanes that always move together. */
int selector_unit(const struct selector *selector);
/* The same movement on lanes `factor` times smaller. */
struct selector selector_narrow(const struct selector *selector, int factor);

/* Does `actual` give every lane that `goal` cares about? */
bool selector_satisfies(const struct selector *actual, const struct selector *goal);
bool selector_has(const struct selector *selector, int index);
/* Does each lane come from its own `block` of lanes, in whichever input? A block of 1 is a blend.
 */
bool selector_stays_within(const struct selector *selector, int block);

#endif
