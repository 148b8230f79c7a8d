/* Keeps a vector in registers though a few calls take its address.

     v = v * k;                     t = t * k;
     if (rare) adjust (&v);    =>   if (rare) { v = t;  adjust (&v);  t = v; }

   GCC would load and store it at every use. This declines unless each such function is known to
   keep no copy of the address, and the calls are rare beside the other uses. */
#include "passes/promote/promote.h"

#include "passes/operation/shorthand.h"
#include "plugin/ir/locals.h"
#include "plugin/ir/objects.h"

enum { MAX_LENT = 32 };

struct lent {
  struct ir_object object;
  unsigned id;
  ir_type type;
  bool is_declined;
  double calls, accesses; /* how often they run */
  ir_variable variable;
};

struct lendings {
  struct lent lent[MAX_LENT];
  unsigned count;
  const struct ir_loan *loans; /* of the statement at hand */
  unsigned loan_count;
};

static struct lent *find_lent(struct lendings *all, unsigned id)
{
  for (unsigned i = 0; i < all->count; i++)
    if (all->lent[i].id == id)
      return &all->lent[i];
  return NULL;
}

static void decline(unsigned id, void *data)
{
  struct lendings *all = data;
  struct lent *lent = find_lent(all, id);
  bool is_loan = false;
  for (unsigned i = 0; i < all->loan_count; i++)
    is_loan |= all->loans[i].id == id;
  if (lent && !is_loan)
    lent->is_declined = true;
}

/* What a load or a store of a number reads or writes in one of them; else null. */
static struct lent *accessed_by(struct lendings *all, ir_stmt stmt, unsigned *offset)
{
  struct ir_access access;
  if (!ir_reads_access(stmt, &access) || access.kind != IR_ACCESS_VALUE)
    return NULL;
  bool loads = ir_opcode(stmt) == IR_LOAD;
  struct ir_place place = loads ? access.read : access.written;
  struct lent *lent = find_lent(all, place.variable);
  *offset = place.offset;
  return lent && place.is_fixed &&
                 is_number(shape_of(loads ? ir_result(stmt) : ir_operand(stmt, 0))) &&
                 place.offset % place.size == 0 && place.offset + place.size <= lent->object.size &&
                 (loads || place.size == lent->object.size)
             ? lent
             : NULL;
}

static void weigh(struct lendings *all, ir_stmt stmt)
{
  unsigned offset;
  struct ir_object ended;
  struct lent *lent = accessed_by(all, stmt, &offset);
  if (lent)
    lent->accesses += ir_frequency_of(stmt);
  if (lent || ir_ends_life(stmt, &ended))
    return;
  all->loans = ir_loans_of(stmt, &all->loan_count);
  for (unsigned i = 0; i < all->loan_count; i++)
    if ((lent = find_lent(all, all->loans[i].id)))
      lent->calls += ir_frequency_of(stmt);
  ir_visit_variables(stmt, decline, all);
}

static bool is_kept(const struct lent *lent) { return lent && IR_EXISTS(lent->variable); }

static void rewrite(struct lendings *all, ir_stmt stmt)
{
  unsigned offset, count;
  struct lent *lent = accessed_by(all, stmt, &offset);
  if (is_kept(lent) && ir_opcode(stmt) == IR_LOAD) {
    ir_builder at = ir_before(stmt);
    ir_type type = ir_type_of(ir_result(stmt));
    ir_value whole = ir_build_read(at, lent->variable);
    ir_replace(stmt, ir_shape_of(type).size == lent->object.size
                         ? ir_build_bitcast(at, type, whole)
                         : ir_build_extract(at, type, whole, offset));
  } else if (is_kept(lent)) {
    ir_builder at = ir_before(stmt);
    ir_build_write(at, lent->variable, ir_build_bitcast(at, lent->type, ir_operand(stmt, 0)));
    ir_remove(stmt);
  }
  const struct ir_loan *loans = lent ? NULL : ir_loans_of(stmt, &count);
  for (unsigned i = 0; loans && i < count; i++) {
    if (!is_kept(lent = find_lent(all, loans[i].id)))
      continue;
    const struct ir_memory memory = {.alignment = 1};
    ir_builder at = ir_before(stmt);
    ir_remark(stmt, "kept a vector in registers but for this call");
    ir_build_object_store(at, ir_build_read(at, lent->variable), &lent->object, NO_VALUE, 0,
                          memory);
    at = ir_after(stmt);
    ir_build_write(at, lent->variable,
                   ir_build_object_load(at, lent->type, &lent->object, NO_VALUE, 0, memory));
  }
}

void promote_lent_vectors(const struct options *options)
{
  if (options->split != SPLIT_NATIVE || ir_optimizing_size() || !ir_has_vectors() ||
      ir_has_abnormal_edges())
    return;
  struct lendings all = {.count = 0};
  unsigned count, loan_count;
  const ir_stmt *statements = ir_statements(&count);
  for (unsigned i = 0; i < count; i++) {
    const struct ir_loan *loan = ir_loans_of(statements[i], &loan_count);
    for (; loan_count-- > 0 && all.count < MAX_LENT; loan++)
      if (!find_lent(&all, loan->id) && is_number(ir_shape_of(loan->type)))
        all.lent[all.count++] = (struct lent){loan->object, loan->id, .type = loan->type};
  }
  for (unsigned i = 0; all.count && i < count; i++)
    weigh(&all, statements[i]);
  for (struct lent *lent = all.lent; lent < all.lent + all.count; lent++)
    if (!lent->is_declined && 4 * lent->calls < lent->accesses)
      lent->variable = ir_new_variable(lent->type);
  for (unsigned i = 0; all.count && i < count; i++)
    rewrite(&all, statements[i]);
}
