#include "passes/vector/memo.h"

#include <search.h>
#include <string.h>

#include "plugin/ir/ir.h"

struct record {
  uint64_t key; /* the question and a hash of the selector, which settles most comparisons */
  struct selector selector;
  struct memo memo;
};

static int compare(const void *left, const void *right)
{
  const struct record *a = left, *b = right;
  if (a->key != b->key)
    return a->key < b->key ? -1 : 1;
  return memcmp(&a->selector, &b->selector, sizeof a->selector);
}

struct memo *memo_find(enum memo_topic topic, unsigned variant, const struct selector *selector)
{
  static void *records;
  uint32_t hash = 0;
  for (int i = 0; i < selector->lanes; i++)
    hash = hash * 131 + (uint16_t)selector->index[i];
  uint64_t question = (ir_target_id() * 2 + topic) * 256 + variant;
  struct record wanted = {question << 32 | hash, *selector, {.is_known = false}};
  struct record **slot = tsearch(&wanted, &records, compare);
  if (*slot == &wanted)
    *slot = memcpy(xmalloc(sizeof wanted), &wanted, sizeof wanted);
  return &(*slot)->memo;
}
