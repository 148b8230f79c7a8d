#include "passes/language/language.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NODES = 4096, MAX_EQUATIONS = 512, MAX_NAMES = 12, MAX_NAME_BYTES = 4096 };

struct token {
  const char *text;
  unsigned length;
};

struct parser {
  struct token token;
  enum stage stage;
  struct rulebook book;
  unsigned node_count, equation_count, name_bytes;
  struct node nodes[MAX_NODES];
  struct equation equations[MAX_EQUATIONS];
  struct instances instances[MAX_EQUATIONS];
  char name_text[MAX_NAME_BYTES];

  /* Of the present line. */
  unsigned first_node, name_count;
  struct {
    struct token name;
    const struct node *node;
  } names[MAX_NAMES];
};

static void check(const struct parser *parser, bool holds, const char *expected)
{
  if (holds)
    return;
  (void)fprintf(stderr, "lanewise: in the rules, expected %s at: %.60s\n", expected,
                parser->token.text);
  exit(EXIT_FAILURE);
}

/* ---- Tokens ---- */

static bool continues_word(const char *text)
{
  return isalnum((unsigned char)*text) || *text == '_' || (*text == '-' && text[1] != '>');
}

static struct token take(struct parser *parser)
{
  struct token taken = parser->token;
  const char *text = taken.text + taken.length;
  while (isspace((unsigned char)*text) || *text == '#')
    text += *text == '#' ? strcspn(text, "\n") : 1;
  unsigned length = 0;
  while (continues_word(text + length))
    length++;
  if (!length && *text)
    length = *text == '-' ? 2 : 1;
  parser->token = (struct token){text, length};
  return taken;
}

static bool spells(struct token token, const char *word)
{
  return *token.text == *word && strncmp(token.text, word, token.length) == 0 &&
         !word[token.length];
}

static bool accept(struct parser *parser, const char *word)
{
  if (!spells(parser->token, word))
    return false;
  take(parser);
  return true;
}

static void expect(struct parser *parser, const char *word)
{
  check(parser, accept(parser, word), word);
}

/* ---- Expressions ---- */

static const struct node *intern(struct parser *parser, struct node model)
{
  for (unsigned i = parser->first_node; i < parser->node_count; i++) {
    const struct node *node = &parser->nodes[i];
    if (node->kind == model.kind && node->op == model.op && node->variable == model.variable &&
        node->number == model.number &&
        memcmp(node->operands, model.operands, sizeof model.operands) == 0)
      return node;
  }
  check(parser, parser->node_count < MAX_NODES, "fewer expressions");
  parser->nodes[parser->node_count] = model;
  return &parser->nodes[parser->node_count++];
}

static const struct {
  const char *name;
  unsigned operands;
  bool regroups;
} functions[NODE_KIND_COUNT] = {
    [NODE_BITS] = {"bits", 0, false},
    [NODE_WIDE_BITS] = {"wide_bits", 0, false},
    [NODE_LEAST] = {"least", 0, false},
    [NODE_MOST] = {"most", 0, false},
    [NODE_SIGN_BIT] = {"sign_bit", 0, false},
    [NODE_ONE_HALF] = {"one_half", 0, false},
    [NODE_ONE] = {"one", 0, false},
    [NODE_ALL_WHOLE] = {"all_whole", 0, false},
    [NODE_INFINITY] = {"infinity", 0, false},
    [NODE_UNTRAPPED] = {"untrapped", 0, false},
    [NODE_TO_NEAREST] = {"to_nearest", 0, false},
    [NODE_SIGNED] = {"signed", 1, false},
    [NODE_UNSIGNED] = {"unsigned", 1, false},
    [NODE_FLOAT] = {"float", 1, false},
    [NODE_TO_DOUBLE] = {"to_double", 1, false},
    [NODE_WIDEN] = {"widen", 1, false},
    [NODE_NARROW] = {"narrow", 1, false},
    [NODE_CLAMP] = {"clamp", 3, false},
    [NODE_HALVES] = {"halves", 1, true},
    [NODE_PAIRS] = {"pairs", 1, true},
    [NODE_EVEN] = {"even", 1, true},
    [NODE_ODD] = {"odd", 1, true},
    [NODE_JOIN] = {"join", 2, false},
    [NODE_IS_CONSTANT] = {"constant", 1, false},
};

