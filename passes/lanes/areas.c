#include "passes/lanes/areas.h"

#include "passes/access/address.h"

enum { MAX_PARTS = 6, MAX_DEPTH = 12, MAX_TABLE = 128, MAX_AREAS = 256, MAX_OFFSET = 1 << 30 };

struct extent {
  int64_t low, high;
  struct extent *next;
};

static struct {
  struct area *first;
  unsigned count;
} areas;

void start_areas(void)
{
  areas.first = NULL;
  areas.count = 0;
}

struct area *all_areas(void) { return areas.first; }

static struct area *area_of(const struct ir_object *object, struct term *distance)
{
  for (struct area *area = areas.first; area; area = area->next)
    if (area->object.handle == object->handle && area->distance == distance)
      return area;
  if (distance && object->is_local && object->size - 1 >= IR_MAX_ADDRESSED_LOCAL)
    return NULL;
  if (areas.count++ >= MAX_AREAS)
    return NULL;
  struct area *area = IR_NEW(struct area, 1);
  *area = (struct area){*object, distance, areas.first, areas.count, .memory.alignment = 1};
  area->high = distance ? 0 : object->size;
  areas.first = area;
  return area;
}

static struct term *address_in(struct area *area, int64_t offset)
{
  if (!area || offset < -MAX_OFFSET || offset > MAX_OFFSET)
    return NULL;
  return intern_term((struct term){
      .kind = TERM_ADDRESS, .type = unsigned_type(address_size()), .area = area, .number = offset});
}

struct term *address_term(ir_value pointer)
{
  struct ir_object object;
  int64_t offset;
  return ir_reads_object(pointer, &object, &offset) ? address_in(area_of(&object, NULL), offset)
                                                    : NULL;
}

/* constant + each part times its scale, in wrapping arithmetic; sorted, so that equal sums match */
struct sum {
  uint64_t constant;
  unsigned count;
  struct part {
    struct term *term;
    uint64_t scale;
  } parts[MAX_PARTS];
};

static bool add_part(struct sum *sum, struct term *term, uint64_t scale)
{
  unsigned at = 0;
  while (term && at < sum->count && sum->parts[at].term->id < term->id)
    at++;
  if (term && at < sum->count && sum->parts[at].term == term) {
    sum->parts[at].scale += scale;
    return true;
  }
  if (!term || sum->count == MAX_PARTS)
    return false;
  for (unsigned i = sum->count++; i > at; i--)
    sum->parts[i] = sum->parts[i - 1];
  sum->parts[at] = (struct part){term, scale};
  return true;
}

/* A term that is narrower than an address stands for its signed value. */
static bool add_term(struct sum *sum, struct term *term, uint64_t scale, unsigned depth)
{
  if (is_constant_term(term)) {
    sum->constant += scale * (uint64_t)signed_number(term);
    return true;
  }
  struct term *a = term->operands[0], *b = term->operands[1];
  bool distributes = term->kind == TERM_OPERATION && depth++ < MAX_DEPTH &&
                     (term->size == address_size() || term->is_signed);
  if (distributes && (term->op == IR_ADD || term->op == IR_SUB))
    return add_term(sum, a, scale, depth) &&
           add_term(sum, b, term->op == IR_ADD ? scale : -scale, depth);
  if (distributes && term->op == IR_MUL && is_constant_term(b))
    return add_term(sum, a, scale * (uint64_t)signed_number(b), depth);
  if (distributes && term->op == IR_MUL && is_constant_term(a))
    return add_term(sum, b, scale * (uint64_t)signed_number(a), depth);
  if (distributes && term->op == IR_SHL && is_constant_term(b) && term->size == address_size())
    return add_term(sum, a, scale << b->number, depth);
  if (distributes && term->op == IR_CONVERT && term->is_signed && !a->is_float &&
      a->size < term->size)
    return add_term(sum, a, scale, depth);
  return add_part(sum, resize_term(address_size(), true, term), scale);
}

/* The parts in units of `unit`, as an integer of `size` bytes. Gives false if that fails. */
static bool build_sum(const struct sum *sum, unsigned unit, unsigned size, struct term **total)
{
  *total = NULL;
  for (const struct part *part = sum->parts; part < sum->parts + sum->count; part++) {
    int64_t factor = signed_number(constant_term(part->term->type, (int64_t)part->scale));
    if (factor == 0)
      continue;
    struct term *term = resize_term(size, false, part->term);
    term = factor == unit ? term : term_with_number(IR_MUL, term, factor / unit);
    *total = *total ? binary_term(IR_ADD, false, *total, term) : term;
    if (!*total || factor % unit)
      return false;
  }
  return true;
}

