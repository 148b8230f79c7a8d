/* The forms of code that a masked access can take. */
#ifndef LANEWISE_MASKED_FORMS_H
#define LANEWISE_MASKED_FORMS_H

#include "passes/target/masked.h"

/* ---- lanes.c: a scalar access for each lane. Only the first takes more than 64 lanes. ---- */

build_form build_constant_lanes, build_branches, build_branchless, build_loop;

/* ---- runs.c: wide accesses to runs of active lanes ---- */

build_form build_constant_runs, build_prefix;
/* The accesses that build_constant_runs makes. */
unsigned count_chunks(const struct access *access);
/* Reads the first `bytes` of a `type` at `address`; the others are undefined. */
ir_value load_prefix(ir_builder at, const struct access *access, ir_type type, ir_value address,
                     ir_value bytes);
/* Copies the last bytes % limit of `bytes` bytes, from the frame to the access's memory. */
void copy_remainder(ir_builder at, const struct access *access, ir_value to, ir_value from,
                    ir_value bytes, unsigned limit);

/* ---- packed.c: expand and compress ---- */

build_form build_ranked_lanes, build_permuted;
bool can_permute_packed(const struct access *access);

/* ---- native.c ---- */

build_form build_native;
/* The lanes of the widest masked instruction that does part of the access; 0 if there is none. */
unsigned native_lanes(const struct access *access);

/* ---- choice.c ---- */

/* How often a mask is taken to be full, and else to have some active lane. */
enum { FULL_PERCENT = 50, ACTIVE_PERCENT = 80 };

struct mask_tests {
  bool for_full, for_empty;
};

/* The branches on the mask that precede the best form. */
struct mask_tests tests_of_best_form(const struct access *access);
/* For an access that has native_lanes. */
bool native_is_fast(const struct access *access);
bool best_form_is_native(const struct access *access);
/* Builds the best form, and names it for a remark. */
ir_value build_best_form(ir_builder at, const struct access *access, const char **name);

#endif
