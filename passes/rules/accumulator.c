/* Sums in many lanes, often carried by a loop, of which only the total is read in the end.

     sum += W(a) * W(b); ... sum[0] + ... + sum[31]    =>    one register of partial sums

   It does not matter which lane gets a term, so products and bytes are added across lanes at once.
   The new sums stand beside the old, which die unread. */
#include "passes/rules/rewrites.h"

#include "passes/rules/terms.h"

enum { MAX_MEMBERS = 48 };

struct member {
  ir_value value;
  bool is_sum;      /* of other members; or else a term */
  ir_value partial; /* has the same total, in fewer lanes */
};

struct accumulator {
  ir_type type; /* of the partial sums */
  unsigned count;
  struct member members[MAX_MEMBERS];
};

static struct member *member_of(struct accumulator *accumulator, ir_value value)
{
  for (unsigned i = 0; i < accumulator->count; i++)
    if (IR_SAME(accumulator->members[i].value, value))
      return &accumulator->members[i];
  return NULL;
}

static bool is_sum(ir_value value)
{
  enum ir_op op = defining_op(value);
  return op == IR_PHI || op == IR_ADD || op == IR_SUB ||
         (is_integer_cast(value) &&
          shape_of(defining_operand(value, 0)).size == shape_of(value).size);
}

/* The vector whose two halves `value` adds; else none. */
static ir_value folded_vector(ir_value value)
{
  if (defining_op(value) != IR_ADD)
    return NO_VALUE;
  ir_value a = defining_operand(value, 0), b = defining_operand(value, 1);
  if (defining_op(a) != IR_EXTRACT || defining_op(b) != IR_EXTRACT)
    return NO_VALUE;
  ir_value whole = defining_operand(a, 0);
  struct ir_shape shape = shape_of(whole), half = shape_of(value);
  bool are_halves = IR_SAME(whole, defining_operand(b, 0)) && shape.size == 2 * half.size &&
                    (ir_offset(ir_definition(a)) ^ ir_offset(ir_definition(b))) == half.size;
  return are_halves && is_integer(shape) && shape.lane_size == half.lane_size ? whole : NO_VALUE;
}

static bool add_member(struct accumulator *accumulator, ir_value value)
{
  if (member_of(accumulator, value))
    return true;
  if (accumulator->count == MAX_MEMBERS)
    return false;
  accumulator->members[accumulator->count++] = (struct member){value, .is_sum = is_sum(value)};
  if (IR_EXISTS(folded_vector(value)))
    return add_member(accumulator, folded_vector(value));
  for (unsigned i = 0; is_sum(value) && i < ir_operand_count(ir_definition(value)); i++)
    if (!add_member(accumulator, defining_operand(value, i)))
      return false;
  return true;
}

/* Counts the lanes that are taken from `value`, and any other outside reader as too many. */
static unsigned lanes_read(struct accumulator *accumulator, ir_value value)
{
  unsigned count, lanes = 0;
  const ir_stmt *users = ir_users(value, &count);
  for (unsigned i = 0; i < count && lanes <= IR_MAX_LANES; i++) {
    ir_value result = ir_result(users[i]);
    const struct member *member = member_of(accumulator, result);
    if (ir_opcode(users[i]) == IR_EXTRACT && !shape_of(result).is_vector)
      lanes++;
    else if (ir_opcode(users[i]) == IR_EXTRACT && !member)
      lanes += lanes_read(accumulator, result) ? IR_MAX_LANES : 0;
    else if (!member || !member->is_sum)
      lanes += ir_opcode(users[i]) == IR_BITCAST ? lanes_read(accumulator, result) : IR_MAX_LANES;
  }
  return lanes;
}

static bool is_only_totalled(struct accumulator *accumulator, unsigned lanes)
{
  unsigned read = 0;
  for (unsigned i = 0; i < accumulator->count; i++)
    if (i == 0 || accumulator->members[i].is_sum)
      read += lanes_read(accumulator, accumulator->members[i].value);
  return read == lanes;
}