static struct node function_named(const struct parser *parser, struct token name)
{
  for (enum node_kind kind = 0; kind < NODE_KIND_COUNT; kind++)
    if (functions[kind].name && spells(name, functions[kind].name))
      return (struct node){kind, .count = functions[kind].operands,
                           .regroups = functions[kind].regroups};
  enum ir_op op = ir_op_named(name.text, name.length);
  check(parser, op != IR_OPAQUE, "a known name before this");
  return (struct node){NODE_OPERATION, op, .count = ir_arity(op),
                       .regroups = ir_op_facts[op].lanes == IR_LANES_FEWER};
}

static const struct node *parse_expression(struct parser *parser)
{
  static const char letters[VARIABLE_LIMIT + 1] = "abcxmKLNn";
  struct token name = take(parser);
  if (isdigit((unsigned char)*name.text) || *name.text == '-')
    return intern(parser, (struct node){NODE_NUMBER, .number = strtoull(name.text, NULL, 0)});
  if (name.length == 1 && strchr(letters, *name.text)) {
    enum variable variable = (enum variable)(strchr(letters, *name.text) - letters);
    return intern(parser, (struct node){NODE_VARIABLE, .variable = variable,
                                        .variables = VARIABLE_BIT(variable)});
  }
  if (accept(parser, "=")) {
    const struct node *node = parse_expression(parser);
    check(parser, parser->name_count < MAX_NAMES, "fewer names");
    parser->names[parser->name_count].name = name;
    return parser->names[parser->name_count++].node = node;
  }
  for (unsigned i = 0; i < parser->name_count; i++)
    if (parser->names[i].name.length == name.length &&
        strncmp(parser->names[i].name.text, name.text, name.length) == 0)
      return parser->names[i].node;

  struct node node = function_named(parser, name);
  for (unsigned i = 0; i < node.count; i++) {
    expect(parser, i ? "," : "(");
    node.operands[i] = parse_expression(parser);
    node.variables |= node.operands[i]->variables;
    node.regroups |= node.operands[i]->regroups;
  }
  if (node.count)
    expect(parser, ")");
  return intern(parser, node);
}

/* ---- Lines ---- */

static bool accept_types(struct parser *parser, struct equation *equation)
{
  static const struct {
    const char *name;
    unsigned types;
  } sets[] = {{"i8", I8},
              {"i16", I16},
              {"i32", I32},
              {"i64", I64},
              {"u8", U8},
              {"u16", U16},
              {"u32", U32},
              {"u64", U64},
              {"f32", F32},
              {"f64", F64},
              {"signed", SIGNED_LANES},
              {"unsigned", UNSIGNED_LANES},
              {"integer", INTEGER_LANES},
              {"float", FLOAT_LANES}};
  for (size_t i = 0; i < sizeof sets / sizeof *sets; i++) {
    if (accept(parser, sets[i].name)) {
      equation->types |= sets[i].types;
      return true;
    }
  }
  return false;
}

/* The types, if given, replace the equation's. The conditions add to its own. */
static void parse_limits(struct parser *parser, struct equation *equation)
{
  if (accept(parser, "for")) {
    equation->types = 0;
    check(parser, accept_types(parser, equation), "lane types");
    while (accept_types(parser, equation))
      continue;
    equation->any_wider |= accept(parser, "wider");
  }
  for (bool more = accept(parser, "if"); more; more = accept(parser, ",")) {
    check(parser, equation->condition_count < MAX_CONDITIONS, "fewer conditions");
    equation->conditions[equation->condition_count++] = parse_expression(parser);
  }
}

