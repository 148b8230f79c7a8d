#include "tools/fuzzer/pairs.h"

#include <assert.h>

#include "tools/fuzzer/options.h"

enum { MAX_OPERATIONS = 1024, MAX_PAIRS = 32768 };

static const struct {
  const char *name;
  Feature feature;
} kinds[KIND_COUNT] = {
    [ADD] = {"add", WITH_ARITHMETIC},
    [SUBTRACT] = {"subtract", WITH_ARITHMETIC},
    [MULTIPLY] = {"multiply", WITH_ARITHMETIC},
    [DIVIDE] = {"divide", WITH_DIVISION},
    [REMAINDER] = {"remainder", WITH_DIVISION},
    [AND] = {"and", WITH_ARITHMETIC},
    [OR] = {"or", WITH_ARITHMETIC},
    [XOR] = {"xor", WITH_ARITHMETIC},
    [SHIFT_LEFT] = {"shift-left", WITH_SHIFTS},
    [SHIFT_RIGHT] = {"shift-right", WITH_SHIFTS},
    [EQUAL] = {"equal", WITH_SELECTS},
    [NOT_EQUAL] = {"not-equal", WITH_SELECTS},
    [LESS] = {"less", WITH_SELECTS},
    [LESS_EQUAL] = {"less-equal", WITH_SELECTS},
    [GREATER] = {"greater", WITH_SELECTS},
    [GREATER_EQUAL] = {"greater-equal", WITH_SELECTS},
    [NEGATE] = {"negate", WITH_ARITHMETIC},
    [COMPLEMENT] = {"complement", WITH_ARITHMETIC},
    [KIND_SELECT] = {"select", WITH_SELECTS},
    [KIND_CONVERT] = {"convert", WITH_CONVERSIONS},
    [KIND_CAST] = {"cast", WITH_CONVERSIONS},
    [KIND_PERMUTE] = {"permute", WITH_PERMUTES},
    [KIND_VARIABLE_PERMUTE] = {"variable-permute", WITH_PERMUTES},
    [KIND_SPLAT] = {"splat", WITH_LANES},
    [KIND_CONSTRUCT] = {"construct", WITH_LANES},
    [KIND_EXTRACT] = {"extract", WITH_LANES},
    [KIND_INSERT] = {"insert", WITH_LANES},
    [KIND_LOAD] = {"load", WITH_MEMORY},
    [KIND_STORE] = {"store", WITH_MEMORY},
    [KIND_MASKED_LOAD] = {"masked-load", WITH_MASKED},
    [KIND_MASKED_STORE] = {"masked-store", WITH_MASKED},
    [KIND_GATHER] = {"gather", WITH_MASKED},
    [KIND_SCATTER] = {"scatter", WITH_MASKED},
    [KIND_EXPAND] = {"expand", WITH_MASKED},
    [KIND_COMPRESS] = {"compress", WITH_MASKED},
};

static Pair pairs[MAX_PAIRS];
static int count;

static bool exists(Operation operation)
{
  Operator op = (Operator)operation.kind;
  if (operation.kind == KIND_CONVERT || operation.kind == KIND_CAST)
    return operation.from != operation.to;
  if (is_comparison(op))
    return operation.to == signed_element(operation.from);
  bool needs_integers = (op >= REMAINDER && op <= SHIFT_RIGHT) || op == COMPLEMENT;
  return operation.from == operation.to && !(needs_integers && is_float(operation.from));
}

static bool can_feed(Operation producer, Operation consumer)
{
  Kind first = producer.kind, second = consumer.kind;
  bool has_result = first != KIND_STORE && first != KIND_MASKED_STORE && first != KIND_SCATTER &&
                    first != KIND_COMPRESS;
  /* An insert takes both a vector and a scalar. */
  bool shapes_match = second == KIND_INSERT || (first == KIND_EXTRACT) == takes_scalar(second);
  return has_result && second != KIND_LOAD && shapes_match && producer.to == consumer.from;
}

static void list_pairs(void)
{
  Operation operations[MAX_OPERATIONS];
  int known = 0;
  for (Kind kind = 0; kind < KIND_COUNT; kind++)
    for (Element from = I8; from < ELEMENT_COUNT; from++)
      for (Element to = I8; to < ELEMENT_COUNT; to++)
        if (exists((Operation){kind, from, to})) {
          assert(known < MAX_OPERATIONS);
          operations[known++] = (Operation){kind, from, to};
        }
  for (int first = 0; first < known; first++)
    for (int second = 0; second < known; second++)
      if (can_feed(operations[first], operations[second])) {
        assert(count < MAX_PAIRS);
        pairs[count++] = (Pair){operations[first], operations[second]};
      }
}

int pair_count(void)
{
  if (!count)
    list_pairs();
  return count;
}

Pair pair_at(int index)
{
  assert(index < count);
  return pairs[index];
}

static bool is_enabled(Operation operation)
{
  return enabled(kinds[operation.kind].feature) && element_enabled(operation.from) &&
         element_enabled(operation.to);
}

bool is_available(Pair pair) { return is_enabled(pair.producer) && is_enabled(pair.consumer); }
const char *kind_name(Kind kind) { return kinds[kind].name; }
