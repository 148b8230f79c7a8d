/* Makes a vector from the values that were stored, where it would be loaded from several stores.

     a[0] = x;  a[1] = y;  v = MEM <vector(2)> [&a];    =>    v = {x, y};
     u.lane[2] = x;  v = u.whole;                       =>    v = u.whole with x in lane 2

   A processor cannot forward narrow stores to a wide load, which waits until they reach the cache.
   A struct that arrives in several registers is such stores too, so it is read in those parts.
   This looks back no further than where paths meet. */
#include "passes/promote/promote.h"

#include "passes/operation/shorthand.h"
#include "passes/shuffle/plain.h"
#include "plugin/ir/expansion.h"
#include "plugin/ir/flow.h"
#include "plugin/ir/link.h"
#include "plugin/ir/locals.h"
#include "plugin/ir/objects.h"

enum { MAX_STEPS = 512, MAX_COPIES = 4, STALL_COST = 12 * COST_OPERATION };

/* Inlining brings more stores into view. GCC's SLP vectorizer would join an argument's parts. */
enum stage { BEFORE_INLINING, BEFORE_SLP, AFTER_SLP };

/* It runs once to see, with stand-ins for the loads that it needs, and once to build. */
struct search {
  enum stage stage;
  bool builds;
  unsigned steps, pieces;
};

/* Some bytes that a load or a copy reads. */
struct read {
  ir_stmt stmt;
  struct ir_span span;
  unsigned offset; /* of the span, in all that the statement reads */
  struct byte_map map;
  bool *is_known;
};

static bool is_complete(const struct read *read)
{
  bool all = true;
  for (unsigned i = 0; i < read->map.size; i++)
    all &= read->is_known[i];
  return all;
}

/* `bytes` are those from `start` in the read, which may lie before it. */
static void take(struct search *search, struct read *read, int64_t start, struct byte_map bytes)
{
  bool is_used = false;
  for (int64_t i = start < 0 ? 0 : start; i < start + bytes.size && i < read->map.size; i++) {
    is_used |= !read->is_known[i];
    read->map.byte[i] = read->is_known[i] ? read->map.byte[i] : bytes.byte[i - start];
    read->is_known[i] = true;
  }
  search->pieces += is_used;
}

static void load_in_parts(struct search *search, struct read *read, ir_type part)
{
  for (unsigned done = 0; done < read->map.size;) {
    unsigned size = IR_EXISTS(part) ? ir_shape_of(part).size : BYTE_MAP_MAX_SIZE;
    while (size > read->map.size - done)
      size /= 2;
    ir_type type = IR_EXISTS(part) && size == ir_shape_of(part).size ? part : chunk_type(size);
    ir_value value = search->builds ? ir_build_load_part(read->stmt, type, read->offset + done)
                                    : ir_stand_in(type);
    /* GCC's last passes would join them again. */
    if (search->builds && IR_EXISTS(part) && done)
      ir_load_only_once(ir_definition(value));
    take(search, read, done, byte_map_of(value, 0, size));
    done += size;
  }
}

static ir_stmt find_bytes(struct search *search, struct read *read, unsigned depth);

static void take_copy(struct search *search, struct read *read, ir_stmt copy, int64_t start,
                      unsigned size, unsigned depth)
{
  int64_t low = start < 0 ? 0 : start, high = start + size;
  size = (unsigned)((high < read->map.size ? high : read->map.size) - low);
  struct read source = {copy, .offset = (unsigned)(low - start), .map = byte_map_unwanted(size),
                        .is_known = IR_NEW(bool, size)};
  if (depth < MAX_COPIES && ir_span_read(copy, &source.span)) {
    source.span.offset += source.offset;
    source.span.size = size;
    find_bytes(search, &source, depth + 1);
  }
  if (!is_complete(&source))
    load_in_parts(search, &source, (ir_type){NULL});
  take(search, read, low, source.map);
}

/* False if the store's bytes cannot be told. */
static bool take_store(struct search *search, struct read *read, ir_stmt store, int64_t start,
                       unsigned size, unsigned depth)
{
  struct ir_access access;
  struct ir_object ended;
  if (!ir_reads_access(store, &access) || !access.written.can_be_parted ||
      !access.read.can_be_parted)
    return false;
  if (access.kind == IR_ACCESS_COPY) {
    take_copy(search, read, store, start, size, depth);
    return true;
  }
  if (access.kind == IR_ACCESS_CLEAR) {
    int64_t low = start < 0 ? 0 : start;
    size = (unsigned)(start + size - low < read->map.size ? start + size - low : read->map.size);
    bool ends = ir_ends_life(store, &ended);
    take(search, read, low,
         ends ? byte_map_unwanted(size) : (struct byte_map){size, IR_NEW(struct origin, size)});
    return true;
  }
  ir_value value = ir_operand(store, 0);
  struct ir_shape shape = shape_of(value);
  if (!is_number(shape) || shape.size > BYTE_MAP_MAX_SIZE ||
      (shape.kind == IR_FLOAT && !shape.is_vector && !ir_target_floats_exact()))
    return false;
  take(search, read, start, byte_map_of(value, 0, size));
  return true;
}

