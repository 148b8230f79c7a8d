/* One description of every masked access, from which the masked pass and the targets build code. */
#ifndef LANEWISE_ACCESS_H
#define LANEWISE_ACCESS_H

#include "passes/analysis/predicate.h"
#include "passes/access/address.h"
#include "passes/options.h"
#include "passes/operation/bits.h"
#include "passes/operation/boolean.h"
#include "plugin/ir/cpu.h"
#include "plugin/ir/masked.h"

struct masked_target;

/* The function's accesses share their places in its frame. */
enum slot_role { SLOT_VALUE, SLOT_INDEX, SLOT_SINK, SLOT_ROLE_COUNT };
enum { SLOT_SIZE_COUNT = 13 };

/* One run over one function. */
struct lowering {
  const struct options *options;
  const struct masked_target *target;
  bool has_conditional_move;
  bool sanitizing;
  unsigned register_size; /* of the widest vector that we may use; 0 for none */
  ir_value slots[SLOT_ROLE_COUNT][SLOT_SIZE_COUNT];
};

/* At least one of `vector` and `bits` exists. */
struct mask {
  unsigned lanes;
  struct predicate known;
  ir_value vector;  /* of integers; a nonzero lane is active */
  ir_value bits;    /* bit i for lane i, and no others */
  bool never_empty; /* a test has shown that some lane is active */
  bool never_full;  /* a test has shown that some lane is inactive */
};

/* Data is moved as unsigned integers, which keeps every bit of a NaN. */
struct access {
  struct lowering *lowering;
  enum ir_masked_op op;
  bool is_builtin;
  bool by_address; /* the pointer is null */
  unsigned lanes, lane_size;
  ir_type lane, type; /* of an element, and of `lanes` of them */
  struct mask mask;
  ir_value pointer;
  unsigned anchor; /* the lane that the pointer points to; see anchored_at */
  ir_value value;  /* what is written, or what inactive lanes hold; a histogram's may be a scalar */
  ir_value index;
  ir_value wide; /* the integers that a store's instruction is to truncate, in place of `value` */
  unsigned scale;
  struct ir_memory memory;
};

static inline unsigned access_size(const struct access *access)
{
  return access->lanes * access->lane_size;
}

/* From the pointer to a lane's element, or to the packed element of that rank. */
static inline int lane_offset(const struct access *access, unsigned lane)
{
  return ((int)lane - (int)access->anchor) * (int)access->lane_size;
}

/* Builds an access. Returns a load's vector, and none for the rest. */
typedef ir_value build_form(ir_builder at, const struct access *access);

/* ---- access.c ---- */

/* Builds nothing, and so has no `value`. The call has the mask's lanes. */
struct access outline_access(struct lowering *lowering, const struct ir_masked_call *call,
                             struct mask mask);
struct access describe_access(ir_builder at, struct lowering *lowering,
                              const struct ir_masked_call *call, struct mask mask);
/* If the first lanes are inactive, the pointer may lie before its object, and yet GCC takes it that
   p[k] is never among an object's first k elements. This moves a load's or store's pointer to
   `lane`, which is active or the last to be addressed. Other accesses stay as they are. */
struct access anchored_at(ir_builder at, const struct access *access, unsigned lane);
/* For a constant mask. */
struct access anchored_at_first_active(ir_builder at, const struct access *access);
/* Builds the access as parts of `lanes` lanes each. */
ir_value build_in_parts(ir_builder at, const struct access *access, unsigned lanes,
                        build_form *form);
/* The mask's choice between two integer vectors of one type. */
ir_value blend_by_mask(ir_builder at, const struct mask *mask, ir_value active, ir_value inactive);
/* The loaded vector's active lanes, and the access's value in the others. */
ir_value with_inactive_lanes(ir_builder at, const struct access *access, ir_value loaded);
/* The same for a vector whose inactive lanes are zero. */
ir_value fill_zeroed_lanes(ir_builder at, const struct access *access, ir_value loaded);

/* At least `size` bytes in the frame. */
ir_value slot(struct lowering *lowering, enum slot_role role, unsigned size);
/* Stores the value at the start of a slot, and returns the slot. */
ir_value spill(ir_builder at, struct lowering *lowering, enum slot_role role, ir_value value);
ir_value load_private(ir_builder at, ir_type type, ir_value address, unsigned offset);
/* Where up to `size` bytes may be accessed in place of inactive lanes. Loads find zeros. */
ir_value decoy(const struct access *access, unsigned size);
/* A choice between scalars or addresses, without a branch. */
ir_value pick(ir_builder at, const struct lowering *lowering, ir_value truth, ir_value if_true,
              ir_value if_false);

/* ---- mask.c: a mask in other representations ---- */

struct mask mask_of_vector(ir_value vector);
struct mask mask_of_bits(ir_builder at, ir_value bits, unsigned lanes);
struct mask mask_all_on(unsigned lanes);
/* The first `count` lanes, for a vector of `type`. */
struct mask mask_of_prefix(ir_builder at, ir_type type, ir_value count);
struct mask mask_part(ir_builder at, const struct mask *mask, unsigned first, unsigned lanes);
/* For a constant mask. */
bool lane_is_active(const struct mask *mask, unsigned lane);
unsigned count_active(const struct mask *mask, unsigned first, unsigned lanes);
/* For a uniform mask. */
ir_value uniform_truth(ir_builder at, const struct mask *mask);
/* For a prefix. */
ir_value prefix_length(ir_builder at, const struct lowering *lowering, const struct mask *mask);
/* A scalar truth, for a mask that is uniform, is a prefix or has its `bits`. */
ir_value all_lanes_active(ir_builder at, const struct lowering *lowering, const struct mask *mask);
/* Lanes of 0 and -1, in an integer vector `type`. */
ir_value mask_as_lanes(ir_builder at, const struct mask *mask, ir_type type);
/* The ir_truth_type of `type`. */
ir_value mask_as_truth(ir_builder at, const struct mask *mask, ir_type type);

/* ---- bits.c ---- */

ir_value mask_as_bits(ir_builder at, const struct lowering *lowering, const struct mask *mask);
ir_value bit_field(ir_builder at, ir_value bits, unsigned first, unsigned count);
/* Where the target would call a function to count the bits of `number`, reads a table instead. */
void count_bits_inline(ir_value number, unsigned lanes);
/* How many are set, as a size_type. */
ir_value count_bits(ir_builder at, ir_value bits, unsigned lanes);

#endif
