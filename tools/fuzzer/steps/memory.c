/* Steps through memory: overlapping accesses, values that escape, and loops over arrays. */
#include "tools/fuzzer/steps/steps.h"

/* Writes and reads near one end of the page, so that they overlap each other and masked accesses,
   and so that one that is too wide faults. */
void step_aliased_memory(void)
{
  Value a = pick_vector();
  bool at_end = chance(50);
  for (int count = 2 + below(3), i = 0; i < count; i++) {
    Type type = a->type;
    if (i > 0 && chance(50))
      type = chance(40) ? scalar_of(page_element()) : vector_of(random_element(), 1 << below(4));
    int step = chance(25) ? 1 : chance(50) ? type_size(type) : element_size(type.element);
    int distance = below(type_size(a->type) + 1) / step * step;
    int offset = at_end ? GUARDED_PAGE_SIZE - type_size(type) - distance : distance;
    bool typed = type.element == page_element();
    if (i == 0 || (i < count - 1 && chance(50)))
      write_memory(i == 0 ? a : pick(type), PAGE, offset, typed);
    else
      read_memory(type, PAGE, offset, typed);
  }
}

/* Uses that need the whole value. */
void step_barrier(void)
{
  Value a = pick_vector();
  Value copy = add_node(COPY, a->type, a, NULL, NULL);
  copy->text = name_for("kept", copy);
  bool is_volatile = chance(50);
  emit("%s%s %s = %s;", is_volatile ? "volatile " : "", type_name(a->type), copy->text, a->text);
  if (!is_volatile)
    emit("__asm__(\"\" : \"+m\"(%s));", copy->text);
  declare(copy);
}

static Value array_element(Element element, Access access, Value index, Value data)
{
  Value node = add_node(ACCESS, scalar_of(element), NULL, index, data);
  node->access = access;
  return spell(node,
               access.region == IN ? "((const %s *)(in + %d))[%s]" : "((%s *)(page + %d))[%s]",
               type_name(node->type), (int)access.offset, index->text);
}

Value input_element(Element element, Flavour flavour, Value index)
{
  return array_element(element, (Access){READ, IN, section_offset(element, flavour), false}, index,
                       NULL);
}

/* Contiguous, strided, reversed or gathered. */
static Value array_index(Value counter, int count)
{
  switch (below(7)) {
  case 0: return binary(ADD, binary(MULTIPLY, counter, int_constant(2)), int_constant(1));
  case 1: return binary(SUBTRACT, int_constant(count - 1), counter);
  case 2:
  case 3: return binary(AND, input_element(I32, ANY, counter), int_constant(count - 1));
  default: return counter;
  }
}

/* A loop for GCC's vectorizer, whose permutes, masked calls and gathers then reach the plugin. */
void step_array_loop(void)
{
  Element element = page_element();
  Element source = chance(70) ? element : random_element();
  int count = 16 << below(3);
  Value trips = chance(50) ? int_constant(count) : pick_index(count);
  emit("#pragma GCC ivdep");
  Value loop = open_loop(trips);
  Value guard = NULL;
  if (chance(50))
    guard =
        open_if(with_number(NOT_EQUAL, input_element(signed_element(element), SPARSE, loop), 0));
  Value a =
      declare_hidden(safe_convert(input_element(source, SMALL, array_index(loop, count)), element));
  Value b = declare_hidden(input_element(element, ANY, array_index(loop, count)));
  Value result = chance(25) ? extremum(LESS, a, b) : safe_binary(random_operator(element), a, b);
  Access write = {WRITE, PAGE, GUARDED_PAGE_SIZE - count * element_size(element), false};
  emit("%s = %s;", array_element(element, write, loop, result)->text, result->text);
  if (guard)
    close_block(guard);
  close_block(loop);
}
