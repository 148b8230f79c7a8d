/* Steps that hold other steps: loops, branches and calls. */
#include "tools/fuzzer/steps/steps.h"

/* The newest variable from `start` on, as this type. */
static Value result_since(const Node *start, Type type)
{
  for (Node *node = next_node() - 1; node >= start; node--)
    if (node->visible)
      return coerce(node, type);
  return pick(type);
}

static void end_body(Value block)
{
  store_unused(block);
  close_block(block);
}

/* A load that moves on with each round. */
static Value stream_load(Type type, Value counter)
{
  int offset = section_offset(type.element, chance(50) ? SMALL : ANY);
  Value lanes[] = {lane_numbers(with_element(type, U8)), NULL};
  lanes[1] = add_node(COMPUTE, lanes[0]->type, lanes[0], counter, NULL);
  lanes[1]->op = ADD;
  Value read = add_node(ACCESS, type, NULL, lanes[1], NULL);
  read->access = (Access){READ, IN, offset, false};
  return declare(spell(read, "*(const %s_elements *)((const %s *)(in + %d) + %s)", type_name(type),
                       type_name(scalar_of(type.element)), offset, counter->text));
}

void step_loop(void)
{
  Value first = declare(pick_vector());
  Type type = first->type;
  Value second = chance(35) ? declare(pick_partner(first)) : NULL;
  Value loop = open_loop(chance(75) ? pick_index(8) : int_constant(2 + below(4)));
  if (type.lanes < MAX_LANES && chance(45)) {
    Value next = stream_load(type, loop);
    declare(safe_binary(random_operator(type.element), first, next));
  }
  take_steps(below(3));
  Value next = result_since(loop, type);
  if (next == first || chance(40))
    next = safe_binary(random_operator(type.element), first, next);
  next = declare_hidden(next);
  /* PHIs that feed each other must all be read before any is written. */
  if (second && chance(50)) {
    assign(first, second);
    assign(second, next);
  } else {
    if (second)
      assign(second, first);
    assign(first, next);
  }
  end_body(loop);
  if (second && chance(60))
    declare(second);
  declare(chance(30) ? extract(first, below(type.lanes)) : first);
}

static Value widened_stream(Type wide, Value counter)
{
  static const Element narrow[] = {U8, U8, I8, I16, I16, U16};
  Value lanes = stream_load(with_element(wide, ONE_OF(narrow)), counter);
  if (chance(15))
    lanes = convert(lanes, chance(50) ? I16 : U16);
  return declare_hidden(convert(lanes, wide.element));
}

static Value term_of_sum(Type type, Value counter)
{
  Value a = widened_stream(type, counter);
  switch (below(5)) {
  case 0: return a;
  case 1: return with_number(MULTIPLY, a, below(1 << below(18)) - below(2) * 100);
  case 2:
    a = declare_hidden(binary(random_operator(type.element), a, widened_stream(type, counter)));
    return binary(MULTIPLY, a, a);
  default: return binary(MULTIPLY, a, widened_stream(type, counter));
  }
}

/* A sum that a loop carries, and its total. */
void step_accumulate(void)
{
  static const Element elements[] = {U32, U32, U32, I32, I32, U16, U64};
  Type type = vector_of(ONE_OF(elements), 4 << below(4));
  Value sum = declare_hidden(chance(50)   ? uniform_constant(type, 0)
                             : chance(50) ? random_constant(type)
                                          : load_input(type, SMALL));
  Value loop = open_loop(pick_index(8));
  Value branch = chance(20) ? open_if(pick_condition()) : NULL;
  for (int terms = 1 + below(2); terms > 0; terms--)
    assign(sum, binary(chance(80) ? ADD : SUBTRACT, sum, term_of_sum(type, loop)));
  if (branch)
    close_block(branch);
  close_block(loop);
  Element element = chance(70) ? type.element : (Element)below(INTEGER_COUNT);
  Value total = declare_hidden(uniform_constant(scalar_of(element), 0));
  loop = open_loop(int_constant(type.lanes));
  assign(total,
         binary(chance(90) ? ADD : SUBTRACT, total, convert(extract_at(sum, loop), element)));
  close_block(loop);
  declare(total);
}

static void arm(Value condition, Value variable)
{
  Value block = open_if(condition);
  take_steps(below(3));
  assign(variable,
         chance(12) ? random_constant(variable->type) : result_since(block, variable->type));
  end_body(block);
}

void step_branch(void)
{
  Value variable = declare_hidden(pick_vector());
  Value condition = pick_condition();
  arm(condition, variable);
  if (chance(50))
    arm(with_number(EQUAL, condition, 0), variable);
  declare(variable);
}

void step_call(void)
{
  static const char *const attributes[] = {"noinline", "noinline", "noipa", "always_inline",
                                           "unused"};
  const char *parameters = "const u8 *in, u8 *out, u8 *page", *arguments = "in, out, page";
  Value values[2] = {pick_vector(), NULL};
  values[1] = pick_partner(values[0]);
  Place caller = open_helper();
  for (int i = 0; i < COUNT_OF(values); i++) {
    Value parameter = add_node(COPY, values[i]->type, values[i], NULL, NULL);
    const char *name = name_for("p", parameter);
    bool by_pointer = values[i]->opcode == COPY && chance(25);
    spell(parameter, by_pointer ? "(*%s)" : "%s", name)->visible = true;
    parameters =
        format("%s, %s %s%s", parameters, type_name(parameter->type), by_pointer ? "*" : "", name);
    arguments = format("%s, %s%s", arguments, by_pointer ? "&" : "", values[i]->text);
  }
  take_steps(1 + below(2));
  Value returned = pick_vector();
  Value result = add_node(COPY, returned->type, returned, NULL, NULL);
  store_unused(scope_start());
  emit("return %s;", returned->text);
  const char *name = helper_name(), *attribute = ONE_OF(attributes);
  close_helper(caller, format("static %s__attribute__((%s)) %s %s(%s)",
                              attribute[0] == 'n' ? "" : "inline ", attribute,
                              type_name(result->type), name, parameters));
  declare(spell(result, "%s(%s)", name, arguments));
}

/* Spilled values meet other instructions than those in registers, and lose any spare bits. */
void step_spill(void)
{
  take_steps(1);
  emit("SPILL();");
}
