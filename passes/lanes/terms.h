/* Terms: scalar computations without control flow, each made once.

   An integer has no sign of its own; the operations that care have one. A truth value is a mask of
   any size. Each function here gives null if an operand is null, or if it cannot make the term. */
#ifndef LANEWISE_LANES_TERMS_H
#define LANEWISE_LANES_TERMS_H

#include "passes/operation/shorthand.h"

enum { TERM_OPERANDS = 3 };

enum term_kind {
  TERM_CONSTANT,  /* the bits `number` */
  TERM_VALUE,     /* the scalar `source` */
  TERM_LANE,      /* at byte `number` of the vector `source` */
  TERM_PART,      /* at byte `number` of its operand, in memory order */
  TERM_ADDRESS,   /* of byte `number` of `area` */
  TERM_LOAD,      /* what that byte held at the start */
  TERM_LOOKUP,    /* the lane of the variable `area` that its operand numbers */
  TERM_OPERATION, /* a comparison gives a mask of its operands' size, and a select takes one */
};

struct term {
  enum term_kind kind;
  enum ir_op op;
  /* For a conversion, the sign of its integer side, or of its source. For a sum or a product, that
     it does not overflow. */
  bool is_signed;
  ir_type type; /* an unsigned integer or a float */
  struct term *operands[TERM_OPERANDS];
  ir_value source;
  struct area *area;
  int64_t number;

  /* These follow from the above. */
  unsigned id, size, count;
  bool is_float, is_mask;
  bool is_extended; /* it is an integer that is computed from narrower ones and constants alone */
  bool has_vector;  /* it rests on a lane of one */
  bool has_lanes;   /* on that, or on memory */
  struct term *next_in_bucket;

  /* These are what others have learnt of it. */
  ir_value existing; /* a value with its bits that is at hand */
  bool survives;     /* that value has other readers */
  bool is_guard;     /* it only keeps a lane from trapping */
  bool is_compared;  /* a comparison has signalled if it is a NaN */
  unsigned readers, visit;
  struct plan *scalar_plan;
};

/* Forgets all terms. */
void start_terms(void);
struct term *intern_term(struct term wanted);

/* The type of a term that has the bits of a number or a pointer. */
ir_type term_type(ir_type scalar);
/* The type as which an operation with that sign reads such a term. */
ir_type with_sign(ir_type type, bool is_signed);
struct term *constant_term(ir_type type, int64_t bits);
struct term *truth_term(bool holds);
/* For a scalar, which the term then only names. */
struct term *value_term(ir_value value);

static inline bool is_constant_term(const struct term *term)
{
  return term && term->kind == TERM_CONSTANT;
}

static inline bool is_operation(const struct term *term, enum ir_op op)
{
  return term && term->kind == TERM_OPERATION && term->op == op;
}

static inline bool is_extension(const struct term *term)
{
  return is_operation(term, IR_CONVERT) && !term->is_float && !term->operands[0]->is_float &&
         term->operands[0]->size < term->size;
}

static inline bool always_holds(const struct term *mask)
{
  return is_constant_term(mask) && mask->number != 0;
}

static inline int64_t signed_number(const struct term *constant)
{
  return sign_extended((uint64_t)constant->number, constant->size);
}

/* Not for a conversion, a bitcast or a select. */
struct term *operation_term(enum ir_op op, bool is_signed, struct term *const *operands);
struct term *binary_term(enum ir_op op, bool is_signed, struct term *a, struct term *b);
struct term *term_with_number(enum ir_op op, struct term *a, int64_t number);
struct term *convert_term(ir_type type, bool is_signed, struct term *a);
struct term *resize_term(unsigned size, bool is_signed, struct term *a);
struct term *bitcast_term(ir_type type, struct term *a);
/* The bytes of `type` at an offset, in memory order. */
struct term *part_term(ir_type type, struct term *whole, unsigned offset);
/* If the term only takes whole bytes of another by shifts and masks: the same as a part of that
   `whole`, extended. Else null. */
struct term *as_extended_part(struct term *term, struct term **whole);
struct term *select_term(struct term *mask, struct term *if_true, struct term *if_false);

/* That select as a minimum or a maximum, or null. */
struct term *as_clamp(const struct term *test, struct term *if_true, struct term *if_false);

/* These take masks of any size. */
struct term *inverted_mask(struct term *mask);
struct term *combine_masks(enum ir_op op, struct term *a, struct term *b);
struct term *select_mask(struct term *mask, struct term *if_true, struct term *if_false);
/* 1 where it holds, and else 0. */
struct term *number_of_mask(unsigned size, struct term *mask);

#endif