struct term *displace(struct term *address, struct term *index, int64_t scale)
{
  if (!address || !index || address->kind != TERM_ADDRESS || index->kind == TERM_ADDRESS)
    return NULL;
  struct sum sum = {.constant = (uint64_t)address->number};
  struct area *area = address->area;
  if (!add_term(&sum, index, (uint64_t)scale, 0))
    return NULL;
  if (sum.count) {
    struct term *distance;
    if ((area->distance && !add_term(&sum, area->distance, 1, 0)) ||
        !build_sum(&sum, 1, address_size(), &distance))
      return NULL;
    area = area_of(&area->object, distance);
  }
  return address_in(area, signed_number(constant_term(address->type, (int64_t)sum.constant)));
}

void note_access(const struct term *address, const struct term *base, ir_stmt access, unsigned size,
                 bool is_certain)
{
  struct area *area = address->area;
  struct ir_footprint footprint = ir_footprint_of(access);
  bool is_first = !area->is_accessed;
  area->is_accessed = true;
  bool keeps_alias = is_first || IR_SAME(area->memory.alias, footprint.alias);
  area->memory.alias = keeps_alias ? footprint.alias : (ir_type){NULL};
  area->restriction =
      is_first || area->restriction == footprint.restriction ? footprint.restriction : 0;
  if (!is_certain)
    return;
  struct extent *extent = IR_NEW(struct extent, 1);
  *extent = (struct extent){address->number, address->number + size, area->certain};
  area->certain = extent;
  if (base->area == area) {
    uint64_t bits = footprint.base_alignment | (uint64_t)(base->number + footprint.base_offset);
    area->memory.alignment = max_unsigned(area->memory.alignment, (unsigned)(bits & -bits));
  }
  if (area->object.size && !area->distance)
    return;
  /* Bytes between two that exist do so too, if no page fits between those. */
  int64_t low = address->number, high = low + size;
  bool is_empty = area->low == area->high;
  if (!is_empty && (low > area->high + BYTE_MAP_MAX_SIZE || high < area->low - BYTE_MAP_MAX_SIZE))
    return;
  area->low = is_empty || low < area->low ? low : area->low;
  area->high = is_empty || high > area->high ? high : area->high;
}

bool is_known_to_exist(const struct area *area, int64_t offset, unsigned size)
{
  return offset >= area->low && offset + size <= area->high;
}

struct ir_memory memory_of_load(const struct area *area, int64_t offset, unsigned size)
{
  struct ir_memory memory = area->memory;
  for (int64_t next = offset; next < offset + size && IR_EXISTS(memory.alias);) {
    const struct extent *extent = area->certain;
    while (extent && (next < extent->low || next >= extent->high))
      extent = extent->next;
    if (extent)
      next = extent->high;
    else
      memory.alias = (ir_type){NULL};
  }
  return memory;
}

static bool is_given(const struct term *term)
{
  return term->kind == TERM_VALUE ||
         (is_operation(term, IR_CONVERT) && is_given(term->operands[0]));
}

struct term *lookup_term(const struct term *address, ir_type type)
{
  const struct ir_object *table = &address->area->object;
  unsigned size = ir_shape_of(type).size;
  struct sum sum = {0};
  if (!address->area->distance || table->size > MAX_TABLE || table->size < 2 * size ||
      table->size & (table->size - 1) || address->number % size ||
      !add_term(&sum, address->area->distance, 1, 0))
    return NULL;
  /* At a distance that all lanes share, a plain load is better. */
  bool may_vary = false;
  for (unsigned i = 0; i < sum.count; i++)
    may_vary |= !is_given(sum.parts[i].term);
  struct term *index;
  struct area *whole = area_of(table, NULL);
  if (!may_vary || !whole || !build_sum(&sum, size, size, &index))
    return NULL;
  if (address->number || sum.constant)
    index = term_with_number(IR_ADD, index, (address->number + (int64_t)sum.constant) / size);
  /* The table is read under another type than its accesses had. */
  whole->is_accessed = true;
  whole->memory.alias = (ir_type){NULL};
  whole->restriction = 0;
  return index ? intern_term((struct term){
                     .kind = TERM_LOOKUP, .type = type, .area = whole, .operands = {index}})
               : NULL;
}

struct term *load_term(struct area *area, int64_t offset, ir_type type)
{
  return intern_term(
      (struct term){.kind = TERM_LOAD, .type = type, .area = area, .number = offset});
}
