/* A value that is at hand at the root and cannot be looked into stands for itself. A PHI becomes
   selects, and what its arms compute is then computed whichever way the branches go. */
#include "passes/lanes/trace.h"

#include "passes/operation/shorthand.h"
#include "plugin/ir/scalars.h"

enum { MAX_DEPTH = 96, MAX_BUNDLE_USES = 17 };

struct traced_value {
  unsigned serial;
  bool is_opened, survives;
  struct term *term;
};

struct traced_block {
  unsigned live_serial, condition_serial;
  struct term *live, *condition;
};

struct trace new_trace(unsigned block_limit)
{
  return (struct trace){.opened = IR_NEW(ir_stmt, MAX_TRACED),
                        .values = IR_NEW(struct traced_value, ir_id_limit()),
                        .blocks = IR_NEW(struct traced_block, block_limit),
                        .id_limit = ir_id_limit()};
}

/* Null for a value that this pass has made. */
static struct traced_value *facts_of(const struct trace *trace, ir_value value)
{
  unsigned id = IR_EXISTS(value) ? ir_id(value) : 0;
  if (!id || id >= trace->id_limit)
    return NULL;
  if (trace->values[id].serial != trace->serial)
    trace->values[id] = (struct traced_value){.serial = trace->serial};
  return &trace->values[id];
}

static bool is_at_hand(const struct trace *trace, ir_value value)
{
  ir_stmt definition = ir_definition(value);
  ir_block root = ir_block_of(trace->root.stmt);
  if (!IR_EXISTS(definition))
    return true;
  /* A PHI at the root's place is the root, or stands beside it. */
  return !IR_SAME(definition, trace->root.stmt) && ir_dominates(ir_block_of(definition), root);
}

static struct term *live_in(struct trace *trace, ir_block block)
{
  if (ir_dominates(block, ir_block_of(trace->root.stmt)))
    return truth_term(true);
  struct traced_block *facts = &trace->blocks[ir_block_number(block)];
  if (facts->live_serial != trace->serial && trace->depth < MAX_DEPTH) {
    trace->depth++;
    ir_block fork = ir_dominator(block);
    struct term *outer = live_in(trace, fork);
    facts->live =
        outer ? combine_masks(IR_AND, outer, mask_of_reaching(&trace->reader, fork, block)) : NULL;
    facts->live_serial = trace->serial;
    trace->depth--;
  }
  return facts->live_serial == trace->serial ? facts->live : NULL;
}

static struct term *condition_in_trace(struct reader *reader, ir_block block)
{
  struct trace *trace = (struct trace *)reader;
  struct traced_block *facts = &trace->blocks[ir_block_number(block)];
  if (facts->condition_serial != trace->serial) {
    struct term *live = live_in(trace, block);
    facts->condition = live ? read_test(reader, ir_successors_of(block).branch, live) : NULL;
    facts->condition_serial = trace->serial;
  }
  return facts->condition;
}

static struct term *trace_phi(struct trace *trace, ir_stmt phi)
{
  ir_block join = ir_block_of(phi);
  unsigned count = ir_predecessor_count(join);
  for (unsigned i = 0; i < count; i++) {
    unsigned number = ir_block_number(ir_predecessor(join, i));
    if (!number || number >= ir_block_number(join))
      return NULL;
  }
  struct term **incoming = IR_NEW(struct term *, count);
  for (unsigned i = 0; i < count; i++)
    if (!(incoming[i] = trace_value(trace, ir_operand(phi, i))))
      return NULL;
  return merge_by_path(&trace->reader, ir_dominator(join), join, incoming,
                       shape_of(ir_result(phi)).kind == IR_TRUTH);
}

/* It will be loaded at the root. */
static struct term *trace_load(struct trace *trace, ir_stmt load, struct term *live)
{
  const struct root *root = &trace->root;
  struct term *address =
      ir_load_holds_at(load, root->stmt, root->stores, root->stores ? root->lanes : 0)
          ? read_access(&trace->reader, load, live)
          : NULL;
  if (!address)
    return NULL;
  ir_type type = ir_type_of(ir_result(load)), bytes = term_type(type);
  struct term *term = lookup_term(address, bytes);
  if (!term && (always_holds(live) ||
                is_known_to_exist(address->area, address->number, ir_shape_of(bytes).size)))
    term = load_term(address->area, address->number, bytes);
  return term_from_memory(type, term);
}

