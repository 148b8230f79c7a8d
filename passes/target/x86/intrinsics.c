/* Reads the builtins behind x86's masked-memory intrinsics, which the vectorizer uses too.

   Their mask is a vector whose sign bits count, or an integer with a bit for each lane. An index is
   signed and has its own scale; its base may be an integer. Where the value and the index differ in
   lanes, the first lanes of the longer one are used. The memory may hold any type, at any
   alignment. */
#include "passes/target/x86/x86.h"

#include <string.h>

enum variant {
  PLAIN,
  FIRST_LANE, /* only that lane is accessed */
  NARROWING,  /* named pmov[s|us]XY: from lanes of size X to Y, saturating or not */
};

struct intrinsic {
  const char *prefix; /* of the name, after __builtin_ia32_ */
  enum ir_masked_op op;
  const char *arguments; /* pointer, mask, value, index and scale, by their initials */
  enum variant variant;
};

static const struct intrinsic intrinsics[] = {
    {"maskload", IR_MASKED_LOAD, "pm", PLAIN},
    {"maskstore", IR_MASKED_STORE, "pmv", PLAIN},
    {"maskmov", IR_MASKED_STORE, "vmp", PLAIN},
    {"loadap", IR_MASKED_LOAD, "pvm", PLAIN},
    {"loadup", IR_MASKED_LOAD, "pvm", PLAIN},
    {"loaddqu", IR_MASKED_LOAD, "pvm", PLAIN},
    {"movdqa32load", IR_MASKED_LOAD, "pvm", PLAIN},
    {"movdqa64load", IR_MASKED_LOAD, "pvm", PLAIN},
    {"loads", IR_MASKED_LOAD, "pvm", FIRST_LANE},
    {"storeap", IR_MASKED_STORE, "pvm", PLAIN},
    {"storeup", IR_MASKED_STORE, "pvm", PLAIN},
    {"storedqu", IR_MASKED_STORE, "pvm", PLAIN},
    {"movdqa32store", IR_MASKED_STORE, "pvm", PLAIN},
    {"movdqa64store", IR_MASKED_STORE, "pvm", PLAIN},
    {"stores", IR_MASKED_STORE, "pvm", FIRST_LANE},
    {"pmov", IR_MASKED_STORE, "pvm", NARROWING},
    {"expandload", IR_MASKED_EXPAND, "pvm", PLAIN},
    {"compressstore", IR_MASKED_COMPRESS, "pvm", PLAIN},
    {"gathersiv", IR_MASKED_GATHER, "vpims", PLAIN},
    {"gatherdiv", IR_MASKED_GATHER, "vpims", PLAIN},
    {"gatheralt", IR_MASKED_GATHER, "vpims", PLAIN},
    {"gather3", IR_MASKED_GATHER, "vpims", PLAIN},
    {"scattersiv", IR_MASKED_SCATTER, "pmivs", PLAIN},
    {"scatterdiv", IR_MASKED_SCATTER, "pmivs", PLAIN},
    {"scatteralt", IR_MASKED_SCATTER, "pmivs", PLAIN},
};

static ir_value argument(ir_stmt call, const struct intrinsic *intrinsic, char initial)
{
  const char *found = strchr(intrinsic->arguments, initial);
  return found ? ir_operand(call, (unsigned)(found - intrinsic->arguments)) : NO_VALUE;
}

/* GCC reports any other scale itself. */
static bool is_valid_scale(ir_value scale)
{
  int64_t bytes = ir_is_constant(scale) ? ir_constant_lane(scale, 0) : 0;
  return bytes == 1 || bytes == 2 || bytes == 4 || bytes == 8;
}

static const struct intrinsic *find_intrinsic(ir_stmt call)
{
  if (!ir_calls_target(call))
    return NULL;
  for (size_t i = 0; i < sizeof intrinsics / sizeof *intrinsics; i++) {
    const struct intrinsic *row = &intrinsics[i];
    if (starts_with(x86_name(call), row->prefix) &&
        ir_operand_count(call) == strlen(row->arguments) &&
        (ir_masked_indexes(row->op) ? is_valid_scale(argument(call, row, 's'))
                                    : shape_of(argument(call, row, 'p')).kind == IR_POINTER))
      return row;
  }
  return NULL;
}

