/* Plans how to compute a bundle: one term for each lane of a vector, or null where any value will
   do. A bundle of one lane is a scalar. */
#ifndef LANEWISE_LANES_PLAN_H
#define LANEWISE_LANES_PLAN_H

#include "passes/lanes/areas.h"

enum { MAX_BUNDLE = 64 };

enum plan_kind {
  PLAN_GIVEN,     /* `value` */
  PLAN_LOAD,      /* from `offset` in the area of `model`; its input is the distance */
  PLAN_LOOKUP,    /* a table, and the indices */
  PLAN_OPERATION, /* `op`, otherwise as `model` says */
  PLAN_MOVE,      /* as its slots say */
  PLAN_TOTAL,     /* `op` over the lanes of its input that `wanted` has */
};

/* One lane of a move: from an input, or else a constant, or else anything. */
struct slot {
  struct plan *input;
  unsigned offset;
  const struct term *constant;
};

struct plan {
  enum plan_kind kind;
  ir_type type; /* its value has the same bytes, perhaps under another type */
  enum ir_op op;
  const struct term *model;
  int64_t offset;
  uint64_t wanted;
  struct slot *slots;
  struct plan **inputs;
  unsigned count;
  bool repeats_lanes; /* so that those that nothing wants raise no exception */

  unsigned cost;
  double share;      /* that, and its part of the costs of its inputs */
  ir_value value;    /* once it is built, or if it exists already */
  ir_value stand_in; /* for costing */
  unsigned visit;
};

/* What some plans take, together. */
struct tally {
  unsigned visit;
  unsigned cost, scalar_cost;
  unsigned vector_work; /* how many of them load or compute a vector */
  bool is_unsettled; /* one is too wide, a lookup or a lane operation, or makes a vector of scalars
                        alone */
  bool repeats_lanes;
};

/* ---- plan.c ---- */

/* Forgets all plans. Count the readers of all roots before planning any. */
void start_plans(bool has_planner);
void count_readers(struct term *root);

/* The cheapest way that it finds, and the way without vector arithmetic. `lane` is a term's type.
 */
struct plan *plan_bundle(struct term *const *terms, unsigned lanes, ir_type lane);
struct plan *plan_by_scalars(struct term *const *terms, unsigned lanes, ir_type lane);
struct plan *plan_scalar(struct term *term);

struct tally start_tally(void);
void add_to_tally(struct tally *tally, struct plan *plan);
/* What the term costs as the source has it, less what was tallied before. */
void add_scalars_to_tally(struct tally *tally, struct term *term);

/* ---- costs.c ---- */

unsigned scalar_term_cost(const struct term *term);
/* For a plan that is filled in, but for its costs. */
unsigned own_cost(struct plan *plan, bool has_planner);
/* The types on which an operation works, and that it gives. */
ir_type operands_type(const struct term *model, unsigned lanes);
ir_type result_type(const struct term *model, unsigned lanes);

/* ---- build.c ---- */

ir_value build_plan(ir_builder at, struct plan *plan, ir_type type);
/* None if the area has no distance. */
ir_value build_distance(ir_builder at, const struct area *area);
/* The bytes of a move, among the values or the stand-ins of its inputs. */
struct byte_map bytes_of_move(const struct plan *plan, bool is_built);

#endif
