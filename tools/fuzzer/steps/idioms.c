/* Steps that spell one instruction in several operations, and near misses of those spellings. */
#include "tools/fuzzer/steps/steps.h"

/* Mostly the number itself. */
static int64_t about(int64_t number)
{
  return chance(88) ? number : number + (chance(50) ? 1 : -1);
}
static Value either(Value usual, Value other) { return chance(92) ? usual : other; }

static Value clamped(Value a, int64_t low, int64_t high)
{
  if (chance(80))
    a = declare_hidden(extremum(LESS, a, uniform_constant(a->type, about(high))));
  return chance(70) ? declare_hidden(extremum(GREATER, a, uniform_constant(a->type, about(low))))
                    : a;
}

static Value widened_expression(Value a, Value b, Element narrow)
{
  int bits = element_bits(narrow);
  int64_t half = INT64_C(1) << (bits - 1);
  switch (below(9)) {
  case 0:
    return with_number(SHIFT_RIGHT, binary(MULTIPLY, a, b), chance(50) ? bits : below(2 * bits));
  case 1:
    a = with_number(ADD, binary(MULTIPLY, a, b), about(half / 2));
    return with_number(SHIFT_RIGHT, a, about(bits - 1));
  case 2:
    a = chance(50) ? binary(ADD, with_number(ADD, a, about(1)), b)
                   : with_number(ADD, binary(ADD, a, b), about(below(2)));
    return with_number(SHIFT_RIGHT, a, about(1));
  case 3:
  case 4:
    a = declare_hidden(binary(chance(50) ? ADD : SUBTRACT, a, b));
    return is_signed(narrow) == chance(85) ? clamped(a, -half, half - 1)
                                           : clamped(a, 0, 2 * half - 1);
  case 5:
    return with_number(chance(60) ? DIVIDE : REMAINDER, binary(random_operator(narrow), a, b),
                       1 + below(300));
  case 6:
    a = declare_hidden(with_number(ADD, binary(MULTIPLY, a, b), half));
    return with_number(SHIFT_RIGHT, binary(ADD, a, with_number(SHIFT_RIGHT, a, bits)), bits);
  case 7:
    return extremum((Operator)(LESS + below(4)), declare_hidden(with_number(SUBTRACT, a, below(3))),
                    b);
  default:
    a = binary(random_operator(narrow), with_number(MULTIPLY, a, below(9) - 2), b);
    return with_number(chance(80) ? SHIFT_RIGHT : SHIFT_LEFT, a, below(bits + 2));
  }
}

static Element integer_of_size(int size)
{
  Element element = I8;
  while (element_size(element) != size)
    element = (Element)below(INTEGER_COUNT);
  return chance(50) ? signed_element(element) : unsigned_type(scalar_of(element)).element;
}

void step_widened(void)
{
  Element narrow = integer_of_size(chance(85) ? 1 + below(2) : 4);
  int size = element_size(narrow), wide_size = size < 4 && chance(30) ? 4 * size : 2 * size;
  Type type = vector_of(narrow, (8 << below(3)) / (size == 4 ? 2 : 1));
  Element wide = integer_of_size(wide_size);
  Value a = declare_hidden(convert(chance(50) ? pick(type) : load_input(type, ANY), wide));
  Type other = chance(85) ? type : with_element(type, integer_of_size(1 + below(2)));
  Value b = chance(70)   ? convert(load_input(other, ANY), wide)
            : chance(50) ? splat(declare_hidden(convert(pick(scalar_of(narrow)), wide)), type.lanes)
                         : uniform_constant(a->type, below(1 << below(17)) - below(2) * 100);
  Value result = declare_hidden(widened_expression(a, declare_hidden(b), narrow));
  if (chance(8))
    store_result(result);
  declare(convert(result, chance(85) ? narrow : integer_of_size(1 << below(3))));
  if (chance(15))
    declare(binary(MULTIPLY, a, convert(load_input(other, ANY), wide)));
}

/* `a op b`, without the overflow of signed lanes. */
static Value wrapping(Operator op, Value a, Value b)
{
  Type type = unsigned_type(a->type);
  Value left = bitcast(a, type);
  return declare_hidden(bitcast(binary(op, left, bitcast(b, type)), a->type));
}

