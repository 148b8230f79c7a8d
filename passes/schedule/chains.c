/* Regroups a sum of integer vectors, so that the term that is ready last is added last.

     t = a + late;  x = t + b;    =>    t = a + b;  x = t + late;

   GCC groups by the order in which it numbered the terms. In a hash or a cipher, where each step
   waits for the one before, that can make the longest path a quarter longer. Logic is regrouped
   likewise. This declines unless the result is ready sooner. */
#include "passes/schedule/schedule.h"

#include "passes/operation/dead.h"
#include "passes/operation/shorthand.h"

/* In steps of one simple instruction. A value that a loop carries is late, as the next iteration's
   other work can start without it. */
enum { MAX_TERMS = 4, PRODUCT_DELAY = 3, CARRIED_DELAY = 12 };

struct timing {
  unsigned *ready; /* by id */
  unsigned limit;
  ir_block block;
};

struct addend {
  ir_value value;
  unsigned ready;
};

struct chain {
  enum ir_op op;
  unsigned count, lane_size;
  struct addend terms[MAX_TERMS];
};

static unsigned ready_time(const struct timing *timing, ir_value value)
{
  ir_stmt definition = ir_definition(value);
  return IR_EXISTS(definition) && ir_id(value) < timing->limit &&
                 IR_SAME(ir_block_of(definition), timing->block)
             ? timing->ready[ir_id(value)]
             : 0;
}

static unsigned time_of(const struct timing *timing, ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  if (op == IR_PHI || op == IR_OPAQUE || op == IR_LOAD)
    return op == IR_PHI ? CARRIED_DELAY : 0;
  unsigned latest = 0;
  for (unsigned i = ir_operand_count(stmt); i-- > 0;)
    latest = max_unsigned(latest, ready_time(timing, ir_operand(stmt, i)));
  return latest + (op == IR_BITCAST ? 0 : op == IR_MUL || op == IR_TARGET_CALL ? PRODUCT_DELAY : 1);
}

static bool is_link(ir_stmt stmt, enum ir_op op, unsigned lane_size)
{
  if (ir_opcode(stmt) != op)
    return false;
  struct ir_shape shape = shape_of(ir_result(stmt));
  return shape.is_vector && is_integer(shape) &&
         (ir_is_bitwise(op) || shape.lane_size == lane_size) &&
         ir_target_holds(ir_type_of(ir_result(stmt)));
}

/* The link that only this use of the value reads, behind any bitcasts; or none. */
static ir_stmt link_behind(const struct timing *timing, const struct chain *chain, ir_value value)
{
  ir_stmt stmt = ir_definition(value);
  if (!IR_EXISTS(stmt) || !IR_SAME(ir_block_of(stmt), timing->block) || ir_use_count(value, 2) > 1)
    return (ir_stmt){NULL};
  if (ir_opcode(stmt) == IR_BITCAST && is_integer(shape_of(ir_operand(stmt, 0))))
    return link_behind(timing, chain, ir_operand(stmt, 0));
  return is_link(stmt, chain->op, chain->lane_size) ? stmt : (ir_stmt){NULL};
}

/* `room` is how many terms it may bring. */
static void add_terms(const struct timing *timing, struct chain *chain, ir_stmt link, unsigned room)
{
  unsigned end = chain->count + room;
  for (unsigned i = 0; i < 2; i++) {
    ir_value operand = ir_operand(link, i);
    ir_stmt inner = link_behind(timing, chain, operand);
    room = end - chain->count - (i == 0);
    if (IR_EXISTS(inner) && room >= 2)
      add_terms(timing, chain, inner, room);
    else
      chain->terms[chain->count++] = (struct addend){operand, ready_time(timing, operand)};
  }
}

static struct addend take_earliest(struct chain *chain)
{
  unsigned best = 0;
  for (unsigned i = 1; i < chain->count; i++)
    best = chain->terms[i].ready < chain->terms[best].ready ? i : best;
  struct addend earliest = chain->terms[best];
  chain->terms[best] = chain->terms[--chain->count];
  return earliest;
}

/* Only times it, without a builder. Sums wrap, since these are not the ones that the source has. */
static struct addend regroup(const ir_builder *at, struct chain chain, ir_type type)
{
  while (chain.count > 1) {
    struct addend first = take_earliest(&chain), second = take_earliest(&chain);
    ir_value value = at ? binary(*at, chain.op, ir_build_bitcast(*at, type, second.value),
                                 ir_build_bitcast(*at, type, first.value))
                        : NO_VALUE;
    chain.terms[chain.count++] = (struct addend){value, second.ready + 1};
  }
  return chain.terms[0];
}

/* Is it a link that the next one takes in? Short chains are looked at whole. */
static bool is_inner(const struct timing *timing, const struct chain *chain, ir_value value)
{
  unsigned count = 0;
  const ir_stmt *users = ir_use_count(value, 2) == 1 ? ir_users(value, &count) : NULL;
  if (!users || !IR_SAME(ir_block_of(users[0]), timing->block))
    return false;
  return is_link(users[0], chain->op, chain->lane_size) ||
         (ir_opcode(users[0]) == IR_BITCAST && is_inner(timing, chain, ir_result(users[0])));
}

static void shorten(struct timing *timing, ir_stmt stmt)
{
  ir_value result = ir_result(stmt);
  struct chain chain = {ir_opcode(stmt), .lane_size = shape_of(result).lane_size};
  unsigned *ready = &timing->ready[ir_id(result)];
  *ready = time_of(timing, stmt);
  if ((chain.op != IR_ADD && chain.op != IR_XOR && chain.op != IR_OR) ||
      !is_link(stmt, chain.op, chain.lane_size) || is_inner(timing, &chain, result))
    return;
  add_terms(timing, &chain, stmt, MAX_TERMS);
  ir_type type = with_integer_lanes(ir_type_of(result), IR_UNSIGNED);
  unsigned sooner = regroup(NULL, chain, type).ready;
  if (sooner >= *ready)
    return;
  ir_builder at = ir_before(stmt);
  ir_remark(stmt, "regrouped %u terms, to add the latest last", chain.count);
  ir_value value = ir_build_bitcast(at, ir_type_of(result), regroup(&at, chain, type).value);
  if (ir_id(value) < timing->limit)
    timing->ready[ir_id(value)] = sooner;
  replace_and_prune(stmt, value);
}

void shorten_chains(const struct options *options)
{
  if (options->split != SPLIT_NATIVE || ir_optimizing_size() || !ir_has_vectors())
    return;
  unsigned count;
  const ir_stmt *statements = ir_statements(&count);
  struct timing timing = {.limit = ir_id_limit() + 3 * MAX_TERMS * count};
  timing.ready = IR_NEW(unsigned, timing.limit);
  for (const ir_stmt *stmt = statements; stmt < statements + count; stmt++) {
    if (ir_is_removed(*stmt) || !IR_EXISTS(ir_result(*stmt)) ||
        !shape_of(ir_result(*stmt)).is_vector)
      continue;
    timing.block = ir_block_of(*stmt);
    shorten(&timing, *stmt);
  }
}
