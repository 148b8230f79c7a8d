#include "passes/lanes/likeness.h"

#include "passes/operation/shorthand.h"

bool do_the_same(const struct term *a, const struct term *b)
{
  if (a->kind != b->kind || a->op != b->op || !IR_SAME(a->type, b->type) || a->area != b->area)
    return false;
  return a->kind != TERM_OPERATION || (IR_SAME(a->operands[0]->type, b->operands[0]->type) &&
                                       (a->is_signed == b->is_signed || ir_may_overflow(a->op)));
}

/* A sign is flipped in some lanes at little cost. */
static const struct term *without_negation(const struct term *term)
{
  return term->is_float && term->op == IR_NEG ? term->operands[0] : term;
}

static unsigned likeness(const struct term *a, const struct term *b, unsigned depth)
{
  a = without_negation(a);
  b = without_negation(b);
  if (!do_the_same(a, b) || (a->kind == TERM_LANE && !IR_SAME(a->source, b->source)))
    return a->kind == b->kind;
  unsigned score = a == b ? 4 : 3;
  for (unsigned i = 0; depth && i < a->count; i++)
    score += likeness(a->operands[i], b->operands[i], depth - 1);
  return score;
}

bool fits_swapped(struct term *const *earlier, const struct term *term)
{
  struct term *a = term->operands[0], *b = term->operands[1];
  unsigned straight = likeness(earlier[0], a, 2) + likeness(earlier[1], b, 2),
           swapped = likeness(earlier[0], b, 2) + likeness(earlier[1], a, 2);
  if (straight != swapped)
    return swapped > straight;
  return (a->kind == TERM_LANE || a->kind == TERM_LOAD) && a->kind == b->kind &&
         (earlier[0]->number < earlier[1]->number) != (a->number < b->number);
}

struct term *identity_for(const struct term *model)
{
  enum ir_op op = model->op;
  if (model->kind != TERM_OPERATION || model->is_float || !is_constant_term(model->operands[1]))
    return NULL;
  if (op == IR_ADD || op == IR_SUB || op == IR_OR || op == IR_XOR || ir_is_shift(op))
    return constant_term(model->type, 0);
  return op == IR_MUL || op == IR_AND ? constant_term(model->type, op == IR_MUL ? 1 : -1) : NULL;
}

struct term **respelled(struct term *const *terms, unsigned lanes)
{
  struct term **other = IR_NEW(struct term *, lanes), *whole = NULL;
  unsigned present = 0, negated = 0, parts = 0, wholes = 0;
  for (unsigned lane = 0; lane < lanes; lane++) {
    struct term *earlier = whole;
    present += terms[lane] && !is_constant_term(terms[lane]);
    negated += is_operation(terms[lane], IR_NEG) && terms[lane]->is_float;
    other[lane] = terms[lane] ? as_extended_part(terms[lane], &whole) : NULL;
    parts += other[lane] && other[lane] != terms[lane];
    wholes += whole != earlier;
    other[lane] = other[lane] ? other[lane] : terms[lane];
  }
  if (parts == present && 2 * wholes <= parts)
    return other;
  if (!negated || negated == present)
    return NULL;
  /* Some lanes are negated: one constant flips their signs. */
  for (unsigned lane = 0; lane < lanes; lane++) {
    struct term *term = terms[lane];
    bool flips = is_operation(term, IR_NEG);
    struct term *bits =
        term ? bitcast_term(unsigned_type(term->size), flips ? term->operands[0] : term) : NULL;
    other[lane] =
        bits ? bitcast_term(term->type, term_with_number(IR_XOR, bits,
                                                         flips ? ~low_bits(8 * term->size - 1) : 0))
             : NULL;
    if (term && !other[lane])
      return NULL;
  }
  return other;
}

struct term **as_sums(struct term *const *terms, unsigned lanes)
{
  struct term **sums = IR_NEW(struct term *, lanes);
  unsigned adding = 0;
  for (unsigned lane = 0; lane < lanes; lane++) {
    struct term *term = terms[lane];
    if (!(is_operation(term, IR_ADD) || is_operation(term, IR_SUB)) || !term->is_float)
      return NULL;
    adding += term->op == IR_ADD;
  }
  if (adding == 0 || adding == lanes)
    return NULL;
  for (unsigned lane = 0; lane < lanes; lane++) {
    struct term *const *operands = terms[lane]->operands;
    sums[lane] =
        terms[lane]->op == IR_ADD
            ? terms[lane]
            : binary_term(IR_ADD, false, operands[0], operation_term(IR_NEG, false, &operands[1]));
    if (!sums[lane])
      return NULL;
  }
  return sums;
}
