/* A masked loop that works lane by lane on arrays, so that the plugin joins its iterations. Now and
   then one detail forbids that: arrays overlap, a value is carried, or the stride is another. */
#include <stdlib.h>

#include "tools/fuzzer/steps/steps.h"

enum { MAX_STREAMS = 4, MAX_TOTALS = 2, MAX_ACTIONS = 6, MAX_VALUES = 4 + 2 * MAX_ACTIONS };
/* How many vectors apart two arrays in the page may start: twice as many as are ever joined. */
enum { SPREAD = 8 };

typedef struct {
  Type type;
  Region region;
  int offset;
  /* In elements, from `offset` on. */
  Value distance;
  const char *pointer;
} Stream;

typedef struct {
  int lanes, stride, widest;
  /* How many elements the longest trial has. */
  int longest;
  bool moves_pointers, ends_at_guard;
  Value length, position, left, live;
  Stream streams[MAX_STREAMS];
  Value totals[MAX_TOTALS], values[MAX_VALUES];
  /* These two carry a vector that counts, and one from the iteration before. */
  Value counter, previous;
  int stream_count, total_count, value_count;
} Loop;

static Type random_type(const Loop *loop)
{
  Element element = chance(50) ? page_element() : random_element();
  while (element_size(element) > loop->widest)
    element = random_element();
  return vector_of(element, loop->lanes);
}

static Type random_integer_type(const Loop *loop)
{
  Type type = random_type(loop);
  return is_float(type.element) ? signed_type(type) : type;
}

/* Only a loop of over 64 iterations is aligned first. */
static void choose_length(Loop *loop)
{
  int room = GUARDED_PAGE_SIZE / (loop->widest * loop->lanes) - 2 * SPREAD - 1;
  int least = room > 72 && chance(25) ? 60 + below(12) : below(3);
  Value length = chance(8) ? int_constant(below(16 * loop->lanes)) : pick_index(16 * loop->lanes);
  loop->length = declare_hidden(binary(ADD, length, int_constant(least * loop->lanes)));
  for (int trial = 0; trial < TRIALS; trial++)
    if (run_trial(trial) && loop->length->lanes[0] < GUARDED_PAGE_SIZE &&
        (int)loop->length->lanes[0] > loop->longest)
      loop->longest = (int)loop->length->lanes[0];
}

/* The first array touches a guard. The others start near it, most often whole vectors away. */
static void place_in_page(const Loop *loop, Stream *stream)
{
  int size = element_size(stream->type.element), spread = SPREAD * loop->lanes, gap = 0;
  if (stream != loop->streams && chance(35)) {
    stream->distance = pick_index(spread);
    gap = loop->ends_at_guard ? spread : 0;
  } else if (stream != loop->streams) {
    gap = abs(below(SPREAD - 2) * loop->lanes + (chance(50) ? 0 : below(3) - 1));
  }
  stream->offset =
      loop->ends_at_guard ? GUARDED_PAGE_SIZE - (loop->longest + gap) * size : gap * size;
}

static void add_stream(Loop *loop)
{
  static const char *const region_names[] = {"in", "out", "page"};
  Stream *stream = &loop->streams[loop->stream_count++];
  *stream = (Stream){random_type(loop), chance(50) ? IN : OUT, 0, int_constant(0), NULL};
  int size = element_size(stream->type.element);
  if (stream == loop->streams || chance(45) || out_size() > OUT_SIZE / 4) {
    /* Only bytes may alias the page's elements. */
    stream->type.element = chance(88) ? page_element() : U8;
    stream->region = PAGE;
    place_in_page(loop, stream);
  } else if (stream->region == IN) {
    stream->offset = section_offset(stream->type.element, chance(50) ? SMALL : ANY);
  } else {
    stream->offset = reserve_out((loop->longest + loop->lanes) * size, size);
  }
  const char *pointee = type_name(scalar_of(stream->type.element));
  stream->pointer = name_for("a", add_node(CONSTANT, scalar_of(I32), NULL, NULL, NULL));
  emit("%s *%s = AT(%s, %s, %d) + %s;", pointee, stream->pointer, pointee,
       region_names[stream->region], stream->offset, stream->distance->text);
}

/* The model counts rounds, whichever counter the text has. */
static Value open_strided_loop(Loop *loop)
{
  static const Element counters[] = {I32, I32, I32, I64, U32, U64};
  Element counter = ONE_OF(counters);
  Value length = declare_hidden(convert(loop->length, counter));
  Value stride = int_constant(loop->stride);
  Value rounds = binary(DIVIDE, binary(ADD, loop->length, int_constant(loop->stride - 1)), stride);
  bool counts_rounds = chance(15);
  Value block =
      counts_rounds ? open_loop(rounds) : add_node(REPEAT, scalar_of(I32), rounds, NULL, NULL);
  loop->position = convert(binary(MULTIPLY, block, stride), counter);
  loop->left = binary(SUBTRACT, length, loop->position);
  if (counts_rounds)
    return block;
  const char *name = name_for("k", block), *type = type_name(length->type);
  if (is_signed(counter) && chance(30)) {
    emit("for (%s %s = %s; %s > 0; %s -= %d) {", type, name, length->text, name, name,
         loop->stride);
    spell(loop->left, "%s", name);
    spell(loop->position, "(%s - %s)", length->text, name);
  } else {
    emit("for (%s %s = 0; %s < %s; %s += %d) {", type, name, name, length->text, name,
         loop->stride);
    spell(loop->position, "%s", name);
    spell(loop->left, "(%s - %s)", length->text, name);
  }
  Checkpoint inside = checkpoint();
  inside.place.depth++;
  roll_back(inside);
  return block;
}

