/* Makes terms, folding constants and keeping masks in one form. */
#include "passes/lanes/terms.h"

#include "passes/operation/shorthand.h"
#include "plugin/ir/flow.h"

enum { BUCKETS = 512, MAX_TERMS = 16384 };

static struct {
  struct term **buckets;
  unsigned count;
} table;

void start_terms(void)
{
  table.buckets = IR_NEW(struct term *, BUCKETS);
  table.count = 0;
}

static bool are_equal(const struct term *a, const struct term *b)
{
  bool equal = a->kind == b->kind && a->op == b->op && a->is_signed == b->is_signed &&
               IR_SAME(a->type, b->type) && IR_SAME(a->source, b->source) && a->area == b->area &&
               a->number == b->number;
  for (unsigned i = 0; i < TERM_OPERANDS; i++)
    equal &= a->operands[i] == b->operands[i];
  return equal;
}

static bool gives_mask(const struct term *term)
{
  if (term->is_float)
    return false;
  if (term->kind == TERM_CONSTANT)
    return term->number == 0 || signed_number(term) == -1;
  if (term->kind != TERM_OPERATION || ir_is_comparison(term->op))
    return term->kind == TERM_OPERATION;
  bool of_masks = true;
  for (unsigned i = 0; i < term->count; i++)
    of_masks &= term->operands[i]->is_mask;
  if (term->op == IR_CONVERT)
    return of_masks && (term->is_signed || term->size < term->operands[0]->size);
  return of_masks && (ir_is_bitwise(term->op) || term->op == IR_SELECT);
}

static bool is_extended(const struct term *term)
{
  if (term->kind != TERM_OPERATION || term->is_float || term->operands[0]->is_float)
    return false;
  bool all = !ir_is_shift(term->op) || is_constant_term(term->operands[1]);
  for (unsigned i = 0; i < term->count; i++)
    all &= term->operands[i]->is_extended || is_constant_term(term->operands[i]);
  return term->op == IR_CONVERT ? term->operands[0]->size < term->size : all;
}

struct term *intern_term(struct term wanted)
{
  uint64_t hash = (uint64_t)wanted.number * 31 + wanted.op + (uintptr_t)wanted.area / 8 +
                  (uintptr_t)wanted.source.handle / 8;
  for (; wanted.count < TERM_OPERANDS && wanted.operands[wanted.count]; wanted.count++)
    hash = hash * 131 + wanted.operands[wanted.count]->id;
  struct term **bucket = &table.buckets[hash % (BUCKETS - 3)];
  for (struct term *term = *bucket; term; term = term->next_in_bucket)
    if (are_equal(term, &wanted))
      return term;
  /* Constants are few beside the terms that use them, and callers count on getting one. */
  if (table.count >= MAX_TERMS && wanted.kind != TERM_CONSTANT)
    return NULL;
  struct ir_shape shape = ir_shape_of(wanted.type);
  wanted.id = table.count++;
  wanted.size = shape.size;
  wanted.is_float = shape.kind == IR_FLOAT;
  wanted.is_mask = gives_mask(&wanted);
  wanted.is_extended = is_extended(&wanted);
  wanted.has_lanes =
      wanted.kind == TERM_LANE || wanted.kind == TERM_LOAD || wanted.kind == TERM_LOOKUP;
  wanted.has_vector = wanted.kind == TERM_LANE;
  for (unsigned i = 0; i < wanted.count; i++) {
    wanted.has_lanes |= wanted.operands[i]->has_lanes;
    wanted.has_vector |= wanted.operands[i]->has_vector;
  }
  wanted.next_in_bucket = *bucket;
  *bucket = IR_NEW(struct term, 1);
  **bucket = wanted;
  return *bucket;
}

ir_type term_type(ir_type scalar)
{
  struct ir_shape shape = ir_shape_of(scalar);
  if (shape.kind == IR_FLOAT)
    return shape.size < 4 ? scalar : ir_scalar_type(IR_FLOAT, shape.size);
  return unsigned_type(shape.kind == IR_TRUTH ? 1 : shape.size);
}

struct term *constant_term(ir_type type, int64_t bits)
{
  return intern_term((struct term){
      .kind = TERM_CONSTANT, .type = type, .number = bits & low_bits(8 * ir_shape_of(type).size)});
}

