/* Does arithmetic on widened lanes in narrower ones, where only its low bits are kept.

     (u8)(((u32)a * 3 + (u32)b) >> 2)    =>    (u8)(((u16)a * 3 + (u16)b) >> 2)
     (i16)((i32)a * (i32)b >> 16)        =>    the high half of a product
     (u8)(((u16)a + (u16)b + 1) >> 1)    =>    an average
     (u8)MIN((u16)a + (u16)b, 255)       =>    a saturating sum

   Low bits of sums, products and logic rest only on low bits. Any other operation needs operands
   whose range fits the narrow lanes. It declines unless all the wide arithmetic goes. */
#include "passes/rules/idioms.h"

#include "plugin/ir/cpu.h"

enum { MAX_NODES = 32 };

enum rule {
  RULE_LEAF,
  RULE_CAST,      /* the operand has the same low bits */
  RULE_OPERATION, /* the same one, or an average */
  RULE_SATURATION,
  RULE_SHIFTED_PRODUCT,
  RULE_ROUNDED_PRODUCT,
};

struct node {
  ir_value value;
  enum rule rule;
  enum ir_op op;
  enum ir_kind kind; /* in which the narrow operands are read */
  ir_value operands[2];
  int64_t shift;
  unsigned readers;
  ir_value narrow;
};

struct demotion {
  ir_stmt root;
  unsigned lane_size;
  ir_type type; /* narrow and unsigned */
  unsigned count;
  struct node nodes[MAX_NODES];
};

static struct demotion demotion_to(ir_stmt root, unsigned lane_size)
{
  return (struct demotion){
      root, lane_size,
      .type = vector_type(IR_UNSIGNED, lane_size, shape_of(ir_result(root)).lanes)};
}

/* ---- Leaves ---- */

bool is_cast(ir_value value)
{
  enum ir_op op = defining_op(value);
  if (op != IR_BITCAST && op != IR_CONVERT)
    return false;
  struct ir_shape from = shape_of(defining_operand(value, 0));
  return is_integer(from) && from.is_vector && from.lanes == shape_of(value).lanes;
}

static bool is_extension(const struct demotion *demotion, ir_value value)
{
  return is_cast(value) && shape_of(defining_operand(value, 0)).lane_size <= demotion->lane_size;
}

/* Are the low bits there already, or to be had outside the loop? */
static bool is_leaf(const struct demotion *demotion, ir_value value)
{
  return ir_is_constant(value) || is_extension(demotion, value) || IR_EXISTS(splat_scalar(value)) ||
         ir_is_invariant(value, demotion->root);
}

static ir_value build_leaf(const struct demotion *demotion, ir_value value)
{
  unsigned lanes = shape_of(value).lanes;
  if (ir_is_constant(value)) {
    int64_t numbers[IR_MAX_LANES];
    for (unsigned lane = 0; lane < lanes; lane++)
      numbers[lane] = ir_constant_lane(value, lane);
    return ir_constant_from_lanes(demotion->type, numbers);
  }
  ir_builder at = outside_loop_if_possible(value, demotion->root);
  if (IR_EXISTS(splat_scalar(value)))
    return splat(at, convert(at, ir_lane_type(demotion->type), splat_scalar(value)), lanes);
  if (is_extension(demotion, value))
    value = defining_operand(value, 0);
  ir_type own = with_integer_lanes(demotion->type, shape_of(value).kind);
  return ir_build_bitcast(at, demotion->type, convert(at, own, value));
}

/* ---- Reading ---- */

/* Finds a signedness in which the narrow lanes hold all of both operands. SSE2 has more
   instructions for unsigned bytes and for signed 2-byte lanes. */
static bool operands_fit(const struct demotion *demotion, struct node *node)
{
  struct range a = signed_range(node->operands[0]),
               b = IR_EXISTS(node->operands[1]) ? signed_range(node->operands[1]) : a;
  for (unsigned attempt = 0; attempt < 2; attempt++) {
    bool prefers_signed = demotion->lane_size > 1 && (node->op == IR_MIN || node->op == IR_MAX);
    node->kind = prefers_signed != attempt ? IR_SIGNED : IR_UNSIGNED;
    struct range limits = range_of_type(node->kind, demotion->lane_size);
    if (range_contains(limits, a) && range_contains(limits, b))
      return true;
  }
  return false;
}

