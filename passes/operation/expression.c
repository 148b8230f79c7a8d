/* One walk either adds up an expression's costs or builds it, so the two cannot disagree. */
#include "passes/operation/expression.h"

#include "passes/operation/boolean.h"
#include "passes/operation/build.h"
#include "passes/operation/costs.h"
#include "passes/operation/functions.h"
#include "passes/operation/shorthand.h"
#include "plugin/ir/expansion.h"
#include "plugin/ir/library.h"

enum { MAX_VISITED = 64 };

struct walk {
  const struct bindings *bindings;
  const ir_builder *at; /* null when only costing; values are then none */
  unsigned cost;
  unsigned invariants; /* the set of variables that a loop around the root does not change */
  bool is_in_loop;
  unsigned count;
  struct visited {
    const struct node *node;
    struct lane_type type;
    unsigned lanes;
    ir_value value;
  } visited[MAX_VISITED];
};

/* A node at one place in the expression. */
struct place {
  const struct node *node;
  struct lane_type type;
  unsigned lanes, situation;
};

static ir_type ir_type_for(struct lane_type type, unsigned lanes)
{
  return type_of_lanes(type.kind, type.size, type.size * lanes);
}

static struct lane_type lane_type_of(ir_type type)
{
  return (struct lane_type){ir_shape_of(type).kind, ir_shape_of(type).lane_size};
}

static void start_with_numbers(struct evaluator *evaluator, const struct bindings *bindings)
{
  start_evaluator(evaluator);
  for (enum variable variable = 0; variable < VARIABLE_LIMIT; variable++)
    evaluator->values[variable][0] = bindings->numbers[variable];
}

uint64_t constant_of(const struct bindings *bindings, const struct node *node,
                     struct lane_type context)
{
  struct evaluator evaluator;
  start_with_numbers(&evaluator, bindings);
  return (uint64_t)interpret(&evaluator.semantics, node, &bindings->instance, context, 0);
}

bool constant_holds(const struct bindings *bindings, const struct node *condition)
{
  struct evaluator evaluator;
  start_with_numbers(&evaluator, bindings);
  require_condition(&evaluator.semantics, condition, &bindings->instance, 0);
  return !evaluator.is_undefined;
}

bool option_holds(const struct node *condition)
{
  return condition->kind == NODE_UNTRAPPED ? !ir_float_traps() : ir_rounds_to_nearest();
}

/* ---- Wide variables ---- */

ir_builder outside_loop_if_possible(ir_value value, ir_stmt user)
{
  return ir_id(value) && ir_is_invariant(value, user) ? ir_after_definition(value)
                                                      : ir_before(user);
}

ir_value source_of_low_bytes(ir_value value, unsigned size)
{
  ir_value source = value;
  while (shape_of(source).lane_size > size && is_integer_cast(source))
    source = defining_operand(source, 0);
  return shape_of(source).lane_size > size ? value : source;
}

bool has_low_bytes(ir_value value, unsigned size, ir_stmt user)
{
  return ir_is_constant(value) || shape_of(source_of_low_bytes(value, size)).lane_size <= size ||
         IR_EXISTS(splat_scalar(value)) || ir_is_invariant(value, user);
}

ir_value build_low_bytes(ir_value value, ir_type type, ir_stmt user)
{
  unsigned lanes = shape_of(value).lanes;
  if (ir_is_constant(value)) {
    int64_t numbers[IR_MAX_LANES];
    for (unsigned lane = 0; lane < lanes; lane++)
      numbers[lane] = ir_constant_lane(value, lane);
    return ir_constant_from_lanes(type, numbers);
  }
  ir_builder at = outside_loop_if_possible(value, user);
  if (IR_EXISTS(splat_scalar(value)))
    return splat(at, convert(at, ir_lane_type(type), splat_scalar(value)), lanes);
  value = source_of_low_bytes(value, ir_shape_of(type).lane_size);
  return ir_build_bitcast(at, type,
                          convert(at, with_integer_lanes(type, shape_of(value).kind), value));
}

/* ---- The walk ---- */

static ir_value visit(struct walk *walk, struct place place);

