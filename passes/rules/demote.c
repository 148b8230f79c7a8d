/* Does arithmetic on widened lanes in narrower ones, where only its low bits are kept.

     (u8)(((u32)a * 3 + (u32)b) >> 2)    =>    (u8)(((u16)a * 3 + (u16)b) >> 2)

   Low bits of sums, products and logic rest only on low bits. Any other operation needs operands
   whose range fits the narrow lanes, or a rule that begins with `narrow`: so averages, saturating
   sums and high products are found anywhere in the computation. It declines unless all the wide
   arithmetic goes. */
#include "passes/rules/rewrites.h"

#include "passes/operation/boolean.h"
#include "passes/operation/costs.h"
#include "passes/rules/match.h"

enum { MAX_MEMBERS = 32 };

enum role {
  ROLE_LEAF,
  ROLE_CAST,      /* the operand has the same low bits */
  ROLE_OPERATION, /* the same one */
  ROLE_MASK,      /* of the same comparison */
  ROLE_RULE,
};

struct member {
  ir_value value;
  enum role role;
  enum ir_op op;
  enum ir_kind kind; /* in which the narrow operands are read */
  ir_value operands[2];
  int64_t shift;
  struct match *match;
  unsigned uses;
  ir_value narrow;
};

struct demotion {
  ir_stmt root;
  const struct options *options;
  unsigned lane_size;
  ir_type type; /* narrow and unsigned */
  unsigned count;
  struct member members[MAX_MEMBERS];
};

static struct demotion demotion_to(ir_stmt root, unsigned lane_size, const struct options *options)
{
  return (struct demotion){
      root, options, lane_size,
      .type = vector_type(IR_UNSIGNED, lane_size, shape_of(ir_result(root)).lanes)};
}

/* ---- Reading ---- */

static bool fits(enum ir_kind kind, unsigned lane_size, const ir_value *operands)
{
  struct range limits = range_of_type(kind, lane_size);
  return range_contains(limits, signed_range(operands[0])) &&
         (!IR_EXISTS(operands[1]) || range_contains(limits, signed_range(operands[1])));
}

/* Finds the cheaper signedness in which the narrow lanes hold all of both operands. */
static bool operands_fit(const struct demotion *demotion, struct member *member)
{
  bool prefers_signed =
      operation_cost(member->op, with_integer_lanes(demotion->type, IR_SIGNED), WITH_CONSTANT) <
      operation_cost(member->op, demotion->type, WITH_CONSTANT);
  for (unsigned attempt = 0; attempt < 2 && orders_as_signed(member->value); attempt++) {
    member->kind = prefers_signed != attempt ? IR_SIGNED : IR_UNSIGNED;
    if (fits(member->kind, demotion->lane_size, member->operands))
      return true;
  }
  return false;
}

static bool read_operation(const struct demotion *demotion, struct member *member)
{
  int64_t divisor;
  member->role = ROLE_OPERATION;
  for (unsigned i = 0; i < ir_arity(member->op); i++)
    member->operands[i] = defining_operand(member->value, i);
  switch (member->op) {
  case IR_SHL:
  case IR_SHR:
    if (!uniform_constant(member->operands[1], &member->shift) || member->shift <= 0 ||
        member->shift >= 8L * demotion->lane_size)
      return false;
    member->operands[1] = NO_VALUE;
    return member->op == IR_SHL || operands_fit(demotion, member);
  case IR_MIN:
  case IR_MAX: return operands_fit(demotion, member);
  case IR_DIV:
  case IR_MOD:
    return uniform_constant(member->operands[1], &divisor) && divisor > 0 &&
           operands_fit(demotion, member);
  default: return ir_is_bitwise(member->op) || ir_may_overflow(member->op);
  }
}

