/* Steers x86's code generator away from some habits that slow vector loops down.

   - It repeats a load for each use. Loads then bound a short loop, and cost twice where wide ones
     cross a cache line.
   - It makes a splat of integers by three instructions with AVX2, and one of floats by two before
     AVX; in a loop too, once the registers run out. A constant in memory can be an operand.
   - It permutes a register of 16 bytes by variable indices in one of 32.
   - Before SSE4.1 it sets a byte in memory, and the load of the whole vector must wait.
   - It copies an over-wide argument in 16-byte parts, and a wider load of those must wait.

   No statement changes its meaning. This runs last, since every optimization would see less. */
#include "passes/target/x86/x86.h"

#include "passes/operation/shorthand.h"
#include "passes/target/cost.h"
#include "plugin/ir/cpu.h"
#include "plugin/ir/expansion.h"

/* A short loop has registers to spare. */
enum { SHORT_LOOP = 64, MANY_CONSTANTS = 8, MAX_LOOK_BACK = 256 };

/* Other operations choose their instructions by the constant. */
static bool takes_any_constant(enum ir_op op, struct ir_shape shape)
{
  if (shape.kind == IR_FLOAT)
    return op != IR_COPYSIGN && op != IR_XORSIGN;
  return op == IR_MUL_HIGH || op == IR_TARGET_CALL || op == IR_SELECT || op == IR_SUB ||
         ir_op_is(op, IR_IS_ASSOCIATIVE) || op == IR_EQ || op == IR_LT || op == IR_GT;
}

struct constant {
  ir_stmt user;
  unsigned index;
  ir_value value, variable;
};

static bool is_made_in_registers(ir_value constant)
{
  int64_t bits;
  return (is_integer(shape_of(constant))
              ? x86_has(IR_AVX2)
              : shape_of(constant).kind == IR_FLOAT && !x86_has(IR_AVX)) &&
         uniform_constant(constant, &bits) && !is_splat_of(constant, 0) &&
         !is_splat_of(constant, -1);
}

/* Equal constants share a variable, among the last few. */
static void load_from_memory(struct constant *constants, unsigned count)
{
  for (unsigned i = 0; i < count; i++) {
    struct constant *constant = &constants[i], *same = constant - min_unsigned(i, MAX_LOOK_BACK);
    while (same < constant && !ir_values_match(same->value, constant->value))
      same++;
    constant->variable = same < constant ? same->variable : ir_constant_variable(constant->value);
    ir_load_operand_from(constant->user, constant->index, constant->variable);
  }
}

/* For statements that follow each other in one loop, or in none. */
static void keep_constants_in_memory(const ir_stmt *statements, unsigned count)
{
  ir_value distinct[MANY_CONSTANTS];
  unsigned distinct_count = 0, found_count = 0;
  struct constant *found = IR_NEW(struct constant, (size_t)count * MAX_OPERANDS);
  for (const ir_stmt *stmt = statements; stmt < statements + count; stmt++) {
    enum ir_op op = ir_opcode(*stmt);
    unsigned operands = op == IR_TARGET_CALL || ir_is_lanewise(op) ? ir_operand_count(*stmt) : 0;
    for (unsigned i = 0; i < min_unsigned(operands, MAX_OPERANDS); i++) {
      ir_value operand = ir_operand(*stmt, i);
      if (!ir_is_constant(operand) || shape_of(operand).size < BLOCK)
        continue;
      if (takes_any_constant(op, shape_of(operand)) && is_made_in_registers(operand))
        found[found_count++] = (struct constant){.user = *stmt, .index = i, .value = operand};
      unsigned seen = 0;
      while (seen < distinct_count && !ir_values_match(distinct[seen], operand))
        seen++;
      if (seen == distinct_count && seen < MANY_CONSTANTS)
        distinct[distinct_count++] = operand;
    }
  }
  if (!ir_is_in_loop(statements[0]) || (distinct_count == MANY_CONSTANTS && !x86_has(IR_AVX512F)))
    load_from_memory(found, found_count);
}

/* GCC's sequence for a minimum or an absolute value reads each operand twice. */
static bool is_read_twice(ir_value value)
{
  unsigned count;
  const ir_stmt *users = ir_users(value, &count);
  enum ir_op op = count == 1 ? ir_opcode(*users) : IR_OPAQUE;
  bool chooses = op == IR_MIN || op == IR_MAX || op == IR_ABS_UNSIGNED;
  return ir_use_count(value, 2) > 1 || (chooses && find_instruction(op, shape_of(value), 0));
}