/* Does the wide operation take its operands for the numbers that their ranges say? */
static bool reads_as_signed(ir_value value)
{
  if (shape_of(value).kind == IR_SIGNED)
    return true;
  ir_value other = defining_operand(value, 1);
  return signed_range(defining_operand(value, 0)).low >= 0 &&
         (!shape_of(other).is_vector || signed_range(other).low >= 0);
}

/* Is `value` made by `op` for one reader? Its operands then become the node's. */
static bool absorb(struct node *node, enum ir_op op, ir_value value)
{
  if (defining_op(value) != op || !has_one_reader(value))
    return false;
  node->operands[0] = defining_operand(value, 0);
  node->operands[1] = defining_operand(value, 1);
  return true;
}

static bool read_average(const struct demotion *demotion, struct node *node, ir_value sum)
{
  struct node inner;
  if (!absorb(node, IR_ADD, sum))
    return false;
  node->op = IR_AVERAGE_CEIL;
  ir_value a = node->operands[0], b = node->operands[1];
  if (is_splat_of(b, 1) && absorb(node, IR_ADD, a))
    return operands_fit(demotion, node);
  for (unsigned i = 0; i < 2; i++) {
    if (absorb(&inner, IR_ADD, node->operands[i]) && is_splat_of(inner.operands[1], 1)) {
      node->operands[i] = inner.operands[0];
      return operands_fit(demotion, node);
    }
  }
  node->op = IR_AVERAGE_FLOOR;
  return operands_fit(demotion, node);
}

static bool read_shifted_product(const struct demotion *demotion, struct node *node,
                                 ir_value shifted)
{
  if (demotion->lane_size != 2 || !is_native_on_pieces(IR_MUL_HIGH, demotion->type))
    return false;
  if (node->shift == 15 && ir_target_cpu().has_ssse3 && absorb(node, IR_ADD, shifted)) {
    node->rule = RULE_ROUNDED_PRODUCT;
    struct range shorts = range_of_type(IR_SIGNED, 2);
    return is_splat_of(node->operands[1], 1 << 14) && absorb(node, IR_MUL, node->operands[0]) &&
           range_contains(shorts, signed_range(node->operands[0])) &&
           range_contains(shorts, signed_range(node->operands[1]));
  }
  node->rule = RULE_SHIFTED_PRODUCT;
  return node->shift < 32 && absorb(node, IR_MUL, shifted) && operands_fit(demotion, node);
}

static bool read_shift(const struct demotion *demotion, struct node *node)
{
  ir_value shifted = node->operands[0];
  if (!uniform_constant(node->operands[1], &node->shift) || node->shift <= 0)
    return false;
  node->operands[1] = NO_VALUE;
  bool is_short = node->shift < 8L * demotion->lane_size;
  if (node->op == IR_SHL)
    return is_short;
  if (is_short && reads_as_signed(node->value) && operands_fit(demotion, node))
    return true;
  return node->shift == 1 && defining_op(shifted) == IR_ADD
             ? read_average(demotion, node, shifted)
             : read_shifted_product(demotion, node, shifted);
}

/* A clamp may be left out where the sum never reaches it. */
static bool read_saturation(const struct demotion *demotion, struct node *node, enum ir_kind kind)
{
  struct range limits = range_of_type(kind, demotion->lane_size);
  ir_value sum = node->value;
  for (enum ir_op op; (op = defining_op(sum)) == IR_MIN || op == IR_MAX;
       sum = defining_operand(sum, 0))
    if (!is_splat_of(defining_operand(sum, 1), op == IR_MIN ? limits.high : limits.low) ||
        !reads_as_signed(sum) || !has_one_reader(defining_operand(sum, 0)))
      return false;
  struct node read = {node->value, RULE_SATURATION, defining_op(sum), .kind = kind};
  if ((read.op != IR_ADD && read.op != IR_SUB) || !absorb(&read, read.op, sum) ||
      !has_saturation(demotion->type) || !range_contains(limits, signed_range(node->value)) ||
      !range_contains(limits, signed_range(read.operands[0])) ||
      !range_contains(limits, signed_range(read.operands[1])))
    return false;
  *node = read;
  return true;
}

