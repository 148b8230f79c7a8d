/* Masked memory operations. Each is placed so that its active lanes touch an end of the page, and
   inactive ones lie in the unmapped page beyond. */
#include <inttypes.h>

#include "tools/fuzzer/steps/steps.h"

static Type integer_vector(int lanes)
{
  Type type = vector_of(element_for_lanes(lanes), lanes);
  return is_float(type.element) ? signed_type(type) : type;
}

static Value constant_mask(Type type)
{
  Lane lanes[MAX_LANES] = {0};
  int start = chance(60) ? 0 : below(type.lanes);
  int end = chance(35) ? type.lanes : below(type.lanes + 1);
  int percent = chance(60) ? 100 : 50;
  for (int i = start; i < end; i++)
    if (chance(percent))
      lanes[i] = random_lane(type.element, SPARSE);
  return constant(type, lanes);
}

/* `lane < n` and its relatives, with n out of range now and then. */
static Value prefix_mask(Type type)
{
  Value bound = pick_index(chance(70) ? type.lanes : 2 * type.lanes);
  if (chance(25))
    bound = binary(SUBTRACT, bound, int_constant(below(3) - 1));
  Value numbers = lane_numbers(type);
  if (chance(20))
    numbers = binary(ADD, numbers, convert(pick_index(4), type.element));
  Operator op = chance(70) ? LESS : random_comparison();
  return binary(op, numbers, declare_hidden(convert(bound, type.element)));
}

/* A number's bits, one a lane. Now and then the lanes are out of order, or the test is another. */
static Value mask_of_number(Type type)
{
  int bits = element_bits(type.element);
  int first = type.lanes < bits && chance(40) ? below(bits - type.lanes + 2) : 0;
  int stray = chance(15) ? below(type.lanes) : -1;
  Lane counts[MAX_LANES] = {0}, weights[MAX_LANES] = {0};
  for (int i = 0; i < type.lanes; i++) {
    counts[i] = i == stray ? below(bits) : (first + i) % bits;
    weights[i] = (Lane)1 << counts[i];
  }
  Value number = splat(load_input(scalar_of(type.element), ANY), type.lanes);
  bool shifts = chance(40);
  Value kept = shifts ? uniform_constant(type, chance(90) ? 1 : 3) : constant(type, weights);
  Value lanes =
      binary(AND, shifts ? binary(SHIFT_RIGHT, number, constant(type, counts)) : number, kept);
  if (chance(40))
    return lanes;
  Operator op = chance(20) ? random_comparison() : chance(50) ? EQUAL : NOT_EQUAL;
  return binary(op, lanes, chance(op == EQUAL ? 80 : 20) ? kept : uniform_constant(type, 0));
}

static Value general_mask(Type type)
{
  if (chance(25))
    return mask_of_number(type);
  return chance(50) ? pick_mask(type) : chance(80) ? load_input(type, SPARSE) : pick(type);
}

Value random_mask(Type type)
{
  switch (below(10)) {
  case 0:
  case 1: return constant_mask(type);
  case 2: return splat(load_input(scalar_of(type.element), SPARSE), type.lanes);
  case 3:
  case 4: return prefix_mask(type);
  case 5:
  case 6: {
    /* Keeps the lanes at one end off in every trial. */
    Value limit = bitcast(chance(50) ? constant_mask(type) : prefix_mask(type), type);
    return binary(AND, bitcast(general_mask(type), type), limit);
  }
  default: return general_mask(type);
  }
}

/* Indices that span at most half the page, with duplicates, negative ones and large unsigned ones.
 */
Value random_indices(Type type)
{
  int bits = element_bits(type.element);
  if (chance(10))
    return chance(50) ? lane_numbers(type) : with_number(AND, random_constant(type), 15);
  Value indices = chance(50) ? pick(type) : load_input(type, ANY);
  if (bits == 8 && chance(50))
    return indices;
  if (chance(35))
    return with_number(SHIFT_RIGHT, indices, bits - 6);
  indices = with_number(AND, indices, (2 << below(7)) - 1);
  /* On 32-bit targets the address arithmetic for the top bit of a u32 would wrap. */
  if (bits <= 16 && chance(40))
    return with_number(OR, indices, (int64_t)sign_bit(type.element));
  return indices;
}

/* Sends the inactive lanes far outside the page. */
static Value with_wild_lanes(Value indices, Value mask)
{
  Value off = convert(with_number(EQUAL, mask, 0), indices->type.element);
  return binary(XOR, indices, with_number(AND, off, 0x5a5a5a5a4000));
}

/* Sets the access's offset, and returns the text of its pointer. */
static const char *place_beside_guard(Value access, const char *pointee)
{
  Span span = measure_access(access);
  if (span.low >= span.high)
    access->access.offset = GUARDED_PAGE_SIZE;
  else
    access->access.offset = chance(60) ? GUARDED_PAGE_SIZE - span.high : -span.low;
  return format("AT(%s, page, %" PRId64 ")", pointee, access->access.offset);
}

