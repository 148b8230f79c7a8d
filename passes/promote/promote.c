/* Keeps a local that holds vectors in registers, whatever types it is read and written as.

     u.half[0] = a;  u.half[1] = b;           c0 = a;  c1 = b;
     MEM <char[32]> [&r] = MEM [&u];    =>    d0 = c0;  d1 = c1;
     x = r.lane[5];                           x = BIT_FIELD_REF <d1, 32, 32>;

   The local becomes one variable for each register-wide chunk. This declines a local whose address
   is taken, that is indexed by a variable, that a call takes or returns, that is large, or that is
   mostly written as scalars. */
#include "passes/promote/promote.h"

#include "passes/analysis/values.h"
#include "passes/promote/accesses.h"
#include "passes/shuffle/assemble.h"

enum { MIN_CHUNK = 16, MAX_LOCAL = 2048, SCALAR_BIAS = 2 };

struct promoted {
  bool is_declined;
  bool is_announced;
  ir_type lane; /* as the widest vector access has it */
  unsigned widest;
  unsigned cuts; /* the offsets and sizes of all accesses but reads of a scalar, ORed */
  /* For each call of the function: the bytes that are written as scalars, and that are read or
     written in wider parts. */
  double scalar_bytes, whole_bytes;
  ir_stmt scalar_write;
  unsigned chunk_size;
  ir_type chunk_type;
  ir_variable *chunks;
};

static ir_value accessed_value(const struct local_access *access)
{
  return access->read.local != NO_LOCAL ? ir_result(access->stmt) : ir_operand(access->stmt, 0);
}

static void weigh_access(struct promoted *local, const struct local_access *access)
{
  double frequency = ir_frequency_of(access->stmt);
  if (access->kind != IR_ACCESS_VALUE || shape_of(accessed_value(access)).is_vector) {
    local->whole_bytes += frequency * access->size;
  } else if (access->read.local == NO_LOCAL) {
    local->scalar_bytes += frequency * access->size;
    local->scalar_write = access->stmt;
  }
}

static void note_access(struct promoted *all, const struct local_access *access, struct place place)
{
  if (place.local == NO_LOCAL)
    return;
  struct promoted *local = &all[place.local];
  weigh_access(local, access);
  unsigned boundaries = place.offset | access->size;
  if (access->kind != IR_ACCESS_VALUE || access->read.local == NO_LOCAL ||
      shape_of(accessed_value(access)).is_vector)
    local->cuts |= boundaries;
  if (access->kind == IR_ACCESS_VALUE) {
    ir_value value = accessed_value(access);
    struct ir_shape shape = shape_of(value);
    local->is_declined |= !is_number(shape) || shape.size > BYTE_MAP_MAX_SIZE;
    if (shape.is_vector && shape.size > local->widest) {
      local->widest = shape.size;
      local->lane = ir_lane_type(ir_type_of(value));
    }
    /* Chunks no wider than what is written spare the work of merging. */
    if (boundaries % MIN_CHUNK || access->read.local != NO_LOCAL)
      return;
  }
  local->is_declined |= boundaries % MIN_CHUNK != 0;
  local->chunk_size |= boundaries;
}

static void choose_chunks(struct promoted *local, const struct ir_local *facts, bool is_exposed)
{
  if (!local->widest && IR_EXISTS(facts->vector))
    local->lane = ir_lane_type(facts->vector);
  bool holds_vectors = IR_EXISTS(facts->vector) || local->widest == facts->size;
  local->is_declined |= is_exposed || !holds_vectors || !facts->size || facts->size % MIN_CHUNK;
  if (local->is_declined)
    return;
  /* Each would be an insert that waits for the one before. GCC keeps them in scalar registers. */
  local->is_declined = local->scalar_bytes > SCALAR_BIAS * local->whole_bytes;
  if (local->is_declined) {
    ir_missed(local->scalar_write, "left a variable to GCC: it is mostly written as scalars");
    return;
  }
  unsigned boundaries = local->chunk_size | facts->size | BYTE_MAP_MAX_SIZE,
           lane_size = ir_shape_of(local->lane).size;
  local->chunk_size =
      register_size(ir_vector_type(local->lane, (boundaries & -boundaries) / lane_size));
  local->is_declined = local->chunk_size < MIN_CHUNK;
  /* One vector stays whole, for the passes that read whole vectors. */
  if (local->widest == facts->size && local->cuts == facts->size)
    local->chunk_size = facts->size;
  if (!local->is_declined) {
    local->chunk_type = ir_vector_type(local->lane, local->chunk_size / lane_size);
    local->chunks = IR_NEW(ir_variable, facts->size / local->chunk_size);
  }
}

