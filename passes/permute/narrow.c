/* Narrows a web of PHIs and lane-wise operations to the lanes that are read from it.

     s_1 = PHI <s_0, s_2>                 t_1 = PHI <t_0, t_2>
     s_2 = s_1 * k              =>        t_2 = t_1 * k[0]
     r_3 = BIT_FIELD_REF <s_2, 64, 0>     r_3 = t_2

   It declines a web that anything but an extract reads, or that would cost more. */
#include "passes/permute/narrow.h"

#include <stdlib.h>

#include "passes/analysis/values.h"
#include "passes/analysis/wanted.h"
#include "passes/permute/resize.h"
#include "passes/shuffle/assemble.h"
#include "passes/operation/dead.h"

enum { MAX_WEB = 256 };

struct member {
  unsigned web;      /* 0 until one takes it */
  unsigned position; /* among the function's statements */
  ir_value value, narrow;
};

struct web {
  const struct wanted *wanted;
  unsigned table_size;
  struct member *table; /* by ir_id */
  unsigned number;
  struct lane_span span;
  unsigned count;
  struct member *members[MAX_WEB];
};

static struct member *member_of(const struct web *web, ir_value value)
{
  bool is_member = ir_id(value) < web->table_size && web->table[ir_id(value)].web == web->number;
  return is_member ? &web->table[ir_id(value)] : NULL;
}

static bool may_join(const struct web *web, ir_value value)
{
  const struct lane_set *lanes = wanted_lanes(web->wanted, value);
  if (!lanes || !shape_of(value).is_vector || web->table[ir_id(value)].web || web->count == MAX_WEB)
    return false;
  struct lane_set span = lane_set_range(web->span.first, web->span.count);
  return !lane_set_merge(&span, lanes) &&
         (defining_op(value) == IR_PHI || can_resize(ir_definition(value), web->span.count));
}

static void join(struct web *web, ir_value value)
{
  struct member *member = &web->table[ir_id(value)];
  member->web = web->number;
  member->value = value;
  web->members[web->count++] = member;
}

static bool extracts_within_span(const struct web *web, ir_stmt user)
{
  if (ir_opcode(user) != IR_EXTRACT)
    return false;
  unsigned lane_size = shape_of(ir_operand(user, 0)).lane_size;
  return ir_offset(user) >= web->span.first * lane_size &&
         ir_offset(user) + shape_of(ir_result(user)).size <=
             (web->span.first + web->span.count) * lane_size;
}

static bool spread(struct web *web)
{
  for (unsigned next = 0; next < web->count; next++) {
    ir_value value = web->members[next]->value;
    ir_stmt stmt = ir_definition(value);
    for (unsigned i = ir_operand_count(stmt); i-- > 0;) {
      ir_value operand = ir_operand(stmt, i);
      if (may_join(web, operand))
        join(web, operand);
      else if (shape_of(operand).is_vector && shape_of(operand).kind == IR_TRUTH &&
               !member_of(web, operand))
        return false;
    }
    unsigned count;
    ir_stmt *users = ir_users(value, &count);
    for (unsigned i = 0; i < count; i++) {
      ir_value result = ir_result(users[i]);
      if (IR_EXISTS(result) && may_join(web, result))
        join(web, result);
      else if (!IR_EXISTS(result) ||
               !(member_of(web, result) || extracts_within_span(web, users[i])))
        return false;
    }
  }
  return true;
}

static struct byte_map span_of(const struct web *web, ir_value value)
{
  unsigned lane_size = shape_of(value).lane_size;
  return byte_map_of(value, web->span.first * lane_size, web->span.count * lane_size);
}

static bool is_free_operand(const struct web *web, ir_value operand)
{
  return !shape_of(operand).is_vector || member_of(web, operand) || ir_is_constant(operand) ||
         defining_op(operand) == IR_LOAD || defining_op(operand) == IR_CONSTRUCT;
}

static bool costs_no_more(const struct web *web)
{
  unsigned before = 0, after = 0, vectors_merged = 0;
  for (unsigned m = 0; m < web->count; m++) {
    ir_stmt stmt = ir_definition(web->members[m]->value);
    if (ir_opcode(stmt) == IR_PHI) {
      for (unsigned i = ir_operand_count(stmt); i-- > 0;)
        vectors_merged += !is_free_operand(web, ir_operand(stmt, i));
      continue;
    }
    before += resized_cost(stmt, shape_of(ir_result(stmt)).lanes);
    after += resized_cost(stmt, web->span.count);
    for (unsigned i = ir_operand_count(stmt); i-- > 0;) {
      ir_value operand = ir_operand(stmt, i);
      if (!is_free_operand(web, operand) && !ir_is_invariant(operand, stmt))
        after += assemble_cost(span_of(web, operand), resized_type(operand, web->span.count),
                               COST_IMPOSSIBLE);
    }
  }
  /* With no operation to gain on, one extract must not become several. */
  return after <= before && (before > 0 || vectors_merged <= 1);
}

