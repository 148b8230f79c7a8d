/* Finds masked accesses in code that has no builtin.

     memcpy (&v, p, 4 * n)               =>    v = masked_load (lane < n, p, v)
     memcpy (p, &v, 28)                  =>    masked_store ({ -1, ..., -1, 0 }, v, p)
     *p = m ? (short) a : *p             =>    masked_store (m, (short) a, p)

   The last needs mask registers. All are declined when size matters, and under a sanitizer. */
#include "passes/masked/masked.h"

#include "passes/access/access.h"
#include "passes/analysis/blend.h"
#include "passes/target/cost.h"
#include "plugin/ir/partial.h"

enum { MAX_COPIED_SIZE = 64, MAX_BLEND_DEPTH = 4, MAX_BLEND_PARTS = 32 };

static ir_value mask_of_copy(ir_builder at, ir_type type, ir_value bytes)
{
  struct ir_shape shape = ir_shape_of(type);
  if (!ir_is_constant(bytes))
    return mask_of_prefix(at, type, with_number(at, IR_DIV, bytes, shape.lane_size)).vector;
  int64_t lanes[MAX_COPIED_SIZE];
  for (unsigned lane = 0; lane < shape.lanes; lane++)
    lanes[lane] = (int64_t)lane * shape.lane_size < ir_constant_lane(bytes, 0) ? -1 : 0;
  return ir_constant_from_lanes(type, lanes);
}

static void mask_copy(ir_stmt stmt, const struct ir_partial_copy *copy)
{
  struct ir_shape shape = ir_shape_of(copy->type);
  if (!is_number(shape) || shape.size > MAX_COPIED_SIZE || register_size(copy->type) < BLOCK ||
      !ir_target_moves_conditionally() ||
      (ir_is_constant(copy->bytes) && (uint64_t)ir_constant_lane(copy->bytes, 0) >= shape.size))
    return;
  ir_remark(stmt, "copy of part of a vector made a masked %s", copy->loads ? "load" : "store");
  ir_builder at = ir_before(stmt);
  /* More targets can mask lanes of 4 bytes than narrower ones. */
  unsigned lane_size = min_unsigned(copy->granule, max_unsigned(shape.lane_size, 4));
  ir_type type = type_of_lanes(IR_UNSIGNED, lane_size, shape.size);
  struct ir_masked_call call = {.op = copy->loads ? IR_MASKED_LOAD : IR_MASKED_STORE,
                                .mask = mask_of_copy(at, type, copy->bytes),
                                .pointer = copy->pointer,
                                .memory.alignment = 1};
  call.value = ir_build_bitcast(at, type, ir_build_local_load(at, copy->type, copy->local));
  ir_value loaded = ir_build_masked_builtin(at, &call);
  if (copy->loads)
    ir_build_local_store(at, copy->local, ir_build_bitcast(at, copy->type, loaded));
  ir_remove(stmt);
}

/* The values that logic and selects make `value` from, and those in between. */
static unsigned list_parts(ir_value value, ir_value *parts, unsigned count, unsigned depth)
{
  if (count == MAX_BLEND_PARTS || !shape_of(value).is_vector || ir_is_constant(value))
    return count;
  parts[count++] = value;
  enum ir_op op = defining_op(value);
  if (depth > 0 && (ir_is_bitwise(op) || op == IR_SELECT || op == IR_BITCAST))
    for (unsigned i = 0; i < ir_arity(op); i++)
      count = list_parts(defining_operand(value, i), parts, count, depth - (op != IR_BITCAST));
  return count;
}

static bool is_overwritten_by(ir_value old, ir_stmt store)
{
  return defining_op(old) == IR_LOAD && ir_see_same_memory(ir_definition(old), store) &&
         IR_SAME(ir_pointer_of(ir_definition(old)), ir_pointer_of(store));
}

static bool is_truncation(ir_value value)
{
  if (!is_integer_cast(value))
    return false;
  ir_type wide = ir_type_of(defining_operand(value, 0));
  return ir_shape_of(wide).size > shape_of(value).size && has_mask_registers(wide) &&
         has_mask_registers(ir_type_of(value));
}

/* A loop keeps a vector at one address in a register, which is better still. */
static void mask_blended_store(ir_stmt store)
{
  ir_value value = ir_operand(store, 0), pointer = ir_pointer_of(store), parts[MAX_BLEND_PARTS];
  if (!IR_EXISTS(pointer) || !ir_id(pointer) || !shape_of(value).is_vector || !ir_id(value) ||
      !has_mask_registers(ir_type_of(value)) || ir_use_count(value, 2) > 1 ||
      ir_is_invariant(pointer, store))
    return;
  for (unsigned i = list_parts(value, parts, 0, MAX_BLEND_DEPTH); i-- > 1;) {
    ir_value mask = parts[i];
    if (!predicate_of(mask).saturated || !is_overwritten_by(value_where(value, mask, false), store))
      continue;
    ir_value active = value_where(value, mask, true);
    if (!is_truncation(active) || shape_of(active).lanes != shape_of(mask).lanes)
      continue;
    ir_remark(store, "blend with memory made a masked store");
    ir_builder at = ir_before(store);
    if (shape_of(mask).kind == IR_TRUTH)
      mask = spread(at, data_type(ir_type_of(mask)), mask);
    ir_build_masked_builtin(at, &(struct ir_masked_call){.op = IR_MASKED_STORE,
                                                         .mask = mask,
                                                         .pointer = pointer,
                                                         .value = active,
                                                         .memory.alignment = 1});
    ir_remove(store);
    return;
  }
}

void find_masked_accesses(const struct options *options)
{
  if (options->split != SPLIT_NATIVE || options->masked != MASKED_AUTO || ir_optimizing_size() ||
      ir_sanitizing() || ir_faults_throw() || (!ir_has_vectors() && !ir_takes_address_of_vector()))
    return;
  unsigned count;
  const ir_stmt *statements = ir_statements(&count);
  /* Backwards, since a store that is replaced no longer parts the statements around it. */
  while (count-- > 0) {
    struct ir_partial_copy copy;
    if (ir_opcode(statements[count]) == IR_STORE)
      mask_blended_store(statements[count]);
    else if (ir_reads_partial_copy(statements[count], &copy))
      mask_copy(statements[count], &copy);
  }
}
