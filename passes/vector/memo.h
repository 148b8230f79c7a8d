/* Answers about selectors, kept for each target from one function to the next. */
#ifndef LANEWISE_MEMO_H
#define LANEWISE_MEMO_H

#include <stddef.h>

#include "passes/mask/selector.h"
#include "passes/vector/price.h"

/* GCC exports libiberty, whose header comes only with GCC's own. */
void *xmalloc(size_t size);

enum memo_topic { MEMO_PLAN, MEMO_NATIVE_PRICE };

struct memo {
  bool is_known;
  struct cost cost;
  const struct plan *plan;
};

/* The entry for a question about `selector`, zero when new. `variant` is below 256. */
struct memo *memo_find(enum memo_topic topic, unsigned variant, const struct selector *selector);

#endif
