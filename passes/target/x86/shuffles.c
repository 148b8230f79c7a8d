/* x86's shuffle builtins, read as movements of bytes. */
#include "passes/target/x86/x86.h"

#include <string.h>

#include "passes/analysis/selector.h"
#include "passes/analysis/values.h"

enum movement {
  PICK_OF_FOUR,   /* two bits of the immediate pick each lane of four */
  PICK_LOW_FOUR,  /* likewise in the first half of eight lanes */
  PICK_HIGH_FOUR, /* and in the second */
  PICK_OF_TWO,    /* one bit a lane picks within its pair */
  SHUFFLE_FOUR,   /* as PICK_OF_FOUR, with the last two lanes from the second input */
  SHUFFLE_TWO,    /* as PICK_OF_TWO, with odd lanes from the second input */
  ZIP_LOW,
  ZIP_HIGH,
  BLEND,
  ALIGN,      /* the first input above the second, shifted down by a number of bits */
  SHIFT_DOWN, /* by a number of bits */
  SHIFT_UP,
  PICK_BLOCKS, /* a nibble picks each half from the four, or zero */
  MOVE_HIGH_TO_LOW,
  MOVE_LOW_TO_HIGH,
  DUPLICATE_EVEN,
  DUPLICATE_ODD,
  KEEP_FIRST,
  BROADCAST,
  EXTRACT_BLOCK,
  INSERT_BLOCK,
  LOOK_UP_BYTES, /* a vector of indices within the block; the top bit gives zero */
  LOOK_UP_IN_BLOCK,
  LOOK_UP,
};

struct shuffle {
  const char *name; /* after __builtin_ia32_, and less a width and `_mask` at the end */
  enum movement movement;
  unsigned lane_size;
};

static const struct shuffle shuffles[] = {
    {"pshufd", PICK_OF_FOUR, 4},
    {"pshufw", PICK_OF_FOUR, 2},
    {"movq", KEEP_FIRST, 8},
    {"vpermilps", PICK_OF_FOUR, 4},
    {"permdi", PICK_OF_FOUR, 8},
    {"permdf", PICK_OF_FOUR, 8},
    {"pshuflw", PICK_LOW_FOUR, 2},
    {"pshufhw", PICK_HIGH_FOUR, 2},
    {"vpermilpd", PICK_OF_TWO, 8},
    {"shufps", SHUFFLE_FOUR, 4},
    {"shufpd", SHUFFLE_TWO, 8},
    {"punpcklbw", ZIP_LOW, 1},
    {"punpcklwd", ZIP_LOW, 2},
    {"punpckldq", ZIP_LOW, 4},
    {"punpcklqdq", ZIP_LOW, 8},
    {"unpcklps", ZIP_LOW, 4},
    {"unpcklpd", ZIP_LOW, 8},
    {"punpckhbw", ZIP_HIGH, 1},
    {"punpckhwd", ZIP_HIGH, 2},
    {"punpckhdq", ZIP_HIGH, 4},
    {"punpckhqdq", ZIP_HIGH, 8},
    {"unpckhps", ZIP_HIGH, 4},
    {"unpckhpd", ZIP_HIGH, 8},
    {"blendps", BLEND, 4},
    {"blendpd", BLEND, 8},
    {"pblendw", BLEND, 2},
    {"pblendd", BLEND, 4},
    {"palignr", ALIGN, 1},
    {"psrldqi", SHIFT_DOWN, 1},
    {"pslldqi", SHIFT_UP, 1},
    {"permti", PICK_BLOCKS, BLOCK},
    {"vperm2f128_ps", PICK_BLOCKS, BLOCK},
    {"vperm2f128_pd", PICK_BLOCKS, BLOCK},
    {"vperm2f128_si", PICK_BLOCKS, BLOCK},
    {"movhlps", MOVE_HIGH_TO_LOW, 8},
    {"movlhps", MOVE_LOW_TO_HIGH, 8},
    {"movsldup", DUPLICATE_EVEN, 4},
    {"movddup", DUPLICATE_EVEN, 8},
    {"movshdup", DUPLICATE_ODD, 4},
    {"pbroadcastb", BROADCAST, 1},
    {"pbroadcastw", BROADCAST, 2},
    {"pbroadcastd", BROADCAST, 4},
    {"pbroadcastq", BROADCAST, 8},
    {"vextractf128_ps", EXTRACT_BLOCK, BLOCK},
    {"vextractf128_pd", EXTRACT_BLOCK, BLOCK},
    {"vextractf128_si", EXTRACT_BLOCK, BLOCK},
    {"extract128i", EXTRACT_BLOCK, BLOCK},
    {"vinsertf128_ps", INSERT_BLOCK, BLOCK},
    {"vinsertf128_pd", INSERT_BLOCK, BLOCK},
    {"vinsertf128_si", INSERT_BLOCK, BLOCK},
    {"insert128i", INSERT_BLOCK, BLOCK},
    {"pshufb", LOOK_UP_BYTES, 1},
    {"vpermilvarps", LOOK_UP_IN_BLOCK, 4},
    {"permvarsi", LOOK_UP, 4},
    {"permvarsf", LOOK_UP, 4},
};

