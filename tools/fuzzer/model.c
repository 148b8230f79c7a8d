#include "tools/fuzzer/model.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

#include "tools/fuzzer/options.h"

static Node nodes[MAX_NODES];
static Node *nodes_end = nodes;
static const uint8_t *all_inputs;
static Element page_holds;

typedef struct {
  int trial;
  Outcome outcome;
  bool notes_exceptions;
  /* This access only notes where it would go. */
  const Node *measured;
  Span span;
} Machine;

void start_model(const uint8_t *inputs, Element page_element)
{
  nodes_end = nodes;
  all_inputs = inputs;
  page_holds = page_element;
}

Element page_element(void) { return page_holds; }
Node *first_node(void) { return nodes; }
Node *next_node(void) { return nodes_end; }

static void note_use(Value value, const Node *user)
{
  if (value && !value->first_user)
    value->first_user = user;
}

Value add_node(Opcode opcode, Type type, Value a, Value b, Value c)
{
  assert(nodes_end < nodes + MAX_NODES && type_size(type) <= MAX_BYTES);
  Node *node = nodes_end++;
  *node = (Node){.opcode = opcode, .type = type, .a = a, .b = b, .c = c};
  note_use(a, node);
  note_use(b, node);
  note_use(c, node);
  return node;
}

Value add_assembly(Type type, const Origin *origins)
{
  Node *node = add_node(ASSEMBLE, type, NULL, NULL, NULL);
  for (int i = 0; i < type.lanes; i++) {
    node->origins[i] = origins[i];
    note_use(origins[i].value, node);
  }
  return node;
}

void drop_nodes_from(Node *node)
{
  nodes_end = node;
  for (Node *kept = nodes; kept < node; kept++)
    if (kept->first_user && kept->first_user >= node)
      kept->first_user = NULL;
}

static Lane lane_of(const Node *value, int lane)
{
  return value ? value->lanes[value->type.is_vector ? lane : 0] : 0;
}

static Lane update_bucket(Action action, Element element, Lane old, Lane data)
{
  Lane sum = (old + data) & all_ones(element);
  switch (action) {
  case BUCKET_ADD: return sum;
  case BUCKET_ADD_SATURATED: return sum < old ? all_ones(element) : sum;
  case BUCKET_MIN: return data < old ? data : old;
  case BUCKET_MAX: return data > old ? data : old;
  default: return data;
  }
}

static bool access_lane(Machine *machine, Node *node, int lane, int64_t offset)
{
  static const int region_sizes[] = {INPUT_SIZE - TRIALS * MAX_BYTES, OUT_SIZE, GUARDED_PAGE_SIZE};
  Element element = node->type.element;
  Region region = node->access.region;
  bool big_endian = enabled(WITH_BIG_ENDIAN);
  int64_t end = offset + element_size(element);
  if (node == machine->measured) {
    machine->span.low = offset < machine->span.low ? offset : machine->span.low;
    machine->span.high = end > machine->span.high ? end : machine->span.high;
    return true;
  }
  if (offset < 0 || end > region_sizes[region])
    return false;
  uint8_t *writable = region == OUT ? machine->outcome.out : machine->outcome.page;
  const uint8_t *base =
      region == IN ? all_inputs + (ptrdiff_t)machine->trial * MAX_BYTES : writable;
  Lane old = read_lane(base + offset, element, big_endian);
  if (node->access.action == READ)
    node->lanes[lane] = old;
  else
    write_lane(writable + offset, element, big_endian,
               update_bucket(node->access.action, element, old, node->lanes[lane]));
  return true;
}

static bool run_access(Machine *machine, Node *node)
{
  const int64_t farthest_index = INT64_C(1) << 40;
  int active = 0;
  for (int lane = 0; lane < node->type.lanes; lane++) {
    node->lanes[lane] = lane_of(node->c, lane);
    if (node->a && !lane_of(node->a, lane))
      continue;
    int64_t index = node->access.packed ? active++ : lane;
    if (node->b)
      index = lane_to_integer(node->b->type.element, lane_of(node->b, lane));
    if (index < -farthest_index || index > farthest_index ||
        (index < 0 && !is_signed(node->b->type.element)))
      return false;
    if (!access_lane(machine, node, lane,
                     node->access.offset + index * element_size(node->type.element)))
      return false;
  }
  return true;
}

static void run_bitcast(Node *node)
{
  uint8_t bytes[MAX_BYTES];
  Type from = node->a->type, to = node->type;
  bool big_endian = enabled(WITH_BIG_ENDIAN);
  for (ptrdiff_t i = 0; i < from.lanes; i++)
    write_lane(bytes + i * element_size(from.element), from.element, big_endian, node->a->lanes[i]);
  for (ptrdiff_t i = 0; i < to.lanes; i++)
    node->lanes[i] = read_lane(bytes + i * element_size(to.element), to.element, big_endian);
}

