/* The second half of a match: the types and constants of a shape, the rule's conditions, and the
   costs. Only the types that `make prove` goes through are tried. */
#include "passes/rules/match.h"

#include "passes/analysis/range.h"
#include "passes/operation/boolean.h"
#include "passes/operation/costs.h"
#include "passes/operation/shorthand.h"
#include "passes/rules/dying.h"
#include "passes/rules/shape.h"

struct attempt {
  struct shape shape; /* first, so that its callback finds the rest */
  const struct rule *rule;
  ir_stmt root;
  ir_value value;
  unsigned narrowed_size; /* for match_narrowed, else 0 */
  struct match match, *best;
};

static bool is_count(const struct found_place *place)
{
  return place->parent && ir_is_shift(place->parent->op) && place->index == 1;
}

static bool is_widened_variable(const struct node *node)
{
  return node->kind == NODE_WIDEN && node->operands[0]->kind == NODE_VARIABLE;
}

static struct lane_type type_at(const struct match *match, const struct found_place *place)
{
  const struct instance *instance = &match->bindings.instance;
  struct lane_type context = match->type;
  if (place->parent)
    context = operand_type(place->parent, place->index, instance, context);
  return type_of(place->node, instance, context);
}

/* ---- Types ---- */

static bool has_operand_type(const struct match *match, const struct found_place *place)
{
  const struct node *node = place->node;
  struct lane_type type = operand_type(node, 0, &match->bindings.instance, match->type);
  struct ir_shape data = shape_of(place->data);
  bool minds_sign = node->kind == NODE_TO_DOUBLE ||
                    (node->kind == NODE_OPERATION && !ir_op_is(node->op, IR_IS_SIGNLESS));
  return data.lanes == match->lanes && data.lane_size == type.size &&
         (data.kind == type.kind || (!minds_sign && is_integer(data) && type.kind != IR_FLOAT));
}

static bool has_type(const struct match *match, const struct found_place *place)
{
  const struct node *node = place->node;
  struct ir_shape shape = shape_of(place->value);
  struct lane_type type = type_at(match, place);
  if (is_count(place) && !shape.is_vector)
    return !(node->variables & ~(unsigned)UNIFORM_VARIABLES);
  if (!shape.is_vector || (shape.kind == IR_TRUTH ? shape.lanes != match->lanes
                                                  : shape.size != match->lanes * type.size))
    return false;
  if (node->kind == NODE_VARIABLE && node->variable == VARIABLE_M)
    return IR_EXISTS(place->data) &&
           ir_types_match(ir_type_of(place->data),
                          ir_truth_type(vector_type(IR_SIGNED, type.size, match->lanes)));
  /* These are read lane by lane. */
  if (is_count(place) || is_widened_variable(node) || node->kind == NODE_CLAMP)
    return is_integer(shape) && shape.lanes == match->lanes;
  if (node->kind == NODE_VARIABLE || is_constant_node(node))
    return shape.kind != IR_TRUTH;
  return !IR_EXISTS(place->data) || has_operand_type(match, place);
}

/* ---- Variables ---- */

/* Of a constant of any type, in lanes of `size` bytes. */
static bool read_number(ir_value constant, unsigned size, uint64_t *number)
{
  struct ir_shape shape = shape_of(constant);
  int64_t bits;
  if (shape.is_vector && shape.lane_size != size)
    constant = byte_map_constant(byte_map_of(constant, 0, shape.size),
                                 type_of_lanes(IR_UNSIGNED, size, shape.size));
  if (!uniform_constant(constant, &bits))
    return false;
  /* A scalar is a count, which is not cut to the lanes' size. */
  *number = (uint64_t)(shape.is_vector ? bits & low_bits(8 * size) : bits);
  return true;
}

static bool bind(struct bindings *bindings, enum variable variable, ir_value value, bool is_wide)
{
  ir_value *bound = &bindings->values[variable];
  if (IR_EXISTS(*bound))
    return is_wide == (bindings->wide >> variable & 1) &&
           (IR_SAME(*bound, value) || (shape_of(value).is_vector && same_bytes(*bound, value)));
  *bound = value;
  bindings->wide |= (unsigned)is_wide << variable;
  return true;
}

