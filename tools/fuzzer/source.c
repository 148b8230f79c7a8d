#define _GNU_SOURCE
#include "tools/fuzzer/source.h"

#include <assert.h>
#include <obstack.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define obstack_chunk_alloc malloc
#define obstack_chunk_free free

enum { MAX_LINES = 4096, MAX_ROUTINES = 64 };

static struct {
  Place place;
  const char *text;
} lines[MAX_LINES];
static const char *headings[MAX_ROUTINES];
static struct obstack strings;
static Checkpoint now;
static int number;

void start_source(int function_number)
{
  if (now.routines)
    obstack_free(&strings, NULL);
  obstack_init(&strings);
  now = (Checkpoint){.place = {.depth = 1, .scope_start = first_node()}, .routines = 1};
  number = function_number;
}

void print_source(const char *heading)
{
  headings[0] = heading;
  /* A helper is opened after its caller, so this order defines it first. */
  for (int routine = now.routines - 1; routine >= 0; routine--) {
    printf("\n%s\n{\n", headings[routine]);
    for (int i = 0; i < now.lines; i++)
      if (lines[i].place.routine == routine)
        printf("%*s%s\n", 2 * lines[i].place.depth, "", lines[i].text);
    puts("}");
  }
}

bool has_helpers(void) { return now.routines > 1; }

static const char *format_list(const char *pattern, va_list arguments)
{
  obstack_vprintf(&strings, pattern, arguments);
  obstack_1grow(&strings, '\0');
  return obstack_finish(&strings);
}

const char *format(const char *pattern, ...)
{
  va_list arguments;
  va_start(arguments, pattern);
  const char *text = format_list(pattern, arguments);
  va_end(arguments);
  return text;
}

void emit(const char *pattern, ...)
{
  assert(now.lines < MAX_LINES);
  va_list arguments;
  va_start(arguments, pattern);
  lines[now.lines].place = now.place;
  lines[now.lines++].text = format_list(pattern, arguments);
  va_end(arguments);
}

Value spell(Value value, const char *pattern, ...)
{
  va_list arguments;
  va_start(arguments, pattern);
  value->text = format_list(pattern, arguments);
  va_end(arguments);
  return value;
}

const char *append(const char *list, const char *item)
{
  return list ? format("%s, %s", list, item) : item;
}

const char *type_name(Type type)
{
  const char *kind = is_float(type.element) ? "f" : is_signed(type.element) ? "i" : "u";
  const char *element = format("%s%d", kind, element_bits(type.element));
  return type.is_vector ? format("%sx%d", element, type.lanes) : element;
}

const char *name_for(const char *prefix, const Node *node)
{
  return format("%s%d", prefix, (int)(node - first_node()));
}

Value declare_hidden(Value value)
{
  Value variable = add_node(COPY, value->type, value, NULL, NULL);
  variable->text = name_for(value->type.is_vector ? "v" : "s", variable);
  variable->is_plain_variable = true;
  variable->is_mask = value->is_mask;
  emit("%s %s = %s;", type_name(value->type), variable->text, value->text);
  return variable;
}

Value declare(Value value)
{
  Value variable = declare_hidden(value);
  variable->visible = true;
  return variable;
}

Value assign(Value variable, Value value)
{
  emit("%s = %s;", variable->text, value->text);
  return add_node(ASSIGN, variable->type, variable, value, NULL);
}

Node *scope_start(void) { return now.place.scope_start; }

Value open_loop(Value count)
{
  Value loop = add_node(REPEAT, scalar_of(I32), count, NULL, NULL);
  loop->text = name_for("n", loop);
  emit("for (int %s = 0; %s < %s; %s++) {", loop->text, loop->text, count->text, loop->text);
  now.place.depth++;
  return loop;
}

/* To the model, a branch is a loop of one round or none. */
Value open_if(Value condition)
{
  Value zero = add_node(CONSTANT, scalar_of(I32), NULL, NULL, NULL);
  Value one = add_node(CONSTANT, scalar_of(I32), NULL, NULL, NULL);
  one->lanes[0] = 1;
  Value count = add_node(SELECT, scalar_of(I32), condition, one, zero);
  emit("if (%s) {", condition->text);
  now.place.depth++;
  return add_node(REPEAT, scalar_of(I32), count, NULL, NULL);
}

static void hide_from(Node *node)
{
  for (; node < next_node(); node++)
    node->visible = false;
}

void close_block(Value block)
{
  block->end = next_node();
  hide_from(block);
  now.place.depth--;
  emit("}");
}

Place open_helper(void)
{
  assert(now.routines < MAX_ROUTINES);
  Place caller = now.place;
  now.place = (Place){now.routines++, 1, next_node()};
  return caller;
}

const char *helper_name(void) { return format("case%d_helper%d", number, now.place.routine); }

void close_helper(Place caller, const char *heading)
{
  headings[now.place.routine] = heading;
  hide_from(now.place.scope_start);
  now.place = caller;
}

int reserve_out(int size, int alignment)
{
  int offset = (now.out_size + alignment - 1) / alignment * alignment;
  now.out_size = offset + size;
  return offset;
}

int out_size(void) { return now.out_size; }

Checkpoint checkpoint(void)
{
  now.node = next_node();
  return now;
}

void roll_back(Checkpoint to)
{
  now = to;
  drop_nodes_from(to.node);
}

bool keep_if_defined(Checkpoint since)
{
  bool defined = is_defined();
  if (!defined)
    roll_back(since);
  return defined;
}
