/* Finds integers that step evenly through a loop, and counts the iterations that keep them apart.
 */
#include "passes/masked/counters.h"

#include "passes/access/address.h"

enum { MAX_DEPTH = 8, MAX_STEP = 1 << 20 };

static bool read_counter(struct conditions *conditions, ir_value value, unsigned depth,
                         struct counter *counter);

static bool is_counted(struct ir_shape shape)
{
  return !shape.is_vector && (is_integer(shape) || shape.kind == IR_POINTER);
}

static ir_type number_type(ir_value value)
{
  struct ir_shape shape = shape_of(value);
  return ir_scalar_type(shape.kind == IR_SIGNED ? IR_SIGNED : IR_UNSIGNED, shape.lane_size);
}

static ir_value converted(const struct conditions *conditions, ir_type type, ir_value value)
{
  if (ir_is_constant(value))
    return ir_constant(type, ir_constant_lane(value, 0));
  return conditions->at ? convert(*conditions->at, type, value) : zero(type);
}

/* In the type of `a`, without the overflow that the loop itself may never have reached. */
static ir_value computed(const struct conditions *conditions, enum ir_op op, ir_value a, ir_value b)
{
  if (!conditions->at || (op != IR_MUL && is_splat_of(b, 0)))
    return a;
  ir_type bits = unsigned_type(shape_of(a).size);
  ir_value result =
      binary(*conditions->at, op, converted(conditions, bits, a), converted(conditions, bits, b));
  return converted(conditions, ir_type_of(a), result);
}

static bool add_gap(struct conditions *conditions, struct counter low, struct counter high,
                    uint64_t margin)
{
  if (low.step < 0 || high.step > 0 || margin >> (8 * shape_of(low.first).size - 1) > 1)
    return false;
  struct gap gap = {low.first, high.first, margin, (uint64_t)(low.step - high.step)};
  /* While we only check, values that differ may look alike. */
  for (unsigned i = 0; conditions->at && i < conditions->count; i++) {
    struct gap *other = &conditions->gaps[i];
    if (other->rate == gap.rate && ir_values_match(other->low, gap.low) &&
        ir_values_match(other->high, gap.high)) {
      other->margin = other->margin > margin ? other->margin : margin;
      return true;
    }
  }
  if (conditions->count == MAX_GAPS)
    return false;
  conditions->gaps[conditions->count++] = gap;
  return true;
}

/* A rising counter must stay within its type, and a falling one must not pass zero. */
static bool require_no_wrap(struct conditions *conditions, struct counter counter)
{
  ir_type type = ir_type_of(counter.first);
  struct ir_shape shape = ir_shape_of(type);
  if (counter.step < 0)
    return add_gap(conditions, (struct counter){zero(type), 0}, counter, 0);
  ir_value largest = ir_constant(type, low_bits(8 * shape.size - (shape.kind == IR_SIGNED)));
  return counter.step == 0 || add_gap(conditions, counter, (struct counter){largest, 0}, 0);
}

bool read_step(ir_value carried, ir_value next, int64_t *step)
{
  if (!is_integer(shape_of(carried)) && shape_of(carried).kind != IR_POINTER)
    return false;
  unsigned size = shape_of(carried).lane_size;
  uint64_t sum = 0;
  for (unsigned depth = 0; depth < MAX_DEPTH && !IR_SAME(next, carried); depth++) {
    enum ir_op op = defining_op(next);
    int64_t term = 0;
    if (op != IR_BITCAST && op != IR_CONVERT &&
        ((op != IR_ADD && op != IR_SUB) || !uniform_constant(defining_operand(next, 1), &term)))
      return false;
    sum += op == IR_SUB ? -(uint64_t)term : (uint64_t)term;
    next = defining_operand(next, 0);
    struct ir_shape shape = shape_of(next);
    if ((!is_integer(shape) && shape.kind != IR_POINTER) || shape.lane_size < size ||
        shape.lanes != shape_of(carried).lanes || shape.is_vector != shape_of(carried).is_vector)
      return false;
  }
  *step = sign_extended(sum, size);
  return IR_SAME(next, carried);
}

static bool read_arithmetic(struct conditions *conditions, enum ir_op op, const ir_value *operands,
                            unsigned depth, struct counter *counter)
{
  struct counter a, b;
  if (!read_counter(conditions, operands[0], depth, &a) ||
      !read_counter(conditions, operands[1], depth, &b))
    return false;
  counter->step = op == IR_ADD ? a.step + b.step : a.step - b.step;
  if (op == IR_MUL) {
    if (!ir_is_constant(operands[1]))
      return false;
    counter->step = (int64_t)((uint64_t)a.step * (uint64_t)ir_constant_lane(operands[1], 0));
  }
  counter->first = computed(conditions, op, a.first, b.first);
  return true;
}

/* A falling number of bytes, as a number of elements. */
static bool read_quotient(struct conditions *conditions, ir_value value, unsigned depth,
                          struct counter *counter)
{
  enum ir_op op = defining_op(value);
  int64_t by;
  if (!uniform_constant(defining_operand(value, 1), &by) || by < 1 ||
      by > (op == IR_SHR ? 7 : MAX_STEP) ||
      !read_counter(conditions, defining_operand(value, 0), depth, counter))
    return false;
  int64_t divisor = op == IR_SHR ? INT64_C(1) << by : by;
  if (counter->step > 0 || counter->step % divisor || !require_no_wrap(conditions, *counter))
    return false;
  counter->step /= divisor;
  if (conditions->at)
    counter->first = with_number(*conditions->at, op, counter->first, by);
  return true;
}

