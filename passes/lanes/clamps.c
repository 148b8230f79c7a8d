/* Finds the minimum or maximum in a choice between a number and its bound.

     x > 255 ? 255 : (u8)x    =>    (u8)min (x, 255)

   GCC moves a narrowing into the arms of such a choice, and the rules would then miss the clamp. */
#include "passes/lanes/terms.h"

#include "passes/operation/shorthand.h"

/* Compares as the test does, when taken as unsigned. */
static uint64_t rank_of(const struct term *constant, bool is_signed)
{
  return (uint64_t)constant->number ^ (uint64_t)is_signed << (8 * constant->size - 1);
}

struct term *as_clamp(const struct term *test, struct term *if_true, struct term *if_false)
{
  if (test->kind != TERM_OPERATION || !ir_is_order(test->op) || test->operands[0]->is_float ||
      !is_constant_term(test->operands[1]) || if_true->is_float ||
      is_constant_term(if_true) == is_constant_term(if_false))
    return NULL;
  struct term *x = test->operands[0], *limit = test->operands[1];
  struct term *bound = is_constant_term(if_true) ? if_true : if_false,
              *other = bound == if_true ? if_false : if_true;
  bool is_signed = test->is_signed, tests_above = test->op == IR_GT || test->op == IR_GE;
  bool is_ceiling = tests_above == (bound == if_true);
  if (other->size < x->size && is_operation(other, IR_CONVERT))
    other = other->operands[0];

  /* The bound is the last number on one side of the test, or the first on the other. */
  int64_t step = test->op == IR_GT || test->op == IR_LE ? 1 : -1;
  struct term *beside = constant_term(x->type, (int64_t)((uint64_t)limit->number + (uint64_t)step));
  bool wraps = (rank_of(beside, is_signed) > rank_of(limit, is_signed)) != (step > 0);
  if (bound->size > x->size)
    return NULL;
  if (resize_term(bound->size, false, limit) != bound)
    limit = !wraps && resize_term(bound->size, false, beside) == bound ? beside : NULL;
  bool has_other_bound =
      limit && is_operation(other, is_ceiling ? IR_MAX : IR_MIN) && other->is_signed == is_signed &&
      other->operands[0] == x && is_constant_term(other->operands[1]) &&
      (rank_of(other->operands[1], is_signed) < rank_of(limit, is_signed)) == is_ceiling;
  if (!limit || (other != x && !has_other_bound))
    return NULL;
  return resize_term(bound->size, false,
                     binary_term(is_ceiling ? IR_MIN : IR_MAX, is_signed, other, limit));
}