static struct place operand_place(const struct walk *walk, struct place place, unsigned index)
{
  const struct instance *instance = &walk->bindings->instance;
  const struct node *operand = place.node->operands[index];
  return (struct place){
      operand, type_of(operand, instance, operand_type(place.node, index, instance, place.type)),
      operand_lanes(place.node, place.lanes),
      is_cast_node(place.node) ? place.situation : situation_in(place.node->op, index)};
}

static ir_value as_type(const struct walk *walk, ir_type type, ir_value value)
{
  if (!walk->at)
    return NO_VALUE;
  return shape_of(value).kind == IR_TRUTH
             ? ir_build_bitcast(
                   *walk->at, type,
                   mask_of_truth(*walk->at, with_integer_lanes(type, IR_SIGNED), value))
             : ir_build_bitcast(*walk->at, type, value);
}

static void pay(struct walk *walk, const struct node *node, unsigned cost)
{
  bool is_hoisted = walk->is_in_loop && !(node->variables & ~walk->invariants);
  walk->cost += is_hoisted && cost < COST_IMPOSSIBLE ? min_unsigned(cost, COST_SLIGHT) : cost;
}

static ir_value visit_variable(struct walk *walk, struct place place, ir_type type)
{
  const struct bindings *bindings = walk->bindings;
  ir_value value = bindings->values[place.node->variable];
  if (!IR_EXISTS(value))
    return NO_VALUE;
  if (ir_is_constant(value))
    walk->cost += constant_cost(walk->is_in_loop);
  if (!(bindings->wide & place.node->variables))
    return value;
  if (!ir_is_constant(value) && !IR_EXISTS(splat_scalar(value)))
    pay(walk, place.node,
        conversion_cost(type, ir_type_of(source_of_low_bytes(value, place.type.size)), 0));
  return walk->at ? build_low_bytes(value, type, bindings->root) : NO_VALUE;
}

/* What depends only on numbers and on `n` is worked out in a scalar. */
static ir_value visit_uniform(struct walk *walk, struct place place, ir_type type)
{
  const struct bindings *bindings = walk->bindings;
  ir_value count = bindings->values[VARIABLE_COUNT];
  pay(walk, place.node, 3 * COST_OPERATION);
  if (!walk->at)
    return NO_VALUE;
  const ir_builder *at = walk->at;
  ir_builder early = outside_loop_if_possible(count, bindings->root);
  walk->at = &early;
  place.lanes = 1;
  ir_value lanes = build_splat(early, type, visit(walk, place));
  walk->at = at;
  return lanes;
}

static ir_value visit_count(struct walk *walk, struct place place)
{
  if (is_constant_node(place.node))
    return int_constant((int64_t)constant_of(walk->bindings, place.node, place.type));
  if (place.node->kind == NODE_VARIABLE && place.node->variable == VARIABLE_COUNT)
    return walk->bindings->values[VARIABLE_COUNT];
  return as_type(walk, ir_type_for(place.type, place.lanes), visit(walk, place));
}

static bool is_all_or_nothing(const struct walk *walk, struct place place)
{
  return is_constant_node(place.node) && (constant_of(walk->bindings, place.node, place.type) + 1)
                                                     << (64 - 8 * place.type.size) >>
                                                 (65 - 8 * place.type.size) ==
                                             0;
}

static unsigned own_cost(const struct walk *walk, struct place place, ir_type working)
{
  const struct node *node = place.node;
  enum ir_op op = node->op;
  for (unsigned i = 1; i < node->count; i++) {
    struct place operand = operand_place(walk, place, i);
    if (op == IR_SELECT && is_all_or_nothing(walk, operand))
      return operation_cost(IR_AND, working, 0);
    if (op == IR_SELECT && situation_in(operand.node->op, 0) & IN_ARITHMETIC)
      place.situation |= OF_ARITHMETIC;
    if (i == 1 && is_constant_node(operand.node))
      place.situation |=
          WITH_CONSTANT | (constant_of(walk->bindings, operand.node, operand.type) ? 0 : WITH_ZERO);
  }
  /* A form for integers must not bring in scalar floats, which a program may have turned off. */
  if (!IR_EXISTS(walk->bindings->root) && walk->bindings->instance.plain.kind != IR_FLOAT &&
      ir_shape_of(working).kind == IR_FLOAT && register_size(working) < BLOCK)
    return COST_IMPOSSIBLE;
  if (walk->bindings->is_final && !gcc_has_operation(op, working, int_constant(1)))
    return COST_IMPOSSIBLE;
  if (ir_is_shift(op) && node->operands[1]->variables & ~(unsigned)UNIFORM_VARIABLES)
    return cost_of_shift_by_lanes(op, working);
  return operation_cost(op, working, place.situation);
}

