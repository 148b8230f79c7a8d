/* The forms that access each run of active lanes in a few chunks, whose sizes are powers of two. */
#include "passes/masked/forms.h"

/* The largest chunk that is moved between general registers and lanes, and the next size up. */
enum { WORD = 8, VECTOR = 16 };

static unsigned piece_size(const struct access *access, unsigned size)
{
  return min_unsigned(size, access->lowering->register_size ? VECTOR : WORD);
}

/* ---- Constant masks ---- */

static int memory_offset(const struct access *access, unsigned lane)
{
  return lane_offset(access,
                     ir_masked_packs(access->op) ? count_active(&access->mask, 0, lane) : lane);
}

static unsigned chunks_among(const struct access *access, unsigned first, unsigned lanes)
{
  unsigned active = count_active(&access->mask, first, lanes);
  if (active == 0 || active == lanes)
    return active != 0;
  return chunks_among(access, first, lanes / 2) +
         chunks_among(access, first + lanes / 2, lanes / 2);
}

unsigned count_chunks(const struct access *access)
{
  return chunks_among(access, 0, access->lanes);
}

static void store_runs(ir_builder at, const struct access *access, unsigned first, unsigned lanes)
{
  unsigned active = count_active(&access->mask, first, lanes), size = lanes * access->lane_size;
  if (active == lanes) {
    ir_value run = size <= WORD ? chunk_of(at, access->value, first * access->lane_size, size)
                                : lanes_of(at, access->value, first, lanes);
    ir_build_store(at, run, access->pointer, memory_offset(access, first), access->memory);
  } else if (active) {
    store_runs(at, access, first, lanes / 2);
    store_runs(at, access, first + lanes / 2, lanes / 2);
  }
}

/* Loads into `into`, a vector of up to one piece whose lane 0 is the access's lane `origin`. */
static ir_value insert_runs(ir_builder at, const struct access *access, ir_value into,
                            unsigned origin, unsigned first, unsigned lanes)
{
  unsigned active = count_active(&access->mask, first, lanes), size = lanes * access->lane_size;
  if (active == 0)
    return into;
  if (active < lanes) {
    into = insert_runs(at, access, into, origin, first, lanes / 2);
    return insert_runs(at, access, into, origin, first + lanes / 2, lanes / 2);
  }
  ir_value run = ir_build_load(at, chunk_type(size), access->pointer, memory_offset(access, first),
                               access->memory);
  ir_value chunks =
      ir_build_bitcast(at, vector_type(IR_UNSIGNED, size, shape_of(into).size / size), into);
  chunks = ir_build_insert(at, chunks, run, (first - origin) * access->lane_size);
  return ir_build_bitcast(at, ir_type_of(into), chunks);
}

static ir_value load_runs(ir_builder at, const struct access *access, unsigned first,
                          unsigned lanes)
{
  ir_type type = ir_vector_type(access->lane, lanes);
  unsigned active = count_active(&access->mask, first, lanes);
  if (active == lanes)
    return ir_build_load(at, type, access->pointer, memory_offset(access, first), access->memory);
  if (active == 0 || lanes * access->lane_size <= piece_size(access, VECTOR))
    return insert_runs(at, access, lanes_of(at, access->value, first, lanes), first, first, lanes);
  ir_value halves[2];
  for (unsigned half = 0; half < 2; half++)
    halves[half] = load_runs(at, access, first + half * lanes / 2, lanes / 2);
  return join(at, type, halves, 2);
}

ir_value build_constant_runs(ir_builder at, const struct access *access)
{
  struct access moved = anchored_at_first_active(at, access);
  if (ir_masked_loads(access->op))
    return load_runs(at, &moved, 0, access->lanes);
  store_runs(at, &moved, 0, access->lanes);
  return NO_VALUE;
}

/* ---- Prefixes. Whole pieces come first, and then one chunk for each set bit of the remaining
   length. A piece or chunk that the prefix lacks goes to a decoy. ---- */

static ir_value chunk_offset(ir_builder at, ir_value bytes, unsigned chunk)
{
  return with_number(at, IR_AND, bytes, -2 * (int64_t)chunk);
}

static ir_value chunk_address(ir_builder at, const struct access *access, ir_value address,
                              ir_value bytes, unsigned chunk)
{
  return pick(at, access->lowering, has_any_of(at, bytes, chunk),
              advance(at, address, chunk_offset(at, bytes, chunk)), decoy(access, chunk));
}

