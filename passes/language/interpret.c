/* What one lane of an expression is, in terms of plain operations and conversions. */
#include "passes/language/language.h"

#include <stddef.h>

enum { MAX_KNOWN = 128 };

/* Operations that have been worked out, since a line may use one many times. */
struct known {
  unsigned count;
  struct known_lane {
    const struct node *node;
    unsigned lane;
    term value;
  } lanes[MAX_KNOWN];
};

/* Within a lane operation's meaning, variables stand for the operands of its `use`. */
struct scope {
  struct semantics *semantics;
  const struct instance *instance;
  struct known *known;
  const struct node *use, *parameters;
  const struct scope *outer;
  struct lane_type use_type;
};

static term lane_in(const struct scope *scope, const struct node *node, struct lane_type context,
                    unsigned lane);

static term apply(struct semantics *semantics, enum ir_op op, struct lane_type type, term a, term b)
{
  return semantics->operation(semantics, op, type, (term[]){a, b, 0});
}

static term with_number(struct semantics *semantics, enum ir_op op, struct lane_type type, term a,
                        term number)
{
  return apply(semantics, op, type, a, semantics->number(semantics, type, number));
}

static struct lane_type as_unsigned(struct lane_type type)
{
  return (struct lane_type){IR_UNSIGNED, type.size};
}

static struct lane_type type_of_operand(const struct scope *scope, const struct node *node,
                                        unsigned index, struct lane_type type)
{
  return type_of(node->operands[index], scope->instance,
                 operand_type(node, index, scope->instance, type));
}

static term operand_lane(const struct scope *scope, const struct node *node, unsigned index,
                         struct lane_type type, unsigned lane)
{
  return lane_in(scope, node->operands[index], operand_type(node, index, scope->instance, type),
                 lane);
}

static term variable_lane(const struct scope *scope, const struct node *node, struct lane_type type,
                          unsigned lane)
{
  struct semantics *semantics = scope->semantics;
  if (!scope->use)
    return semantics->variable(semantics, node->variable, type,
                               node->variables & UNIFORM_VARIABLES ? 0 : lane);
  unsigned index = 0;
  while (scope->parameters->operands[index]->variable != node->variable)
    index++;
  term value = operand_lane(scope->outer, scope->use, index, scope->use_type, lane);
  struct lane_type own = type_of_operand(scope->outer, scope->use, index, scope->use_type);
  return own.size == type.size
             ? value
             : semantics->conversion(semantics, as_unsigned(type), as_unsigned(own), value);
}

static void require_in(const struct scope *scope, const struct node *condition, unsigned lane)
{
  if (condition->kind == NODE_IS_CONSTANT || is_option_node(condition))
    return;
  struct lane_type type = type_of(condition, scope->instance, (struct lane_type){IR_UNKNOWN, 0});
  scope->semantics->require(scope->semantics, type, lane_in(scope, condition, type, lane));
}

static term meaning_of(const struct scope *scope, const struct node *node, struct lane_type type,
                       unsigned lane)
{
  const struct equation *meaning = rulebook()->forms[node->op];
  struct instance instance;
  instance_for_operand(meaning, type_of_operand(scope, node, 0, type), &instance);
  struct known known;
  known.count = 0;
  struct scope inner = {scope->semantics, &instance, &known, node, meaning->left, scope, type};
  for (unsigned i = 0; i < meaning->condition_count; i++)
    require_in(&inner, meaning->conditions[i], lane);
  return lane_in(&inner, meaning->right, type, lane);
}

static term operation_lane(const struct scope *scope, const struct node *node,
                           struct lane_type type, unsigned lane)
{
  if (ir_is_lane_operation(node->op) && !is_meant_as_in_c(rulebook()->forms[node->op]))
    return meaning_of(scope, node, type, lane);
  struct semantics *semantics = scope->semantics;
  struct lane_type working = type_of_operand(scope, node, node->op == IR_SELECT, type),
                   bits = as_unsigned(working);
  term operands[MAX_OPERANDS] = {0};
  for (unsigned i = 0; i < node->count; i++)
    operands[i] = operand_lane(scope, node, i, type, lane);
  if (ir_is_shift(node->op))
    semantics->require(semantics, bits,
                       with_number(semantics, IR_LT, bits, operands[1], (term)8 * bits.size));
  if (node->op == IR_SELECT)
    semantics->require(semantics, bits,
                       with_number(semantics, IR_LE, bits,
                                   with_number(semantics, IR_ADD, bits, operands[0], 1), 1));
  if (node->op == IR_DIV)
    semantics->require(semantics, bits, with_number(semantics, IR_NE, bits, operands[1], 0));
  return semantics->operation(semantics, node->op, working, operands);
}

static term joined(struct semantics *semantics, struct lane_type type, term low, term high)
{
  struct lane_type whole = as_unsigned(type), half = {IR_UNSIGNED, type.size / 2};
  high = with_number(semantics, IR_SHL, whole, semantics->conversion(semantics, whole, half, high),
                     (term)8 * half.size);
  return apply(semantics, IR_OR, whole, semantics->conversion(semantics, whole, half, low), high);
}