static struct term *lane_term(ir_value vector, unsigned offset, ir_type type)
{
  if (ir_is_constant(vector))
    return value_term(ir_build_extract((ir_builder){.location = 0}, type, vector, offset));
  return intern_term(
      (struct term){.kind = TERM_LANE, .type = type, .source = vector, .number = offset});
}

static struct term *trace_extract(const struct trace *trace, ir_stmt stmt)
{
  ir_value vector = without_bitcasts(ir_operand(stmt, 0));
  if (!is_number(shape_of(vector)))
    vector = ir_operand(stmt, 0);
  return is_number(shape_of(ir_result(stmt))) && is_number(shape_of(vector)) &&
                 is_at_hand(trace, vector)
             ? lane_term(vector, ir_opcode(stmt) == IR_EXTRACT ? ir_offset(stmt) : 0,
                         term_type(ir_type_of(ir_result(stmt))))
             : NULL;
}

static struct term *look_into(struct trace *trace, ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  if (op == IR_PHI)
    return trace_phi(trace, stmt);
  if (op == IR_EXTRACT || (op == IR_BITCAST && shape_of(ir_operand(stmt, 0)).is_vector))
    return trace_extract(trace, stmt);
  struct term *live = live_in(trace, ir_block_of(stmt));
  if (!live || (!trace->takes_errno && ir_stores(stmt)))
    return NULL;
  return op == IR_LOAD ? trace_load(trace, stmt, live) : read_operation(&trace->reader, stmt, live);
}

static void note_opened(struct trace *trace, ir_stmt stmt)
{
  struct traced_value *facts = facts_of(trace, ir_result(stmt));
  if (facts && !facts->is_opened && trace->count < MAX_TRACED) {
    facts->is_opened = true;
    trace->opened[trace->count++] = stmt;
  }
}

/* Such a call's term is 0 or 1, which its value need not be. */
static bool tests_sign(ir_stmt definition)
{
  struct ir_call call;
  return IR_EXISTS(definition) && ir_reads_call(definition, &call) && call.tests_sign;
}

struct term *trace_value(struct trace *trace, ir_value value)
{
  struct traced_value *facts = facts_of(trace, value);
  if (facts && facts->term)
    return facts->term;
  struct ir_shape shape = shape_of(value);
  ir_stmt definition = ir_definition(value);
  struct term *term = NULL;
  if (facts && !facts->survives && IR_EXISTS(definition) && !shape.is_vector &&
      ir_same_loop(definition, trace->root.stmt) && trace->depth < MAX_DEPTH &&
      trace->count + MAX_DEPTH < MAX_TRACED) {
    trace->depth++;
    term = look_into(trace, definition);
    trace->depth--;
    facts->survives = !term;
  }
  bool is_here = is_at_hand(trace, value);
  if (term)
    note_opened(trace, definition);
  else if (is_here)
    term = shape.kind == IR_POINTER ? address_term(value) : value_term(value);
  if (term && is_here && is_number(shape) && term->kind != TERM_CONSTANT &&
      term->kind != TERM_VALUE && !IR_EXISTS(term->existing) && !tests_sign(definition))
    term->existing = value;
  if (facts)
    facts->term = term;
  return term;
}

static struct term *value_in_trace(struct reader *reader, ir_value value)
{
  return trace_value((struct trace *)reader, value);
}

void start_trace(struct trace *trace, const struct root *root, bool takes_errno)
{
  start_terms();
  start_areas();
  trace->reader = (struct reader){value_in_trace, .condition = condition_in_trace};
  trace->root = *root;
  trace->takes_errno = takes_errno;
  trace->has_failed = false;
  trace->count = trace->depth = 0;
  trace->serial++;
}