struct term *truth_term(bool holds) { return constant_term(unsigned_type(1), -(int64_t)holds); }

struct term *value_term(ir_value value)
{
  struct ir_shape shape = shape_of(value);
  if (shape.is_vector || !(is_number(shape) || shape.kind == IR_TRUTH))
    return NULL;
  ir_type type = term_type(ir_type_of(value));
  if (ir_is_constant(value))
    return constant_term(type, ir_constant_lane(value, 0));
  if (!ir_id(value) || ir_crosses_abnormal_edge(value))
    return NULL;
  struct term *term = intern_term((struct term){.kind = TERM_VALUE, .type = type, .source = value});
  return shape.kind == IR_TRUTH ? term_with_number(IR_NE, term, 0) : term;
}

/* ---- Folding ---- */

ir_type with_sign(ir_type type, bool is_signed)
{
  struct ir_shape shape = ir_shape_of(type);
  return shape.kind != IR_FLOAT && is_signed ? ir_scalar_type(IR_SIGNED, shape.size) : type;
}

static struct term *fold_constants(const struct term *wanted)
{
  ir_value operands[TERM_OPERANDS] = {NO_VALUE};
  for (unsigned i = 0; i < TERM_OPERANDS && wanted->operands[i]; i++) {
    const struct term *operand = wanted->operands[i];
    if (!is_constant_term(operand))
      return NULL;
    operands[i] = ir_constant(with_sign(operand->type, wanted->is_signed), operand->number);
  }
  if (wanted->op == IR_BITCAST && wanted->operands[0])
    return constant_term(wanted->type, wanted->operands[0]->number);
  ir_type type = ir_is_comparison(wanted->op)    ? ir_truth_type(wanted->type)
                 : wanted->op == IR_ABS_UNSIGNED ? wanted->type
                                                 : with_sign(wanted->type, wanted->is_signed);
  ir_value result = ir_fold(wanted->op, type, operands);
  return IR_EXISTS(result) ? constant_term(wanted->type, ir_constant_lane(result, 0)) : NULL;
}

/* A mask's choice between two constants. */
struct choice {
  struct term *mask, *arms[2];
};

static bool reads_choice(struct term *term, struct choice *choice)
{
  if (term->is_mask && !is_constant_term(term)) {
    *choice = (struct choice){term, {constant_term(term->type, -1), constant_term(term->type, 0)}};
    return true;
  }
  *choice = (struct choice){term->operands[0], {term->operands[1], term->operands[2]}};
  return is_operation(term, IR_SELECT) && is_constant_term(choice->arms[0]) &&
         is_constant_term(choice->arms[1]);
}

/* An integer operation on one such choice and constants is a choice again. */
static struct term *fold_into_choice(const struct term *wanted)
{
  unsigned which = is_constant_term(wanted->operands[0]) && wanted->operands[1];
  struct choice choice;
  if (wanted->operands[which]->is_float || !reads_choice(wanted->operands[which], &choice))
    return NULL;
  struct term *arms[2];
  for (unsigned arm = 0; arm < 2; arm++) {
    struct term on_arm = *wanted;
    on_arm.operands[which] = choice.arms[arm];
    arms[arm] = fold_constants(&on_arm);
  }
  return select_term(choice.mask, arms[0], arms[1]);
}

/* (m ? 1 : 0) & (n ? 1 : 0) is m & n ? 1 : 0. */
static struct term *fold_two_flags(enum ir_op op, struct term *a, struct term *b)
{
  struct choice first, second;
  if (!reads_choice(a, &first) || !reads_choice(b, &second) || first.arms[0] != second.arms[0] ||
      first.arms[1]->number || second.arms[1]->number)
    return NULL;
  return select_term(combine_masks(op, first.mask, second.mask), first.arms[0], first.arms[1]);
}

static struct term *folded(struct term wanted)
{
  struct term *result = fold_constants(&wanted);
  result = result ? result : fold_into_choice(&wanted);
  return result ? result : intern_term(wanted);
}

static struct term *unfolded(enum ir_op op, ir_type type, bool is_signed, struct term *a,
                             struct term *b, struct term *c)
{
  return intern_term((struct term){.kind = TERM_OPERATION,
                                   .op = op,
                                   .is_signed = is_signed,
                                   .type = type,
                                   .operands = {a, b, c}});
}