static void start_line(struct parser *parser)
{
  parser->first_node = parser->node_count;
  parser->name_count = 0;
}

static bool ends_item(const struct parser *parser)
{
  return !parser->token.length || spells(parser->token, "rule") ||
         spells(parser->token, "operation") || spells(parser->token, "stage");
}

static struct equation *new_equation(struct parser *parser, struct equation model)
{
  check(parser, parser->equation_count < MAX_EQUATIONS, "fewer lines");
  model.instances = &parser->instances[parser->equation_count];
  struct equation *equation = &parser->equations[parser->equation_count++];
  *equation = model;
  return equation;
}

/* Each line starts from `model`. A rule's lines have their own left sides. */
static const struct equation *parse_equations(struct parser *parser, struct equation model)
{
  if (ends_item(parser))
    return NULL;
  struct equation *equation = new_equation(parser, model);
  start_line(parser);
  if (!model.left)
    equation->left = parse_expression(parser);
  expect(parser, "->");
  equation->right = parse_expression(parser);
  parse_limits(parser, equation);
  unsigned used = equation->right->variables;
  for (unsigned i = 0; i < equation->condition_count; i++)
    used |= equation->conditions[i]->variables;
  check(parser, (used & ~equation->left->variables) == 0, "only the left side's variables");
  expect(parser, ";");
  equation->next = parse_equations(parser, model);
  return equation;
}

static void parse_rule(struct parser *parser)
{
  struct token name = take(parser);
  check(parser, parser->book.count < MAX_RULES && parser->name_bytes + name.length < MAX_NAME_BYTES,
        "fewer rules");
  struct equation model = {
      .name = memcpy(parser->name_text + parser->name_bytes, name.text, name.length)};
  parser->name_bytes += name.length + 1;
  start_line(parser);
  if (accept(parser, "in"))
    expect(parser, "C");
  else
    parse_limits(parser, &model);
  parser->book.rules[parser->book.count++] =
      (struct rule){model.name, parser->stage, parse_equations(parser, model)};
}

static void parse_operation(struct parser *parser)
{
  start_line(parser);
  struct equation model = {.left = parse_expression(parser)};
  enum ir_op op = model.left->op;
  check(parser, ir_is_lane_operation(op) && !parser->book.forms[op], "a new lane operation");
  model.name = ir_op_facts[op].name;
  parse_limits(parser, &model);
  if (!accept(parser, "in")) {
    parser->book.forms[op] = parse_equations(parser, model);
    return;
  }
  expect(parser, "C");
  struct equation *meaning = new_equation(parser, model);
  meaning->right = meaning->left;
  meaning->next = parse_equations(parser, model);
  parser->book.forms[op] = meaning;
}

static void parse_stage(struct parser *parser)
{
  static const char *const names[STAGE_COUNT] = {"logic",     "selects",      "arithmetic",
                                                 "narrowing", "instructions", "after-cleanup"};
  for (parser->stage = 0; !accept(parser, names[parser->stage]); parser->stage++)
    check(parser, parser->stage + 1 < STAGE_COUNT, "a stage");
}

const struct rulebook *parse_rules(const char *text)
{
  struct parser *parser = calloc(1, sizeof *parser);
  if (!parser)
    abort();
  parser->token = (struct token){text, 0};
  take(parser);
  while (parser->token.length) {
    if (accept(parser, "rule"))
      parse_rule(parser);
    else if (accept(parser, "operation"))
      parse_operation(parser);
    else {
      expect(parser, "stage");
      parse_stage(parser);
    }
  }
  return &parser->book;
}

const struct rulebook *rulebook(void)
{
  extern const char rules_text[]; /* made from the files by the Makefile */
  static const struct rulebook *book;
  if (!book)
    book = parse_rules(rules_text);
  return book;
}