/* The lesser of a constant and a falling counter is the constant, until they meet. */
static bool read_minimum(struct conditions *conditions, ir_value value, unsigned depth,
                         struct counter *counter)
{
  struct counter falling;
  ir_value bound = defining_operand(value, 1);
  if (!ir_is_constant(bound) ||
      !read_counter(conditions, defining_operand(value, 0), depth, &falling) || falling.step >= 0)
    return false;
  int64_t margin = ir_constant_lane(bound, 0);
  *counter = (struct counter){bound, 0};
  return margin >= 0 && add_gap(conditions, (struct counter){zero(number_type(value)), 0}, falling,
                                (uint64_t)margin);
}

static bool read_definition(struct conditions *conditions, ir_value value, unsigned depth,
                            struct counter *counter)
{
  ir_value operands[2];
  if (ir_reads_carried(conditions->loop, value, &counter->first, &operands[0]))
    return !ir_is_undefined(counter->first) && read_step(value, operands[0], &counter->step);
  if (ir_reads_pointer_difference(value, &operands[0], &operands[1]))
    return read_arithmetic(conditions, IR_SUB, operands, depth, counter);
  enum ir_op op = defining_op(value);
  switch (op) {
  case IR_BITCAST:
  case IR_CONVERT:
    operands[0] = defining_operand(value, 0);
    return read_counter(conditions, operands[0], depth, counter) &&
           (shape_of(value).size <= shape_of(operands[0]).size ||
            (shape_of(operands[0]).kind != IR_POINTER && require_no_wrap(conditions, *counter)));
  case IR_ADD:
  case IR_SUB:
  case IR_MUL:
    operands[0] = defining_operand(value, 0);
    operands[1] = defining_operand(value, 1);
    return read_arithmetic(conditions, op, operands, depth, counter);
  case IR_DIV:
  case IR_SHR: return read_quotient(conditions, value, depth, counter);
  case IR_MIN: return read_minimum(conditions, value, depth, counter);
  default: return false;
  }
}

static bool read_counter(struct conditions *conditions, ir_value value, unsigned depth,
                         struct counter *counter)
{
  if (!is_counted(shape_of(value)) || depth == 0 || ir_is_undefined(value))
    return false;
  *counter = (struct counter){value, 0};
  if (!ir_precedes_loop(value, conditions->loop) &&
      !read_definition(conditions, value, depth - 1, counter))
    return false;
  counter->first = converted(conditions, number_type(value), counter->first);
  counter->step = sign_extended((uint64_t)counter->step, shape_of(value).size);
  return -MAX_STEP <= counter->step && counter->step <= MAX_STEP;
}

bool read_counter_of(struct conditions *conditions, ir_value value, struct counter *counter)
{
  return read_counter(conditions, value, MAX_DEPTH, counter);
}

static bool finish_gap(struct conditions *conditions, struct conditions *tried, struct counter low,
                       ir_value high, uint64_t margin)
{
  struct counter limit;
  if (!read_counter(tried, high, MAX_DEPTH, &limit) || !add_gap(tried, low, limit, margin))
    return false;
  /* Two values that never change say nothing about iterations. */
  if (!tried->at && low.step == limit.step && tried->count == conditions->count + 1)
    return false;
  *conditions = *tried;
  return true;
}

bool require_gap(struct conditions *conditions, ir_value low, ir_value high, uint64_t margin)
{
  struct conditions tried = *conditions;
  struct counter counter;
  return read_counter(&tried, low, MAX_DEPTH, &counter) &&
         finish_gap(conditions, &tried, counter, high, margin);
}

bool require_lane_gap(struct conditions *conditions, ir_value vector, ir_value high,
                      uint64_t margin)
{
  struct conditions tried = *conditions;
  struct counter counter;
  ir_value first, next;
  if (!ir_reads_carried(tried.loop, vector, &first, &next) || !ir_is_constant(first) ||
      !read_step(vector, next, &counter.step) || counter.step < 0 || counter.step > MAX_STEP)
    return false;
  counter.first = ir_constant(number_type(vector), ir_constant_lane(first, 0));
  return finish_gap(conditions, &tried, counter, high, margin);
}

bool require_staying(struct conditions *conditions, ir_stmt stmt)
{
  enum ir_op op;
  ir_value operands[2];
  if (!ir_reads_exit_test(conditions->loop, stmt, &op, operands))
    return false;
  if (op == IR_NE)
    return require_gap(conditions, operands[0], operands[1], 1) ||
           require_gap(conditions, operands[1], operands[0], 1);
  unsigned lesser = op == IR_LT || op == IR_LE ? 0 : 1;
  return ir_is_order(op) && require_gap(conditions, operands[lesser], operands[1 - lesser],
                                        op == IR_LT || op == IR_GT);
}

void build_iteration_count(const struct conditions *conditions, ir_value *enters, ir_value *repeats)
{
  ir_builder at = *conditions->at;
  const struct gap *end = conditions->gaps + conditions->count;
  unsigned size = address_size();
  for (const struct gap *gap = conditions->gaps; gap < end; gap++)
    size = max_unsigned(size, shape_of(gap->low).size);
  *enters = *repeats = NO_VALUE;
  for (const struct gap *gap = conditions->gaps; gap < end; gap++) {
    ir_value distance = converted(conditions, unsigned_type(shape_of(gap->low).size),
                                  computed(conditions, IR_SUB, gap->high, gap->low));
    *enters = accumulate(at, IR_AND, *enters, binary(at, IR_LE, gap->low, gap->high));
    *enters = binary(at, IR_AND, *enters, with_number(at, IR_GE, distance, (int64_t)gap->margin));
    if (gap->rate == 0)
      continue;
    ir_value spare =
        convert(at, unsigned_type(size), with_number(at, IR_SUB, distance, (int64_t)gap->margin));
    *repeats = accumulate(at, IR_MIN, *repeats, with_number(at, IR_DIV, spare, (int64_t)gap->rate));
  }
}