static bool are_constant_integers(enum ir_op op, const ir_value *operands)
{
  for (unsigned i = 0; i < ir_arity(op); i++)
    if (!ir_is_constant(operands[i]) || !is_integer(shape_of(operands[i])))
      return false;
  return true;
}

/* None unless all operands are constant integers. A count that is worked out of a constant must
   still be one when its shift is chosen. */
static ir_value folded(enum ir_op op, ir_type result, const ir_value *operands)
{
  if (ir_is_lane_operation(op) || ir_is_comparison(op) || op == IR_DIV ||
      !are_constant_integers(op, operands))
    return NO_VALUE;
  struct evaluator evaluator;
  start_evaluator(&evaluator);
  struct semantics *semantics = &evaluator.semantics;
  struct lane_type type = lane_type_of(ir_type_of(operands[0]));
  int64_t lanes[IR_MAX_LANES];
  for (unsigned lane = 0; lane < ir_shape_of(result).lanes; lane++) {
    term bits[MAX_OPERANDS] = {0};
    for (unsigned i = 0; i < ir_arity(op); i++)
      bits[i] = semantics->number(
          semantics, type,
          (term)ir_constant_lane(operands[i], shape_of(operands[i]).is_vector ? lane : 0));
    lanes[lane] = (int64_t)semantics->operation(semantics, op, type, bits);
  }
  return ir_constant_from_lanes(result, lanes);
}

static ir_value build_statement(ir_builder at, enum ir_op op, ir_type result,
                                const ir_value *operands, enum keep keep)
{
  ir_value constant = folded(op, result, operands);
  if (IR_EXISTS(constant))
    return constant;
  /* GCC keeps a constant second, and the passes count on that. */
  if ((ir_op_is(op, IR_IS_COMMUTATIVE) || ir_is_order(op)) && ir_is_constant(operands[0]) &&
      !ir_is_constant(operands[1]))
    return build_statement(at, ir_is_order(op) ? ir_swapped_comparison(op) : op, result,
                           (ir_value[]){operands[1], operands[0]}, keep);
  if (ir_is_comparison(op))
    return binary(at, op, operands[0], operands[1]);
  bool is_kept = !ir_is_lane_operation(op) || keep == KEEP_ALL ||
                 (keep == KEEP_INSTRUCTIONS && prefers_instruction(op, ir_type_of(operands[0])));
  return is_kept ? ir_build(at, op, result, operands) : build_form(at, op, result, operands, keep);
}

static ir_value visit_operation(struct walk *walk, struct place place, ir_type type)
{
  enum ir_op op = place.node->op;
  struct place first = operand_place(walk, place, op == IR_SELECT);
  /* Signed lanes must not overflow, and floats have no logic. */
  if (ir_is_bitwise(op) ||
      (first.type.kind == IR_SIGNED && (ir_may_overflow(op) || op == IR_SHL))) {
    first.type.kind = IR_UNSIGNED;
    type = with_integer_lanes(type, IR_UNSIGNED);
  }
  ir_type working = ir_type_for(first.type, first.lanes);
  ir_value operands[MAX_OPERANDS] = {{NULL}};
  for (unsigned i = 0; i < place.node->count; i++) {
    struct place operand = operand_place(walk, place, i);
    if (i + 1 == place.node->count && (ir_is_shift(op) || ir_op_is(op, IR_TAKES_IMMEDIATE))) {
      operands[i] = visit_count(walk, operand);
      if (IR_EXISTS(operands[i]) && is_splat_of(operands[i], 0))
        return operands[0];
      continue;
    }
    operands[i] = visit(walk, operand);
    if (op != IR_SELECT || i > 0)
      operands[i] = as_type(walk, working, operands[i]);
    else if (walk->at && shape_of(operands[i]).kind != IR_TRUTH)
      operands[i] = truth_of_mask(
          *walk->at, as_type(walk, with_integer_lanes(working, IR_SIGNED), operands[i]));
  }
  if (walk->at)
    return build_statement(*walk->at, op, type, operands, walk->bindings->keep);
  pay(walk, place.node, own_cost(walk, place, working));
  return NO_VALUE;
}

