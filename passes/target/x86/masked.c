/* x86's masked instructions, and where they are slow. */
#include "passes/target/x86/x86.h"

#include <stdio.h>

/* ---- Gathers and scatters ---- */

/* Instructions take an index of 4 or 8 bytes, and extend its sign. */
static unsigned index_size(const struct access *access)
{
  struct ir_shape index = shape_of(access->index);
  bool fits_int = index.lane_size < 4 || (index.lane_size == 4 && index.kind == IR_SIGNED);
  return fits_int || address_size() == 4 ? 4 : 8;
}

static const struct x86_indexed {
  unsigned lane_size, index_size, lanes;
  const char *avx2_gather, *gather, *scatter;
} x86_indexed[] = {
    {4, 4, 4, "gathersiv4si", "gather3siv4si", "scattersiv4si"},
    {4, 4, 8, "gathersiv8si", "gather3siv8si", "scattersiv8si"},
    {4, 4, 16, NULL, "gathersiv16si", "scattersiv16si"},
    {4, 8, 2, "gatherdiv4si", "gather3div4si", "scatterdiv4si"},
    {4, 8, 4, "gatherdiv4si256", "gather3div8si", "scatterdiv8si"},
    {4, 8, 8, NULL, "gatherdiv16si", "scatterdiv16si"},
    {8, 4, 2, "gathersiv2di", "gather3siv2di", "scattersiv2di"},
    {8, 4, 4, "gathersiv4di", "gather3siv4di", "scattersiv4di"},
    {8, 4, 8, NULL, "gathersiv8di", "scattersiv8di"},
    {8, 8, 2, "gatherdiv2di", "gather3div2di", "scatterdiv2di"},
    {8, 8, 4, "gatherdiv4di", "gather3div4di", "scatterdiv4di"},
    {8, 8, 8, NULL, "gatherdiv8di", "scatterdiv8di"},
};

static bool has_avx512(const struct lowering *lowering, unsigned size)
{
  return x86_has(IR_AVX512F) && size >= 16 && size <= lowering->register_size &&
         (size == 64 || x86_has(IR_AVX512VL));
}

static bool compares_to_bits(const struct access *access, ir_value vector)
{
  return IR_EXISTS(vector) && has_avx512(access->lowering, shape_of(vector).size) &&
         ir_truth_layout_of(ir_truth_type(ir_type_of(vector))) == IR_TRUTH_IN_BITS;
}

/* For an AVX-512 instruction, which ignores the bits beyond its lanes. */
static ir_value mask_register(ir_builder at, const struct access *access)
{
  const struct mask *mask = &access->mask;
  bool has_bits =
      IR_EXISTS(mask->bits) || IR_EXISTS(mask->known.number) || predicate_is_constant(&mask->known);
  const ir_value models[] = {mask->vector, access->wide, access->value};
  for (size_t i = 0; !has_bits && i < sizeof models / sizeof *models; i++)
    if (compares_to_bits(access, models[i]))
      return bits_of_truth(at, mask_as_truth(at, mask, ir_type_of(models[i])));
  return mask_as_bits(at, access->lowering, mask);
}

static unsigned widest_operand(const struct access *access, unsigned lanes)
{
  return lanes * (access->lane_size == 8 ? 8 : index_size(access));
}

static const char *x86_indexed_name(const struct access *access, unsigned lanes)
{
  const struct lowering *lowering = access->lowering;
  unsigned size = widest_operand(access, lanes);
  for (size_t i = 0; i < sizeof x86_indexed / sizeof *x86_indexed; i++) {
    const struct x86_indexed *row = &x86_indexed[i];
    if (row->lane_size != access->lane_size || row->index_size != index_size(access) ||
        row->lanes != lanes || size > lowering->register_size)
      continue;
    if (has_avx512(lowering, size))
      return access->op == IR_MASKED_GATHER ? row->gather : row->scatter;
    if (x86_has(IR_AVX2) && access->op == IR_MASKED_GATHER)
      return row->avx2_gather;
  }
  return NULL;
}

/* An operand of 8 bytes is the low half of a register. */
static ir_value in_register(ir_builder at, ir_value vector)
{
  return shape_of(vector).size < 16 ? pad(at, chunk_type(16), vector) : vector;
}

