/* What is known of a float's lanes, the ones that are off included. */
#ifndef LANEWISE_WIDEN_FLOATS_H
#define LANEWISE_WIDEN_FLOATS_H

#include "passes/widen/body.h"

/* Does it give a quiet NaN for a quiet NaN, silently? */
bool passes_nans(const struct node *node);
/* Is each lane that is off in `user` a quiet NaN? */
bool has_nans(const struct node *node, const struct block *user);
/* For a PHI of a loop's header: does the latch bring NaNs in the lanes that have left? */
bool carries_nans(const struct node *phi);
/* Can the lanes that are off in `user` raise no new exception by being signalling NaNs? */
bool is_quiet(const struct node *node, const struct block *user);
/* The same for any NaN, in a comparison that signals it. */
bool is_ordered(const struct node *node, const struct block *user);
bool is_never_nan(const struct node *node);
/* In the live lanes of `user`. It may be -0, or a NaN. */
bool is_never_negative(const struct node *node, const struct block *user);
/* Notes which exceptions an operation on all lanes has raised already. */
void note_signals(const struct node *node);

#endif
