/* The conversions for which GCC has a builtin, but no pattern or a long one. */
#include "passes/target/x86/x86.h"

#include "passes/operation/build.h"
#include "passes/operation/shorthand.h"

enum { HALVES = LANE_TYPE_BIT(IR_FLOAT, 2), CURRENT_ROUNDING = 4 };

static const struct conversion {
  unsigned to, from, lanes, needs;
  const char *builtin;
} conversions[] = {
    {F32, HALVES, 4, IR_F16C, "vcvtph2ps"},
    {F32, HALVES, 8, IR_F16C, "vcvtph2ps256"},
    {F32, HALVES, 16, IR_AVX512F, "vcvtph2ps512_mask"},
    {HALVES, F32, 4, IR_F16C, "vcvtps2ph"},
    {HALVES, F32, 8, IR_F16C, "vcvtps2ph256"},
    {HALVES, F32, 16, IR_AVX512F, "vcvtps2ph512_mask"},
    {U32, F32, 4, IR_AVX512VL, "cvttps2udq128_mask"},
    {U32, F32, 8, IR_AVX512VL, "cvttps2udq256_mask"},
    {F64, U32, 4, IR_AVX512VL, "cvtudq2pd256_mask"},
};

/* The empty set for a float of 2 bytes that is not IEEE's. */
static unsigned lane_type_of(ir_type type)
{
  struct ir_shape shape = ir_shape_of(type);
  bool is_known =
      shape.kind == IR_FLOAT ? shape.lane_size > 2 || ir_is_half_float(type) : is_integer(shape);
  return is_known ? LANE_TYPE_BIT(shape.kind, shape.lane_size) : 0;
}

static const struct conversion *find_conversion(ir_type to, ir_type from)
{
  ir_type wider = ir_shape_of(to).size > ir_shape_of(from).size ? to : from;
  for (size_t i = 0; i < sizeof conversions / sizeof *conversions; i++) {
    const struct conversion *row = &conversions[i];
    if (row->lanes == ir_shape_of(to).lanes && x86_has(row->needs) && row->to == lane_type_of(to) &&
        row->from == lane_type_of(from) && ir_target_holds(wider))
      return row;
  }
  return NULL;
}

static ir_value convert_by_builtin(ir_builder at, ir_type type, ir_value value)
{
  const struct conversion *row = find_conversion(type, ir_type_of(value));
  /* Spare halves are not read. */
  if (shape_of(value).size < BLOCK)
    value = in_register(at, value, type_of_lanes(IR_UNSIGNED, 2, BLOCK), false);
  ir_value mode = int_constant(CURRENT_ROUNDING), all = int_constant(-1),
           inactive = zero(with_integer_lanes(type, IR_UNSIGNED));
  ir_value converted =
      ir_build_target_call(at, row->builtin,
                           row->to == HALVES ? (ir_value[]){value, mode, inactive, all}
                                             : (ir_value[]){value, inactive, all, mode});
  return assemble(at, byte_map_of(converted, 0, ir_shape_of(type).size), type);
}

converter *x86_converter(ir_type to, ir_type from)
{
  return find_conversion(to, from) ? convert_by_builtin : NULL;
}
