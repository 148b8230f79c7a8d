/* Answers about selectors, kept for each target from one function to the next. */
#ifndef LANEWISE_MEMO_H
#define LANEWISE_MEMO_H

#include <stddef.h>

#include "passes/analysis/selector.h"
#include "passes/target/cost.h"

enum memo_topic { MEMO_INPUT, MEMO_PLAN, MEMO_NATIVE_COST, MEMO_TOPIC_COUNT };

struct memo {
  bool is_known;
  struct cost cost;
  const struct plan *plan;
};

/* The entry for a question about `selector`, zero when new. `variant` is below 256. */
struct memo *memo_find(enum memo_topic topic, unsigned variant, const struct selector *selector);
/* Memory that lasts as long as the answers do. */
void *memo_allocate(size_t size);
/* Forgets every answer, if they have come to take much memory. No plan may be in use. */
void memo_trim(void);

#endif
