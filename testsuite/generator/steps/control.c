/* Steps that hold other steps: loops, branches and calls. */
#include "testsuite/generator/steps/steps.h"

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