static Value ordered(Value a, Value b)
{
  Operator op = chance(10) ? random_comparison() : chance(50) ? LESS : LESS_EQUAL;
  return declare_hidden(op == LESS && chance(50) ? binary(GREATER, b, a) : binary(op, a, b));
}

/* `mask ? fixed : a`, where `fixed` is all or nothing. */
static Value forced(Value mask, int fixed, Value a)
{
  if (chance(50))
    return blend(mask, uniform_constant(a->type, about(fixed)), a);
  mask = bitcast(mask, a->type);
  return fixed ? binary(OR, a, mask) : binary(AND, a, unary(COMPLEMENT, mask));
}

static Value in_range(Value a)
{
  Value low = uniform_constant(a->type, chance(70) ? below(9) - 4
                                                   : (int64_t)random_lane(a->type.element, ANY));
  Value high = uniform_constant(a->type, chance(70) ? below(1 << below(16))
                                                    : (int64_t)random_lane(a->type.element, ANY));
  Value first = chance(70) ? ordered(low, a) : ordered(a, low);
  return binary(chance(50) ? AND : OR, first, chance(70) ? ordered(a, high) : ordered(high, a));
}

void step_bounded(void)
{
  Value a = pick_integer_vector();
  if (chance(60))
    a = declare_hidden(bitcast(a, unsigned_type(a->type)));
  int64_t number = below(1 << below(8));
  bool by_number = chance(25);
  Value b = declare_hidden(by_number ? uniform_constant(a->type, number) : pick_partner(a));
  Value bound = by_number ? uniform_constant(a->type, number + below(5) - 2) : b;
  int top = element_bits(a->type.element) - 1;
  Value sum = NULL, mask = NULL;
  switch (below(8)) {
  case 0:
    sum = wrapping(ADD, a, b);
    declare(forced(ordered(sum, chance(50) ? a : bound), -1, sum));
    break;
  case 1:
    mask = ordered(a, bound);
    declare(forced(mask, 0, wrapping(SUBTRACT, either(a, b), b)));
    break;
  case 2:
    mask = ordered(a, bound);
    sum = wrapping(SUBTRACT, b, either(a, b));
    declare(blend(mask, sum, wrapping(SUBTRACT, a, b)));
    break;
  case 3: {
    Value half = declare_hidden(with_number(SHIFT_RIGHT, binary(XOR, a, b), about(1)));
    bool rounds_up = chance(60);
    declare(wrapping(rounds_up ? SUBTRACT : ADD, binary(rounds_up == chance(92) ? OR : AND, a, b),
                     half));
    break;
  }
  case 4:
    a = declare_hidden(bitcast(a, signed_type(a->type)));
    mask = declare_hidden(chance(50) ? with_number(SHIFT_RIGHT, a, top - chance(10))
                                     : with_number(LESS, a, about(0)));
    declare(chance(50) ? wrapping(SUBTRACT, binary(XOR, a, mask), mask)
                       : binary(XOR, wrapping(ADD, a, mask), mask));
    break;
  case 5: declare(in_range(a)); break;
  case 6: declare(clamped(a, below(9) - 4, number)); break;
  default:
    sum = forced(pick_mask(a->type), 0, b);
    declare(chance(50) ? wrapping(chance(50) ? ADD : SUBTRACT, a, sum)
                       : wrapping(chance(50) ? ADD : SUBTRACT, sum, a));
  }
}

static Value sum_of_neighbours(void)
{
  Type type = vector_of(chance(85) ? integer_of_size(2) : I32, 8 << below(3));
  Value a = pick(type), b = chance(50) ? pick_partner(a) : NULL, halves[2];
  int lanes = b ? type.lanes : type.lanes / 2, odd_first = below(2);
  for (int half = 0; half < 2; half++) {
    int selector[MAX_LANES] = {0};
    for (int i = 0; i < lanes; i++)
      selector[i] = 2 * i + (half ^ odd_first);
    if (chance(8))
      selector[below(lanes)] ^= 1 << below(3);
    halves[half] = declare_hidden(permute(a, b, selector, lanes));
  }
  return wrapping(chance(90) ? ADD : SUBTRACT, halves[0], halves[1]);
}

