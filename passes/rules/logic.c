/* Finds the select in logic on masks, however it is spelled. The logic is worked out for each way
   that one or two conditions can fall; it is a select if each way leaves a plain value. */
#include "passes/rules/rewrites.h"

#include "passes/analysis/origin.h"
#include "passes/analysis/range.h"
#include "passes/analysis/values.h"
#include "passes/operation/boolean.h"

enum { MAX_CONDITIONS = 2, MAX_TERMS = 4, MAX_DEPTH = 5 };

struct conditions {
  unsigned size; /* of the values */
  unsigned count;
  ir_value truth[MAX_CONDITIONS]; /* a lone one may be a sign mask */
  bool holds[MAX_CONDITIONS];
  unsigned operations; /* seen to depend on them */
};

/* The exclusive or of some values, and of a constant that repeats every 8 bytes. */
struct sum {
  unsigned count;
  ir_value term[MAX_TERMS];
  uint64_t constant;
  bool depends; /* on the conditions */
  bool failed;
};

static const struct sum failure = {.failed = true};

/* ---- Conditions ---- */

static bool are_opposite(ir_value a, ir_value b)
{
  enum ir_op op = defining_op(a);
  if (!ir_is_plain_comparison(op))
    return false;
  return defining_op(b) ==
             ir_inverted_comparison(op, shape_of(defining_operand(a, 0)).kind == IR_FLOAT) &&
         ir_values_match(defining_operand(a, 0), defining_operand(b, 0)) &&
         ir_values_match(defining_operand(a, 1), defining_operand(b, 1));
}

enum answer { NO, YES, UNKNOWN };

static enum answer answer_to(const struct conditions *conditions, ir_value truth, unsigned depth)
{
  for (unsigned i = 0; i < conditions->count; i++) {
    ir_value known = conditions->truth[i];
    if (IR_SAME(truth, known) || are_opposite(truth, known) || are_opposite(known, truth))
      return conditions->holds[i] == IR_SAME(truth, known) ? YES : NO;
  }
  enum ir_op op = defining_op(truth);
  if (!ir_is_bitwise(op) || !depth)
    return UNKNOWN;
  enum answer a = answer_to(conditions, defining_operand(truth, 0), depth - 1);
  enum answer b = op == IR_NOT ? YES : answer_to(conditions, defining_operand(truth, 1), depth - 1);
  if (a == UNKNOWN || b == UNKNOWN)
    return UNKNOWN;
  return op == IR_AND ? a & b : op == IR_OR ? a | b : a ^ b;
}

/* Gathers the nearest conditions under `value`, `depth` operations down, until there are `wanted`.
 */
static void gather(struct conditions *conditions, ir_value value, unsigned depth, unsigned wanted,
                   bool parts_truths)
{
  value = without_bitcasts(value);
  enum ir_op op = defining_op(value);
  struct ir_shape shape = shape_of(value);
  if (conditions->count == wanted || !shape.is_vector)
    return;
  if (shape.kind == IR_TRUTH && !(parts_truths && ir_is_bitwise(op))) {
    bool fits =
        ir_id(value) && (conditions->count == 0 ||
                         ir_types_match(ir_type_of(value), ir_type_of(conditions->truth[0])));
    if (fits && answer_to(conditions, value, 0) == UNKNOWN)
      conditions->truth[conditions->count++] = value;
  } else if (op == IR_SELECT && shape_of(defining_operand(value, 0)).is_vector) {
    gather(conditions, defining_operand(value, 0), MAX_DEPTH, wanted, parts_truths);
  } else if (ir_is_bitwise(op) && depth) {
    for (unsigned i = 0; i < ir_arity(op); i++)
      gather(conditions, defining_operand(value, i), depth - 1, wanted, parts_truths);
  }
}

/* A `x >> 31` under `value`, which is how newer GCCs spell the mask of `x < 0`. */
static ir_value find_sign_mask(ir_value value, unsigned depth)
{
  value = without_bitcasts(value);
  enum ir_op op = defining_op(value);
  struct ir_shape shape = shape_of(value);
  if (op == IR_SHR && shape.kind == IR_SIGNED &&
      is_splat_of(defining_operand(value, 1), 8 * shape.lane_size - 1))
    return value;
  ir_value found = {NULL};
  if (ir_is_bitwise(op) && depth)
    for (unsigned i = 0; i < ir_arity(op) && !IR_EXISTS(found); i++)
      found = find_sign_mask(defining_operand(value, i), depth - 1);
  return found;
}