static Value add_access(Action action, Type type, Value mask, Value indices, Value data)
{
  Value access = add_node(ACCESS, type, mask, indices, data);
  access->access = (Access){action, PAGE, 0, false};
  return access;
}

static void histogram(Type type, Value mask, Value indices)
{
  static const char *const names[] = {"add", "uadd_sat", "umin", "umax"};
  int kind = chance(30) ? 0 : below(COUNT_OF(names));
  if (kind > 0)
    type = unsigned_type(type);
  Type scalar = scalar_of(type.element);
  Value amount = chance(30) ? random_constant(scalar) : pick(chance(50) ? type : scalar);
  Value access = add_access((Action)(BUCKET_ADD + kind), type, mask, indices, amount);
  emit("__builtin_masked_histogram_%s(%s, %s, %s, %s);", names[kind], mask->text, indices->text,
       amount->text, place_beside_guard(access, type_name(scalar)));
}

Value masked_access(Action action, Layout layout, Type type, Value mask, Value indices, Value data)
{
  static const char *const names[][2] = {
      {"load", "store"}, {"gather", "scatter"}, {"expand_load", "compress_store"}};
  Value access = add_access(action, type, mask, indices, data);
  access->access.packed = layout == PACKED;
  const char *pointer = place_beside_guard(access, type_name(scalar_of(type.element)));
  const char *call = format("__builtin_masked_%s(%s", names[layout][action],
                            indices ? append(mask->text, indices->text) : mask->text);
  if (action == READ)
    return spell(access, "%s, %s)", call, data ? append(pointer, data->text) : pointer);
  emit("%s, %s, %s);", call, data->text, pointer);
  return NULL;
}

void step_masked(void)
{
  Element element = page_element();
  int lanes = pick_short_vector(MAX_BYTES / element_size(element))->type.lanes;
  Type type = vector_of(element, lanes);
  Value mask = random_mask(chance(60) ? signed_type(type) : integer_vector(lanes));
  if (mask->opcode != CONSTANT || chance(30))
    mask = declare_hidden(mask);
  Layout layout = chance(20) ? CONTIGUOUS : (Layout)below(3);
  Value indices = NULL;
  if (layout == INDEXED || chance(10)) {
    layout = INDEXED;
    indices =
        random_indices(lanes <= 64 && chance(40) ? vector_of(I32, lanes) : integer_vector(lanes));
    indices = declare_hidden(chance(50) ? with_wild_lanes(indices, mask) : indices);
    if (!is_float(element) && chance(40)) {
      histogram(type, mask, indices);
      return;
    }
  }
  Action action = chance(55) ? READ : WRITE;
  Value data = action == WRITE || chance(50) ? pick(type) : NULL;
  Value result = masked_access(action, layout, type, mask, indices, data);
  if (result)
    declare(result);
}

/* Loads and stores at one address. The first one's mask covers the others'. */
void step_masked_run(void)
{
  Type type = vector_of(page_element(), 2 << below(4));
  Type mask_type = chance(70) ? signed_type(type) : integer_vector(type.lanes);
  Value widest = declare_hidden(bitcast(random_mask(mask_type), mask_type));
  Value part = declare_hidden(bitcast(general_mask(mask_type), mask_type));
  const char *pointer = NULL;
  Access place = {0};
  for (int accesses = 2 + below(3); accesses > 0; accesses--) {
    Value mask = widest;
    if (pointer && chance(50))
      mask = declare_hidden(binary(AND, widest, chance(50) ? part : unary(COMPLEMENT, part)));
    Action action = chance(45) ? READ : WRITE;
    Value data = action == WRITE || chance(50) ? pick(type) : NULL;
    Value access = add_access(action, type, mask, NULL, data);
    if (!pointer) {
      pointer = place_beside_guard(access, type_name(scalar_of(type.element)));
      place = access->access;
    }
    access->access.offset = place.offset;
    if (action == READ)
      declare(spell(access, "__builtin_masked_load(%s, %s)", mask->text,
                    data ? append(pointer, data->text) : pointer));
    else
      emit("__builtin_masked_store(%s, %s, %s);", mask->text, data->text, pointer);
    take_steps(below(2));
  }
}

