/* Reads one scalar statement as a term. */
#include "passes/lanes/reader.h"

#include "passes/operation/shorthand.h"
#include "plugin/ir/masked.h"
#include "plugin/ir/scalars.h"

/* ---- Floats and divisions, which must stay harmless where they were not to run ---- */

static int64_t bits_of_one(const struct term *like)
{
  return like->is_float ? exponent_mask(like->size) >> 1 & exponent_mask(like->size) : 1;
}

static bool is_normal_constant(const struct term *term)
{
  int64_t exponent = term->number & exponent_mask(term->size);
  return is_constant_term(term) && exponent && exponent != exponent_mask(term->size);
}

static bool is_never_nan(const struct term *term)
{
  return is_constant_term(term) &&
         (term->number & low_bits(8 * term->size - 1)) <= exponent_mask(term->size);
}

static struct term *guard(struct term *term, struct term *live, int64_t otherwise)
{
  struct term *guarded =
      term ? select_term(live, term, constant_term(term->type, otherwise)) : NULL;
  if (guarded && guarded != term)
    guarded->is_guard = true;
  return guarded;
}

static bool raises_exceptions(enum ir_op op, const struct term *first)
{
  return first->is_float && ir_float_traps() && op != IR_NEG && op != IR_ABS && op != IR_BARRIER &&
         op != IR_COPYSIGN && op != IR_XORSIGN && op != IR_EQ && op != IR_NE && op != IR_ORDERED &&
         op != IR_UNORDERED;
}

/* A signalling comparison of a number that has been in one can raise nothing new. */
static struct term *signalling_comparison(struct reader *reader, enum ir_op op,
                                          struct term **operands, struct term *live)
{
  for (unsigned i = 0; i < 2; i++) {
    if (is_never_nan(operands[i]) || operands[i]->is_compared)
      continue;
    reader->may_trap = true;
    operands[i]->is_compared = always_holds(live);
    operands[i] = guard(operands[i], live, 0);
  }
  return operation_term(op, false, operands);
}

/* Vectors have only the signalling forms of these, which so get no NaN. */
static struct term *quiet_comparison(enum ir_op op, struct term *a, struct term *b)
{
  enum ir_op ordered = op == IR_UNLT   ? IR_LT
                       : op == IR_UNLE ? IR_LE
                       : op == IR_UNGT ? IR_GT
                       : op == IR_UNGE ? IR_GE
                                       : IR_EQ;
  struct term *numbers = binary_term(IR_ORDERED, false, a, b);
  if (ordered != IR_EQ) {
    a = is_never_nan(a) ? a : guard(a, numbers, 0);
    b = is_never_nan(b) ? b : guard(b, numbers, 0);
  }
  struct term *holds = binary_term(ordered, false, a, b);
  return op == IR_LTGT ? NULL : combine_masks(IR_OR, inverted_mask(numbers), holds);
}

static struct term *float_operation(struct reader *reader, enum ir_op op, struct term **operands,
                                    struct term *live)
{
  if (operands[0]->size < 4 || !ir_target_floats_exact() ||
      (ir_op_is(op, IR_NEEDS_SUPPORT) && !ir_is_lane_operation(op)))
    return NULL;
  if (!raises_exceptions(op, operands[0]))
    return operation_term(op, false, operands);
  if (ir_is_order(op))
    return signalling_comparison(reader, op, operands, live);
  if (ir_is_comparison(op))
    return quiet_comparison(op, operands[0], operands[1]);
  reader->may_trap = true;
  /* Zeros and one normal number give an exact result. */
  bool has_constant = false;
  for (unsigned i = 0; i < ir_arity(op); i++) {
    bool divides = op == IR_FLOAT_DIV && i == 1;
    if (!has_constant && is_normal_constant(operands[i]) && ir_arity(op) > 1)
      has_constant = true;
    else
      operands[i] = guard(operands[i], live, divides ? bits_of_one(operands[i]) : 0);
  }
  return operation_term(op, false, operands);
}

static struct term *integer_operation(struct reader *reader, enum ir_op op, bool is_signed,
                                      struct term **operands, struct term *live)
{
  struct term *a = operands[0], *b = operands[1];
  if (ir_is_shift(op)) {
    operands[1] = resize_term(a->size, false, b);
    if (!always_holds(live) && !is_constant_term(b))
      operands[1] = term_with_number(IR_AND, operands[1], 8 * a->size - 1);
  }
  if ((op == IR_DIV || op == IR_MOD) && (!is_constant_term(b) || b->is_mask)) {
    reader->may_trap = true;
    operands[1] = guard(b, live, 1);
  }
  if (ir_may_overflow(op))
    is_signed &= ir_overflow_undefined(ir_scalar_type(IR_SIGNED, a->size));
  return operation_term(op == IR_ABS ? IR_ABS_UNSIGNED : op, is_signed, operands);
}