/* The mask of `x - y < 0` is that of `x < y`, where lanes that fit cannot overflow. */
static bool read_mask(const struct demotion *demotion, struct member *member)
{
  ir_value comparison = truth_behind(member->value);
  if (!IR_EXISTS(comparison) || !ir_is_plain_comparison(defining_op(comparison)) ||
      !has_one_use(comparison))
    return false;
  ir_value first = defining_operand(comparison, 0), second = defining_operand(comparison, 1),
           rest = without_bitcasts(first);
  struct ir_shape shape = shape_of(first);
  if (!is_integer(shape) || shape.lane_size != shape_of(member->value).lane_size)
    return false;
  if (shape.kind == IR_SIGNED && is_splat_of(second, 0) && defining_op(rest) == IR_SUB &&
      is_integer(shape_of(rest)) && shape_of(rest).lanes == shape.lanes && has_one_use(first) &&
      has_one_use(rest)) {
    first = defining_operand(rest, 0);
    second = defining_operand(rest, 1);
  }
  *member = (struct member){member->value, ROLE_MASK,       defining_op(comparison),
                            IR_UNSIGNED,   {first, second}, .uses = member->uses};
  if (shape.kind == IR_SIGNED && fits(IR_SIGNED, demotion->lane_size, member->operands))
    member->kind = IR_SIGNED;
  return fits(member->kind, demotion->lane_size, member->operands);
}

static bool read_rule(const struct demotion *demotion, struct member *member)
{
  const struct rulebook *book = rulebook();
  struct match *match = member->match = IR_NEW(struct match, 1);
  for (unsigned i = 0; i < book->count; i++)
    if (book->rules[i].stage == STAGE_ARITHMETIC && !is_disabled(demotion->options, i))
      match_narrowed(&book->rules[i], member->value, demotion->lane_size, demotion->root, match);
  member->role = ROLE_RULE;
  member->operands[0] = match->bindings.values[VARIABLE_A];
  member->operands[1] = match->bindings.values[VARIABLE_B];
  return match->verdict == GAINS;
}

static bool read_member(const struct demotion *demotion, struct member *member)
{
  if (has_low_bytes(member->value, demotion->lane_size, demotion->root))
    return true;
  member->op = defining_op(member->value);
  member->kind = IR_UNSIGNED;
  if (is_integer_cast(member->value)) {
    member->role = ROLE_CAST;
    member->operands[0] = defining_operand(member->value, 0);
    return true;
  }
  if (member->op == IR_SELECT)
    return read_mask(demotion, member);
  return ir_is_lanewise(member->op) && ir_arity(member->op) <= 2 &&
         (read_operation(demotion, member) || read_rule(demotion, member));
}

static struct member *member_of(struct demotion *demotion, ir_value value)
{
  for (unsigned i = 0; i < demotion->count; i++)
    if (IR_SAME(demotion->members[i].value, value))
      return &demotion->members[i];
  return NULL;
}

static bool add_use(struct demotion *demotion, ir_value value)
{
  struct member *member = member_of(demotion, value);
  if (member)
    return ++member->uses;
  if (demotion->count == MAX_MEMBERS)
    return false;
  member = &demotion->members[demotion->count++];
  *member = (struct member){.value = value, .uses = 1};
  if (!read_member(demotion, member))
    return false;
  for (unsigned i = 0; i < 2; i++)
    if (IR_EXISTS(member->operands[i]) && !add_use(demotion, member->operands[i]))
      return false;
  return true;
}

/* Has none of the wide arithmetic another use? */
static bool saves_all(const struct demotion *demotion)
{
  for (unsigned i = 0; i < demotion->count; i++) {
    const struct member *member = &demotion->members[i];
    if (member->role != ROLE_LEAF && ir_use_count(member->value, member->uses + 1) != member->uses)
      return false;
  }
  return true;
}

static bool has_operation(const struct demotion *demotion)
{
  for (unsigned i = 0; i < demotion->count; i++)
    if (demotion->members[i].role != ROLE_LEAF && demotion->members[i].role != ROLE_CAST)
      return true;
  return false;
}

/* ---- Building ---- */