static bool read_node(const struct demotion *demotion, struct node *node)
{
  ir_value value = node->value;
  int64_t divisor;
  if (is_leaf(demotion, value))
    return true;
  node->op = defining_op(value);
  if (!is_cast(value) &&
      (!ir_is_lanewise(node->op) || ir_arity(node->op) > 2 || node->op == IR_CONVERT))
    return false;
  node->rule = is_cast(value) ? RULE_CAST : RULE_OPERATION;
  node->kind = IR_UNSIGNED;
  for (unsigned i = ir_operand_count(ir_definition(value)); i-- > 0;)
    node->operands[i] = defining_operand(value, i);
  switch (node->op) {
  case IR_SHL:
  case IR_SHR: return read_shift(demotion, node);
  case IR_MIN:
  case IR_MAX:
    return read_saturation(demotion, node, IR_UNSIGNED) ||
           read_saturation(demotion, node, IR_SIGNED) ||
           (reads_as_signed(value) && operands_fit(demotion, node));
  case IR_DIV:
  case IR_MOD:
    return uniform_constant(node->operands[1], &divisor) && divisor > 0 && reads_as_signed(value) &&
           operands_fit(demotion, node);
  default: return node->rule == RULE_CAST || ir_is_bitwise(node->op) || ir_may_overflow(node->op);
  }
}

static struct node *node_of(struct demotion *demotion, ir_value value)
{
  for (unsigned i = 0; i < demotion->count; i++)
    if (IR_SAME(demotion->nodes[i].value, value))
      return &demotion->nodes[i];
  return NULL;
}

static bool add_reader(struct demotion *demotion, ir_value value)
{
  struct node *node = node_of(demotion, value);
  if (node)
    return ++node->readers;
  if (demotion->count == MAX_NODES)
    return false;
  node = &demotion->nodes[demotion->count++];
  *node = (struct node){.value = value};
  if (!read_node(demotion, node))
    return false;
  node->readers = 1;
  for (unsigned i = 0; i < 2; i++)
    if (IR_EXISTS(node->operands[i]) && !add_reader(demotion, node->operands[i]))
      return false;
  return true;
}

/* Has none of the wide arithmetic another reader? */
static bool saves_all(const struct demotion *demotion)
{
  for (const struct node *node = demotion->nodes; node < demotion->nodes + demotion->count; node++)
    if (node->rule != RULE_LEAF && ir_use_count(node->value, node->readers + 1) != node->readers)
      return false;
  return true;
}

static bool has_operation(const struct demotion *demotion)
{
  for (unsigned i = 0; i < demotion->count; i++)
    if (demotion->nodes[i].rule >= RULE_OPERATION)
      return true;
  return false;
}

/* ---- Building ---- */

static ir_value low_product(ir_builder at, const ir_value *factors)
{
  ir_value first = as_integers(at, IR_UNSIGNED, factors[0]);
  return binary(at, IR_MUL, first, as_integers(at, IR_UNSIGNED, factors[1]));
}

static ir_value shifted_product(ir_builder at, const struct node *node, const ir_value *factors)
{
  ir_value high = build_on_pieces(at, IR_MUL_HIGH, ir_type_of(factors[0]), factors);
  struct ir_shape wide = shape_of(node->value);
  /* What comes in from above the product is the wide lane's doing, unless that has more bits. */
  if (node->shift >= 16)
    return with_number(at, IR_SHR,
                       as_integers(at, wide.lane_size == 4 ? wide.kind : node->kind, high),
                       node->shift - 16);
  high = with_number(at, IR_SHL, as_integers(at, IR_UNSIGNED, high), 16 - node->shift);
  return binary(at, IR_OR, high, with_number(at, IR_SHR, low_product(at, factors), node->shift));
}

static ir_value build_node(struct demotion *demotion, ir_value value);

static ir_value build_by_rule(struct demotion *demotion, const struct node *node)
{
  static const char *const rounded_names[] = {"pmulhrsw128", "pmulhrsw256", "pmulhrsw512_mask"};
  if (node->rule == RULE_LEAF)
    return build_leaf(demotion, node->value);
  ir_builder at = ir_before(demotion->root);
  ir_value operands[2] = {{NULL}};
  for (unsigned i = 0; i < 2 && IR_EXISTS(node->operands[i]); i++)
    operands[i] = as_integers(at, node->kind, build_node(demotion, node->operands[i]));
  ir_type type = ir_type_of(operands[0]);
  switch (node->rule) {
  case RULE_CAST: return operands[0];
  case RULE_SATURATION: return build_saturating(at, node->op, operands[0], operands[1]);
  case RULE_SHIFTED_PRODUCT: return shifted_product(at, node, operands);
  case RULE_ROUNDED_PRODUCT: return call_on_pieces(at, rounded_names, operands[0], operands[1]);
  default:
    if (ir_is_shift(node->op))
      return with_number(at, node->op, operands[0], node->shift);
    return ir_is_average(node->op) ? build_on_pieces(at, node->op, type, operands)
                                   : ir_build(at, node->op, type, operands);
  }
}

