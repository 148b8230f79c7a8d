/* Finds the scalar stores of a block that fill neighbouring places. They become one, at the last.
 */
#include "passes/lanes/roots.h"

#include <stdlib.h>

#include "passes/operation/shorthand.h"

enum { MAX_STORES = 128 };

struct store {
  ir_stmt stmt;
  unsigned place; /* in the block's order */
  unsigned area, size;
  int64_t offset;
};

static bool stores_scalar(ir_stmt stmt)
{
  if (ir_is_removed(stmt) || !ir_stores(stmt) || ir_opcode(stmt) != IR_STORE)
    return false;
  struct ir_shape shape = shape_of(ir_operand(stmt, 0));
  return !shape.is_vector && is_number(shape);
}

static int by_address(const void *a, const void *b)
{
  const struct store *first = a, *second = b;
  if (first->area != second->area)
    return first->area < second->area ? -1 : 1;
  if (first->offset != second->offset)
    return first->offset < second->offset ? -1 : 1;
  return first->place < second->place ? -1 : 1;
}

/* Drops those whose address it cannot tell, and sorts the rest. */
static unsigned find_addresses(struct trace *trace, struct store *stores, unsigned count)
{
  void *start = ir_allocate(1, 1);
  unsigned kept = 0;
  start_trace(trace, &(struct root){.stmt = stores[count - 1].stmt}, false);
  for (unsigned i = 0; i < count; i++) {
    const struct term *address = read_access(&trace->reader, stores[i].stmt, truth_term(true));
    if (address)
      stores[kept++] =
          (struct store){stores[i].stmt, i, address->area->id,
                         shape_of(ir_operand(stores[i].stmt, 0)).size, address->number};
  }
  ir_free_from(start);
  qsort(stores, kept, sizeof *stores, by_address);
  return kept;
}

static bool widen_neighbours(struct trace *trace, const struct store *stores, unsigned lanes,
                             enum round round)
{
  ir_stmt statements[MAX_BUNDLE];
  const struct store *last = stores;
  for (unsigned i = 0; i < lanes; i++) {
    statements[i] = stores[i].stmt;
    last = stores[i].place > last->place ? &stores[i] : last;
  }
  for (unsigned i = 0; i < lanes; i++)
    if (!ir_store_may_sink(statements[i], last->stmt, statements, lanes))
      return false;
  ir_type lane = term_type(ir_type_of(ir_operand(statements[0], 0)));
  void *start = ir_allocate(1, 1);
  bool is_done = widen_root(trace, &(struct root){last->stmt, lane, lanes, statements}, round);
  ir_free_from(start);
  return is_done;
}

static void widen_batch(struct trace *trace, struct store *stores, unsigned count, enum round round)
{
  count = find_addresses(trace, stores, count);
  for (unsigned first = 0, lanes; first < count; first += lanes) {
    const struct store *store = &stores[first];
    unsigned length = 1;
    while (first + length < count && store[length].area == store->area &&
           store[length].size == store->size &&
           store[length].offset == store->offset + (int64_t)length * store->size)
      length++;
    for (lanes = min_unsigned(MAX_BUNDLE, BYTE_MAP_MAX_SIZE / store->size); lanes > length;)
      lanes /= 2;
    /* A part may gain where the whole does not, but not one that is too short for a register. */
    while (lanes > 1 && !widen_neighbours(trace, store, lanes, round) &&
           lanes * store->size > BLOCK)
      lanes /= 2;
  }
}

void widen_stores(struct trace *trace, const ir_stmt *statements, unsigned count, enum round round)
{
  struct store *stores = IR_NEW(struct store, MAX_STORES);
  unsigned batch = 0;
  bool has_computed = false;
  for (unsigned i = 0; i <= count; i++) {
    if (i < count && !stores_scalar(statements[i]))
      continue;
    if (batch && (i == count || batch == MAX_STORES ||
                  !IR_SAME(ir_block_of(statements[i]), ir_block_of(stores[0].stmt)))) {
      if (batch > 1 && has_computed)
        widen_batch(trace, stores, batch, round);
      batch = has_computed = 0;
    }
    if (i < count) {
      stores[batch++].stmt = statements[i];
      has_computed |= IR_EXISTS(ir_definition(ir_operand(statements[i], 0)));
    }
  }
}