static ir_value build_member(struct demotion *demotion, ir_value value);

static ir_value build_by_role(struct demotion *demotion, const struct member *member)
{
  if (member->role == ROLE_LEAF)
    return build_low_bytes(member->value, demotion->type, demotion->root);
  ir_builder at = ir_before(demotion->root);
  ir_value operands[2] = {{NULL}};
  for (unsigned i = 0; i < 2 && IR_EXISTS(member->operands[i]); i++)
    operands[i] = as_integers(at, member->kind, build_member(demotion, member->operands[i]));
  if (member->role == ROLE_CAST)
    return operands[0];
  if (member->role == ROLE_MASK)
    return spread(at, with_integer_lanes(demotion->type, IR_SIGNED),
                  binary(at, member->op, operands[0], operands[1]));
  if (member->role == ROLE_OPERATION)
    return ir_is_shift(member->op) ? with_number(at, member->op, operands[0], member->shift)
                                   : ir_build(at, member->op, ir_type_of(operands[0]), operands);
  struct match *match = member->match;
  remark_on_match(demotion->root, match);
  match->bindings.values[VARIABLE_A] = operands[0];
  match->bindings.values[VARIABLE_B] = operands[1];
  match->bindings.wide = 0;
  return build_expression(at, &match->bindings, match->equation->right, match->type, match->lanes);
}

static ir_value build_member(struct demotion *demotion, ir_value value)
{
  struct member *member = member_of(demotion, value);
  if (!IR_EXISTS(member->narrow))
    member->narrow = build_by_role(demotion, member);
  return member->narrow;
}

ir_value narrower_arithmetic(ir_stmt stmt, const struct options *options)
{
  ir_value result = ir_result(stmt);
  if (ir_opcode(stmt) != IR_CONVERT || !is_integer_cast(result))
    return NO_VALUE;
  ir_value wide = ir_operand(stmt, 0);
  for (unsigned size = shape_of(result).lane_size; size < shape_of(wide).lane_size; size *= 2) {
    struct demotion demotion = demotion_to(stmt, size, options);
    if (register_size(demotion.type) >= narrowest_register() && add_use(&demotion, wide) &&
        has_operation(&demotion) && saves_all(&demotion))
      return convert(ir_before(stmt), ir_type_of(result), build_member(&demotion, wide));
  }
  return NO_VALUE;
}

/* Each 4-byte lane of the result adds up the products of as many factors as it holds. */
static ir_value sums_by(enum ir_op op, enum ir_kind kind, unsigned lane_size, ir_stmt product,
                        const struct options *options)
{
  struct demotion demotion = demotion_to(product, lane_size, options);
  ir_value factors[MAX_OPERANDS] = {ir_operand(product, 0), ir_operand(product, 1)};
  if (register_size(demotion.type) < BLOCK)
    return NO_VALUE;
  ir_type type = type_of_lanes(kind, 4, ir_shape_of(demotion.type).size);
  if (!prefers_instruction(op, type) || !fits(kind, lane_size, factors) ||
      !add_use(&demotion, factors[0]) || !add_use(&demotion, factors[1]) || !saves_all(&demotion))
    return NO_VALUE;
  ir_builder at = ir_before(product);
  for (unsigned i = 0; i < 2; i++)
    factors[i] = ir_build_bitcast(at, type, build_member(&demotion, factors[i]));
  factors[2] = zero(type);
  return as_integers(at, IR_UNSIGNED, ir_build(at, op, type, factors));
}

ir_value sums_of_products(ir_stmt product, const struct options *options)
{
  ir_value sums = sums_by(IR_DOT_OF_QUARTERS, IR_SIGNED, 1, product, options);
  if (!IR_EXISTS(sums))
    sums = sums_by(IR_DOT_OF_QUARTERS, IR_UNSIGNED, 1, product, options);
  return IR_EXISTS(sums) ? sums : sums_by(IR_DOT_OF_HALVES, IR_SIGNED, 2, product, options);
}