static Value live_lanes(const Loop *loop)
{
  Type type = chance(50) ? random_integer_type(loop) : vector_of(I32, loop->lanes);
  bool is_short = element_size(type.element) == 1;
  Value numbers = lane_numbers(type), bound = loop->left;
  if (!is_short && chance(30)) {
    numbers = binary(ADD, numbers, declare_hidden(convert(loop->position, type.element)));
    bound = loop->length;
  } else if (chance(is_short ? 90 : 20)) {
    bound = extremum(LESS, declare_hidden(bound), uniform_constant(bound->type, loop->lanes));
  }
  return declare_hidden(binary(LESS, numbers, declare_hidden(convert(bound, type.element))));
}

static void add_value(Loop *loop, Value value)
{
  loop->values[loop->value_count++] = declare_hidden(value);
}

static Value recent_value(const Loop *loop)
{
  return loop->values[chance(60) ? loop->value_count - 1 : below(loop->value_count)];
}

static Value operand(const Loop *loop, Type type)
{
  return declare_hidden(safe_convert(recent_value(loop), type.element));
}

static Value partner(const Loop *loop, Type type)
{
  return chance(25)
             ? random_constant(type)
             : declare_hidden(safe_convert(loop->values[below(loop->value_count)], type.element));
}

static Value comparison(const Loop *loop, Type type)
{
  Value a = operand(loop, type), b = partner(loop, type);
  return declare_hidden(binary(random_comparison(), a, b));
}

static void access_stream(Loop *loop, const Stream *stream, Action action)
{
  Value mask = loop->live;
  if (chance(20))
    mask = declare_hidden(
        binary(AND, mask, convert(comparison(loop, stream->type), mask->type.element)));
  Value data = action == WRITE ? operand(loop, stream->type)
               : chance(25)    ? partner(loop, stream->type)
                               : NULL;
  Value start = binary(ADD, convert(loop->position, I32), stream->distance);
  Value indices = binary(ADD, lane_numbers(vector_of(I32, loop->lanes)), start);
  Value access = add_node(ACCESS, stream->type, mask, indices, data);
  access->access = (Access){action, stream->region, stream->offset, false};
  const char *pointer = loop->moves_pointers
                            ? stream->pointer
                            : format("%s + %s", stream->pointer, loop->position->text);
  if (action == WRITE)
    emit("__builtin_masked_store(%s, %s, %s);", mask->text, data->text, pointer);
  else
    add_value(loop, spell(access, "__builtin_masked_load(%s, %s)", mask->text,
                          data ? append(pointer, data->text) : pointer));
}

static Value lanewise_result(const Loop *loop)
{
  Type type = chance(75) ? recent_value(loop)->type : random_type(loop);
  Value a = operand(loop, type), b = partner(loop, type);
  switch (below(is_float(type.element) ? 6 : 9)) {
  case 0: return extremum(chance(50) ? LESS : GREATER, a, b);
  case 1: return blend(comparison(loop, type), a, b);
  case 2: return safe_binary(chance(40) ? DIVIDE : MULTIPLY, a, b);
  case 6: return safe_binary(chance(50) ? SHIFT_LEFT : SHIFT_RIGHT, a, b);
  case 7: return with_number(SHIFT_RIGHT, a, below(element_bits(type.element)));
  case 8: {
    /* Other lanes, in the same bytes. */
    Element element = (Element)(2 * below(__builtin_ctz(element_size(type.element)) + 1) + 1);
    Type parts = vector_of(element, type_size(type) / element_size(element));
    a = bitcast(a, parts);
    return bitcast(binary(ADD, a, bitcast(b, parts)), type);
  }
  default: return safe_binary(random_operator(type.element), a, b);
  }
}

static Value moving_value(const Loop *loop)
{
  if (chance(50)) {
    Value scalar = convert(chance(70) ? loop->position : loop->left,
                           unsigned_element(random_type(loop).element));
    return splat(with_number(MULTIPLY, scalar, 1 + below(3) * below(40)), loop->lanes);
  }
  Value before = declare_hidden(loop->counter);
  assign(loop->counter, with_number(chance(80) ? ADD : SUBTRACT, before, 1 + below(100)));
  return chance(70) ? before : loop->counter;
}