/* ---- Masks ---- */

static struct term *without_resizing(struct term *mask)
{
  return is_operation(mask, IR_CONVERT) ? mask->operands[0] : mask;
}

static struct term *resize_mask(unsigned size, struct term *mask)
{
  if (!mask || is_constant_term(mask))
    return mask ? constant_term(unsigned_type(size), signed_number(mask)) : NULL;
  mask = without_resizing(mask);
  return mask->size == size ? mask
                            : unfolded(IR_CONVERT, unsigned_type(size), true, mask, NULL, NULL);
}

struct term *inverted_mask(struct term *mask)
{
  if (!mask || is_constant_term(mask))
    return mask ? constant_term(mask->type, ~mask->number) : NULL;
  mask = without_resizing(mask);
  return is_operation(mask, IR_NOT) ? mask->operands[0]
                                    : unfolded(IR_NOT, mask->type, false, mask, NULL, NULL);
}

struct term *combine_masks(enum ir_op op, struct term *a, struct term *b)
{
  if (!a || !b)
    return NULL;
  a = without_resizing(a);
  b = without_resizing(b);
  if (is_constant_term(a) && !is_constant_term(b))
    return combine_masks(op, b, a);
  if (is_constant_term(b) && op == IR_XOR)
    return b->number ? inverted_mask(a) : a;
  if (is_constant_term(b))
    return (b->number != 0) == (op == IR_AND) ? a : b;
  if (a == b)
    return op == IR_XOR ? truth_term(false) : a;
  unsigned size = max_unsigned(a->size, b->size);
  a = resize_mask(size, a);
  b = resize_mask(size, b);
  return a && b ? unfolded(op, a->type, false, a, b, NULL) : NULL;
}

struct term *select_mask(struct term *mask, struct term *if_true, struct term *if_false)
{
  if (!mask || !if_true || !if_false)
    return NULL;
  if (without_resizing(if_true) == without_resizing(if_false))
    return if_true;
  if (always_holds(if_true))
    return combine_masks(IR_OR, mask, if_false);
  if (always_holds(if_false))
    return combine_masks(IR_OR, inverted_mask(mask), if_true);
  return combine_masks(IR_OR, combine_masks(IR_AND, mask, if_true),
                       combine_masks(IR_AND, inverted_mask(mask), if_false));
}

struct term *number_of_mask(unsigned size, struct term *mask)
{
  ir_type type = unsigned_type(size);
  return select_term(mask, constant_term(type, 1), constant_term(type, 0));
}

/* ---- Operations ---- */

struct term *select_term(struct term *mask, struct term *if_true, struct term *if_false)
{
  if (is_constant_term(mask))
    return mask->number ? if_true : if_false;
  if (!mask || !if_true || !if_false || if_true == if_false)
    return mask && if_true == if_false ? if_true : NULL;
  if (if_true->kind == TERM_ADDRESS || if_false->kind == TERM_ADDRESS)
    return NULL;
  if (if_true->is_mask && if_false->is_mask)
    return resize_mask(if_true->size, select_mask(mask, if_true, if_false));
  mask = without_resizing(mask);
  if (is_operation(mask, IR_NOT))
    return select_term(mask->operands[0], if_false, if_true);
  struct term *clamp = as_clamp(mask, if_true, if_false);
  if (clamp)
    return clamp;
  /* m ? x : n ? x : y, as a flag that any lane may set */
  if (is_operation(if_false, IR_SELECT) && if_false->operands[1] == if_true)
    return select_term(combine_masks(IR_OR, if_false->operands[0], mask), if_true,
                       if_false->operands[2]);
  if (is_operation(if_true, IR_SELECT) && if_true->operands[2] == if_false)
    return select_term(combine_masks(IR_AND, if_true->operands[0], mask), if_true->operands[1],
                       if_false);
  if (is_operation(if_false, IR_SELECT) && if_false->operands[2] == if_true)
    return select_term(combine_masks(IR_AND, if_false->operands[0], inverted_mask(mask)),
                       if_false->operands[1], if_true);
  mask = resize_mask(if_true->size, mask);
  return mask ? unfolded(IR_SELECT, if_true->type, false, mask, if_true, if_false) : NULL;
}