static struct term *conversion(struct reader *reader, ir_type type, struct ir_shape from,
                               struct term *term, struct term *live)
{
  struct ir_shape to = ir_shape_of(type);
  if (from.kind == IR_TRUTH)
    return to.kind == IR_TRUTH ? term
                               : convert_term(term_type(type), true, number_of_mask(to.size, term));
  if (to.kind == IR_TRUTH)
    return from.kind == IR_FLOAT ? NULL
                                 : term_with_number(IR_NE, term_with_number(IR_AND, term, 1), 0);
  type = term_type(type);
  if (from.kind != IR_FLOAT && to.kind != IR_FLOAT)
    return convert_term(type, from.kind == IR_SIGNED, term);
  if (!ir_target_floats_exact())
    return NULL;
  bool is_exact = from.size < to.size && from.kind != IR_FLOAT;
  if (!is_exact && ir_float_traps()) {
    reader->may_trap = true;
    term = guard(term, live, 0);
  }
  /* Scalar code converts small integers by way of an int, and that shows where one is too large. */
  if (to.kind == IR_FLOAT && from.kind != IR_FLOAT && from.size < 4)
    return convert_term(type, true, resize_term(4, from.kind == IR_SIGNED, term));
  if (to.kind != IR_FLOAT && to.size < 4)
    return convert_term(type, false, resize_term(4, true, term));
  return convert_term(type, from.kind == IR_SIGNED || to.kind == IR_SIGNED, term);
}

/* ---- Pointers and truth values ---- */

static struct term *compare_addresses(enum ir_op op, const struct term *a, const struct term *b)
{
  if (a->kind != TERM_ADDRESS || b->kind != TERM_ADDRESS || a->area != b->area)
    return NULL;
  return binary_term(op, true, constant_term(a->type, a->number),
                     constant_term(b->type, b->number));
}

static struct term *truth_operation(enum ir_op op, struct term **operands)
{
  if (op == IR_NOT)
    return inverted_mask(operands[0]);
  if (ir_is_bitwise(op))
    return combine_masks(op, operands[0], operands[1]);
  if (op == IR_EQ || op == IR_NE) {
    struct term *differ = combine_masks(IR_XOR, operands[0], operands[1]);
    return op == IR_NE ? differ : inverted_mask(differ);
  }
  return ir_is_order(op) ? binary_term(op, false, number_of_mask(1, operands[0]),
                                       number_of_mask(1, operands[1]))
                         : NULL;
}

static struct term *apply(struct reader *reader, enum ir_op op, const ir_value *values,
                          struct term *live)
{
  struct ir_shape shape = shape_of(values[0]);
  /* Places that the operation does not have repeat its first operand. */
  struct term *operands[TERM_OPERANDS];
  for (unsigned i = 0; i < TERM_OPERANDS; i++)
    if (!(operands[i] =
              i == 0 || i < ir_arity(op) ? reader->value(reader, values[i]) : operands[0]))
      return NULL;
  switch (shape.kind) {
  case IR_TRUTH: return truth_operation(op, operands);
  case IR_FLOAT: return float_operation(reader, op, operands, live);
  case IR_POINTER:
    return op == IR_ADD                 ? displace(operands[0], operands[1], 1)
           : ir_is_plain_comparison(op) ? compare_addresses(op, operands[0], operands[1])
                                        : NULL;
  default: return integer_operation(reader, op, shape.kind == IR_SIGNED, operands, live);
  }
}

struct term *read_test(struct reader *reader, ir_stmt branch, struct term *live)
{
  ir_value operands[2];
  enum ir_op op = ir_reads_test(branch, operands);
  return op == IR_OPAQUE ? NULL : apply(reader, op, operands, live);
}

static struct term *read_select(struct reader *reader, ir_stmt stmt, struct term *live)
{
  ir_value compared[2];
  struct term *mask = ir_reads_test(stmt, compared) != IR_OPAQUE ? read_test(reader, stmt, live)
                      : shape_of(ir_operand(stmt, 0)).kind == IR_TRUTH
                          ? reader->value(reader, ir_operand(stmt, 0))
                          : NULL;
  struct term *if_true = reader->value(reader, ir_operand(stmt, 1)),
              *if_false = reader->value(reader, ir_operand(stmt, 2));
  return shape_of(ir_result(stmt)).kind == IR_TRUTH ? select_mask(mask, if_true, if_false)
                                                    : select_term(mask, if_true, if_false);
}

/* ---- Memory and calls ---- */

static struct term *read_address(struct reader *reader, ir_stmt stmt, struct term **base)
{
  struct ir_address address;
  if (!ir_reads_address(stmt, &address) || !(*base = reader->value(reader, address.base)))
    return NULL;
  struct term *term = displace(*base, constant_term((*base)->type, address.offset), 1);
  for (unsigned i = 0; term && i < address.count; i++) {
    struct ir_shape shape = shape_of(address.indices[i]);
    struct term *index = is_integer(shape) ? reader->value(reader, address.indices[i]) : NULL;
    term =
        displace(term, resize_term(term->size, shape.kind == IR_SIGNED, index), address.scales[i]);
  }
  return term;
}