static bool bind_place(struct match *match, const struct found_place *place)
{
  struct bindings *bindings = &match->bindings;
  bool is_wide = is_widened_variable(place->node);
  const struct node *node = is_wide ? place->node->operands[0] : place->node;
  if (node->kind != NODE_VARIABLE)
    return true;
  unsigned size = type_at(match, place).size;
  if (is_constant_node(node))
    return read_number(place->value, size, &bindings->numbers[node->variable]) &&
           (node->variable != VARIABLE_N || bindings->numbers[VARIABLE_N] < COUNT_LIMIT);
  if (node->variable == VARIABLE_COUNT) {
    ir_value count = shape_of(place->value).is_vector ? splat_scalar(place->value) : place->value;
    return IR_EXISTS(count) && !ir_is_constant(count) &&
           bind(bindings, node->variable, count, false);
  }
  struct lane_type plain = bindings->instance.plain;
  if (is_wide && !range_contains(range_of_type(plain.kind, plain.size), signed_range(place->value)))
    return false;
  return bind(bindings, node->variable, node->variable == VARIABLE_M ? place->data : place->value,
              is_wide);
}

static bool has_number(const struct match *match, const struct node *node, struct lane_type type,
                       ir_value constant)
{
  uint64_t number;
  return read_number(constant, type.size, &number) &&
         number == constant_of(&match->bindings, node, type);
}

static int64_t as_signed(uint64_t bits, unsigned size)
{
  return (int64_t)(bits << (64 - 8 * size)) >> (64 - 8 * size);
}

/* A bound may be missing where the lanes never reach it. */
static bool is_clamped(const struct match *match, const struct found_place *place)
{
  struct lane_type type = type_at(match, place);
  int64_t limits[2];
  for (unsigned i = 0; i < 2; i++) {
    const struct node *limit = place->node->operands[1 + i];
    if (IR_EXISTS(place->bounds[i]) && !has_number(match, limit, type, place->bounds[i]))
      return false;
    limits[i] = as_signed(constant_of(&match->bindings, limit, type), type.size);
  }
  return range_contains((struct range){limits[0], limits[1]}, signed_range(place->value));
}

static bool has_constants(const struct match *match, const struct found_place *place)
{
  if (place->node->kind == NODE_CLAMP)
    return is_clamped(match, place);
  if (!is_constant_node(place->node))
    return true;
  struct lane_type type = type_at(match, place);
  return has_number(match, place->node, type, place->value) &&
         (!is_count(place) || constant_of(&match->bindings, place->node, type) < 8UL * type.size);
}

/* ---- Conditions ---- */

/* One on a variable is an order between that variable and a constant. It holds for all lanes if it
   does at both ends of their range. */
static bool holds(const struct match *match, const struct node *condition)
{
  struct bindings bindings = match->bindings;
  const struct node *tested = condition->operands[0];
  if (is_option_node(condition))
    return option_holds(condition);
  if (condition->kind == NODE_IS_CONSTANT)
    return ir_is_constant(bindings.values[tested->variable]);
  const struct lane_type none = {IR_UNKNOWN, 0}, type = type_of(tested, &bindings.instance, none);
  if (is_constant_node(condition))
    return constant_holds(&bindings, condition);
  if (is_cast_node(tested))
    tested = tested->operands[0];
  if (tested->kind != NODE_VARIABLE || !ir_is_order(condition->op) ||
      !is_constant_node(condition->operands[1]))
    return false;
  ir_value value = bindings.values[tested->variable];
  if (!is_integer(shape_of(value)) || shape_of(value).lanes != match->lanes)
    return false;
  struct range range = signed_range(value);
  if (type.kind == IR_UNSIGNED && range.low < 0)
    range = (struct range){0, -1};
  bindings.numbers[tested->variable] = (uint64_t)range.low;
  bool holds_below = constant_holds(&bindings, condition);
  bindings.numbers[tested->variable] = (uint64_t)range.high;
  return holds_below && constant_holds(&bindings, condition);
}

