/* The step that builds a given pair of operations. Nothing may stand between the two to make the
   second safe, so it tries tamer and tamer inputs until both are defined. */
#include "tools/fuzzer/steps/steps.h"

enum { ATTEMPTS = 300, WILD_ATTEMPTS = 10, LIVELY_ATTEMPTS = 40, MAX_PAIR_LANES = 64 };

static int attempt;

static Flavour next_flavour(void)
{
  static const Flavour wild[] = {ANY, ANY, ANY, EDGES, SMALL}, lively[] = {ANY, SMALL, LOW},
                       tame[] = {LOW, NEGATIVE, ZERO};
  if (attempt < WILD_ATTEMPTS)
    return ONE_OF(wild);
  return attempt < LIVELY_ATTEMPTS ? ONE_OF(lively) : ONE_OF(tame);
}

static Value operand(Type type)
{
  if (attempt < WILD_ATTEMPTS && chance(25))
    return pick(type);
  Value input = load_input(type, next_flavour());
  input->visible = false;
  return input;
}

static Value apply_operator(Operator op, Value a)
{
  if (op == NEGATE || op == COMPLEMENT)
    return unary(op, a);
  Type type = chance(85) ? a->type : scalar_of(a->type.element);
  Value b = chance(20) ? random_constant(type) : operand(type);
  bool shifts = op == SHIFT_LEFT || op == SHIFT_RIGHT;
  if (chance(shifts ? 15 : 40))
    return binary(op, b, a);
  if (shifts && chance(70))
    b = with_number(AND, b, element_bits(type.element) - 1);
  return binary(op, a, b);
}

static Value apply_select(Value a)
{
  Value b = operand(a->type);
  Value condition = enabled(WITH_CXX) && chance(85) ? pick_mask(a->type) : pick_index(2);
  return chance(50) ? conditional(condition, a, b) : conditional(condition, b, a);
}

static Value apply_permute(Value a)
{
  int selector[MAX_LANES];
  random_selector(selector, a->type.lanes);
  /* One lane is always a's, so that the pair is there. */
  selector[below(a->type.lanes)] %= a->type.lanes;
  return permute(a, chance(50) ? operand(a->type) : NULL, selector, a->type.lanes);
}

static Value apply_construct(Value scalar, Type type)
{
  Origin origins[MAX_LANES];
  Value others[] = {declare_hidden(scalar), operand(scalar->type), NULL};
  others[2] = operand(scalar->type);
  for (int i = 0; i < type.lanes; i++)
    origins[i] = (Origin){ONE_OF(others), 0};
  int lane = below(type.lanes);
  origins[lane ^ 1].value = others[1];
  origins[lane].value = others[0];
  return construct(type, origins);
}

static Value apply_insert(Value a, Type type)
{
  Value vector = declare_hidden(a->type.is_vector ? a : operand(type));
  Value scalar = a->type.is_vector ? operand(scalar_of(type.element)) : a;
  set_lane(vector, chance(20) ? pick_index(type.lanes) : int_constant(below(type.lanes)), scalar);
  return vector;
}

static Value apply_masked(Action action, Layout layout, Value data)
{
  Type type = signed_type(data->type);
  data = declare_hidden(data);
  Value mask = attempt < LIVELY_ATTEMPTS ? declare_hidden(random_mask(type)) : operand(type);
  Value indices = layout == INDEXED ? declare_hidden(random_indices(type)) : NULL;
  return masked_access(action, layout, data->type, mask, indices, data);
}

/* `type` is the result's, or the vector's if the result is none or a scalar. Null for a store. */
static Value apply(Kind kind, Value a, Type type)
{
  switch (kind) {
  case KIND_SELECT: return apply_select(a);
  case KIND_CONVERT: return convert(a, type.element);
  case KIND_CAST: return bitcast(a, type);
  case KIND_PERMUTE: return apply_permute(a);
  case KIND_VARIABLE_PERMUTE: {
    Value b = chance(50) ? operand(type) : NULL;
    return variable_permute(a, b, load_input(unsigned_type(type), ANY));
  }
  case KIND_SPLAT: return splat(a, type.lanes);
  case KIND_CONSTRUCT: return apply_construct(a, type);
  case KIND_EXTRACT:
    a = declare_hidden(a);
    return chance(75) ? extract(a, below(type.lanes)) : extract_at(a, pick_index(type.lanes));
  case KIND_INSERT: return apply_insert(a, type);
  case KIND_LOAD: return a;
  case KIND_STORE: store_result(a); return NULL;
  case KIND_MASKED_LOAD: return apply_masked(READ, CONTIGUOUS, a);
  case KIND_MASKED_STORE: return apply_masked(WRITE, CONTIGUOUS, a);
  case KIND_GATHER: return apply_masked(READ, INDEXED, a);
  case KIND_SCATTER: return apply_masked(WRITE, INDEXED, a);
  case KIND_EXPAND: return apply_masked(READ, PACKED, a);
  case KIND_COMPRESS: return apply_masked(WRITE, PACKED, a);
  default: return apply_operator((Operator)kind, a);
  }
}

/* The type on the far side of an operation from `middle`. */
static Type outer_type(Kind kind, Type middle, Element element)
{
  return vector_of(element,
                   kind == KIND_CAST ? type_size(middle) / element_size(element) : middle.lanes);
}

static bool is_usable(Type type)
{
  return type.lanes > 0 && type.lanes <= MAX_PAIR_LANES && type_size(type) <= MAX_BYTES;
}

static Value first_operand(Operation producer, Type type)
{
  if (takes_scalar(producer.kind))
    return operand(scalar_of(type.element));
  /* What matters is what the bits mean after the cast. */
  if (producer.kind == KIND_CAST && attempt >= WILD_ATTEMPTS)
    return read_memory(type, IN, section_offset(producer.to, next_flavour()), true);
  return producer.kind == KIND_LOAD ? load_input(type, next_flavour()) : operand(type);
}

static void build_pair(Pair pair)
{
  /* For 2, 4, 8 ... lanes. */
  static const int weights[] = {25, 35, 28, 10, 2};
  Type first, middle, last;
  do {
    middle = vector_of(pair.producer.to, 2 << weighted(weights, COUNT_OF(weights)));
    first = outer_type(pair.producer.kind, middle, pair.producer.from);
    last = outer_type(pair.consumer.kind, middle, pair.consumer.to);
  } while (!is_usable(first) || !is_usable(last));
  Value between = apply(pair.producer.kind, first_operand(pair.producer, first), middle);
  /* The front end folds one expression, and later passes fold two statements. */
  if (is_masked(pair.producer.kind) || chance(50))
    between = declare_hidden(between);
  Value result = apply(pair.consumer.kind, between, last);
  if (result)
    declare(result);
}

void take_pair(Pair pair)
{
  bool uses_page = is_masked(pair.producer.kind) || is_masked(pair.consumer.kind);
  if (!is_available(pair) || (uses_page && pair.producer.to != page_element()))
    return;
  for (attempt = 0; attempt < ATTEMPTS; attempt++) {
    Checkpoint before = checkpoint();
    build_pair(pair);
    if (keep_if_defined(before))
      return;
  }
}

void step_pair(void) { take_pair(pair_at(below(pair_count()))); }