static ir_value build_node(struct demotion *demotion, ir_value value)
{
  struct node *node = node_of(demotion, value);
  if (!IR_EXISTS(node->narrow))
    node->narrow = build_by_rule(demotion, node);
  return node->narrow;
}

ir_value narrower_arithmetic(ir_stmt stmt)
{
  ir_value result = ir_result(stmt);
  if (ir_opcode(stmt) != IR_CONVERT || !is_cast(result) || !is_integer(shape_of(result)))
    return NO_VALUE;
  ir_value wide = ir_operand(stmt, 0);
  for (unsigned size = shape_of(result).lane_size; size < shape_of(wide).lane_size; size *= 2) {
    struct demotion demotion = demotion_to(stmt, size);
    if (register_size(demotion.type) >= BLOCK && add_reader(&demotion, wide) &&
        has_operation(&demotion) && saves_all(&demotion))
      return convert(ir_before(stmt), ir_type_of(result), build_node(&demotion, wide));
  }
  return NO_VALUE;
}

/* SSE gives each half of the products of 2-byte lanes in one instruction, with no extension. */
ir_value widening_product(ir_stmt stmt)
{
  ir_value result = ir_result(stmt);
  struct ir_shape shape = shape_of(result);
  if (ir_opcode(stmt) != IR_MUL || !is_integer(shape) || shape.lane_size != 4 ||
      shape.size == BLOCK || x86_register(result) != BLOCK)
    return NO_VALUE;
  struct demotion demotion = demotion_to(stmt, 2);
  struct node product = {.op = IR_MUL, .operands = {ir_operand(stmt, 0), ir_operand(stmt, 1)}};
  const ir_value *wide = product.operands;
  if (!is_leaf(&demotion, wide[0]) || !is_leaf(&demotion, wide[1]) ||
      !(is_extension(&demotion, wide[0]) || is_extension(&demotion, wide[1])) ||
      !operands_fit(&demotion, &product))
    return NO_VALUE;

  ir_builder at = ir_before(stmt);
  ir_value factors[2];
  for (unsigned i = 0; i < 2; i++)
    factors[i] = as_integers(at, product.kind, build_leaf(&demotion, wide[i]));
  ir_value low = low_product(at, factors),
           high = build_on_pieces(at, IR_MUL_HIGH, ir_type_of(factors[0]), factors);
  ir_value *pieces = IR_NEW(ir_value, shape.size / BLOCK);
  for (unsigned piece = 0; piece < shape.size / BLOCK; piece++) {
    struct byte_map map = byte_map_unwanted(BLOCK);
    for (unsigned i = 0; i < BLOCK; i++)
      map.byte[i] =
          (struct origin){i & 2 ? high : low, (int)(piece * BLOCK / 2 + i / 4 * 2 + i % 2)};
    pieces[piece] = assemble(at, map, type_of_lanes(IR_UNSIGNED, 2, BLOCK));
  }
  return joined(at, ir_type_of(result), pieces, shape.size / BLOCK);
}

ir_value sums_of_product_pairs(ir_stmt product)
{
  static const char *const names[] = {"pmaddwd128", "pmaddwd256", "pmaddwd512_mask"};
  struct demotion demotion = demotion_to(product, 2);
  unsigned size = ir_shape_of(demotion.type).size;
  if (!x86_register(ir_result(product)) || register_size(demotion.type) < BLOCK)
    return NO_VALUE;
  for (unsigned i = 0; i < 2; i++)
    if (!range_contains(range_of_type(IR_SIGNED, 2), signed_range(ir_operand(product, i))) ||
        !add_reader(&demotion, ir_operand(product, i)))
      return NO_VALUE;
  if (!saves_all(&demotion))
    return NO_VALUE;
  ir_builder at = ir_before(product);
  ir_value first = build_node(&demotion, ir_operand(product, 0));
  ir_value sums = call_on_pieces(at, names, first, build_node(&demotion, ir_operand(product, 1)));
  return ir_build_bitcast(at, type_of_lanes(IR_UNSIGNED, 4, size), sums);
}