static ir_value visit_clamp(struct walk *walk, struct place place)
{
  ir_type type = ir_type_for((struct lane_type){IR_SIGNED, place.type.size}, place.lanes);
  ir_value operands[MAX_OPERANDS];
  for (unsigned i = 0; i < MAX_OPERANDS; i++)
    operands[i] = as_type(walk, type, visit(walk, operand_place(walk, place, i)));
  if (walk->at)
    return binary(*walk->at, IR_MIN, binary(*walk->at, IR_MAX, operands[0], operands[1]),
                  operands[2]);
  pay(walk, place.node, 2 * operation_cost(IR_MIN, type, 0));
  return NO_VALUE;
}

/* Lane i of the result is lane `first + i * step` of the vector. */
static ir_value every_other_lane(ir_builder at, ir_value vector, unsigned first)
{
  struct ir_shape shape = shape_of(vector);
  int64_t indices[IR_MAX_LANES];
  for (unsigned lane = 0; lane < shape.lanes; lane++)
    indices[lane] = (first + 2 * lane) % shape.lanes;
  ir_type type = ir_type_of(vector);
  ir_value selector = ir_constant_from_lanes(with_integer_lanes(type, IR_UNSIGNED), indices);
  return ir_build_extract(at, with_lanes(type, shape.lanes / 2),
                          ir_build(at, IR_PERMUTE, type, (ir_value[]){vector, vector, selector}),
                          0);
}

static ir_value interleaved(ir_builder at, ir_value low, ir_value high)
{
  unsigned lanes = shape_of(low).lanes;
  ir_type type = with_lanes(ir_type_of(low), 2 * lanes);
  ir_value both = ir_build_construct(at, type, (ir_value[]){low, high}, 2);
  int64_t indices[IR_MAX_LANES];
  for (unsigned lane = 0; lane < 2 * lanes; lane++)
    indices[lane] = lane / 2 + (lane % 2 != ir_big_endian() ? lanes : 0);
  ir_value selector = ir_constant_from_lanes(with_integer_lanes(type, IR_UNSIGNED), indices);
  return ir_build(at, IR_PERMUTE, type, (ir_value[]){both, both, selector});
}

static ir_value visit_function(struct walk *walk, struct place place, ir_type type)
{
  struct place inner = operand_place(walk, place, 0);
  ir_value value = visit(walk, inner);
  if (walk->cost >= COST_IMPOSSIBLE)
    return NO_VALUE;
  ir_type own = ir_type_for(inner.type, inner.lanes);
  switch (place.node->kind) {
  case NODE_TO_DOUBLE:
  case NODE_WIDEN:
  case NODE_NARROW:
    pay(walk, place.node, conversion_cost(type, own, place.situation));
    if (place.type.kind != IR_FLOAT)
      type = with_integer_lanes(type, inner.type.kind);
    return walk->at ? convert(*walk->at, type, as_type(walk, own, value)) : NO_VALUE;
  case NODE_EVEN:
  case NODE_ODD:
    pay(walk, place.node,
        conversion_cost(
            type,
            ir_type_for((struct lane_type){IR_UNSIGNED, min_unsigned(2 * place.type.size, 8)},
                        place.lanes),
            0) +
            COST_SLIGHT);
    return walk->at ? every_other_lane(*walk->at, as_type(walk, own, value),
                                       place.node->kind == NODE_ODD)
                    : NO_VALUE;
  case NODE_JOIN: {
    ir_value high = as_type(walk, own, visit(walk, operand_place(walk, place, 1)));
    /* Registers of several blocks interleave within each, and the blocks must then be sorted. */
    pay(walk, place.node,
        2 * place.lanes > IR_MAX_LANES
            ? COST_IMPOSSIBLE
            : max_unsigned(ir_shape_of(type).size / BLOCK, 1) * COST_OPERATION);
    return walk->at ? interleaved(*walk->at, as_type(walk, own, value), high) : NO_VALUE;
  }
  case NODE_HALVES:
  case NODE_PAIRS: return as_type(walk, own, value);
  default: return value;
  }
}