/* A comparison of lane numbers with a bound, one of which moves with `position`. */
static Value moving_prefix(Type type, Value position, Value length)
{
  Element counter = chance(60) ? type.element : integer_vector(1).element;
  Value numbers = lane_numbers(type), bound;
  /* Both sides may start near the end of their type, and wrap. */
  Value origin = chance(75)
                     ? uniform_constant(scalar_of(counter), 0)
                     : uniform_constant(scalar_of(counter),
                                        (int64_t)(sign_bit(counter) * (1 + below(2)) - below(40)));
  Value i = declare_hidden(safe_binary(ADD, convert(position, counter), origin));
  Value n = declare_hidden(safe_binary(ADD, convert(length, counter), origin));
  if (chance(50)) {
    numbers = safe_binary(ADD, numbers, convert(i, type.element));
    bound = n;
  } else {
    bound = declare_hidden(safe_binary(SUBTRACT, n, i));
    if (chance(25))
      bound = extremum(LESS, bound, uniform_constant(bound->type, type.lanes - below(2)));
  }
  bound = declare_hidden(convert(bound, type.element));
  return binary(chance(75) ? LESS : random_comparison(), numbers, bound);
}

/* A load or a store that moves on by one vector in each iteration. */
static Value moving_access(Action action, Type type, Value mask, Value position, Value data)
{
  Value lanes = add_node(COMPUTE, with_element(type, I16), lane_numbers(with_element(type, I16)),
                         position, NULL);
  lanes->op = ADD;
  Value access = add_access(action, type, mask, lanes, data);
  const char *pointer = format(
      "%s + %s", place_beside_guard(access, type_name(scalar_of(type.element))), position->text);
  if (action == READ)
    return declare(spell(access, "__builtin_masked_load(%s, %s)", mask->text,
                         data ? append(pointer, data->text) : pointer));
  emit("__builtin_masked_store(%s, %s, %s);", mask->text, data->text, pointer);
  return NULL;
}

void step_masked_loop(void)
{
  Type type = vector_of(page_element(), 2 << below(4));
  Type mask_type = chance(60) ? signed_type(type) : integer_vector(type.lanes);
  Value length = declare_hidden(pick_index(4 * type.lanes));
  Value count = chance(50) ? int_constant(2 + below(4))
                           : binary(DIVIDE, binary(ADD, length, int_constant(type.lanes - 1)),
                                    int_constant(type.lanes));
  Value loop = open_loop(count);
  Value position = declare_hidden(binary(MULTIPLY, loop, int_constant(type.lanes)));
  Value mask = declare_hidden(bitcast(moving_prefix(mask_type, position, length), mask_type));
  if (chance(15))
    mask = declare_hidden(unary(COMPLEMENT, mask));
  for (int accesses = 1 + below(3); accesses > 0; accesses--) {
    if (chance(25))
      mask = declare_hidden(binary(AND, mask, bitcast(general_mask(mask_type), mask_type)));
    Action action = chance(50) ? READ : WRITE;
    moving_access(action, type, mask, position, action == WRITE || chance(50) ? pick(type) : NULL);
    take_steps(below(2));
  }
  store_unused(loop);
  close_block(loop);
}

void step_mask_bits(void)
{
  Value mask = random_mask(signed_type(pick_short_vector(64)->type));
  declare(spell(add_node(MASK_BITS, scalar_of(U64), mask, NULL, NULL), "__builtin_mask_bits(%s)",
                mask->text));
}

/* AVX2's masked loads, stores and gathers, which test the sign bit. */
void step_x86_masked(void)
{
  static const struct {
    const char *move, *gather;
  } suffixes[ELEMENT_COUNT] = {
      [I32] = {"d", "si"}, [I64] = {"q", "di"}, [F32] = {"ps", "sf"}, [F64] = {"pd", "df"}};
  Element element = is_float(page_element()) ? page_element() : signed_element(page_element());
  if (!suffixes[element].move)
    return;
  int size = 16 << below(2);
  Type type = vector_of(element, size / element_size(element)), mask_type = signed_type(type);
  Value bits = declare_hidden(bitcast(random_mask(mask_type), mask_type));
  Value mask = with_number(LESS, bits, 0);
  const char *suffix = format("%s%s", suffixes[element].move, size == 32 ? "256" : "");
  if (chance(35)) {
    Value indices = declare_hidden(with_wild_lanes(random_indices(mask_type), mask));
    Value pass = pick(type);
    const char *typed_bits = format("(%s)%s", type_name(type), bits->text);
    Value access = add_access(READ, type, mask, indices, pass);
    declare(spell(access, "__builtin_ia32_gather%siv%d%s(%s, %s, %s, %s, %d)",
                  element_size(element) == 4 ? "s" : "d", type.lanes, suffixes[element].gather,
                  pass->text, place_beside_guard(access, type_name(scalar_of(element))),
                  indices->text, typed_bits, element_size(element)));
  } else if (chance(50)) {
    Value access = add_access(READ, type, mask, NULL, NULL);
    declare(spell(access, "__builtin_ia32_maskload%s(%s, %s)", suffix,
                  place_beside_guard(access, type_name(type)), bits->text));
  } else {
    Value data = pick(type);
    emit("__builtin_ia32_maskstore%s(%s, %s, %s);", suffix,
         place_beside_guard(add_access(WRITE, type, mask, NULL, data), type_name(type)), bits->text,
         data->text);
  }
}