static term half_of(struct semantics *semantics, struct lane_type type, term whole, bool is_high)
{
  struct lane_type twice = {IR_UNSIGNED, 2 * type.size};
  if (is_high)
    whole = with_number(semantics, IR_SHR, twice, whole, (term)8 * type.size);
  return semantics->conversion(semantics, as_unsigned(type), twice, whole);
}

static term limit_of(struct lane_type type, bool is_most)
{
  term top = (term)1 << (8 * type.size - 1);
  return (type.kind == IR_SIGNED ? top : 0) - is_most;
}

static term bits_of_float(enum node_kind kind, unsigned size)
{
  unsigned fraction_bits = size == 4 ? 23 : 52, bias = size == 4 ? 127 : 1023;
  unsigned exponent = kind == NODE_ONE_HALF    ? bias - 1
                      : kind == NODE_ONE       ? bias
                      : kind == NODE_ALL_WHOLE ? bias + fraction_bits
                      : kind == NODE_INFINITY  ? 2 * bias + 1
                                               : 2 * bias + 2;
  return (term)exponent << fraction_bits;
}

static term new_lane(const struct scope *scope, const struct node *node, struct lane_type context,
                     unsigned lane)
{
  struct semantics *semantics = scope->semantics;
  struct lane_type type = type_of(node, scope->instance, context), ordered = {IR_SIGNED, type.size};
  bool swaps = semantics->is_big_endian;
#define OPERAND(index, lane) operand_lane(scope, node, index, type, lane)
  switch (node->kind) {
  case NODE_OPERATION: return operation_lane(scope, node, type, lane);
  case NODE_VARIABLE: return variable_lane(scope, node, type, lane);
  case NODE_NUMBER: return semantics->number(semantics, type, (term)(int64_t)node->number);
  case NODE_BITS: return semantics->number(semantics, type, (term)8 * scope->instance->plain.size);
  case NODE_WIDE_BITS:
    return semantics->number(semantics, type, (term)8 * scope->instance->wide.size);
  case NODE_LEAST:
  case NODE_MOST:
    return semantics->number(semantics, type, limit_of(type, node->kind == NODE_MOST));
  case NODE_SIGN_BIT:
  case NODE_ONE_HALF:
  case NODE_ONE:
  case NODE_ALL_WHOLE:
  case NODE_INFINITY:
    return semantics->number(semantics, type, bits_of_float(node->kind, type.size));
  case NODE_TO_DOUBLE:
  case NODE_WIDEN:
  case NODE_NARROW:
    return semantics->conversion(semantics, type, type_of_operand(scope, node, 0, type),
                                 OPERAND(0, lane));
  case NODE_CLAMP:
    return apply(semantics, IR_MIN, ordered,
                 apply(semantics, IR_MAX, ordered, OPERAND(0, lane), OPERAND(1, lane)),
                 OPERAND(2, lane));
  case NODE_HALVES: return half_of(semantics, type, OPERAND(0, lane / 2), lane % 2 != swaps);
  case NODE_PAIRS:
    return joined(semantics, type, OPERAND(0, 2 * lane + swaps), OPERAND(0, 2 * lane + !swaps));
  case NODE_EVEN: return OPERAND(0, 2 * lane);
  case NODE_ODD: return OPERAND(0, 2 * lane + 1);
  case NODE_JOIN: return joined(semantics, type, OPERAND(0, lane), OPERAND(1, lane));
  default: return OPERAND(0, lane);
  }
#undef OPERAND
}

static term lane_in(const struct scope *scope, const struct node *node, struct lane_type context,
                    unsigned lane)
{
  /* The type of a number or a count depends on its place. */
  if (!node->count || (node->variables & ~(unsigned)UNIFORM_VARIABLES) == 0)
    return new_lane(scope, node, context, lane);
  struct known *known = scope->known;
  for (unsigned i = known->count; i-- > 0;)
    if (known->lanes[i].node == node && known->lanes[i].lane == lane)
      return known->lanes[i].value;
  term value = new_lane(scope, node, context, lane);
  if (known->count < MAX_KNOWN)
    known->lanes[known->count++] = (struct known_lane){node, lane, value};
  return value;
}

term interpret(struct semantics *semantics, const struct node *node,
               const struct instance *instance, struct lane_type context, unsigned lane)
{
  struct known known;
  known.count = 0;
  return lane_in(&(struct scope){semantics, instance, .known = &known}, node, context, lane);
}

void require_condition(struct semantics *semantics, const struct node *condition,
                       const struct instance *instance, unsigned lane)
{
  struct known known;
  known.count = 0;
  require_in(&(struct scope){semantics, instance, .known = &known}, condition, lane);
}

term results_agree(struct semantics *semantics, const struct node *node, struct lane_type type,
                   term meant, term found)
{
  struct lane_type bits = as_unsigned(type);
  term same =
      apply(semantics, IR_EQ, ir_op_is(node->op, IR_GIVES_ANY_ZERO) ? type : bits, meant, found);
  if (!ir_op_is(node->op, IR_GIVES_ANY_NAN))
    return same;
  term are_nans = apply(semantics, IR_AND, bits, apply(semantics, IR_NE, type, meant, meant),
                        apply(semantics, IR_NE, type, found, found));
  return apply(semantics, IR_OR, bits, same, are_nans);
}