static ir_value visit_anew(struct walk *walk, struct place place)
{
  const struct node *node = place.node;
  ir_type type = ir_type_for(place.type, place.lanes);
  if (is_constant_node(node)) {
    walk->cost += constant_cost(walk->is_in_loop);
    return walk->at ? ir_constant(type, (int64_t)constant_of(walk->bindings, node, place.type))
                    : NO_VALUE;
  }
  if (!(node->variables & ~(unsigned)UNIFORM_VARIABLES) && place.lanes > 1)
    return visit_uniform(walk, place, type);
  switch (node->kind) {
  case NODE_VARIABLE: return visit_variable(walk, place, type);
  case NODE_OPERATION: return visit_operation(walk, place, type);
  case NODE_CLAMP: return visit_clamp(walk, place);
  default: return visit_function(walk, place, type);
  }
}

/* Numbers and counts take their type from their place, and `shr(-1, n)` means more than one thing.
 */
static bool is_same_place(const struct walk *walk, const struct visited *seen, struct place place)
{
  if (seen->node != place.node || seen->lanes != place.lanes || seen->type.size != place.type.size)
    return false;
  if (!is_constant_node(place.node))
    return seen->type.kind == place.type.kind;
  return place.lanes > 1 && constant_of(walk->bindings, place.node, seen->type) ==
                                constant_of(walk->bindings, place.node, place.type);
}

static ir_value visit(struct walk *walk, struct place place)
{
  const struct bindings *bindings = walk->bindings;
  /* Scalars stay scalars. */
  if (place.type.size > 8 || !place.lanes || place.lanes > IR_MAX_LANES ||
      (place.lanes == 1 && place.node->kind == NODE_PAIRS) || walk->cost >= COST_IMPOSSIBLE) {
    walk->cost = COST_IMPOSSIBLE;
    return NO_VALUE;
  }
  for (unsigned i = 0; i < bindings->given_count; i++)
    if (bindings->given[i].node == place.node)
      return bindings->given[i].value;
  for (unsigned i = 0; i < walk->count; i++)
    if (is_same_place(walk, &walk->visited[i], place))
      return walk->visited[i].value;
  ir_value value = visit_anew(walk, place);
  if (walk->count < MAX_VISITED)
    walk->visited[walk->count++] = (struct visited){place.node, place.type, place.lanes, value};
  return value;
}

static void start_walk(struct walk *walk, const struct bindings *bindings, const ir_builder *at)
{
  walk->bindings = bindings;
  walk->at = at;
  walk->cost = walk->count = 0;
  walk->invariants = CONSTANT_VARIABLES;
  walk->is_in_loop = !IR_EXISTS(bindings->root) || ir_is_in_loop(bindings->root);
  for (enum variable variable = 0; variable < VARIABLE_LIMIT && IR_EXISTS(bindings->root);
       variable++)
    if (IR_EXISTS(bindings->values[variable]) &&
        ir_is_invariant(bindings->values[variable], bindings->root))
      walk->invariants |= VARIABLE_BIT(variable);
}

unsigned expression_cost(const struct bindings *bindings, const struct node *node,
                         struct lane_type type, unsigned lanes, unsigned situation)
{
  struct walk walk;
  start_walk(&walk, bindings, NULL);
  visit(&walk, (struct place){node, type_of(node, &bindings->instance, type), lanes, situation});
  return min_unsigned(walk.cost, COST_IMPOSSIBLE);
}

ir_value build_expression(ir_builder at, const struct bindings *bindings, const struct node *node,
                          struct lane_type type, unsigned lanes)
{
  struct walk walk;
  start_walk(&walk, bindings, &at);
  return visit(&walk, (struct place){node, type_of(node, &bindings->instance, type), lanes, 0});
}

/* ---- Generic forms ---- */

static unsigned result_lanes(enum ir_op op, ir_type operand)
{
  return ir_shape_of(operand).lanes / (ir_op_facts[op].lanes == IR_LANES_FEWER ? 2 : 1);
}

static struct lane_type left_type(const struct equation *form, const struct instance *instance)
{
  return type_of(form->left, instance, instance->plain);
}

static bool may_stand_for(const struct equation *form)
{
  for (unsigned i = 0; i < form->condition_count; i++)
    if (is_option_node(form->conditions[i]) && !option_holds(form->conditions[i]))
      return false;
  return !is_meant_as_in_c(form);
}