static void add_to_total(const Loop *loop, Value total)
{
  static const Operator operators[] = {ADD, ADD, ADD, SUBTRACT, MULTIPLY, AND, OR, XOR};
  Type type = total->type;
  Value term = operand(loop, type), next;
  if (chance(25)) {
    next = extremum(chance(50) ? LESS : GREATER, total, term);
  } else {
    Operator op = is_float(type.element) ? ADD : ONE_OF(operators);
    Type bits = is_float(type.element) || chance(30) ? type : unsigned_type(type);
    Value a = bitcast(total, bits), b = bitcast(term, bits);
    /* A product of even terms is soon zero. */
    if (op == MULTIPLY)
      b = with_number(OR, b, 1);
    next = bitcast(chance(80) ? binary(op, a, b) : binary(op, b, a), type);
  }
  if (chance(30)) {
    next = declare_hidden(next);
    next = blend(chance(50) ? comparison(loop, type)
                            : convert(loop->live, signed_element(type.element)),
                 next, total);
  }
  assign(total, next);
}

/* Each of these ties an iteration to the one before, or a lane to its neighbours. */
static void add_obstacle(Loop *loop)
{
  if (loop->total_count && chance(40)) {
    Value total = loop->totals[below(loop->total_count)];
    if (chance(50))
      add_value(loop, total);
    else
      add_to_total(loop, total);
  } else if (chance(60)) {
    Value next = operand(loop, loop->previous->type);
    add_value(loop, loop->previous);
    assign(loop->previous, next);
  } else {
    int selector[MAX_LANES];
    for (int i = 0; i < loop->lanes; i++)
      selector[i] = (i + 1) % loop->lanes;
    add_value(loop, permute(recent_value(loop), NULL, selector, loop->lanes));
  }
}

static void use_stream(Loop *loop, const Stream *stream, int write_percent)
{
  bool writes = stream->region == PAGE ? chance(write_percent) : stream->region == OUT;
  access_stream(loop, stream, writes ? WRITE : READ);
}

static void add_action(Loop *loop)
{
  Checkpoint before = checkpoint();
  int value_count = loop->value_count;
  if (chance(7))
    add_obstacle(loop);
  else if (chance(35))
    use_stream(loop, &loop->streams[below(loop->stream_count)], 40);
  else
    add_value(loop, chance(20) ? moving_value(loop) : lanewise_result(loop));
  if (!keep_if_defined(before))
    loop->value_count = value_count;
}

static void add_body(Loop *loop)
{
  loop->live = live_lanes(loop);
  access_stream(loop, loop->streams, READ);
  for (int actions = below(MAX_ACTIONS + 1); actions > 0; actions--)
    add_action(loop);
  for (int i = 0; i < loop->total_count; i++) {
    Checkpoint before = checkpoint();
    add_to_total(loop, loop->totals[i]);
    keep_if_defined(before);
  }
  for (int i = loop->stream_count > 1; i < loop->stream_count; i++)
    if (loop->streams[i].region != IN && (!loop->total_count || chance(60)))
      access_stream(loop, &loop->streams[i], WRITE);
  for (int i = 0; loop->moves_pointers && i < loop->stream_count; i++)
    emit("%s += %d;", loop->streams[i].pointer, loop->stride);
}

static void add_variables(Loop *loop)
{
  add_value(loop, pick(random_type(loop)));
  add_value(loop, splat(pick(scalar_of(random_type(loop).element)), loop->lanes));
  loop->counter = declare_hidden(pick(unsigned_type(random_type(loop))));
  loop->previous = declare_hidden(random_constant(random_type(loop)));
  loop->total_count = chance(50) ? 0 : 1 + below(MAX_TOTALS);
  for (int i = 0; i < loop->total_count; i++) {
    Type type = chance(90) ? random_integer_type(loop) : random_type(loop);
    loop->totals[i] = declare_hidden(chance(50) ? random_constant(type) : load_input(type, SMALL));
  }
}

void step_stream_loop(void)
{
  static const int sizes[] = {8, 16, 16, 16, 32, 32};
  Loop loop = {.widest = element_size(page_element()) << (chance(20) ? 1 : 0)};
  loop.lanes = ONE_OF(sizes) / loop.widest;
  loop.lanes = loop.lanes < 2 ? 2 : loop.lanes;
  loop.stride = chance(94) ? loop.lanes : chance(50) ? loop.lanes / 2 : 2 * loop.lanes;
  loop.moves_pointers = chance(30);
  loop.ends_at_guard = chance(60);
  choose_length(&loop);
  for (int count = 1 + below(MAX_STREAMS); count > 0; count--)
    add_stream(&loop);
  add_variables(&loop);
  Value block = open_strided_loop(&loop);
  add_body(&loop);
  close_block(block);
  /* A variable index keeps a total in memory. */
  for (int i = 0; i < loop.total_count; i++) {
    if (chance(25))
      store_result(extract_at(loop.totals[i], pick_index(loop.lanes)));
    store_result(declare(loop.totals[i]));
  }
  if (chance(30))
    declare(loop.counter);
}