/* The term in fewer lanes, if an instruction adds its parts across lanes; else none. */
static ir_value shorter_term(ir_value term, const struct options *options)
{
  if (shape_of(term).lane_size != 4)
    return NO_VALUE;
  if (defining_op(term) == IR_MUL)
    return sums_of_products(ir_definition(term), options);
  ir_value narrow = before_extension(term);
  if (IR_SAME(narrow, term))
    return NO_VALUE;
  ir_builder at = ir_before(ir_definition(term));
  ir_value sums = sums_of_bytes(at, narrow);
  return IR_EXISTS(sums)
             ? ir_build_bitcast(at, type_of_lanes(IR_UNSIGNED, 4, shape_of(sums).size), sums)
             : NO_VALUE;
}

static ir_value folded_constant(ir_type type, ir_value constant)
{
  uint64_t sums[IR_MAX_LANES] = {0};
  for (unsigned lane = 0; lane < shape_of(constant).lanes; lane++)
    sums[lane % ir_shape_of(type).lanes] += (uint64_t)ir_constant_lane(constant, lane);
  return ir_constant_from_lanes(type, (const int64_t *)sums);
}

static ir_value folded_term(ir_type type, ir_value term)
{
  if (ir_is_constant(term))
    return folded_constant(type, term);
  ir_builder at = ir_after_definition(term);
  return folded_to(at, IR_ADD, as_integers(at, IR_UNSIGNED, term), ir_shape_of(type).size);
}

static ir_value partial_sums(struct accumulator *accumulator, ir_value value)
{
  struct member *member = member_of(accumulator, value);
  if (IR_EXISTS(member->partial))
    return member->partial;
  if (IR_EXISTS(folded_vector(value)))
    return member->partial = partial_sums(accumulator, folded_vector(value));
  ir_stmt stmt = ir_definition(value);
  ir_value first = partial_sums(accumulator, ir_operand(stmt, 0));
  if (is_integer_cast(value))
    return member->partial = first;
  ir_value second = partial_sums(accumulator, ir_operand(stmt, 1));
  return member->partial = binary(ir_before(stmt), ir_opcode(stmt), first, second);
}

static void build_members(struct accumulator *accumulator)
{
  struct member *first = accumulator->members, *end = first + accumulator->count;
  for (struct member *member = first; member < end; member++)
    if (!member->is_sum)
      member->partial = folded_term(accumulator->type, member->partial);
  /* Only now, since a term's place may have split an edge. */
  for (struct member *member = first; member < end; member++)
    if (defining_op(member->value) == IR_PHI)
      member->partial = ir_build_phi(ir_definition(member->value), accumulator->type);
  for (const struct member *member = first; member < end; member++) {
    ir_stmt phi = ir_definition(member->value);
    for (unsigned i = 0; defining_op(member->value) == IR_PHI && i < ir_operand_count(phi); i++)
      ir_set_phi_operand(member->partial, phi, i, partial_sums(accumulator, ir_operand(phi, i)));
  }
}

ir_value shorter_accumulator(ir_value vector, const struct options *options)
{
  struct accumulator accumulator = {0};
  struct ir_shape shape = shape_of(vector);
  if (!add_member(&accumulator, vector) || !is_only_totalled(&accumulator, shape.lanes))
    return NO_VALUE;
  unsigned size = register_size(ir_type_of(vector));
  bool gains = false;
  for (unsigned i = 0; i < accumulator.count; i++) {
    struct member *member = &accumulator.members[i];
    gains |= defining_op(member->value) == IR_PHI;
    if (member->is_sum)
      continue;
    ir_value shorter = shorter_term(member->value, options);
    member->partial = IR_EXISTS(shorter) ? shorter : member->value;
    gains |= IR_EXISTS(shorter);
    size = min_unsigned(size, shape_of(member->partial).size);
  }
  if (!gains || size == shape.size)
    return NO_VALUE;
  accumulator.type = type_of_lanes(IR_UNSIGNED, shape.lane_size, size);
  build_members(&accumulator);
  return partial_sums(&accumulator, vector);
}