static ir_value truth_of_sign(ir_builder at, ir_value mask)
{
  ir_type type = ir_type_of(mask);
  return ir_build(at, IR_LT, ir_truth_type(type),
                  (ir_value[]){defining_operand(mask, 0), ir_constant(type, 0)});
}

/* ---- Sums ---- */

static struct sum sum_of(ir_value value)
{
  value = without_bitcasts(value);
  unsigned size = shape_of(value).size;
  if (ir_is_constant(value) && is_number(shape_of(value))) {
    struct byte_map bytes = byte_map_of(value, 0, size);
    if (byte_maps_equal(byte_map_part(bytes, 0, size - 8), byte_map_part(bytes, 8, size - 8))) {
      ir_value word = byte_map_constant(byte_map_part(bytes, 0, 8), ir_scalar_type(IR_UNSIGNED, 8));
      return (struct sum){.constant = (uint64_t)ir_constant_lane(word, 0)};
    }
  }
  return (struct sum){1, {value}, 0, false, false};
}

static struct sum exclusive_or(struct sum a, struct sum b)
{
  a.constant ^= b.constant;
  for (unsigned j = 0; j < b.count; j++) {
    unsigned i = 0;
    while (i < a.count && !ir_values_match(a.term[i], b.term[j]))
      i++;
    if (i < a.count)
      a.term[i] = a.term[--a.count];
    else if (a.count < MAX_TERMS)
      a.term[a.count++] = b.term[j];
    else
      return failure;
  }
  return a;
}

static struct sum combine(enum ir_op op, struct sum a, struct sum b)
{
  if (op == IR_XOR || op == IR_NOT)
    return exclusive_or(a, b);
  if (!a.count && !b.count)
    return (struct sum){.constant =
                            op == IR_AND ? a.constant & b.constant : a.constant | b.constant};
  struct sum plain = a.count ? b : a, other = a.count ? a : b;
  if (plain.count || (plain.constant != 0 && plain.constant != UINT64_MAX))
    return failure;
  return (plain.constant == 0) == (op == IR_AND) ? plain : other;
}

static struct sum evaluate(struct conditions *conditions, ir_value value, unsigned depth)
{
  value = without_bitcasts(value);
  enum ir_op op = defining_op(value);
  bool is_truth = shape_of(value).kind == IR_TRUTH || IR_SAME(value, conditions->truth[0]);
  struct sum sum = sum_of(value);
  if (is_truth || op == IR_SELECT) {
    enum answer answer =
        answer_to(conditions, is_truth ? value : defining_operand(value, 0), MAX_DEPTH);
    if (answer == UNKNOWN || !depth)
      return is_truth ? failure : sum;
    sum = is_truth
              ? (struct sum){.constant = answer == YES ? UINT64_MAX : 0}
              : evaluate(conditions, defining_operand(value, answer == YES ? 1 : 2), depth - 1);
    sum.depends = true;
  } else if (ir_is_bitwise(op) && depth) {
    struct sum a = evaluate(conditions, defining_operand(value, 0), depth - 1);
    struct sum b = op == IR_NOT ? (struct sum){.constant = UINT64_MAX}
                                : evaluate(conditions, defining_operand(value, 1), depth - 1);
    if (a.depends || b.depends) {
      sum = a.failed || b.failed ? failure : combine(op, a, b);
      sum.depends = true;
      conditions->operations++;
    }
  }
  return sum;
}

static bool is_plain(struct sum sum) { return !sum.failed && sum.count + (sum.constant != 0) <= 1; }

/* The value that a sum comes to, perhaps once a term's own exclusive or has cancelled; or none. */
static ir_value plain_value(struct sum sum, unsigned size)
{
  struct sum plain = sum;
  for (unsigned i = 0; i < sum.count && !is_plain(plain); i++) {
    enum ir_op op = defining_op(sum.term[i]);
    if (op != IR_XOR && op != IR_NOT)
      continue;
    struct sum second = op == IR_NOT ? (struct sum){.constant = UINT64_MAX}
                                     : sum_of(defining_operand(sum.term[i], 1));
    plain = exclusive_or(sum, sum_of(sum.term[i]));
    plain = exclusive_or(plain, exclusive_or(sum_of(defining_operand(sum.term[i], 0)), second));
  }
  if (sum.failed || !is_plain(plain))
    return (ir_value){NULL};
  return plain.count ? plain.term[0]
                     : ir_constant(ir_vector_type(ir_scalar_type(IR_UNSIGNED, 8), size / 8),
                                   (int64_t)plain.constant);
}

/* ---- The select ---- */