#define OPERANDS_OF(node, lane)                                                                    \
  ((Lane[]){lane_of((node)->a, lane), (node)->b ? lane_of((node)->b, lane) : 0,                    \
            (node)->c ? lane_of((node)->c, lane) : 0})

static bool run_lane(Node *node, int lane)
{
  Lane *result = &node->lanes[lane];
  switch (node->opcode) {
  case COPY: *result = lane_of(node->a, lane); return true;
  case ASSIGN: node->a->lanes[lane] = lane_of(node->b, lane); return true;
  case SELECT: *result = lane_of(lane_of(node->a, lane) ? node->b : node->c, lane); return true;
  case ASSEMBLE:
    *result = lane_of(node->origins[lane].value, node->origins[lane].lane);
    return true;
  case CONVERT:
    return convert_lane(node->a->type.element, node->type.element, lane_of(node->a, lane), result);
  case COMPUTE:
    return compute_lane(node->op, node->a->type.element, lane_of(node->a, lane),
                        lane_of(node->b, lane), result);
  case FUNCTION:
    return compute_function(node->function, node->type.element, OPERANDS_OF(node, lane), result);
  case SHUFFLE: {
    Lane index = lane_of(node->c, lane), count = node->a->type.lanes;
    *result = (node->b && (index & count) ? node->b : node->a)->lanes[index % count];
    return true;
  }
  default: return true;
  }
}

static Exceptions exceptions_of(const Node *node, int lane)
{
  Lane a = lane_of(node->a, lane), result = node->lanes[lane];
  if (node->opcode == CONVERT)
    return exceptions_of_conversion(node->a->type.element, node->type.element, a, result);
  if (node->opcode == FUNCTION)
    return exceptions_of_function(node->function, node->type.element, OPERANDS_OF(node, lane));
  if (node->opcode == COMPUTE)
    return exceptions_of_operator(node->op, node->a->type.element, a, lane_of(node->b, lane),
                                  result);
  return 0;
}

static bool run_node(Machine *machine, Node *node)
{
  switch (node->opcode) {
  case ACCESS: return run_access(machine, node);
  case BITCAST: run_bitcast(node); return true;
  case SET_LANE:
    if (node->b->lanes[0] >= (Lane)node->a->type.lanes)
      return false;
    node->a->lanes[node->b->lanes[0]] = node->c->lanes[0];
    return true;
  case MASK_BITS:
    node->lanes[0] = 0;
    for (int lane = 0; lane < node->a->type.lanes; lane++)
      node->lanes[0] |= (Lane)(node->a->lanes[lane] != 0) << lane;
    return true;
  default:
    for (int lane = 0; lane < node->type.lanes; lane++) {
      if (!run_lane(node, lane))
        return false;
      if (machine->notes_exceptions)
        machine->outcome.raised |= exceptions_of(node, lane);
    }
    return true;
  }
}

/* The x87 unit, which -m32 uses for some moves, makes signalling NaNs quiet. */
static bool survives_moves(const Node *node)
{
  if (!enabled(WITH_SIGNALLING_NANS))
    for (int lane = 0; lane < node->type.lanes; lane++)
      if (is_signalling_nan(node->type.element, node->lanes[lane]))
        return false;
  return true;
}

static bool run_nodes(Machine *machine, Node *node, const Node *end)
{
  while (node < end) {
    if (node->opcode != REPEAT) {
      if (!run_node(machine, node) || !survives_moves(node))
        return false;
      node++;
      continue;
    }
    const Node *body_end = node->end ? node->end : end;
    for (node->lanes[0] = 0; node->lanes[0] < node->a->lanes[0]; node->lanes[0]++)
      if (!run_nodes(machine, node + 1, body_end))
        return false;
    node += body_end - node;
  }
  return true;
}

static bool run_machine(Machine *machine, int trial)
{
  machine->trial = trial;
  machine->outcome.raised = 0;
  memset(machine->outcome.out, OUT_FILL, OUT_SIZE);
  fill_page(machine->outcome.page, all_inputs, page_holds);
  return run_nodes(machine, nodes, nodes_end);
}

const Outcome *run_trial(int trial)
{
  static Machine machine = {.notes_exceptions = true};
  return run_machine(&machine, trial) ? &machine.outcome : NULL;
}

bool is_defined(void)
{
  static Machine machine;
  for (int trial = 0; trial < TRIALS; trial++)
    if (!run_machine(&machine, trial))
      return false;
  return true;
}

Span measure_access(const Node *access)
{
  Machine machine = {.measured = access, .span = {INT64_MAX, INT64_MIN}};
  for (int trial = 0; trial < TRIALS; trial++)
    run_machine(&machine, trial);
  return machine.span;
}