static bool holds_lanes(ir_value value, unsigned size)
{
  return is_number(shape_of(value)) && shape_of(value).size >= size;
}

/* Gives the operand of a move that holds those bytes whole, and their offset there; or none. */
static ir_value operand_with(ir_stmt move, unsigned *offset, unsigned size)
{
  enum ir_op op = ir_opcode(move);
  if (op == IR_BITCAST)
    return holds_lanes(ir_operand(move, 0), size) ? ir_operand(move, 0) : NO_VALUE;
  if ((op != IR_INSERT && op != IR_CONSTRUCT) || !ir_operand_count(move))
    return NO_VALUE;
  unsigned part_size = shape_of(ir_operand(move, op == IR_INSERT)).size;
  unsigned start = op == IR_INSERT ? ir_offset(move) : *offset - *offset % part_size;
  unsigned index = op == IR_INSERT ? 1 : *offset / part_size;
  if (*offset + size <= start || start + part_size <= *offset)
    return ir_operand(move, 0);
  if (index >= ir_operand_count(move))
    return zero(ir_type_of(ir_result(move)));
  ir_value part = ir_operand(move, index);
  if (*offset < start || *offset + size > start + part_size || !holds_lanes(part, size))
    return NO_VALUE;
  *offset -= start;
  return part;
}

/* Does one statement read it, if in several places? */
static bool has_one_reader(ir_value vector)
{
  unsigned count = 0;
  if (ir_use_count(vector, MAX_BUNDLE_USES) < MAX_BUNDLE_USES)
    ir_users(vector, &count);
  return count == 1;
}

struct term *trace_lane(struct trace *trace, ir_value vector, unsigned offset, ir_type lane)
{
  for (unsigned steps = 0;
       steps < 4 * IR_MAX_LANES && shape_of(vector).size > ir_shape_of(lane).size; steps++) {
    ir_stmt move = ir_definition(vector);
    bool is_private =
        IR_EXISTS(move) && (IR_SAME(move, trace->root.stmt) ||
                            (has_one_reader(vector) && ir_same_loop(move, trace->root.stmt)));
    ir_value part = is_private ? operand_with(move, &offset, ir_shape_of(lane).size) : NO_VALUE;
    if (!IR_EXISTS(part))
      break;
    struct traced_value *facts = facts_of(trace, vector);
    if (facts)
      facts->is_opened = true;
    vector = part;
  }
  if (ir_is_undefined(vector))
    return NULL;
  struct term *term = shape_of(vector).is_vector
                          ? lane_term(vector, offset, lane)
                          : part_term(lane, trace_value(trace, vector), offset);
  trace->has_failed |= !term || IR_SAME(vector, ir_result(trace->root.stmt));
  return term;
}

static bool goes_with_root(const struct trace *trace, ir_stmt user)
{
  bool is_root = IR_SAME(user, trace->root.stmt);
  for (unsigned i = 0; trace->root.stores && i < trace->root.lanes; i++)
    is_root |= IR_SAME(user, trace->root.stores[i]);
  if (is_root)
    return true;
  const struct traced_value *facts = facts_of(trace, ir_result(user));
  if (facts)
    return facts->is_opened && !facts->survives;
  ir_block block = ir_block_of(user);
  return IR_SAME(user, ir_successors_of(block).branch) &&
         trace->blocks[ir_block_number(block)].condition_serial == trace->serial;
}

void find_survivors(struct trace *trace)
{
  for (unsigned i = trace->count; i-- > 0;) {
    ir_value value = ir_result(trace->opened[i]);
    struct traced_value *facts = facts_of(trace, value);
    unsigned count;
    const ir_stmt *users =
        ir_use_count(value, 2 * IR_MAX_LANES) < 2 * IR_MAX_LANES ? ir_users(value, &count) : NULL;
    facts->survives = !users;
    for (unsigned user = 0; users && user < count; user++)
      facts->survives |=
          !IR_SAME(trace->opened[i], trace->root.stmt) && !goes_with_root(trace, users[user]);
    if (facts->survives && IR_SAME(facts->term->existing, value))
      facts->term->survives = true;
  }
}
