#include "tools/fuzzer/reach.h"

#include <stdio.h>

#include "tools/fuzzer/pairs.h"
#include "tools/fuzzer/source.h"

static const Operation no_operation = {KIND_COUNT, I8, I8};

/* By the producer's kind and operand, the type between them, and the consumer's kind and result. */
static bool reached[KIND_COUNT][ELEMENT_COUNT][ELEMENT_COUNT][KIND_COUNT][ELEMENT_COUNT];
/* For each node, the one operation that its present value comes from. */
static Operation producers[MAX_NODES];

static bool *mark_of(Pair pair)
{
  return &reached[pair.producer.kind][pair.producer.from][pair.producer.to][pair.consumer.kind]
                 [pair.consumer.to];
}

static Operation *producer_of(const Node *value) { return &producers[value - first_node()]; }

static bool is_zero(const Node *value)
{
  for (int i = 0; i < value->type.lanes; i++)
    if (value->lanes[i])
      return false;
  return value->opcode == CONSTANT;
}

static Kind kind_of_computation(const Node *node)
{
  if (!node->type.is_vector)
    return KIND_COUNT;
  bool is_splat = (node->op == ADD && is_zero(node->a) && !node->b->type.is_vector) ||
                  (node->op == SUBTRACT && is_zero(node->b) && !node->a->type.is_vector);
  return is_splat ? KIND_SPLAT : (Kind)node->op;
}

static Kind kind_of_assembly(const Node *node)
{
  if (!node->type.is_vector)
    return KIND_EXTRACT;
  bool has_scalar = false, has_one_source = true;
  for (int i = 0; i < node->type.lanes; i++) {
    has_scalar |= !node->origins[i].value->type.is_vector;
    has_one_source &= node->origins[i].value == node->origins[0].value;
  }
  return !has_scalar ? KIND_PERMUTE : has_one_source ? KIND_SPLAT : KIND_CONSTRUCT;
}

static Kind kind_of_access(const Node *node)
{
  bool reads = node->access.action == READ;
  if (!node->type.is_vector || node->access.action > WRITE)
    return KIND_COUNT;
  if (!node->a)
    return reads ? KIND_LOAD : KIND_STORE;
  if (node->access.packed)
    return reads ? KIND_EXPAND : KIND_COMPRESS;
  if (node->b)
    return reads ? KIND_GATHER : KIND_SCATTER;
  return reads ? KIND_MASKED_LOAD : KIND_MASKED_STORE;
}

/* KIND_COUNT for what is not a vector operation in the program's text. */
static Kind kind_of(const Node *node)
{
  bool is_vector = node->type.is_vector;
  if (!node->text && node->opcode != ACCESS && node->opcode != SET_LANE)
    return KIND_COUNT;
  switch (node->opcode) {
  case COMPUTE: return kind_of_computation(node);
  case SELECT: return is_vector ? KIND_SELECT : KIND_COUNT;
  case CONVERT: return is_vector ? KIND_CONVERT : KIND_COUNT;
  case BITCAST: return is_vector && node->a->type.is_vector ? KIND_CAST : KIND_COUNT;
  case ASSEMBLE: return kind_of_assembly(node);
  case SHUFFLE: return is_vector ? KIND_VARIABLE_PERMUTE : KIND_EXTRACT;
  case SET_LANE: return KIND_INSERT;
  case ACCESS: return kind_of_access(node);
  default: return KIND_COUNT;
  }
}

static Operation operation_of(const Node *node)
{
  bool changes_type = node->opcode == COMPUTE || node->opcode == CONVERT || node->opcode == BITCAST;
  return (Operation){kind_of(node), (changes_type ? node->a : node)->type.element,
                     node->type.element};
}

static void note_operand(const Node *operand, Operation consumer)
{
  if (!operand)
    return;
  Operation producer = *producer_of(operand);
  bool shapes_match =
      consumer.kind == KIND_INSERT || operand->type.is_vector != takes_scalar(consumer.kind);
  if (producer.kind != KIND_COUNT && producer.to == consumer.from && shapes_match)
    *mark_of((Pair){producer, consumer}) = true;
}

/* Masks, conditions and indices do not count: only data does. */
static void note_operands(const Node *node, Operation operation)
{
  if (node->opcode == ASSEMBLE)
    for (int i = 0; i < node->type.lanes; i++)
      note_operand(node->origins[i].value, operation);
  if (node->opcode != SELECT && node->opcode != ACCESS)
    note_operand(node->a, operation);
  if (node->opcode != SET_LANE && node->opcode != ACCESS)
    note_operand(node->b, operation);
  if (node->opcode != SHUFFLE)
    note_operand(node->c, operation);
}

/* On the way into and out of a block, a variable that it changes has more than one source. */
static void forget_changed_variables(const Node *block)
{
  for (const Node *node = block; node < block->end; node++)
    if (node->opcode == ASSIGN || node->opcode == SET_LANE)
      *producer_of(node->a) = no_operation;
}

static void note_nodes(const Node *node, const Node *end)
{
  while (node < end) {
    Operation operation = operation_of(node);
    if (operation.kind != KIND_COUNT)
      note_operands(node, operation);
    *producer_of(node) = node->is_plain_variable ? *producer_of(node->a) : operation;
    if (node->opcode == ASSIGN || node->opcode == SET_LANE)
      *producer_of(node->a) = operation;
    if (node->opcode == REPEAT) {
      forget_changed_variables(node);
      note_nodes(node + 1, node->end);
      forget_changed_variables(node);
    }
    node = node->opcode == REPEAT ? node->end : node + 1;
  }
}

void note_reach(void) { note_nodes(first_node(), next_node()); }

static const char *describe(Operation operation)
{
  const char *text =
      format("%s %s", kind_name(operation.kind), type_name(scalar_of(operation.from)));
  return operation.from == operation.to
             ? text
             : format("%s to %s", text, type_name(scalar_of(operation.to)));
}

bool report_reach(int functions)
{
  int possible = 0, found = 0;
  for (int i = 0; i < pair_count(); i++) {
    Pair pair = pair_at(i);
    if (!is_available(pair))
      continue;
    possible++;
    if (*mark_of(pair))
      found++;
    else
      printf("missing: %s -> %s\n", describe(pair.producer), describe(pair.consumer));
  }
  printf("%d functions reach %d of %d pairs\n", functions, found, possible);
  return found == possible;
}