static bool is_zero_extension(const struct term *term)
{
  return is_extension(term) && !term->is_signed;
}

static bool counts_bits(enum ir_op op)
{
  return op == IR_POPCOUNT || op == IR_LEADING_ZEROS || op == IR_TRAILING_ZEROS;
}

/* A count of bits, or a small constant added to one or taken from it: it fits a signed byte. The
   term in lanes of that size, or null if it is no such term. */
static struct term *resize_count(unsigned size, struct term *term)
{
  if (is_operation(term, IR_CONVERT) && !term->is_float && counts_bits(term->operands[0]->op))
    return resize_term(size, false, term->operands[0]);
  if (!is_operation(term, IR_SUB) && !is_operation(term, IR_ADD) && !is_operation(term, IR_XOR))
    return NULL;
  unsigned which = is_constant_term(term->operands[0]);
  struct term *count = term->operands[which], *other = term->operands[!which];
  struct term *operands[TERM_OPERANDS] = {NULL};
  if (!is_constant_term(other) || (uint64_t)other->number >= 64 || !is_operation(count, IR_CONVERT))
    return NULL;
  operands[which] = resize_count(size, count);
  operands[!which] = resize_term(size, false, other);
  return operation_term(term->op, false, operands);
}

struct term *operation_term(enum ir_op op, bool is_signed, struct term *const *operands)
{
  struct term wanted = {.kind = TERM_OPERATION, .op = op};
  bool of_masks = true;
  for (unsigned i = 0; i < ir_arity(op); i++) {
    if (!operands[i] || operands[i]->kind == TERM_ADDRESS)
      return NULL;
    wanted.operands[i] = operands[i];
    of_masks &= operands[i]->is_mask;
  }
  struct term *a = wanted.operands[0], *b = wanted.operands[1];
  if (!a)
    return NULL;
  if (ir_is_shift(op) && is_constant_term(b) && (uint64_t)b->number >= UINT64_C(8) * a->size)
    return NULL;
  if (ir_is_bitwise(op) && of_masks)
    return resize_mask(a->size, b ? combine_masks(op, a, b) : inverted_mask(a));
  struct term *flag = ir_is_bitwise(op) && b ? fold_two_flags(op, a, b) : NULL;
  if (flag)
    return flag;
  /* A bit is tested in its place, which takes no shift that differs by lane. */
  if (ir_op_is(op, IR_IS_EQUALITY) && is_constant_term(b) && !b->number &&
      is_operation(a, IR_AND) && is_constant_term(a->operands[1]) && a->operands[1]->number == 1 &&
      is_operation(a->operands[0], IR_SHR) && is_constant_term(a->operands[0]->operands[1])) {
    struct term *const *shift = a->operands[0]->operands;
    return binary_term(
        op, false, term_with_number(IR_AND, shift[0], (int64_t)(UINT64_C(1) << shift[1]->number)),
        b);
  }
  /* C counts the bits of a short integer in an int. */
  if ((op == IR_POPCOUNT || op == IR_LEADING_ZEROS) && is_zero_extension(a)) {
    struct term *count = resize_term(a->size, false, operation_term(op, false, a->operands));
    return op == IR_POPCOUNT
               ? count
               : term_with_number(IR_ADD, count, INT64_C(8) * (a->size - a->operands[0]->size));
  }
  wanted.type = ir_is_comparison(op) ? unsigned_type(a->size) : a->type;
  wanted.is_signed =
      is_signed && !a->is_float && (!ir_op_is(op, IR_IS_SIGNLESS) || ir_may_overflow(op));
  return folded(wanted);
}

struct term *binary_term(enum ir_op op, bool is_signed, struct term *a, struct term *b)
{
  return operation_term(op, is_signed, (struct term *[TERM_OPERANDS]){a, b});
}

struct term *term_with_number(enum ir_op op, struct term *a, int64_t number)
{
  return a ? binary_term(op, false, a, constant_term(a->type, number)) : NULL;
}