static ir_value build_x86_indexed(ir_builder at, const struct access *access)
{
  ir_type index_type = vector_type(IR_SIGNED, index_size(access), access->lanes);
  ir_value index = in_register(at, convert(at, index_type, access->index));
  ir_value mask = has_avx512(access->lowering, widest_operand(access, access->lanes))
                      ? mask_register(at, access)
                      : in_register(at, mask_as_lanes(at, &access->mask, access->type));
  ir_value value = in_register(at, access->value);
  ir_value scale = ir_constant(unsigned_type(4), access->scale);
  const char *name = x86_indexed_name(access, access->lanes);
  if (access->op == IR_MASKED_SCATTER)
    return ir_build_target_call(at, name, (ir_value[]){access->pointer, mask, index, value, scale});
  ir_value loaded =
      ir_build_target_call(at, name, (ir_value[]){value, access->pointer, index, mask, scale});
  return ir_build_bitcast(at, access->type, chunk_of(at, loaded, 0, access_size(access)));
}

/* ---- Loads and stores. Unlike GIMPLE's, these say what inactive lanes hold, and GCC does
   not take them for whole accesses. ---- */

static ir_value build_avx(ir_builder at, const struct access *access)
{
  static const char *const elements[2][2] = {{"ps", "pd"}, {"d", "q"}};
  bool loads = ir_masked_loads(access->op);
  char name[32];
  (void)snprintf(name, sizeof name, "mask%s%s%s", loads ? "load" : "store",
                 elements[x86_has(IR_AVX2)][access->lane_size == 8],
                 access_size(access) == 32 ? "256" : "");
  ir_value mask = mask_as_lanes(at, &access->mask, access->type);
  ir_value loaded =
      ir_build_target_call(at, name, (ir_value[]){access->pointer, mask, access->value});
  return loads ? fill_zeroed_lanes(at, access, ir_build_bitcast(at, access->type, loaded))
               : NO_VALUE;
}

static ir_value call_avx512(ir_builder at, const struct access *access, const char *stem,
                            const ir_value *arguments)
{
  static const char *const modes[] = {[1] = "qi", [2] = "hi", [4] = "si", [8] = "di"};
  char name[48];
  (void)snprintf(name, sizeof name, "%s%s%u_mask", stem, modes[access->lane_size],
                 8 * access_size(access));
  return ir_build_target_call(at, name, arguments);
}

static ir_value build_avx512_store(ir_builder at, const struct access *access)
{
  return call_avx512(at, access, "storedqu",
                     (ir_value[]){access->pointer, access->value, mask_register(at, access)});
}

static bool truncates(const struct access *access, unsigned lanes)
{
  unsigned from = shape_of(access->wide).lane_size;
  return has_avx512(access->lowering, lanes * from) && (from > 2 || x86_has(IR_AVX512BW));
}

static const char letters[] = {[1] = 'b', [2] = 'w', [4] = 'd', [8] = 'q'};

/* GCC's builtins for these take their operand in a register. */
static ir_value build_extending_load(ir_builder at, const struct access *access, ir_type wide,
                                     bool is_signed)
{
  struct ir_shape shape = ir_shape_of(wide);
  if (!has_avx512(access->lowering, shape.size) || (shape.lane_size == 2 && !x86_has(IR_AVX512BW)))
    return NO_VALUE;
  char text[64];
  (void)snprintf(text, sizeof text, "vpmov%cx%c%c\t%s", is_signed ? 's' : 'z',
                 letters[access->lane_size], letters[shape.lane_size],
                 "{%1, %0%{%2%}%{z%}|%0%{%2%}%{z%}, %1}");
  struct access extended = *access;
  extended.wide = zero(wide);
  ir_value bits = convert(at, unsigned_type((shape.lanes + 7) / 8), mask_register(at, &extended));
  return ir_build_assembly_load(at, (struct ir_assembly){text, "=v", "Yk"}, wide, access->pointer,
                                bits);
}

static ir_value build_truncating_store(ir_builder at, const struct access *access)
{
  struct ir_shape wide = shape_of(access->wide);
  char name[32];
  (void)snprintf(name, sizeof name, "pmov%c%c%umem_mask", letters[wide.lane_size],
                 letters[access->lane_size], 8 * wide.size);
  /* If GCC knew what the memory holds, it could merge in a register and store every lane. */
  ir_value pointer = ir_build_hidden_copy(at, access->pointer);
  return ir_build_target_call(at, name,
                              (ir_value[]){pointer, access->wide, mask_register(at, access)});
}

