/* The pairs of operations, one feeding the other, that the generator should reach. */
#ifndef GENERATOR_PAIRS_H
#define GENERATOR_PAIRS_H

#include "tools/fuzzer/arithmetic.h"

/* The kinds below KIND_SELECT are the values of Operator. */
typedef enum {
  KIND_SELECT = COMPLEMENT + 1,
  KIND_CONVERT,
  KIND_CAST,
  KIND_PERMUTE,
  KIND_VARIABLE_PERMUTE,
  KIND_SPLAT,
  KIND_CONSTRUCT,
  KIND_EXTRACT,
  KIND_INSERT,
  KIND_LOAD,
  KIND_STORE,
  KIND_MASKED_LOAD,
  KIND_MASKED_STORE,
  KIND_GATHER,
  KIND_SCATTER,
  KIND_EXPAND,
  KIND_COMPRESS,
  KIND_COUNT
} Kind;

/* `from` is the lane type of the data that it takes, and `to` that of its result. */
typedef struct {
  Kind kind;
  Element from, to;
} Operation;

typedef struct {
  Operation producer, consumer;
} Pair;

static inline bool takes_scalar(Kind kind) { return kind == KIND_SPLAT || kind == KIND_CONSTRUCT; }
static inline bool is_masked(Kind kind) { return kind >= KIND_MASKED_LOAD; }

/* All pairs, whatever the features. */
int pair_count(void);
Pair pair_at(int index);
/* Whether the enabled features allow it. */
bool is_available(Pair pair);
const char *kind_name(Kind kind);

#endif
