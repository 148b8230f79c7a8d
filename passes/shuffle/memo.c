#include "passes/shuffle/memo.h"

#include <stdlib.h>
#include <string.h>

#include "plugin/ir/ir.h"

/* GCC exports libiberty, whose header comes only with GCC's own. */
void *xmalloc(size_t size);
void *xcalloc(size_t count, size_t size);

enum { FIRST_BUCKET_BITS = 12, CHUNK_SIZE = 1 << 16, MAX_CHUNKS = 2048 };

struct record {
  struct record *next;
  uint64_t key; /* the question and a hash of the selector, which settles most comparisons */
  struct memo memo;
  int16_t index[];
};

/* It has at least as many buckets as records, since each step along a chain misses the cache. */
static struct table {
  struct record **buckets;
  unsigned bits;
  size_t room; /* for more records */
} table;

static struct record **bucket_of(uint64_t key)
{
  return &table.buckets[key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - table.bits)];
}

static void grow_table(void)
{
  struct table old = table;
  size_t old_count = old.buckets ? (size_t)1 << old.bits : 0;
  table.bits = old.buckets ? old.bits + 2 : FIRST_BUCKET_BITS;
  table.buckets = xcalloc((size_t)1 << table.bits, sizeof(struct record *));
  table.room = ((size_t)1 << table.bits) - old_count;
  for (size_t i = 0; i < old_count; i++)
    for (struct record *record = old.buckets[i], *next; record; record = next) {
      next = record->next;
      record->next = *bucket_of(record->key);
      *bucket_of(record->key) = record;
    }
  free(old.buckets);
}

struct chunk {
  struct chunk *previous;
  size_t number, used;
  char bytes[CHUNK_SIZE];
};

static struct chunk *newest;

void *memo_allocate(size_t size)
{
  size = (size + sizeof(uint64_t) - 1) & -sizeof(uint64_t);
  if (!newest || newest->used + size > CHUNK_SIZE) {
    struct chunk *chunk = xmalloc(sizeof *chunk);
    chunk->previous = newest;
    chunk->number = newest ? newest->number + 1 : 1;
    chunk->used = 0;
    newest = chunk;
  }
  newest->used += size;
  return newest->bytes + newest->used - size;
}

void memo_trim(void)
{
  if (!newest || newest->number < MAX_CHUNKS)
    return;
  while (newest) {
    struct chunk *previous = newest->previous;
    free(newest);
    newest = previous;
  }
  free(table.buckets);
  table = (struct table){NULL};
}

struct memo *memo_find(enum memo_topic topic, unsigned variant, const struct selector *selector)
{
  uint32_t hash = 0;
  for (int i = 0; i < selector->lanes; i++)
    hash = hash * 131 + (uint16_t)selector->index[i];
  uint64_t question =
      ((ir_target_id() * MEMO_TOPIC_COUNT + topic) * 256 + variant) * 128 + selector->lanes;
  uint64_t key = question << 32 | hash;
  size_t size = (size_t)selector->lanes * sizeof *selector->index;
  if (!table.room)
    grow_table();
  struct record **bucket = bucket_of(key);
  for (struct record *record = *bucket; record; record = record->next)
    if (record->key == key && memcmp(record->index, selector->index, size) == 0)
      return &record->memo;

  struct record *record = memo_allocate(sizeof *record + size);
  *record = (struct record){*bucket, key, {.is_known = false}};
  memcpy(record->index, selector->index, size);
  *bucket = record;
  table.room--;
  return &record->memo;
}