static enum verdict check_conditions(const struct attempt *attempt)
{
  const struct match *match = &attempt->match;
  const struct equation *equation = match->equation;
  for (unsigned i = 0; i < equation->condition_count; i++) {
    const struct node *condition = equation->conditions[i];
    if (holds(match, condition))
      continue;
    /* Every product has the shape of some rule; that is no news. */
    bool is_news =
        ir_is_order(condition->op) && !is_constant_node(condition) && attempt->shape.count > 3;
    return is_news ? OUT_OF_RANGE : NO_MATCH;
  }
  bool has_floats = match->type.kind == IR_FLOAT || match->bindings.instance.plain.kind == IR_FLOAT;
  bool is_exact =
      ir_floats_keep_bits() && ir_target_floats_exact() && !ir_reads_rounding_mode(attempt->root);
  return has_floats && !is_exact ? KEEPS_FLOATS : GAINS;
}

/* ---- Costs ---- */

static bool contains(const struct node *whole, const struct node *part)
{
  for (unsigned i = 0; i < whole->count; i++)
    if (contains(whole->operands[i], part))
      return true;
  return whole == part;
}

/* The values that the right side reads, at which the statements that go end. */
static unsigned find_survivors(struct attempt *attempt, ir_value *survivors)
{
  struct bindings *bindings = &attempt->match.bindings;
  unsigned count = 0;
  for (enum variable variable = 0; variable < VARIABLE_LIMIT; variable++) {
    ir_value value = bindings->values[variable];
    if (IR_EXISTS(value) && bindings->wide >> variable & 1 && !attempt->narrowed_size)
      value = source_of_low_bytes(value, bindings->instance.plain.size);
    if (IR_EXISTS(value))
      survivors[count++] = value;
  }
  for (unsigned i = 1; i < attempt->shape.count && bindings->given_count < MAX_GIVEN; i++) {
    const struct found_place *place = &attempt->shape.places[i];
    if (place->node->kind == NODE_OPERATION && !is_constant_node(place->node) &&
        !ir_is_comparison(place->node->op) &&
        contains(attempt->match.equation->right, place->node)) {
      bindings->given[bindings->given_count++] = (struct given){place->node, place->value};
      survivors[count++] = place->value;
    }
  }
  return count;
}

static enum verdict weigh(struct attempt *attempt)
{
  struct match *match = &attempt->match;
  ir_value survivors[VARIABLE_LIMIT + MAX_GIVEN];
  struct dying dying = find_dying(attempt->value, survivors, find_survivors(attempt, survivors));
  struct bindings costed = match->bindings;
  match->old_cost = dying.cost;
  if (attempt->narrowed_size) {
    if (!dying.is_complete)
      return NO_MATCH;
    for (enum variable variable = 0; variable < VARIABLE_LIMIT; variable++)
      costed.values[variable] = NO_VALUE;
    match->old_cost += conversion_cost(vector_type(IR_UNSIGNED, match->type.size, match->lanes),
                                       ir_type_of(attempt->value), 0);
  }
  match->new_cost =
      expression_cost(&costed, match->equation->right, match->type, match->lanes, dying.situation);
  bool wins_ties = attempt->rule->stage == STAGE_SELECTS;
  return match->new_cost < match->old_cost + wins_ties ? GAINS : NO_GAIN;
}

/* ---- The whole ---- */