/* x > 9 and x < 0 cannot both hold. */
static bool exclude_each_other(ir_value a, ir_value b)
{
  bool a_is_upper = defining_op(a) == IR_GT || defining_op(a) == IR_GE;
  ir_value upper = a_is_upper ? a : b, lower = a_is_upper ? b : a;
  enum ir_op upper_op = defining_op(upper), lower_op = defining_op(lower);
  int64_t high = 0, low = 0;
  return (upper_op == IR_GT || upper_op == IR_GE) && (lower_op == IR_LT || lower_op == IR_LE) &&
         IR_SAME(defining_operand(upper, 0), defining_operand(lower, 0)) &&
         shape_of(defining_operand(upper, 0)).kind == IR_SIGNED &&
         uniform_constant(defining_operand(upper, 1), &high) &&
         uniform_constant(defining_operand(lower, 1), &low) && low < high;
}

static bool is_all_or_nothing(ir_value value)
{
  return is_splat_of(value, 0) || is_splat_of(value, -1);
}

/* With an arm of all or nothing it is, unless the mask must first come out of a mask register. */
static bool is_one_instruction(const ir_value *arms, ir_type type)
{
  if (!is_all_or_nothing(arms[0]) && !is_all_or_nothing(arms[1]))
    return false;
  ir_value other = arms[is_all_or_nothing(arms[0])];
  return !has_mask_registers(type) || is_known_mask(other);
}

static ir_value select_on(ir_stmt stmt, struct conditions *conditions)
{
  ir_value truth = conditions->truth[0], arms[1 << MAX_CONDITIONS] = {{NULL}};
  unsigned lanes = shape_of(truth).lanes, ways = 1U << conditions->count;
  bool is_sign = shape_of(truth).kind != IR_TRUTH;
  if (conditions->size / lanes > 8 || conditions->size < lanes ||
      !ir_types_match(
          ir_truth_type(ir_vector_type(ir_scalar_type(IR_SIGNED, conditions->size / lanes), lanes)),
          is_sign ? ir_truth_type(ir_type_of(truth)) : ir_type_of(truth)))
    return NO_VALUE;
  bool exclusive = ways == 4 && exclude_each_other(truth, conditions->truth[1]);
  for (unsigned way = 0; way < ways - exclusive; way++) {
    conditions->holds[0] = way & 1;
    conditions->holds[1] = way & 2;
    conditions->operations = 0;
    arms[way] = plain_value(evaluate(conditions, ir_result(stmt), MAX_DEPTH), conditions->size);
    /* Where the conditions decide nothing, the arm is the statement's own result. */
    if (!IR_EXISTS(arms[way]) || !conditions->operations)
      return NO_VALUE;
  }
  if (exclusive)
    arms[3] = arms[1];

  ir_builder at = ir_before(stmt);
  if (ways == 2)
    return is_one_instruction(arms, ir_type_of(ir_result(stmt)))
               ? NO_VALUE
               : build_best_select(at, is_sign ? truth_of_sign(at, truth) : truth, arms[1],
                                   arms[0]);
  bool second_decides = same_bytes(arms[2], arms[3]);
  if (conditions->operations < 2 || (!second_decides && !same_bytes(arms[1], arms[3])) ||
      is_all_or_nothing(arms[0]) || (is_all_or_nothing(arms[1]) && is_all_or_nothing(arms[2])))
    return NO_VALUE;
  ir_value rest = build_best_select(at, conditions->truth[!second_decides],
                                    arms[second_decides ? 1 : 2], arms[0]);
  return build_best_select(at, conditions->truth[second_decides], arms[3], rest);
}

ir_value select_from_logic(ir_stmt stmt, const struct options *options)
{
  (void)options;
  enum ir_op op = ir_opcode(stmt);
  struct ir_shape shape = shape_of(ir_result(stmt));
  ir_value select = {NULL};
  if (!ir_is_bitwise(op) || op == IR_NOT || !shape.is_vector || !is_number(shape) || shape.size < 8)
    return select;
  for (unsigned wanted = 1; wanted <= MAX_CONDITIONS && !IR_EXISTS(select); wanted++) {
    struct conditions conditions = {.size = shape.size};
    for (unsigned depth = 1; depth < MAX_DEPTH; depth++)
      gather(&conditions, ir_result(stmt), depth, wanted, wanted > 1);
    if (conditions.count == wanted)
      select = select_on(stmt, &conditions);
  }
  ir_value sign =
      IR_EXISTS(select) ? (ir_value){NULL} : find_sign_mask(ir_result(stmt), MAX_DEPTH - 1);
  return IR_EXISTS(sign)
             ? select_on(stmt,
                         &(struct conditions){.size = shape.size, .count = 1, .truth = {sign}})
             : select;
}