void copy_remainder(ir_builder at, const struct access *access, ir_value to, ir_value from,
                    ir_value bytes, unsigned limit)
{
  for (unsigned chunk = limit / 2; chunk >= access->lane_size; chunk /= 2) {
    ir_value source = advance(at, from, chunk_offset(at, bytes, chunk));
    ir_value data = ir_build_load(at, chunk_type(chunk), source, 0,
                                  (struct ir_memory){.alignment = access->lane_size});
    ir_build_store(at, data, chunk_address(at, access, to, bytes, chunk), 0, access->memory);
  }
}

static ir_value load_chunk(ir_builder at, const struct access *access, ir_value address,
                           ir_value bytes, unsigned chunk)
{
  return ir_build_load(at, chunk_type(chunk), chunk_address(at, access, address, bytes, chunk), 0,
                       access->memory);
}

/* The last bytes % size bytes, at the start of a chunk_type(size). It is put together in
   registers: a wide load of narrow stores would stall. */
static ir_value load_remainder(ir_builder at, const struct access *access, ir_value address,
                               ir_value bytes, unsigned size)
{
  unsigned word_size = min_unsigned(size, WORD);
  ir_type type = chunk_type(word_size);
  ir_value word = NO_VALUE;
  for (unsigned chunk = access->lane_size; chunk < word_size; chunk *= 2) {
    ir_value first = convert(at, type, load_chunk(at, access, address, bytes, chunk));
    first = with_number(at, IR_SHL, first, ir_big_endian() ? 8 * (word_size - chunk) : 0);
    if (IR_EXISTS(word)) {
      ir_value distance = with_number(at, IR_MUL, with_number(at, IR_AND, bytes, chunk), 8);
      word = binary(at, ir_big_endian() ? IR_SHR : IR_SHL, word,
                    convert(at, unsigned_type(4), distance));
    }
    word = accumulate(at, IR_OR, word, first);
  }
  if (!IR_EXISTS(word))
    word = zero(type);
  if (size <= WORD)
    return word;
  ir_value first = pick(at, access->lowering, has_any_of(at, bytes, WORD),
                        load_chunk(at, access, address, bytes, WORD), word);
  return join(at, chunk_type(size), (ir_value[]){first, word}, 2);
}

static unsigned possible_pieces(const struct access *access, unsigned size)
{
  return size / piece_size(access, size) - access->mask.never_full;
}

static ir_value has_piece(ir_builder at, ir_value bytes, unsigned piece, unsigned size)
{
  return with_number(at, IR_GE, bytes, (int64_t)(piece + 1) * size);
}

ir_value load_prefix(ir_builder at, const struct access *access, ir_type type, ir_value address,
                     ir_value bytes)
{
  unsigned total = ir_shape_of(type).size, size = piece_size(access, total);
  unsigned possible = possible_pieces(access, total);
  ir_value remainder = load_remainder(at, access, address, bytes, size);
  ir_value *pieces = IR_NEW(ir_value, total / size);
  ir_value copy = possible ? spill(at, access->lowering, SLOT_VALUE, remainder) : NO_VALUE;
  for (unsigned piece = 0; piece < possible; piece++) {
    ir_value source = pick(at, access->lowering, has_piece(at, bytes, piece, size),
                           advance_by(at, address, piece * size), copy);
    pieces[piece] = ir_build_load(at, chunk_type(size), source, 0, access->memory);
  }
  if (possible < total / size)
    pieces[possible] = remainder;
  return join(at, type, pieces, total / size);
}

static void store_prefix(ir_builder at, const struct access *access, ir_value bytes)
{
  unsigned total = access_size(access), size = piece_size(access, total);
  /* A full prefix reads its absent chunks from just past the value. */
  ir_value copy = slot(access->lowering, SLOT_VALUE, total + (access->mask.never_full ? 0 : size));
  ir_build_store(at, access->value, copy, 0, (struct ir_memory){.alignment = 16});
  for (unsigned piece = 0; piece < possible_pieces(access, total); piece++) {
    ir_value target = pick(at, access->lowering, has_piece(at, bytes, piece, size), access->pointer,
                           decoy(access, total));
    ir_build_store(at, chunk_of(at, access->value, piece * size, size), target, (int)(piece * size),
                   access->memory);
  }
  copy_remainder(at, access, access->pointer, copy, bytes, size);
}

ir_value build_prefix(ir_builder at, const struct access *access)
{
  ir_value bytes = times(at, prefix_length(at, access->lowering, &access->mask), access->lane_size);
  if (ir_masked_loads(access->op))
    return with_inactive_lanes(at, access,
                               load_prefix(at, access, access->type, access->pointer, bytes));
  store_prefix(at, access, bytes);
  return NO_VALUE;
}