static bool takes_two_inputs(enum movement movement)
{
  return (movement >= SHUFFLE_FOUR && movement <= ALIGN) ||
         (movement >= PICK_BLOCKS && movement <= MOVE_LOW_TO_HIGH) || movement == INSERT_BLOCK;
}

static bool takes_control(enum movement movement)
{
  return movement != ZIP_LOW && movement != ZIP_HIGH &&
         (movement < MOVE_HIGH_TO_LOW || movement > BROADCAST);
}

static const struct shuffle *find_shuffle(const char *name, bool *is_masked)
{
  for (size_t i = 0; i < sizeof shuffles / sizeof *shuffles; i++) {
    size_t length = strlen(shuffles[i].name);
    if (strncmp(name, shuffles[i].name, length) != 0)
      continue;
    const char *suffix = name + length + strspn(name + length, "0123456789");
    *is_masked = strcmp(suffix, "_mask") == 0;
    if (*is_masked || !*suffix)
      return &shuffles[i];
  }
  return NULL;
}

/* The index, in both inputs of `lanes` each, of the result's lane `i`. */
static int index_of(const struct shuffle *shuffle, int lanes, int i, uint64_t control)
{
  int per_block = (int)min_unsigned(BLOCK / shuffle->lane_size, (unsigned)lanes);
  int within = i % per_block, block = i - within;
  int of_four = (int)(control >> i % 4 * 2 & 3), of_two = (int)(control >> i % 8 & 1);
  int shifted = within + (int)(control / 8 < 2 * BLOCK ? control / 8 : 2 * BLOCK);
  switch (shuffle->movement) {
  case PICK_OF_FOUR: return (i & ~3) + of_four;
  case PICK_LOW_FOUR: return within < 4 ? block + of_four : i;
  case PICK_HIGH_FOUR: return within < 4 ? i : block + 4 + of_four;
  case PICK_OF_TWO: return block + of_two;
  case SHUFFLE_FOUR: return within / 2 * lanes + block + of_four;
  case SHUFFLE_TWO: return within * lanes + block + of_two;
  case ZIP_LOW: return i % 2 * lanes + block + within / 2;
  case ZIP_HIGH: return i % 2 * lanes + block + (per_block + within) / 2;
  case BLEND: return of_two * lanes + i;
  case ALIGN:
    if (shifted >= 2 * BLOCK)
      return LANE_ZERO;
    return shifted < BLOCK ? lanes + block + shifted : block + shifted - BLOCK;
  case SHIFT_DOWN: return shifted < BLOCK ? block + shifted : LANE_ZERO;
  case SHIFT_UP: return shifted <= 2 * within ? block + 2 * within - shifted : LANE_ZERO;
  case PICK_BLOCKS: return control >> 4 * i & 8 ? LANE_ZERO : (int)(control >> 4 * i & 3);
  case MOVE_HIGH_TO_LOW: return i ? 1 : 3;
  case MOVE_LOW_TO_HIGH: return 2 * i;
  case DUPLICATE_EVEN: return i & ~1;
  case DUPLICATE_ODD: return i | 1;
  case KEEP_FIRST: return i ? LANE_ZERO : 0;
  case BROADCAST: return 0;
  case EXTRACT_BLOCK: return (int)(control & 1);
  case INSERT_BLOCK: return i == (int)(control & 1) ? lanes : i;
  case LOOK_UP_BYTES: return control & 0x80 ? LANE_ZERO : block + (int)(control & 15);
  case LOOK_UP_IN_BLOCK: return block + (int)(control & 3);
  case LOOK_UP: return (int)(control & (unsigned)(lanes - 1));
  }
  return LANE_ANY;
}