static struct form cheapest_among(enum ir_op op, ir_type type, bool may_regroup)
{
  struct form best = {.cost = COST_IMPOSSIBLE};
  if (ir_op_is(op, IR_IS_IN_LIBM) && ir_shape_of(type).lane_size >= sizeof(float)) {
    best.cost = cost_by_lanes(op, type);
    /* The forms count on each sum's rounding. */
    if (!ir_target_floats_exact())
      return best;
  }
  struct bindings bindings = {.numbers[VARIABLE_N] = 1};
  for (const struct equation *form = rulebook()->forms[op]; form; form = form->next) {
    if (!may_stand_for(form) || (form->right->regroups && !may_regroup) ||
        !instance_for_operand(form, lane_type_of(type), &bindings.instance))
      continue;
    unsigned cost = expression_cost(&bindings, form->right, left_type(form, &bindings.instance),
                                    result_lanes(op, type), 0);
    if (cost < best.cost)
      best = (struct form){form, bindings.instance, cost};
  }
  return best;
}

struct form cheapest_form(enum ir_op op, ir_type type) { return cheapest_among(op, type, true); }

ir_value evaluate_operation(enum ir_op op, ir_type result, const ir_value *operands)
{
  const struct equation *meaning = rulebook()->forms[op];
  struct instance instance;
  if (!are_constant_integers(op, operands) || meaning->left->regroups || meaning->right->regroups ||
      ir_op_is(op, IR_TAKES_IMMEDIATE) ||
      !instance_for_operand(meaning, lane_type_of(ir_type_of(operands[0])), &instance))
    return NO_VALUE;
  struct bindings bindings = {.instance = instance};
  int64_t lanes[IR_MAX_LANES];
  for (unsigned lane = 0; lane < ir_shape_of(result).lanes; lane++) {
    for (unsigned i = 0; i < ir_arity(op); i++)
      bindings.numbers[meaning->left->operands[i]->variable] =
          (uint64_t)ir_constant_lane(operands[i], lane);
    lanes[lane] = (int64_t)constant_of(&bindings, meaning->left, instance.plain);
  }
  return ir_constant_from_lanes(result, lanes);
}

/* Those of the register that the vector fills a whole number of; 0 if it has no such instruction.
 */
static unsigned lanes_of_instruction(enum ir_op op, ir_type type)
{
  if (ir_op_facts[op].lanes != IR_LANES_SAME || !ir_shape_of(type).is_vector ||
      !prefers_instruction(op, type))
    return 0;
  unsigned lanes = ir_shape_of(place_operation(op, type, 0).operand).lanes;
  return lanes <= ir_shape_of(type).lanes ? lanes : 0;
}

ir_value build_form(ir_builder at, enum ir_op op, ir_type result, const ir_value *operands,
                    enum keep keep)
{
  ir_type type = ir_type_of(operands[0]);
  if (keep == KEEP_AS_BUILTINS && lanes_of_instruction(op, type))
    return ir_build_bitcast(
        at, result,
        build_by_parts(at, op, operands, lanes_of_instruction(op, type), build_operation));
  struct form form = cheapest_among(op, type, keep != KEEP_LANES_APART);
  if (!form.equation && keep == KEEP_LANES_APART)
    form = cheapest_form(op, type);
  unsigned own_lanes = ir_op_is(op, IR_NEEDS_SUPPORT) ? lanes_of_gccs_function(op, type) : 0;
  if (!form.equation || own_lanes > 1 || own_lanes == ir_shape_of(type).lanes)
    return build_by_parts(at, op, operands, max_unsigned(own_lanes, 1),
                          own_lanes ? ir_build : ir_build_library_call);
  struct bindings bindings = {form.instance, .keep = keep};
  for (unsigned i = 0; i < ir_arity(op); i++) {
    enum variable variable = form.equation->left->operands[i]->variable;
    bindings.values[variable] = operands[i];
    if (variable == VARIABLE_N)
      bindings.numbers[variable] = (uint64_t)ir_constant_lane(operands[i], 0);
  }
  ir_value value =
      build_expression(at, &bindings, form.equation->right,
                       left_type(form.equation, &form.instance), result_lanes(op, type));
  return as_type(&(struct walk){.at = &at}, result, value);
}