/* Gives the oldest store that it took bytes from. */
static ir_stmt find_bytes(struct search *search, struct read *read, unsigned depth)
{
  ir_stmt oldest = {NULL}, store = read->stmt;
  bool is_argument = false;
  while (!is_complete(read) && search->steps++ < MAX_STEPS) {
    bool is_first = false;
    store = ir_earlier_store(store, &is_first);
    struct ir_span written;
    if (!IR_EXISTS(store)) {
      is_argument = is_first && read->span.object.is_parameter;
      break;
    }
    /* What a constructor's clobber leaves may as well be what was there. */
    if (ir_ends_life(store, &written.object) && !written.object.handle)
      continue;
    if (!ir_span_written(store, &written) || written.object.handle != read->span.object.handle) {
      if (ir_may_clobber(store, read->stmt))
        break;
      continue;
    }
    int64_t start = written.offset - read->span.offset;
    bool overlaps = start < read->map.size && start + written.size > 0;
    is_argument = ir_is_call(store) && written.size == written.object.size;
    if (ir_is_call(store))
      break;
    /* A load before the newer stores would wait for this one. */
    if (overlaps && !take_store(search, read, store, start, written.size, depth))
      return (ir_stmt){NULL};
    oldest = overlaps ? store : oldest;
  }
  ir_type part = is_argument && search->stage == AFTER_SLP && !IR_EXISTS(oldest)
                     ? ir_part_passed_in_register(&read->span.object)
                     : (ir_type){NULL};
  if (IR_EXISTS(part) && read->span.offset % ir_shape_of(part).size == 0)
    load_in_parts(search, read, part);
  return oldest;
}

/* An empty map if there is nothing to gain. */
static struct byte_map forwarded_bytes(struct search search, ir_stmt load, struct ir_span span)
{
  struct read read = {load, span, 0, byte_map_unwanted(span.size), IR_NEW(bool, span.size)};
  ir_stmt oldest = find_bytes(&search, &read, 0);
  /* The rest is loaded before the stores, where only a variable is sure to exist. */
  if (!is_complete(&read) && IR_EXISTS(oldest) && search.stage != BEFORE_INLINING &&
      span.offset >= 0 && span.offset + span.size <= span.object.size) {
    ir_type type = ir_type_of(ir_result(load));
    ir_value rest = search.builds
                        ? ir_build_object_load(ir_before(oldest), type, &span.object, NO_VALUE,
                                               span.offset, (struct ir_memory){.alignment = 1})
                        : ir_stand_in(type);
    take(&search, &read, 0, byte_map_of(rest, 0, span.size));
  }
  return is_complete(&read) && search.pieces > 1 ? read.map : (struct byte_map){0, NULL};
}

/* A vector's type, for an integer that only becomes a vector or a part of one; else none. */
static ir_type vector_to_load(ir_value value)
{
  struct ir_shape shape = shape_of(value);
  if (shape.is_vector || !is_integer(shape) || shape.size < 4)
    return shape.is_vector && is_number(shape) && shape.lanes > 1 ? ir_type_of(value)
                                                                  : (ir_type){NULL};
  unsigned count;
  const ir_stmt *users = ir_users(value, &count);
  for (unsigned i = 0; i < count; i++) {
    enum ir_op op = ir_opcode(users[i]);
    if ((op != IR_BITCAST && op != IR_CONSTRUCT) || !shape_of(ir_result(users[i])).is_vector)
      return (ir_type){NULL};
  }
  return count ? vector_type(IR_UNSIGNED, 2, shape.size / 2) : (ir_type){NULL};
}

static void forward_to(ir_stmt load, enum stage stage)
{
  ir_type type = vector_to_load(ir_result(load));
  struct ir_span span;
  if (!IR_EXISTS(type) || !ir_span_read(load, &span) || span.size > BYTE_MAP_MAX_SIZE)
    return;
  struct search search = {.stage = stage};
  struct byte_map map = forwarded_bytes(search, load, span);
  /* The stores to a private local go too. */
  if (!map.size || (!span.object.is_private && plain_cost(map, type) > STALL_COST))
    return;
  search.builds = true;
  ir_builder at = ir_before(load);
  ir_remark(load, "took a vector from the values that were stored");
  ir_value value = build_plainly(at, forwarded_bytes(search, load, span), type);
  ir_replace(load, ir_build_bitcast(at, ir_type_of(ir_result(load)), value));
}

static void forward(const struct options *options, enum stage stage)
{
  if (options->split != SPLIT_NATIVE || !ir_has_vectors() || !ir_statements_may_move() ||
      !register_size(vector_type(IR_UNSIGNED, 4, BLOCK / 4)) || ir_has_abnormal_edges())
    return;
  unsigned count;
  const ir_stmt *statements = ir_statements(&count);
  /* Backwards, so that a load has become part of a vector by the time that it is looked at. */
  while (count-- > 0) {
    if (ir_opcode(statements[count]) != IR_LOAD)
      continue;
    void *start = ir_allocate(1, 1);
    forward_to(statements[count], stage);
    ir_free_from(start);
  }
}

void forward_early_stores(const struct options *options)
{
  if (ir_early_code_stays_guarded())
    forward(options, BEFORE_INLINING);
}

void forward_stores(const struct options *options) { forward(options, BEFORE_SLP); }
void forward_stores_and_arguments(const struct options *options) { forward(options, AFTER_SLP); }