static ir_variable chunk_at(const struct promoted *local, unsigned offset)
{
  ir_variable *chunk = &local->chunks[offset / local->chunk_size];
  if (!IR_EXISTS(*chunk))
    *chunk = ir_new_variable(local->chunk_type);
  return *chunk;
}

static struct byte_map read_bytes(ir_builder at, const struct promoted *local, unsigned offset,
                                  unsigned size)
{
  struct byte_map map = byte_map_unwanted(size);
  ir_value chunk = {NULL};
  for (unsigned i = 0; i < size; i++) {
    unsigned within = (offset + i) % local->chunk_size;
    if (i == 0 || within == 0)
      chunk = ir_build_read(at, chunk_at(local, offset + i));
    map.byte[i] = (struct origin){chunk, (int)within};
  }
  return map;
}

static void write_bytes(ir_builder at, const struct promoted *local, unsigned offset,
                        struct byte_map bytes)
{
  unsigned size = local->chunk_size;
  for (unsigned start = offset - offset % size; start < offset + bytes.size; start += size) {
    bool is_whole = start >= offset && start + size <= offset + bytes.size;
    struct byte_map map = is_whole ? byte_map_unwanted(size) : read_bytes(at, local, start, size);
    for (unsigned i = max_unsigned(start, offset);
         i < min_unsigned(start + size, offset + bytes.size); i++)
      map.byte[i - start] = bytes.byte[i - offset];
    /* A lane goes in under its own type, as an insert. */
    ir_type type = local->chunk_type;
    if (!is_whole && bytes.size <= 8 && IR_EXISTS(bytes.byte[0].source))
      type = with_lanes(ir_type_of(bytes.byte[0].source),
                        size / shape_of(bytes.byte[0].source).lane_size);
    ir_build_write(at, chunk_at(local, start),
                   ir_build_bitcast(at, local->chunk_type, assemble(at, map, type)));
  }
}

/* All of a copy is read before any is written, since the two may overlap. */
static struct byte_map bytes_read(const struct local_access *access, const struct promoted *from,
                                  const struct promoted *to)
{
  if (from)
    return read_bytes(ir_before(access->stmt), from, access->read.offset, access->size);
  if (access->kind == IR_ACCESS_VALUE)
    return byte_map_of(accessed_value(access), 0, access->size);
  struct byte_map map = {access->size, IR_NEW(struct origin, access->size)};
  for (unsigned done = 0; access->kind == IR_ACCESS_COPY && done < access->size;
       done += to->chunk_size) {
    ir_value part = ir_build_load_part(access->stmt, to->chunk_type, done);
    for (unsigned i = 0; i < to->chunk_size; i++)
      map.byte[done + i] = (struct origin){part, (int)i};
  }
  return map;
}

static void rewrite(const struct local_access *access, const struct promoted *from,
                    const struct promoted *to)
{
  ir_builder at = ir_before(access->stmt);
  struct byte_map bytes = bytes_read(access, from, to);
  if (to) {
    write_bytes(at, to, access->written.offset, bytes);
  } else if (access->kind == IR_ACCESS_VALUE) {
    ir_replace(access->stmt, assemble(at, bytes, ir_type_of(ir_result(access->stmt))));
    return;
  } else {
    for (unsigned done = 0; done < access->size; done += from->chunk_size)
      ir_build_store_part(access->stmt, bytes.byte[done].source, done);
  }
  ir_remove(access->stmt);
}

static struct promoted *promoted_at(struct promoted *all, const struct local_access *access,
                                    struct place place)
{
  if (place.local == NO_LOCAL || all[place.local].is_declined)
    return NULL;
  struct promoted *local = &all[place.local];
  if (!local->is_announced && access->kind != IR_ACCESS_CLEAR) {
    ir_remark(access->stmt, "kept a variable in registers of %u bits",
              8 * register_size(local->chunk_type));
    local->is_announced = true;
  }
  return local;
}

void promote_locals(const struct options *options)
{
  if (options->split == SPLIT_OFF)
    return;
  struct locals locals = find_locals(MAX_LOCAL);
  const struct local_access *end = locals.access + locals.access_count;
  struct promoted *all = IR_NEW(struct promoted, locals.count);
  for (const struct local_access *access = locals.access; access < end; access++) {
    note_access(all, access, access->read);
    note_access(all, access, access->written);
  }
  for (unsigned i = 0; i < locals.count; i++)
    choose_chunks(&all[i], &locals.local[i], locals.is_exposed[i]);
  for (const struct local_access *access = locals.access; access < end; access++) {
    const struct promoted *from = promoted_at(all, access, access->read),
                          *to = promoted_at(all, access, access->written);
    if (from || to)
      rewrite(access, from, to);
  }
}