static ir_value narrow_operand(const struct web *web, ir_value operand)
{
  const struct member *member = member_of(web, operand);
  if (member || !shape_of(operand).is_vector)
    return member ? member->narrow : operand;
  struct byte_map map = span_of(web, operand);
  ir_type type = resized_type(operand, web->span.count);
  return byte_map_is_constant(map) ? byte_map_constant(map, type)
                                   : assemble(ir_after_definition(operand), map, type);
}

static int by_position(const void *left, const void *right)
{
  const struct member *const *a = left, *const *b = right;
  return (int)(*a)->position - (int)(*b)->position;
}

static void redirect_extracts(const struct web *web, const struct member *member)
{
  unsigned count;
  ir_stmt *users = ir_users(member->value, &count);
  for (unsigned i = 0; i < count; i++) {
    ir_value result = ir_result(users[i]);
    if (member_of(web, result))
      continue;
    unsigned offset = ir_offset(users[i]) - web->span.first * shape_of(member->value).lane_size;
    struct byte_map map = byte_map_of(member->narrow, offset, shape_of(result).size);
    ir_replace(users[i], assemble(ir_before(users[i]), map, ir_type_of(result)));
  }
}

static void narrow(struct web *web)
{
  qsort(web->members, web->count, sizeof(struct member *), by_position);
  for (unsigned m = 0; m < web->count; m++) {
    struct member *member = web->members[m];
    ir_stmt stmt = ir_definition(member->value);
    if (ir_opcode(stmt) == IR_PHI) {
      member->narrow = ir_build_phi(stmt, resized_type(member->value, web->span.count));
      continue;
    }
    ir_value operands[3] = {{NULL}};
    for (unsigned i = 0; i < ir_operand_count(stmt); i++)
      operands[i] = narrow_operand(web, ir_operand(stmt, i));
    member->narrow = build_resized(ir_before(stmt), stmt, web->span.count, operands);
  }
  for (unsigned m = 0; m < web->count; m++) {
    ir_stmt stmt = ir_definition(web->members[m]->value);
    for (unsigned edge = ir_opcode(stmt) == IR_PHI ? ir_operand_count(stmt) : 0; edge-- > 0;)
      ir_set_phi_operand(web->members[m]->narrow, stmt, edge,
                         narrow_operand(web, ir_operand(stmt, edge)));
  }
  for (unsigned m = 0; m < web->count; m++)
    redirect_extracts(web, web->members[m]);
  for (unsigned m = web->count; m-- > 0;)
    ir_remove(ir_definition(web->members[m]->value));
}

static bool narrow_web_of(struct web *web, ir_stmt phi)
{
  ir_value value = ir_result(phi);
  const struct lane_set *lanes = wanted_lanes(web->wanted, value);
  if (!lanes)
    return false;
  web->number++;
  web->count = 0;
  web->span = lane_set_span(lanes);
  unsigned total = shape_of(value).lanes;
  if (!web->span.count || web->span.count == total || !may_join(web, value))
    return false;
  ir_type type = resized_type(value, web->span.count);
  /* Part of a register is no cheaper than the whole of the smallest one. */
  if (web->span.count > 1 && (!ir_target_holds(type) || ir_shape_of(type).size < 16))
    return false;
  join(web, value);
  if (!spread(web) || !costs_no_more(web))
    return false;
  ir_remark(ir_definition(web->members[web->count - 1]->value),
            "carried only the %u of %u lanes that are used", web->span.count, total);
  narrow(web);
  return true;
}

bool narrow_phi_webs(void)
{
  unsigned count;
  ir_stmt *statements = ir_statements(&count);
  struct web web = {.table_size = ir_id_limit(), .table = IR_NEW(struct member, ir_id_limit())};
  for (unsigned i = 0; i < count; i++)
    if (IR_EXISTS(ir_result(statements[i])))
      web.table[ir_id(ir_result(statements[i]))].position = i;

  bool changed = false;
  for (unsigned i = 0; i < count; i++) {
    if (ir_is_removed(statements[i]) || !IR_EXISTS(ir_result(statements[i])) ||
        !shape_of(ir_result(statements[i])).is_vector || ir_opcode(statements[i]) != IR_PHI)
      continue;
    if (!web.wanted)
      web.wanted = find_wanted_lanes(statements, count, WANT_RESULTS);
    changed |= narrow_web_of(&web, statements[i]);
  }
  if (changed)
    prune_function();
  return changed;
}