static enum verdict judge(struct attempt *attempt)
{
  struct match *match = &attempt->match;
  const struct found_place *first = attempt->shape.places, *end = first + attempt->shape.count;
  struct ir_shape root = shape_of(attempt->value);
  match->lanes =
      root.kind == IR_TRUTH || attempt->narrowed_size ? root.lanes : root.size / match->type.size;
  if (match->lanes < 2 || match->lanes > IR_MAX_LANES ||
      (attempt->narrowed_size && match->type.size != attempt->narrowed_size))
    return NO_MATCH;
  for (const struct found_place *place = first; place < end; place++)
    if (!has_type(match, place))
      return NO_MATCH;
  if (root.kind == IR_TRUTH &&
      !ir_types_match(ir_type_of(attempt->value),
                      ir_truth_type(vector_type(IR_SIGNED, match->type.size, match->lanes))))
    return NO_MATCH;
  for (const struct found_place *place = first; place < end; place++)
    if (!bind_place(match, place))
      return NO_MATCH;
  for (const struct found_place *place = first; place < end; place++)
    if (!has_constants(match, place))
      return NO_MATCH;
  enum verdict verdict = check_conditions(attempt);
  return verdict == GAINS ? weigh(attempt) : verdict;
}

static int gain_of(const struct match *match)
{
  return (int)match->old_cost - (int)match->new_cost;
}

static void try_instances(struct shape *shape)
{
  struct attempt *attempt = (struct attempt *)shape;
  struct match *match = &attempt->match, *best = attempt->best;
  const struct equation *equation = match->equation;
  unsigned count;
  const struct instance *instances = instances_of(equation, &count);
  for (const struct instance *instance = instances; instance < instances + count; instance++) {
    *match = (struct match){.equation = equation,
                            .bindings = {*instance, .root = attempt->root,
                                         .is_final = attempt->rule->stage == STAGE_AFTER_CLEANUP},
                            .type = type_of(equation->left, instance, instance->plain)};
    match->verdict = judge(attempt);
    if (match->verdict > best->verdict ||
        (match->verdict == best->verdict && match->verdict >= NO_GAIN &&
         gain_of(match) > gain_of(best)))
      *best = *match;
  }
}

static void start_attempt(struct attempt *attempt, const struct rule *rule, ir_value value,
                          unsigned size, ir_stmt root, struct match *best)
{
  attempt->shape.found = try_instances;
  attempt->rule = rule;
  attempt->root = root;
  attempt->value = value;
  attempt->narrowed_size = size;
  attempt->best = best;
}

void match_rule(const struct rule *rule, ir_stmt root, enum ir_op op, struct match *best)
{
  struct attempt attempt;
  for (const struct equation *equation = rule->equations; equation; equation = equation->next) {
    if (!may_have_shape(equation->left, op))
      continue;
    start_attempt(&attempt, rule, ir_result(root), 0, root, best);
    attempt.match.equation = equation;
    find_shapes(&attempt.shape, NULL, equation->left, attempt.value);
  }
}

void match_narrowed(const struct rule *rule, ir_value value, unsigned size, ir_stmt root,
                    struct match *best)
{
  struct attempt attempt;
  start_attempt(&attempt, rule, value, size, root, best);
  for (const struct equation *equation = rule->equations; equation; equation = equation->next) {
    attempt.match.equation = equation;
    if (equation->left->kind == NODE_NARROW)
      find_shapes(&attempt.shape, equation->left, equation->left->operands[0], value);
  }
}

void remark_on_match(ir_stmt at, const struct match *match)
{
  const char *name = match->verdict == NO_MATCH ? NULL : match->equation->name;
  switch (match->verdict) {
  case NO_MATCH: break;
  case OUT_OF_RANGE:
    ir_missed(at, "declined rule %s: the lanes are not known to be in its range", name);
    break;
  case KEEPS_FLOATS:
    ir_missed(at, "declined rule %s: it holds only under the default floating-point options", name);
    break;
  case NO_GAIN:
    if (match->new_cost >= COST_IMPOSSIBLE)
      ir_missed(at, "declined rule %s: the target lacks an instruction for it", name);
    else
      ir_missed(at, "declined rule %s: it would cost %u, and save %u", name, match->new_cost,
                match->old_cost);
    break;
  case ONE_LANE: ir_missed(at, "declined rule %s: only one lane is used", name); break;
  case GAINS:
    ir_remark(at, "applied rule %s (cost %u, was %u)", name, match->new_cost, match->old_cost);
  }
}
