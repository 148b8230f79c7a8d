/* Finds a reversal of bits by following each bit through shifts and masks, in whatever order the
   source swaps its halves, nibbles, pairs and bits. */
#include "passes/rules/rewrites.h"

#include "passes/operation/costs.h"
#include "passes/rules/dying.h"

enum { NO_BIT = -1, MAX_BITS = 64, MAX_CHAIN = 24, MAX_VISITS = 512, MIN_MASKS = 2 };

/* Which bit of the source's lane each bit of a lane is. */
struct bits {
  int8_t from[MAX_BITS];
};

struct trace {
  ir_value source;
  int width;
  unsigned visits;
};

static bool merges(enum ir_op op) { return op == IR_OR || op == IR_XOR || op == IR_ADD; }

/* Does it move or clear its first operand's bits, alike in all lanes? */
static bool moves_bits(ir_value value, int64_t *number)
{
  enum ir_op op = defining_op(value);
  if (op == IR_BITCAST)
    return is_integer_cast(value);
  return (op == IR_AND || ir_is_shift(op)) &&
         uniform_constant(defining_operand(value, 1), number) &&
         (op == IR_AND || (*number >= 0 && *number < lane_bits(value)));
}

static int bit_before(ir_value value, int64_t number, int bit)
{
  int width = lane_bits(value), count = (int)(number & (width - 1));
  switch (defining_op(value)) {
  case IR_AND: return (uint64_t)number >> bit & 1 ? bit : NO_BIT;
  case IR_SHL: return bit >= count ? bit - count : NO_BIT;
  case IR_SHR:
    if (bit + count < width)
      return bit + count;
    return shape_of(value).kind == IR_SIGNED ? width - 1 : NO_BIT;
  case IR_ROTL: return (bit + width - count) % width;
  case IR_ROTR: return (bit + count) % width;
  default: return bit;
  }
}

static bool follow(struct trace *trace, ir_value value, struct bits *bits)
{
  struct bits other = {{0}};
  int64_t number = 0;
  if (IR_SAME(value, trace->source)) {
    for (int bit = 0; bit < trace->width; bit++)
      bits->from[bit] = (int8_t)bit;
    return true;
  }
  bool is_move = moves_bits(value, &number);
  if (++trace->visits > MAX_VISITS || (!is_move && !merges(defining_op(value))) ||
      !follow(trace, defining_operand(value, 0), &other) ||
      (!is_move && !follow(trace, defining_operand(value, 1), bits)))
    return false;
  for (int bit = 0; bit < trace->width; bit++) {
    int before = is_move ? bit_before(value, number, bit) : bit;
    if (is_move || bits->from[bit] == NO_BIT)
      bits->from[bit] = (int8_t)(before == NO_BIT ? NO_BIT : other.from[before]);
    else if (other.from[bit] != NO_BIT)
      return false;
  }
  return true;
}

/* Is each byte of the value one of the source's, reversed? The map says which. */
static bool reverses_bytes_of(ir_value value, ir_value source, struct byte_map map)
{
  struct trace trace = {source, lane_bits(value), 0};
  struct bits bits = {{0}};
  if (!follow(&trace, value, &bits))
    return false;
  for (int bit = 0; bit < trace.width; bit++)
    if (bits.from[bit] == NO_BIT || (bits.from[bit] ^ bit ^ 7) % 8 ||
        bits.from[bit] / 8 != bits.from[bit & ~7] / 8)
      return false;
  unsigned size = shape_of(value).lane_size, flip = ir_big_endian() ? size - 1 : 0;
  for (unsigned i = 0; i < map.size; i++) {
    unsigned from = (unsigned)bits.from[(size_t)8 * (i % size ^ flip)] / 8 ^ flip;
    map.byte[i] = (struct origin){source, (int)(i - i % size + from)};
  }
  return true;
}

ir_value reversal_of_bits(ir_stmt stmt, const struct options *options)
{
  (void)options;
  ir_value result = ir_result(stmt), source = result;
  struct ir_shape shape = shape_of(result);
  if (!merges(ir_opcode(stmt)) || !shape.is_vector || !is_integer(shape) ||
      shape.size > BYTE_MAP_MAX_SIZE)
    return NO_VALUE;
  ir_type bytes = type_of_lanes(IR_UNSIGNED, 1, shape.size);
  int64_t number;
  /* Every path leads to the source, so the first one does. */
  for (unsigned length = 0, masks = 0;
       length < MAX_CHAIN && (merges(defining_op(source)) || moves_bits(source, &number));
       length++) {
    masks += defining_op(source) == IR_AND;
    source = defining_operand(source, 0);
    if (masks < MIN_MASKS || !ir_id(source))
      continue;
    struct byte_map map = byte_map_unwanted(shape.size);
    if (!reverses_bytes_of(result, source, map))
      continue;
    unsigned saved = find_dying(result, &source, 1).cost;
    if (operation_cost(IR_REVERSE_IN_BYTES, bytes, 0) + assemble_cost(map, bytes, saved) >= saved ||
        !prefers_instruction(IR_REVERSE_IN_BYTES, bytes))
      return NO_VALUE;
    ir_builder at = ir_before(stmt);
    return build_unary(at, IR_REVERSE_IN_BYTES, bytes, assemble(at, map, bytes));
  }
  return NO_VALUE;
}