struct term *read_access(struct reader *reader, ir_stmt access, struct term *live)
{
  struct ir_shape shape =
      shape_of(ir_opcode(access) == IR_LOAD ? ir_result(access) : ir_operand(access, 0));
  if (shape.is_vector || shape.kind == IR_POINTER || is_wide_truth(shape) ||
      (shape.kind == IR_FLOAT && !ir_target_floats_exact()))
    return NULL;
  struct term *base, *address = read_address(reader, access, &base);
  if (address)
    note_access(address, base, access, shape.size, always_holds(live));
  return address;
}

struct term *term_from_memory(ir_type type, struct term *bytes)
{
  return ir_shape_of(type).kind == IR_TRUTH ? term_with_number(IR_NE, bytes, 0)
                                            : bitcast_term(term_type(type), bytes);
}

struct term *term_for_memory(ir_type type, struct term *term)
{
  return ir_shape_of(type).kind == IR_TRUTH ? number_of_mask(1, term) : term;
}

/* sqrt has failed where it makes a NaN of a number. */
static struct term *note_domain_error(struct reader *reader, ir_stmt call, struct term *root)
{
  if (!is_operation(root, IR_SQRT))
    return NULL;
  struct term *x = root->operands[0];
  struct term *fails =
      combine_masks(IR_AND, binary_term(IR_NE, false, root, root), binary_term(IR_EQ, false, x, x));
  reader->root_call = call;
  reader->domain_error =
      reader->domain_error ? combine_masks(IR_OR, reader->domain_error, fails) : fails;
  return reader->domain_error ? root : NULL;
}

static struct term *read_call(struct reader *reader, ir_stmt stmt, struct term *live)
{
  struct ir_call call;
  if (!ir_reads_call(stmt, &call) || !is_number(shape_of(ir_result(stmt))))
    return NULL;
  ir_type type = term_type(ir_type_of(ir_result(stmt)));
  if (call.tests_sign) {
    /* The call itself may give any number but 0 for a negative one. */
    if (!ir_only_tested_for_zero(ir_result(stmt)))
      return NULL;
    struct term *number = reader->value(reader, call.arguments[0]);
    struct term *bits = number ? bitcast_term(unsigned_type(number->size), number) : NULL;
    return bits ? number_of_mask(ir_shape_of(type).size,
                                 binary_term(IR_LT, true, bits, constant_term(bits->type, 0)))
                : NULL;
  }
  if (call.op == IR_OPAQUE || call.count != ir_arity(call.op) ||
      (call.sets_errno && (call.op != IR_SQRT || !ir_float_traps())))
    return NULL;
  if (is_integer(shape_of(call.arguments[0]))) {
    /* A function of bits knows no sign, and C promotes the argument of __builtin_bswap16. */
    struct term *bits[TERM_OPERANDS] = {reader->value(reader, call.arguments[0])};
    bits[0] = call.op == IR_REVERSE_BYTES ? convert_term(type, false, bits[0]) : bits[0];
    return convert_term(type, false, operation_term(call.op, false, bits));
  }
  struct term *term = apply(reader, call.op, call.arguments, live);
  return call.sets_errno ? note_domain_error(reader, stmt, term) : convert_term(type, false, term);
}

struct term *read_operation(struct reader *reader, ir_stmt stmt, struct term *live)
{
  ir_value result = ir_result(stmt);
  if (!IR_EXISTS(result) || shape_of(result).is_vector || shape_of(result).kind == IR_UNKNOWN ||
      ir_crosses_abnormal_edge(result))
    return NULL;
  enum ir_op op = ir_opcode(stmt);
  struct term *base;
  ir_value whole;
  unsigned offset;
  if (op == IR_OPAQUE && ir_reads_part_of_scalar(stmt, &whole, &offset))
    return part_term(term_type(ir_type_of(result)), reader->value(reader, whole), offset);
  if (op == IR_OPAQUE)
    return ir_takes_address(stmt) ? read_address(reader, stmt, &base)
                                  : read_call(reader, stmt, live);
  if (op == IR_SELECT)
    return read_select(reader, stmt, live);
  if ((!ir_is_lanewise(op) && op != IR_BITCAST) || ir_op_facts[op].lanes != IR_LANES_SAME ||
      ir_op_is(op, IR_TAKES_IMMEDIATE))
    return NULL;

  ir_value operands[TERM_OPERANDS] = {ir_operand(stmt, 0)};
  for (unsigned i = 1; i < ir_arity(op); i++)
    operands[i] = ir_operand(stmt, i);
  ir_type type = ir_type_of(result);
  struct ir_shape to = ir_shape_of(type), from = shape_of(operands[0]);
  if (from.is_vector)
    return NULL;
  if (op != IR_BITCAST && op != IR_CONVERT) {
    struct term *term = apply(reader, op, operands, live);
    return ir_is_comparison(op) && to.kind != IR_TRUTH ? number_of_mask(to.size, term)
           : ir_is_lane_operation(op)                  ? convert_term(term_type(type), false, term)
                                                       : term;
  }
  struct term *term = reader->value(reader, operands[0]);
  if (!term || from.kind == IR_POINTER || to.kind == IR_POINTER)
    return from.kind == to.kind ? term : NULL;
  if (op == IR_CONVERT)
    return conversion(reader, type, from, term, live);
  return from.kind == IR_TRUTH ? term : bitcast_term(term_type(type), term);
}
