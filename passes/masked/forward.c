/* Removes the accesses and blends that others of the same block make needless.

     masked_store (m, a, p);  r = masked_load (m & n, p, b)    =>    ...;  r = m & n ? a : b
     masked_store (m, a, p);  masked_store (n, b, p)           =>    masked_store (m | n, n ? b : a,
   p) r = m ? masked_load (m, p) : b                            =>    r = masked_load (m, p, b)
     masked_store (m, m ? a : b, p)                            =>    masked_store (m, a, p)

   A plain access counts as one with all lanes active. This declines where anything between the two
   may use that memory, and where faults throw. */
#include "passes/masked/forward.h"

#include "passes/access/access.h"
#include "passes/analysis/blend.h"
#include "passes/operation/dead.h"
#include "plugin/ir/locals.h"

enum { MAX_DISTANCE = 64, MAX_BLEND_STEPS = 5 };

/* A load or a store of one vector. */
struct move {
  ir_stmt stmt;
  bool loads;
  ir_value pointer;
  ir_value mask;     /* none for a plain access */
  ir_value contents; /* its active lanes are in memory afterwards */
  struct ir_masked_call call;
};

/* The function's statements; those that have gone stay as removed ones. */
struct walk {
  ir_stmt *statements;
  unsigned count, current;
};

static bool read_move(ir_stmt stmt, struct move *move)
{
  *move = (struct move){.stmt = stmt};
  if (ir_reads_masked_builtin(stmt, &move->call)) {
    if (move->call.op != IR_MASKED_LOAD && move->call.op != IR_MASKED_STORE)
      return false;
    move->loads = move->call.op == IR_MASKED_LOAD;
    move->pointer = move->call.pointer;
    move->mask = move->call.mask;
    move->contents = move->loads ? ir_result(stmt) : move->call.value;
  } else if (ir_opcode(stmt) == IR_LOAD || ir_opcode(stmt) == IR_STORE) {
    move->loads = ir_opcode(stmt) == IR_LOAD;
    move->pointer = ir_pointer_of(stmt);
    move->contents = move->loads ? ir_result(stmt) : ir_operand(stmt, 0);
  }
  return IR_EXISTS(move->pointer) && IR_EXISTS(move->contents) &&
         shape_of(move->contents).is_vector && is_number(shape_of(move->contents));
}

static bool are_at_one_place(const struct move *a, const struct move *b)
{
  struct ir_shape first = shape_of(a->contents), second = shape_of(b->contents);
  return IR_SAME(a->pointer, b->pointer) && first.size == second.size &&
         (first.lanes == second.lanes || !IR_EXISTS(a->mask) || !IR_EXISTS(b->mask));
}

static bool covers(const struct move *outer, const struct move *inner)
{
  return !IR_EXISTS(outer->mask) ||
         (IR_EXISTS(inner->mask) && mask_covers(outer->mask, inner->mask));
}

/* Steps back to the previous statement of the current one's block. */
static bool step_back(const struct walk *walk, unsigned *index)
{
  while (*index > 0 && walk->current - *index < MAX_DISTANCE) {
    ir_stmt stmt = walk->statements[--*index];
    if (!ir_is_removed(stmt))
      return IR_SAME(ir_block_of(stmt), ir_block_of(walk->statements[walk->current]));
  }
  return false;
}

/* `active` in the masked move's active lanes, and `inactive` in the others. */
static ir_value blend_for(const struct move *move, ir_value active, ir_value inactive)
{
  ir_builder at = ir_before(move->stmt);
  ir_type type = with_integer_lanes(ir_type_of(move->contents), IR_UNSIGNED);
  struct mask mask = mask_of_vector(move->mask);
  active = ir_build_bitcast(at, type, active);
  return blend_by_mask(at, &mask, active, ir_build_bitcast(at, type, inactive));
}

static void forward_to_load(const struct walk *walk, const struct move *load)
{
  for (unsigned i = walk->current; step_back(walk, &i);) {
    struct move earlier;
    if (read_move(walk->statements[i], &earlier) && are_at_one_place(&earlier, load) &&
        covers(&earlier, load)) {
      ir_remark(load->stmt, "masked load takes its lanes from an earlier %s",
                earlier.loads ? "load" : "store");
      ir_replace_call(load->stmt, blend_for(load, earlier.contents, load->call.value));
      return;
    }
    if (ir_may_write_at(walk->statements[i], load->pointer))
      return;
  }
}

static void rebuild_store(struct walk *walk, struct move *store, ir_value mask, ir_value value)
{
  ir_stmt copy = ir_copy_masked_call(ir_before(store->stmt), store->stmt, mask, value);
  ir_remove(store->stmt);
  read_move(walk->statements[walk->current] = copy, store);
}

/* A mask of a known shape has a faster form than its union with another. */
static bool can_merge(const struct move *first, const struct move *second)
{
  if (!IR_EXISTS(first->mask))
    return ir_stores_like(first->stmt, second->call.memory);
  return predicate_of(first->mask).shape == PREDICATE_GENERAL &&
         predicate_of(second->mask).shape == PREDICATE_GENERAL &&
         IR_SAME(first->call.memory.alias, second->call.memory.alias) &&
         shape_of(first->mask).size == shape_of(second->mask).size;
}