static Value sum_of_bytes(void)
{
  const int64_t each_byte = 0x0101010101010101;
  Value a = with_number(AND, pick(vector_of(U64, 2 << below(3))), each_byte * below(0x30));
  return with_number(SHIFT_RIGHT, with_number(MULTIPLY, a, about(each_byte)), about(56));
}

void step_partial_sums(void) { declare(chance(60) ? sum_of_neighbours() : sum_of_bytes()); }

/* A scalar that rests on one lane of `a`, and perhaps of `b`, in the chosen one of several ways. */
static Value flag(int way, Operator op, Value a, Value b, Value index)
{
  Value lane = extract_at(a, index);
  int top = element_bits(a->type.element) - 1;
  switch (is_float(a->type.element) ? 0 : way) {
  case 0: return binary(op, lane, b->type.is_vector ? extract_at(b, index) : b);
  case 1: return with_number(NOT_EQUAL, lane, 0);
  case 2: return with_number(EQUAL, lane, 0);
  case 3: return with_number(AND, lane, 1);
  case 4: return with_number(AND, with_number(SHIFT_RIGHT, lane, top), 1);
  case 5: return with_number(AND, lane, 3);
  default: return lane;
  }
}

typedef struct {
  int way;
  Operator comparison;
  Value a, b;
} Test;

static Test random_test(void)
{
  Value a = pick_short_vector(chance(85) ? 16 : 64);
  if (chance(60))
    a = declare_hidden(chance(70)
                           ? pick_mask(a->type)
                           : with_number(NOT_EQUAL, load_input(signed_type(a->type), SPARSE), 0));
  Value b = declare_hidden(chance(60)   ? pick_partner(a)
                           : chance(50) ? pick(scalar_of(a->type.element))
                                        : random_constant(scalar_of(a->type.element)));
  return (Test){chance(30) ? 0 : below(7), random_comparison(), a, b};
}

/* Bits, counts, and tests for any and all. */
void step_flags(void)
{
  static const Operator joins[] = {OR, OR, ADD, ADD, AND, XOR, SUBTRACT};
  Test test = random_test();
  int lanes = test.a->type.lanes, count = chance(92) ? lanes : 1 + below(lanes);
  Element element = lanes > 32 || chance(30) ? U64 : chance(70) ? U32 : chance(50) ? I32 : U8;
  Operator join = ONE_OF(joins);
  bool as_bits = chance(45) && lanes <= element_bits(element);
  bool counts_up = chance(test.way < 3 || test.way == 6 ? 75 : 5);
  if (join == OR && chance(25))
    test.way = 6;
  int first_bit = chance(80) ? 0 : below(3);
  Value total = declare_hidden(uniform_constant(scalar_of(element), join == AND));
  Value loop = lanes > 8 || chance(50) ? open_loop(int_constant(count)) : NULL;
  for (int i = 0; i < (loop ? 1 : count); i++) {
    Value index = loop ? loop : int_constant(i);
    Value term = convert(
        flag(chance(97) ? test.way : below(7), test.comparison, test.a, test.b, index), element);
    if (counts_up)
      term = unary(NEGATE, term);
    if (as_bits)
      term = binary(SHIFT_LEFT, term, convert(with_number(ADD, index, first_bit), element));
    assign(total, binary(join, total, term));
  }
  if (loop)
    close_block(loop);
  declare(chance(join == OR ? 40 : 5) ? with_number(NOT_EQUAL, total, 0) : total);
}

/* The model cannot leave a loop, so its later rounds see that the lane is found. */
void step_search(void)
{
  Test test = random_test();
  int lanes = test.a->type.lanes;
  Value found = declare_hidden(int_constant(-1));
  Value loop = open_loop(int_constant(chance(85) ? lanes : 1 + below(lanes)));
  Value stops = with_number(NOT_EQUAL, flag(test.way, test.comparison, test.a, test.b, loop), 0);
  Value is_first = binary(AND, convert(stops, I32), with_number(LESS, found, 0));
  Value branch = open_if(spell(is_first, "%s", stops->text));
  assign(found, chance(60) ? loop : int_constant(1));
  emit("break;");
  close_block(branch);
  close_block(loop);
  declare(found);
}
