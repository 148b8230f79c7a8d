/* Tests a mask once for all the calls that follow each other under it.

     v = masked_load (m, p);              if (all lanes of m)
     masked_store (m, v * 2, q);    =>      *q = *p * 2;
                                          else if (any lane of m)
                                            <both calls, with the same bits and no more tests>

   It declines where no call would branch on the mask, and for calls that are far apart. */
#include "passes/masked/groups.h"

#include "passes/masked/forms.h"
#include "plugin/ir/versions.h"

/* Each group costs a pass over the function. */
enum { MAX_GROUPS = 64, MAX_MEMBERS = 16, MAX_STATEMENTS = 96 };

struct group {
  ir_stmt members[MAX_MEMBERS];
  unsigned count;
  struct mask mask;
  struct mask_tests tests;
};

static bool join_group(struct group *group, struct lowering *lowering, ir_stmt stmt,
                       const struct ir_masked_call *call)
{
  struct mask mask = mask_of_vector(call->mask);
  if (group->count == 0)
    group->mask = mask;
  else if (group->count == MAX_MEMBERS || mask.known.shape != group->mask.known.shape ||
           !mask_covers(mask.vector, group->mask.vector) ||
           !mask_covers(group->mask.vector, mask.vector) ||
           !ir_can_copy_run(group->members[0], stmt, MAX_STATEMENTS))
    return false;
  struct access access = outline_access(lowering, call, mask);
  access.is_builtin = true;
  struct mask_tests own = tests_of_best_form(&access);
  group->tests.for_full |= own.for_full;
  group->tests.for_empty |= own.for_empty;
  group->members[group->count++] = stmt;
  return true;
}

static void note_version(struct tested_call **list, const ir_stmt *members, unsigned count,
                         struct tested_call known)
{
  for (unsigned i = 0; i < count; i++) {
    known.stmt = members[i];
    known.next = *list;
    *list = IR_NEW(struct tested_call, 1);
    **list = known;
  }
}

static void build_versions(struct tested_call **list, const struct lowering *lowering,
                           struct group *group)
{
  ir_stmt others[MAX_MEMBERS], *members = group->members;
  ir_builder at = ir_before(members[0]);
  struct mask *mask = &group->mask;
  struct tested_call partial = {.is_empty = mask->known.shape == PREDICATE_UNIFORM};
  ir_remark(members[0], "%u masked calls share the tests of their mask", group->count);
  if (group->tests.for_empty || (!partial.is_empty && mask->known.shape != PREDICATE_PREFIX))
    partial.bits = mask->bits = mask_as_bits(at, lowering, mask);
  if (group->tests.for_full) {
    ir_version_run(members, group->count, all_lanes_active(at, lowering, mask), FULL_PERCENT,
                   others);
    note_version(list, members, group->count, (struct tested_call){.is_full = true});
    members = others;
    partial.never_full = true;
  }
  if (group->tests.for_empty) {
    ir_stmt idle[MAX_MEMBERS];
    ir_version_run(members, group->count, with_number(ir_before(members[0]), IR_NE, mask->bits, 0),
                   ACTIVE_PERCENT, idle);
    note_version(list, idle, group->count, (struct tested_call){.is_empty = true});
    partial.never_empty = true;
  }
  note_version(list, members, group->count, partial);
}

struct tested_call *test_shared_masks(struct lowering *lowering, const ir_stmt *calls,
                                      unsigned count)
{
  struct tested_call *list = NULL;
  for (unsigned next = 0, built = 0; next < count && built < MAX_GROUPS;) {
    struct group group = {0};
    for (; next < count; next++) {
      struct ir_masked_call call;
      if (ir_reads_masked_builtin(calls[next], &call) && call.op != IR_MASK_BITS &&
          !join_group(&group, lowering, calls[next], &call))
        break;
    }
    if (group.count > 1 && (group.tests.for_full || group.tests.for_empty)) {
      build_versions(&list, lowering, &group);
      built++;
    }
  }
  return list;
}

struct mask mask_after_tests(ir_builder at, const struct tested_call *tested, ir_value vector)
{
  if (tested->is_full || tested->is_empty)
    return mask_of_vector(ir_constant(ir_type_of(vector), tested->is_full ? -1 : 0));
  struct mask mask = mask_of_vector(vector);
  /* GCC would keep each lane's test in a register from call to call, though it costs no more to
     make it again. */
  if (IR_EXISTS(tested->bits))
    mask.bits = convert(at, ir_type_of(tested->bits),
                        ir_build_hidden_copy(at, convert(at, ir_address_type(), tested->bits)));
  mask.never_full = tested->never_full;
  mask.never_empty = tested->never_empty;
  return mask;
}