struct term *convert_term(ir_type type, bool is_signed, struct term *a)
{
  if (!a || a->kind == TERM_ADDRESS || IR_SAME(type, a->type))
    return a && a->kind != TERM_ADDRESS ? a : NULL;
  struct ir_shape to = ir_shape_of(type);
  bool keeps_kind = (to.kind == IR_FLOAT) == a->is_float;
  if (keeps_kind && (a->is_float || to.size < a->size))
    is_signed = false;
  /* C gives each count of bits as an int. */
  bool keeps_count =
      keeps_kind && !a->is_float && (is_signed || to.size < a->size || a->op == IR_CONVERT);
  struct term *count = keeps_count ? resize_count(to.size, a) : NULL;
  if (count)
    return count;
  if (keeps_kind && !a->is_float && is_operation(a, IR_CONVERT) && !a->operands[0]->is_float) {
    /* One extension does for two, unless the first copies a sign that the second does not. */
    struct term *source = a->operands[0];
    bool extends = source->size < a->size;
    if (to.size < a->size || (extends && (is_signed || !a->is_signed)))
      return convert_term(type, a->is_signed, source);
  }
  return folded((struct term){.kind = TERM_OPERATION,
                              .op = IR_CONVERT,
                              .is_signed = is_signed,
                              .type = type,
                              .operands = {a}});
}

struct term *resize_term(unsigned size, bool is_signed, struct term *a)
{
  return convert_term(unsigned_type(size), is_signed, a);
}

struct term *bitcast_term(ir_type type, struct term *a)
{
  if (!a || a->kind == TERM_ADDRESS || IR_SAME(type, a->type))
    return a && a->kind != TERM_ADDRESS ? a : NULL;
  if (is_operation(a, IR_BITCAST))
    return bitcast_term(type, a->operands[0]);
  if (a->kind == TERM_LANE || a->kind == TERM_LOAD)
    return intern_term((struct term){
        .kind = a->kind, .type = type, .source = a->source, .area = a->area, .number = a->number});
  return folded(
      (struct term){.kind = TERM_OPERATION, .op = IR_BITCAST, .type = type, .operands = {a}});
}

struct term *part_term(ir_type type, struct term *whole, unsigned offset)
{
  unsigned size = ir_shape_of(type).size;
  if (!whole || whole->kind == TERM_ADDRESS || offset % size || size == whole->size)
    return offset ? NULL : bitcast_term(type, whole);
  if (is_constant_term(whole))
    return constant_term(type,
                         (int64_t)((uint64_t)whole->number >>
                                   8 * (ir_big_endian() ? whole->size - size - offset : offset)));
  if (is_operation(whole, IR_BITCAST) || whole->kind == TERM_PART)
    return part_term(type, whole->operands[0], offset + (unsigned)whole->number);
  if (whole->kind == TERM_LANE || whole->kind == TERM_LOAD)
    return intern_term((struct term){.kind = whole->kind,
                                     .type = type,
                                     .source = whole->source,
                                     .area = whole->area,
                                     .number = whole->number + offset});
  return intern_term(
      (struct term){.kind = TERM_PART, .type = type, .operands = {whole}, .number = offset});
}

struct term *as_extended_part(struct term *term, struct term **whole)
{
  struct term *source = term;
  unsigned size = term->size, shift = 0;
  if (term->is_float)
    return NULL;
  for (unsigned narrow = 1; is_operation(term, IR_AND) && narrow < term->size; narrow *= 2)
    if (is_constant_term(term->operands[1]) && term->operands[1]->number == low_bits(8 * narrow)) {
      size = narrow;
      source = term->operands[0];
    }
  while (is_operation(source, IR_CONVERT) && !source->operands[0]->is_float &&
         (source->operands[0]->size >= size || !source->is_signed)) {
    source = source->operands[0];
    size = min_unsigned(size, source->size);
  }
  if (is_operation(source, IR_SHR) && is_constant_term(source->operands[1]) &&
      source->operands[1]->number % 8 == 0) {
    shift = (unsigned)source->operands[1]->number / 8;
    size = source->is_signed ? size : min_unsigned(size, source->size - shift);
    source = source->operands[0];
  }
  if (size == source->size || size & (size - 1) || shift % size || shift + size > source->size)
    return NULL;
  *whole = source;
  unsigned offset = ir_big_endian() ? source->size - size - shift : shift;
  return resize_term(term->size, false, part_term(unsigned_type(size), source, offset));
}
