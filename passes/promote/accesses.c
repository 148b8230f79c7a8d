#include "passes/promote/accesses.h"

#include <stdlib.h>

static int compare_ids(const void *a, const void *b)
{
  unsigned first = ((const struct ir_local *)a)->id, second = ((const struct ir_local *)b)->id;
  return (first > second) - (first < second);
}

static int index_of(const struct locals *locals, unsigned variable)
{
  const struct ir_local key = {.id = variable};
  const struct ir_local *found =
      bsearch(&key, locals->local, locals->count, sizeof key, compare_ids);
  return found ? (int)(found - locals->local) : NO_LOCAL;
}

static void expose(unsigned variable, void *data)
{
  struct locals *locals = data;
  int index = index_of(locals, variable);
  if (index != NO_LOCAL)
    locals->is_exposed[index] = true;
}

/* False for a part of a local that is not fixed or not within it, and for other memory that must be
   accessed whole. */
static bool locate(const struct locals *locals, struct ir_place side, struct place *place,
                   unsigned *size)
{
  *place = (struct place){index_of(locals, side.variable), side.offset};
  if (place->local == NO_LOCAL)
    return side.can_be_parted;
  *size = side.size;
  return side.is_fixed && side.offset + side.size <= locals->local[place->local].size;
}

static bool record_access(struct locals *locals, ir_stmt stmt)
{
  struct ir_access found;
  if (!ir_reads_access(stmt, &found))
    return false;
  struct local_access access = {.stmt = stmt, .kind = found.kind};
  if (!locate(locals, found.written, &access.written, &access.size) ||
      !locate(locals, found.read, &access.read, &access.size))
    return false;
  if (access.read.local != NO_LOCAL || access.written.local != NO_LOCAL)
    locals->access[locals->access_count++] = access;
  return true;
}

static void sort_without_repeats(struct locals *locals)
{
  qsort(locals->local, locals->count, sizeof *locals->local, compare_ids);
  unsigned kept = 0;
  for (unsigned i = 0; i < locals->count; i++)
    if (kept == 0 || locals->local[i].id != locals->local[kept - 1].id)
      locals->local[kept++] = locals->local[i];
  locals->count = kept;
}

struct locals find_locals(unsigned max_size)
{
  struct locals locals = {0};
  locals.local = ir_locals(max_size, &locals.count);
  bool has_vector_local = false;
  for (unsigned i = 0; i < locals.count; i++)
    has_vector_local |= IR_EXISTS(locals.local[i].vector);
  /* Values that live across an abnormal edge must stay where they are. */
  if (locals.count == 0 || (!has_vector_local && !ir_has_vectors()) || ir_has_abnormal_edges())
    return (struct locals){0};
  if (has_vector_local)
    ir_fold_unrolled_indices();

  sort_without_repeats(&locals);
  unsigned count;
  const ir_stmt *statements = ir_statements(&count);
  locals.is_exposed = IR_NEW(bool, locals.count);
  locals.access = IR_NEW(struct local_access, count);
  for (unsigned i = 0; i < count; i++)
    if (!record_access(&locals, statements[i]))
      ir_visit_variables(statements[i], expose, &locals);
  return locals;
}