/* An instruction that widens half a register can read just that half from memory, for less. */
static bool is_widened(ir_value value)
{
  unsigned count;
  const ir_stmt *users = ir_users(value, &count);
  for (unsigned i = 0; i < count; i++)
    if (ir_opcode(users[i]) == IR_UNPACK_FIRST || ir_opcode(users[i]) == IR_WIDEN_MUL_FIRST)
      return true;
  return false;
}

static bool is_look_up_in_block(ir_stmt stmt)
{
  return ir_opcode(stmt) == IR_PERMUTE && !ir_is_constant(ir_operand(stmt, 2)) &&
         ir_values_match(ir_operand(stmt, 0), ir_operand(stmt, 1)) &&
         shape_of(ir_result(stmt)).size == BLOCK && shape_of(ir_result(stmt)).lane_size >= 4;
}

/* For doubles, the instruction reads the second bit of each index. */
static void look_up_in_block(ir_stmt stmt)
{
  ir_builder at = ir_before(stmt);
  ir_value indices = as_integers(at, IR_UNSIGNED, ir_operand(stmt, 2));
  bool are_doubles = shape_of(indices).lane_size == 8;
  ir_value arguments[] = {ir_operand(stmt, 0), with_number(at, IR_SHL, indices, are_doubles)};
  ir_value found =
      ir_build_target_call(at, are_doubles ? "vpermilvarpd" : "vpermilvarps", arguments);
  ir_replace(stmt, ir_build_bitcast(at, ir_type_of(ir_result(stmt)), found));
}

static bool inserts_byte(ir_stmt stmt)
{
  return ir_opcode(stmt) == IR_INSERT && shape_of(ir_result(stmt)).size == BLOCK &&
         shape_of(ir_operand(stmt, 1)).size == 1 && is_integer(shape_of(ir_operand(stmt, 1)));
}

static void insert_byte_in_word(ir_stmt stmt)
{
  ir_builder at = ir_before(stmt);
  ir_type word = unsigned_type(2);
  unsigned offset = ir_offset(stmt) & ~1U, shift = 8 * (ir_offset(stmt) & 1);
  ir_value words = ir_build_bitcast(at, ir_vector_type(word, BLOCK / 2), ir_operand(stmt, 0));
  ir_value kept =
      with_number(at, IR_AND, ir_build_extract(at, word, words, offset), 0xff00 >> shift);
  ir_value byte = convert(at, word, as_integers(at, IR_UNSIGNED, ir_operand(stmt, 1)));
  words = ir_build_insert(at, words, binary(at, IR_OR, kept, with_number(at, IR_SHL, byte, shift)),
                          offset);
  ir_replace(stmt, ir_build_bitcast(at, ir_type_of(ir_result(stmt)), words));
}

static void tune_statement(ir_stmt stmt, bool is_in_short_loop)
{
  ir_type passed = ir_vector_passed_in_memory(stmt);
  if (IR_EXISTS(passed) && register_size(passed) > BLOCK)
    ir_copy_in_parts_of(register_size(passed));
  if (!ir_is_in_loop(stmt) || ir_opcode(stmt) != IR_LOAD)
    return;
  ir_value value = ir_result(stmt);
  if (shape_of(value).is_vector && shape_of(value).size >= (is_in_short_loop ? BLOCK : 2 * BLOCK) &&
      ir_target_holds(ir_type_of(value)) &&
      (is_in_short_loop || ir_load_alignment(stmt) < shape_of(value).size) &&
      is_read_twice(value) && !is_widened(value))
    ir_load_only_once(stmt);
}

void tune_for_x86(const struct options *options)
{
  if (options->split != SPLIT_NATIVE || !ir_optimizing() || ir_optimizing_size() ||
      !ir_has_vectors())
    return;
  unsigned count = 0;
  const ir_stmt *statements = ir_statements(&count);
  for (unsigned first = 0, end = 0; first < count; first = end) {
    while (end < count && ir_same_loop(statements[first], statements[end]))
      end++;
    for (unsigned i = first; i < end; i++)
      tune_statement(statements[i], end - first <= SHORT_LOOP);
    keep_constants_in_memory(statements + first, end - first);
  }
  for (unsigned i = 0; i < count; i++) {
    if (x86_has(IR_AVX) && is_look_up_in_block(statements[i]))
      look_up_in_block(statements[i]);
    else if (!x86_has(IR_SSE4_1) && inserts_byte(statements[i]))
      insert_byte_in_word(statements[i]);
  }
  leave_upper_halves();
}
