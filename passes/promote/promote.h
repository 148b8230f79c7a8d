/* Takes vectors out of the unions, arrays and temporaries that keep them in memory. */
#ifndef LANEWISE_PROMOTE_H
#define LANEWISE_PROMOTE_H

#include "passes/options.h"

void load_vectors_as_vectors(const struct options *options);
void retype_long_integers(const struct options *options);
void promote_locals(const struct options *options);
void promote_lent_vectors(const struct options *options);
void part_passed_vectors(const struct options *options);
void forward_early_stores(const struct options *options);
void forward_stores(const struct options *options);
void forward_stores_and_arguments(const struct options *options);

#endif