static ir_value union_of_masks(const struct move *first, const struct move *second)
{
  ir_builder at = ir_before(second->stmt);
  ir_type type = ir_type_of(second->mask);
  if (!IR_EXISTS(first->mask))
    return ir_constant(type, -1);
  if (covers(first, second))
    return ir_build_bitcast(at, type, first->mask);
  return binary(at, IR_OR, second->mask, ir_build_bitcast(at, type, first->mask));
}

static void absorb_earlier_stores(struct walk *walk, struct move *store)
{
  for (unsigned i = walk->current; step_back(walk, &i);) {
    struct move earlier;
    if (read_move(walk->statements[i], &earlier) && !earlier.loads &&
        (IR_EXISTS(earlier.mask) || IR_EXISTS(store->mask)) && are_at_one_place(&earlier, store)) {
      if (covers(store, &earlier)) {
        ir_remark(earlier.stmt, "store dropped: a later one covers its mask");
      } else if (can_merge(&earlier, store)) {
        ir_remark(earlier.stmt, "store merged into a later masked store");
        ir_value value = blend_for(store, store->contents, earlier.contents);
        rebuild_store(walk, store, union_of_masks(&earlier, store), value);
      } else {
        return;
      }
      ir_remove(earlier.stmt);
    } else if (ir_may_write_at(walk->statements[i], store->pointer) ||
               ir_may_read_at(walk->statements[i], store->pointer)) {
      return;
    }
  }
}

static void skip_blend_of_stored(struct walk *walk, struct move *store)
{
  ir_value value = value_where(store->contents, store->mask, true);
  if (same_bytes(value, store->contents))
    return;
  ir_remark(store->stmt, "masked store needs no blend");
  rebuild_store(walk, store, store->mask, value);
}

/* The logic, select or bitcast that is the only reader of `value`; else none. */
static ir_value sole_reader(ir_value value)
{
  if (ir_use_count(value, 2) != 1)
    return NO_VALUE;
  unsigned count;
  ir_stmt user = ir_users(value, &count)[0];
  enum ir_op op = ir_opcode(user);
  bool blends = (ir_is_bitwise(op) || op == IR_SELECT || op == IR_BITCAST) &&
                shape_of(ir_result(user)).is_vector && is_number(shape_of(ir_result(user)));
  return blends ? ir_result(user) : NO_VALUE;
}

/* Where `stmt` stands after the current statement, if `pointer`'s memory is the same there; else 0.
 */
static unsigned place_of_later(const struct walk *walk, ir_stmt stmt, ir_value pointer)
{
  if (!IR_SAME(ir_block_of(stmt), ir_block_of(walk->statements[walk->current])))
    return 0;
  for (unsigned i = walk->current + 1; i < walk->count && i - walk->current < MAX_DISTANCE; i++) {
    if (IR_SAME(walk->statements[i], stmt))
      return i;
    if (!ir_is_removed(walk->statements[i]) && ir_may_write_at(walk->statements[i], pointer))
      break;
  }
  return 0;
}

/* The load moves down to the blend, and the walk meets it again there. */
static bool fold_blend_into_load(struct walk *walk, ir_stmt load, const struct ir_masked_call *call)
{
  ir_value chain[MAX_BLEND_STEPS + 1] = {ir_result(load)}, blended = NO_VALUE, pass = NO_VALUE;
  for (unsigned steps = 1; steps <= MAX_BLEND_STEPS; steps++) {
    ir_value reader = chain[steps] = sole_reader(chain[steps - 1]);
    if (!IR_EXISTS(reader))
      break;
    ir_value inactive = value_where(reader, call->mask, false);
    bool folds = defining_op(reader) != IR_BITCAST &&
                 IR_SAME(value_where(reader, call->mask, true), chain[0]);
    for (unsigned i = 0; i <= steps; i++)
      folds &= !IR_SAME(inactive, chain[i]);
    if (folds) {
      blended = reader;
      pass = inactive;
    }
  }
  unsigned place = IR_EXISTS(blended)
                       ? place_of_later(walk, ir_definition(blended),
                                        call->op == IR_MASKED_GATHER ? NO_VALUE : call->pointer)
                       : 0;
  if (!place)
    return false;
  ir_remark(load, "blend folded into a masked load");
  ir_builder at = ir_before(ir_definition(blended));
  ir_stmt copy = walk->statements[place] = ir_copy_masked_call(at, load, call->mask, pass);
  replace_and_prune(at.before, ir_build_bitcast(at, ir_type_of(blended), ir_result(copy)));
  ir_remove(load);
  return true;
}

static void simplify(struct walk *walk, ir_stmt stmt)
{
  struct move move;
  bool is_move = read_move(stmt, &move);
  if (is_move && !move.loads) {
    if (IR_EXISTS(move.mask))
      skip_blend_of_stored(walk, &move);
    absorb_earlier_stores(walk, &move);
    return;
  }
  struct ir_masked_call call;
  if (ir_reads_masked_builtin(stmt, &call) && ir_masked_loads(call.op) &&
      IR_EXISTS(ir_result(stmt)) && !fold_blend_into_load(walk, stmt, &call) && is_move)
    forward_to_load(walk, &move);
}

void forward_masked_values(void)
{
  if (ir_faults_throw() || ir_has_abnormal_edges())
    return;
  struct walk walk = {0};
  walk.statements = ir_statements(&walk.count);
  for (; walk.current < walk.count; walk.current++)
    if (!ir_is_removed(walk.statements[walk.current]))
      simplify(&walk, walk.statements[walk.current]);
}