bool x86_reads_intrinsic(ir_stmt call, enum ir_masked_op *op)
{
  const struct intrinsic *intrinsic = find_intrinsic(call);
  if (intrinsic)
    *op = intrinsic->op;
  return intrinsic != NULL;
}

/* GCC's headers make the full mask of a floating-point gather by comparing zero with zero. */
static bool compares_zeros(ir_value mask)
{
  if (defining_op(mask) != IR_TARGET_CALL)
    return false;
  ir_stmt definition = ir_definition(mask);
  const char *name = x86_name(definition);
  if (!starts_with(name, "cmpeqp") && !starts_with(name, "cmpps") && !starts_with(name, "cmppd"))
    return false;
  /* The third operand, if any, is the comparison's code: 0 for equality. */
  for (unsigned i = ir_operand_count(definition); i-- > 0;)
    if (!is_splat_of(ir_operand(definition, i), 0))
      return false;
  return true;
}

static struct mask read_mask(ir_builder at, ir_value mask, unsigned lanes)
{
  struct ir_shape shape = shape_of(mask);
  if (!shape.is_vector)
    return mask_of_bits(at, mask, lanes);
  if (compares_zeros(mask))
    return mask_all_on(lanes);
  ir_type type = vector_type(IR_SIGNED, shape.lane_size, lanes);
  mask = ir_build_bitcast(at, type, lanes_of(at, mask, 0, lanes));
  if (ir_is_constant(mask)) {
    uint64_t bits = 0;
    for (unsigned lane = 0; lane < lanes; lane++)
      bits |= (uint64_t)(ir_constant_lane(mask, lane) < 0) << lane;
    return mask_of_bits(at, ir_constant(unsigned_type(8), (int64_t)bits), lanes);
  }
  if (!predicate_of(mask).saturated)
    mask = spread(at, type, with_number(at, IR_LT, mask, 0));
  return mask_of_vector(mask);
}

/* `name` follows "pmov". */
static ir_value narrowed(ir_builder at, ir_value value, const char *name)
{
  struct ir_shape from = shape_of(value);
  bool is_unsigned = starts_with(name, "us"), is_signed = starts_with(name, "s");
  char letter = name[2 * is_unsigned + is_signed + 1];
  unsigned size = letter == 'b' ? 1 : letter == 'w' ? 2 : 4;
  enum ir_kind kind = is_signed ? IR_SIGNED : IR_UNSIGNED;
  value = ir_build_bitcast(at, vector_type(kind, from.lane_size, from.lanes), value);
  int64_t largest = low_bits(8 * size - is_signed);
  if (is_signed || is_unsigned)
    value = with_number(at, IR_MIN, value, largest);
  if (is_signed)
    value = with_number(at, IR_MAX, value, -largest - 1);
  return convert(at, vector_type(kind, size, from.lanes), value);
}

struct access x86_describe_intrinsic(ir_stmt call, struct lowering *lowering)
{
  const struct intrinsic *intrinsic = find_intrinsic(call);
  ir_builder at = ir_before(call);
  const char *name = x86_name(call);
  struct ir_masked_call read = {.op = intrinsic->op,
                                .mask = argument(call, intrinsic, 'm'),
                                .pointer = argument(call, intrinsic, 'p'),
                                .value = argument(call, intrinsic, 'v'),
                                .index = argument(call, intrinsic, 'i'),
                                .memory = {.alignment = 1}};
  if (!IR_EXISTS(read.value))
    read.value = zero(ir_type_of(read.mask));
  else if (strstr(name, "_maskz"))
    read.value = zero(ir_type_of(read.value));
  else if (intrinsic->variant == NARROWING)
    read.value = narrowed(at, read.value, name + strlen(intrinsic->prefix));

  unsigned lanes = intrinsic->variant == FIRST_LANE ? 1 : shape_of(read.value).lanes;
  if (IR_EXISTS(read.index)) {
    read.index =
        ir_build_bitcast(at, with_integer_lanes(ir_type_of(read.index), IR_SIGNED), read.index);
    lanes = min_unsigned(lanes, shape_of(read.index).lanes);
    read.scale = (unsigned)ir_constant_lane(argument(call, intrinsic, 's'), 0);
  }
  return describe_access(at, lowering, &read, read_mask(at, read.mask, lanes));
}
