/* Loops whose iterations may run side by side: those of kernels, and `omp simd` loops. Only for a
   pass among GCC's loop optimizations. Read every region before changing any. */
#ifndef LANEWISE_IR_REGION_H
#define LANEWISE_IR_REGION_H

#include "plugin/ir/masked.h"
#include "plugin/ir/scalars.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Blocks are named by their places in the region's array. */
struct ir_region_edge {
  unsigned from, to;
  unsigned phi_operand; /* which operand of the PHIs of `to` it brings */
  bool if_true;
};

struct ir_region_block {
  ir_stmt *statements; /* PHIs first, without the branch */
  unsigned count;
  ir_stmt branch; /* a comparison, a switch, or none */
  unsigned dominator;
  unsigned header; /* of its innermost loop; for an inner loop's header, of the loop around that */
  bool is_header;
  double frequency; /* for each iteration of the region */
};

/* One iteration, without the test that ends the loop. */
struct ir_region {
  void *handle;
  ir_stmt place;        /* for remarks */
  const char *obstacle; /* if not null, why the fields below are not filled */
  bool is_simd;         /* the user promises that `max_lanes` iterations are independent */
  unsigned max_lanes, wanted_lanes; /* 0 for no wish */
  struct ir_region_block *blocks;   /* in reverse postorder */
  struct ir_region_edge *edges;
  ir_value *results; /* what the code after the loop takes from the last iteration */
  unsigned block_count, edge_count, result_count;
};

/* ---- Reading ---- */

/* Outer ones first. */
struct ir_region *ir_find_regions(unsigned *count);
bool ir_region_contains(const struct ir_region *region, ir_stmt stmt);
/* For a PHI of the region's first block that changes by an invariant integer, which is extended or
   cut to the PHI's size. */
bool ir_reads_counter(const struct ir_region *region, ir_stmt phi, ir_value *first, ir_value *step);
/* The statement if it has a source line, and otherwise the region's place. */
ir_stmt ir_place_in(const struct ir_region *region, ir_stmt stmt);
/* Will GCC fuse a product of this type with the sums of its block? */
bool ir_fuses_products(ir_type type);
/* Does it give the index of this iteration's private copies of variables? */
bool ir_reads_simd_lane(const struct ir_region *region, ir_stmt stmt);

bool ir_case_takes(const struct ir_region *region, const struct ir_case *label, unsigned block);

/* ---- Building a detour: code before the loop, which does some or all of its iterations ---- */

struct ir_detour {
  ir_builder at;
  ir_builder resume; /* between the detour and the loop */
  ir_value done;     /* there, how many iterations the loop is to skip */
};

/* The number of iterations, as an unsigned integer of an address's size; 0 if it is too large. */
ir_value ir_build_iteration_count(const struct ir_region *region);
struct ir_detour ir_begin_detour(const struct ir_region *region, ir_type count_type);
/* A place that stays before what is later built at `at`. Its `before` is to be removed. */
ir_builder ir_hold_place(ir_builder at);
/* Each leaves the detour if `condition` holds: for the loop, or for the code after it. */
void ir_resume_loop_if(const struct ir_detour *detour, ir_builder at, ir_value condition,
                       ir_value done);
void ir_skip_loop_if(const struct ir_region *region, ir_builder at, ir_value condition,
                     const ir_value *results);
void ir_restart_counter(const struct ir_region *region, ir_stmt phi, ir_value first);
/* The detour has used `lanes` private copies. GCC's vectorizer then leaves the loop alone. */
void ir_end_detour(const struct ir_region *region, const struct ir_detour *detour, ir_value done,
                   unsigned lanes);
/* After the last detour. */
void ir_repair_loops(void);

#ifdef __cplusplus
}
#endif
#endif