/* An AVX-512 form ends in a fall-back vector and a write mask, which must be all on. */
static bool writes_all_lanes(ir_value mask, unsigned lanes)
{
  return ir_is_constant(mask) && !shape_of(mask).is_vector &&
         ~(uint64_t)ir_constant_lane(mask, 0) << (64 - lanes) == 0;
}

/* The bits of an immediate that the instruction reads. GCC rejects most others. */
static uint64_t immediate_bits(enum movement movement, unsigned lanes)
{
  switch (movement) {
  case PICK_OF_TWO:
  case SHUFFLE_TWO:
  case BLEND: return (1U << min_unsigned(lanes, 8)) - 1;
  case ALIGN:
  case SHIFT_DOWN:
  case SHIFT_UP: return UINT64_C(8) * UINT8_MAX;
  case EXTRACT_BLOCK:
  case INSERT_BLOCK: return 1;
  default: return UINT8_MAX;
  }
}

bool origins_of_x86_shuffle(ir_stmt call, struct byte_map map)
{
  bool is_masked;
  const struct shuffle *shuffle = find_shuffle(x86_name(call), &is_masked);
  /* Of MMX's forms on 8 bytes, the others follow other rules. */
  if (!shuffle || (map.size < BLOCK && shuffle->movement != ZIP_LOW &&
                   shuffle->movement != ZIP_HIGH && shuffle->movement != PICK_OF_FOUR))
    return false;
  unsigned inputs = takes_two_inputs(shuffle->movement) ? 2 : 1, size = shuffle->lane_size;
  unsigned operands = inputs + takes_control(shuffle->movement) + (is_masked ? 2 : 0);
  if (ir_operand_count(call) != operands ||
      (is_masked && !writes_all_lanes(ir_operand(call, operands - 1), map.size / size)))
    return false;

  ir_value control = takes_control(shuffle->movement) ? ir_operand(call, inputs) : int_constant(0);
  if (!ir_is_constant(control))
    return false;
  /* An immediate out of range is left for GCC to diagnose. */
  bool per_lane = shape_of(control).is_vector;
  if (!per_lane &&
      (uint64_t)ir_constant_lane(control, 0) & ~immediate_bits(shuffle->movement, map.size / size))
    return false;

  int lanes = (int)(max_unsigned(map.size, shape_of(ir_operand(call, 0)).size) / size);
  for (unsigned i = 0; i < map.size / size; i++) {
    int index =
        index_of(shuffle, lanes, (int)i, (uint64_t)ir_constant_lane(control, per_lane ? i : 0));
    struct byte_map lane = index == LANE_ZERO
                               ? (struct byte_map){size, IR_NEW(struct origin, size)}
                               : byte_map_of(ir_operand(call, (unsigned)(index / lanes)),
                                             (unsigned)(index % lanes) * size, size);
    memcpy(map.byte + (size_t)i * size, lane.byte, size * sizeof *lane.byte);
  }
  return true;
}