/* For an expand too. */
static ir_value build_avx512_load(ir_builder at, const struct access *access)
{
  const char *stem = access->op == IR_MASKED_EXPAND ? "expandload" : "loaddqu";
  ir_value arguments[] = {access->pointer, access->value, mask_register(at, access)};
  /* On Zen 4 and 5, an expand that zeroes lanes waits for the register's old value. The mask's
     inactive lanes are zeros that GCC does not recognize. */
  if (access->op == IR_MASKED_EXPAND && !x86_has(IR_TUNE_INTEL) && is_splat_of(access->value, 0))
    arguments[1] = IR_EXISTS(access->mask.vector) &&
                           shape_of(access->mask.vector).lane_size == access->lane_size
                       ? access->mask.vector
                       : mask_as_lanes(at, &access->mask, access->type);
  return ir_build_bitcast(at, access->type, call_avx512(at, access, stem, arguments));
}

/* The lowest `count` bits. Read from a table, they reach a mask register without the port that
   Intel's compress keeps busy. */
static ir_value prefix_bits(ir_builder at, ir_value count, unsigned lanes)
{
  unsigned size = (lanes + 7) / 8;
  uint8_t *table = IR_NEW(uint8_t, (size_t)(lanes + 1) * size);
  for (unsigned row = 1; row <= lanes; row++)
    for (unsigned bit = 0; bit < row; bit++)
      table[row * size + bit / 8] |= 1u << bit % 8;
  ir_value entry = element_at(at, ir_constant_table(table, (lanes + 1) * size), count, size);
  return load_private(at, unsigned_type(size), entry, 0);
}

/* Zen 4 microcodes a compress straight to memory. */
static ir_value build_avx512_compress(ir_builder at, const struct access *access)
{
  ir_value bits = mask_as_bits(at, access->lowering, &access->mask), value = access->value;
  if (x86_has(IR_TUNE_INTEL) || x86_has(IR_TUNE_ZEN5))
    return call_avx512(at, access, access->lane_size < 4 ? "compressstoreu" : "compressstore",
                       (ir_value[]){access->pointer, value, bits});
  ir_value packed = call_avx512(at, access, "compress", (ir_value[]){value, value, bits});
  ir_value prefix = prefix_bits(at, count_bits(at, bits, access->lanes), access->lanes);
  return call_avx512(at, access, "storedqu", (ir_value[]){access->pointer, packed, prefix});
}

/* ---- Choosing ---- */

static bool has_instruction(const struct access *access, unsigned lanes)
{
  unsigned size = lanes * access->lane_size;
  if (ir_masked_packs(access->op))
    return has_avx512(access->lowering, size) &&
           (access->lane_size >= 4 || x86_has(IR_AVX512VBMI2 | IR_AVX512BW));
  if (ir_masked_indexes(access->op))
    return x86_indexed_name(access, lanes) != NULL;
  ir_type type = ir_vector_type(access->lane, lanes);
  return size >= BLOCK && ir_target_supports_masked(access->op, type, type);
}

static ir_value build(ir_builder at, const struct access *access)
{
  if (ir_masked_indexes(access->op))
    return build_x86_indexed(at, access);
  if (IR_EXISTS(access->wide))
    return build_truncating_store(at, access);
  if (access->op == IR_MASKED_COMPRESS)
    return build_avx512_compress(at, access);
  if (!has_avx512(access->lowering, access_size(access)))
    return build_avx(at, access);
  return ir_masked_loads(access->op) ? build_avx512_load(at, access)
                                     : build_avx512_store(at, access);
}

/* Generic tuning takes whichever form loses less on the processors that it suits worst.
   doc/masked.md has the reasons. */
static bool is_slow(const struct access *access, unsigned lanes)
{
  bool for_older_amd = x86_has(IR_TUNE_AMD) && !x86_has(IR_TUNE_ZEN5);
  if (!ir_masked_indexes(access->op))
    return access->op == IR_MASKED_STORE && !x86_has(IR_AVX512F) && for_older_amd;
  if (lanes < 4)
    return true;
  if (access->op == IR_MASKED_SCATTER)
    return for_older_amd;
  return !x86_has(IR_TUNE_INTEL) && !x86_has(IR_TUNE_ZEN5 | IR_AVX512F);
}

static bool permutes_words(void) { return x86_has(IR_AVX2); }

const struct masked_target x86_masked = {
    .smallest_size = BLOCK,
    .uses_any_register = true,
    .has_slow_scatter = true,
    .has_instruction = has_instruction,
    .build = build,
    .truncates = truncates,
    .build_extending_load = build_extending_load,
    .is_slow = is_slow,
    .permutes_words = permutes_words,
    .reads_intrinsic = x86_reads_intrinsic,
    .describe_intrinsic = x86_describe_intrinsic,
};
