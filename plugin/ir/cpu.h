/* Instructions that GIMPLE has no operation for, and the processor that the function is for. */
#ifndef LANEWISE_IR_CPU_H
#define LANEWISE_IR_CPU_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

enum ir_feature {
  IR_SSE2 = 1 << 0,
  IR_SSE3 = 1 << 1,
  IR_SSSE3 = 1 << 2,
  IR_SSE4_1 = 1 << 3,
  IR_SSE4_2 = 1 << 4,
  IR_AVX = 1 << 5,
  IR_AVX2 = 1 << 6,
  IR_F16C = 1 << 7,
  IR_GFNI = 1 << 8,
  IR_AVX512F = 1 << 9,
  IR_AVX512VL = 1 << 10,
  IR_AVX512BW = 1 << 11,
  IR_AVX512DQ = 1 << 12,
  IR_AVX512CD = 1 << 13,
  IR_AVX512VBMI2 = 1 << 14,
  IR_NEON = 1 << 15, /* little-endian */
  IR_DOT_PRODUCTS = 1 << 16,
  IR_SHA3 = 1 << 17,
  IR_TUNE_ZEN5 = 1 << 27, /* or a later one; with IR_TUNE_AMD */
  IR_SSE = 1 << 28,
  IR_TUNE_INTEL = 1 << 29, /* generic tuning has neither */
  IR_TUNE_AMD = 1 << 30,
};

/* The set of those that the function's target has. */
unsigned ir_target_features(void);
/* Can it choose between two addresses without a branch? */
bool ir_target_moves_conditionally(void);

/* Are its lanes IEEE's floats of 2 bytes, rather than another format of that size? */
bool ir_is_half_float(ir_type type);

/* How a register holds a truth vector: as lanes of 0 or -1, as an integer's bits, or otherwise. */
enum ir_truth_layout { IR_TRUTH_IN_LANES, IR_TRUTH_IN_BITS, IR_TRUTH_HIDDEN };
enum ir_truth_layout ir_truth_layout_of(ir_type truth);

/* Does this GCC have the target's builtin? Its name is less `__builtin_ia32_` or the like. */
bool ir_has_target_builtin(const char *name);
/* Calls one, which the function's instruction set must have. Each argument is converted to its
   parameter's type; a vector keeps its bytes. */
ir_value ir_build_target_call(ir_builder at, const char *name, const ir_value *arguments);
/* The number, as an int, of the lowest set bit of a nonzero unsigned integer of 4 or 8 bytes. */
ir_value ir_build_lowest_bit(ir_builder at, ir_value bits);

#ifdef __cplusplus
}
#endif
#endif
