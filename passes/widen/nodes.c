/* Reads a body's statements into nodes. Tests, switches and addresses become plain operations. */
#include "passes/widen/body.h"

#include "plugin/ir/body.h"

struct reader {
  struct body *body;
  struct node **by_id;
  struct block *block;
  ir_stmt stmt;
  const char *obstacle;
};

static void refuse(struct reader *reader, const char *reason)
{
  if (!reader->obstacle)
    reader->obstacle = reason;
}

static struct node *new_node(struct reader *reader, enum role role, ir_type type)
{
  struct ir_shape shape = ir_shape_of(type);
  if (shape.kind == IR_UNKNOWN || shape.is_vector ||
      (shape.kind == IR_FLOAT && (shape.size < 4 || !ir_target_floats_exact())) ||
      (shape.kind == IR_POINTER && shape.size != ir_size_of(ir_size_type()))) {
    refuse(reader, "a value is not an integer, a pointer, a float or a double");
    shape = ir_shape_of(reader->body->address_type);
  }
  struct node *node = IR_NEW(struct node, 1);
  node->role = role;
  node->stmt = reader->stmt;
  node->type = shape.kind == IR_TRUTH     ? ir_truth_type(type)
               : shape.kind == IR_POINTER ? reader->body->address_type
                                          : ir_scalar_type(shape.kind, shape.size);
  node->shape = ir_shape_of(node->type);
  if (role == NODE_INVARIANT)
    return node;
  struct block *block = node->block = reader->block;
  *(block->last ? &block->last->next : &block->first) = node;
  return block->last = node;
}

/* `user` is where the value is read. Only an exit's PHI may take one out of an inner loop. */
static struct node *node_for(struct reader *reader, ir_value value, const struct block *user)
{
  unsigned id = ir_id(value);
  struct node *node = id ? reader->by_id[id] : NULL;
  if (node) {
    if (node->block && !is_in_loop(user, node->block->loop))
      refuse(reader, "a value leaves an inner loop in an unknown way");
    return node;
  }
  ir_stmt definition = ir_definition(value);
  if (IR_EXISTS(definition) && ir_region_contains(reader->body->region, definition))
    refuse(reader, "a value comes from an unknown statement");
  node = new_node(reader, NODE_INVARIANT, ir_type_of(value));
  node->source = value;
  if (id)
    reader->by_id[id] = node;
  return node;
}

static struct node *operand_for(struct reader *reader, ir_value value)
{
  return node_for(reader, value, reader->block);
}

static struct node *number(struct reader *reader, ir_type type, int64_t bits)
{
  return operand_for(reader, ir_constant(type, bits));
}

static struct node *operation(struct reader *reader, enum ir_op op, ir_type type, struct node *a,
                              struct node *b)
{
  struct node *node = new_node(reader, NODE_OPERATION, type);
  node->op = op;
  node->count = ir_arity(op);
  node->operands[0] = a;
  node->operands[1] = b;
  bool is_logic = ir_is_bitwise(op) || ir_op_is(op, IR_IS_EQUALITY);
  if (op == IR_LTGT ||
      (a->shape.kind == IR_TRUTH && !is_logic && op != IR_CONVERT && op != IR_SELECT))
    refuse(reader, "the operation has no vector form");
  return node;
}

static struct node *pair(struct reader *reader, enum ir_op op, struct node *a, struct node *b)
{
  return operation(reader, op, ir_is_comparison(op) ? ir_truth_type(a->type) : a->type, a, b);
}

static struct node *converted(struct reader *reader, ir_type type, struct node *node)
{
  if (ir_types_match(type, node->type))
    return node;
  if (is_constant(node) && is_integer(node->shape) && is_integer(ir_shape_of(type)))
    return number(reader, type, constant_of(node));
  if (ir_shape_of(type).kind == IR_TRUTH) {
    if (!is_integer(node->shape))
      refuse(reader, "the operation has no vector form");
    struct node *low_bit = pair(reader, IR_AND, node, number(reader, node->type, 1));
    return pair(reader, IR_NE, low_bit, number(reader, node->type, 0));
  }
  if (node->shape.kind == IR_TRUTH && ir_shape_of(type).kind == IR_FLOAT)
    node = converted(reader, ir_scalar_type(IR_SIGNED, 4), node);
  return operation(reader, IR_CONVERT, type, node, NULL);
}

static struct node *read_test(struct reader *reader)
{
  ir_value operands[2];
  enum ir_op op = ir_reads_test(reader->stmt, operands);
  if (op == IR_OPAQUE)
    return NULL;
  struct node *a = operand_for(reader, operands[0]), *b = operand_for(reader, operands[1]);
  if (a->shape.kind == IR_TRUTH && op == IR_NE && is_constant(b) && constant_of(b) == 0)
    return a;
  return pair(reader, op, a, b);
}

static struct access *read_address(struct reader *reader)
{
  struct access *access = IR_NEW(struct access, 1);
  const struct ir_address *address = &access->address;
  ir_type type = reader->body->address_type;
  if (!ir_reads_address(reader->stmt, &access->address))
    return NULL;
  struct node *sum = access->base = operand_for(reader, address->base);
  for (unsigned i = 0; i < address->count; i++) {
    struct node *index = converted(reader, type, operand_for(reader, address->indices[i]));
    struct node *bytes = pair(reader, IR_MUL, index, number(reader, type, address->scales[i]));
    sum = pair(reader, IR_ADD, sum, bytes);
  }
  access->sum = pair(reader, IR_ADD, sum, number(reader, type, address->offset));
  return access;
}

/* A bool is a byte in memory. */
static struct node *read_access(struct reader *reader, bool stores)
{
  struct access *access = read_address(reader);
  if (!access)
    return NULL;
  ir_value data = stores ? ir_operand(reader->stmt, 0) : ir_result(reader->stmt);
  bool is_bool = shape_of(data).kind == IR_TRUTH;
  ir_type type = is_bool ? unsigned_type(1) : ir_type_of(data);
  struct node *stored = stores ? operand_for(reader, data) : NULL;
  if (stores && is_bool)
    stored = converted(reader, type, stored);
  struct node *node = new_node(reader, stores ? NODE_STORE : NODE_LOAD, type);
  node->access = access;
  node->count = stores;
  node->operands[0] = stored;
  return is_bool && !stores ? converted(reader, ir_type_of(data), node) : node;
}

static struct node *read_call(struct reader *reader, const struct ir_call *call)
{
  ir_value result = ir_result(reader->stmt);
  struct node *arguments[IR_MAX_ARGUMENTS] = {NULL};
  for (unsigned i = 0; i < call->count; i++)
    arguments[i] = operand_for(reader, call->arguments[i]);
  struct node *node =
      new_node(reader, NODE_CALL, IR_EXISTS(result) ? ir_type_of(result) : unsigned_type(4));
  node->op = call->op;
  node->sets_errno = call->sets_errno;
  node->count = call->count;
  for (unsigned i = 0; i < call->count; i++)
    node->operands[i] = arguments[i];
  return node;
}

static struct node *read_phi(struct reader *reader)
{
  ir_type type = ir_type_of(ir_result(reader->stmt));
  if (reader->block != reader->body->blocks)
    return new_node(reader, NODE_PHI, type);
  struct node *node = new_node(reader, NODE_COUNTER, type);
  if (!is_integer(node->shape) ||
      !ir_reads_counter(reader->body->region, reader->stmt, &node->source, &node->step))
    refuse(reader, "a value is carried from one iteration to the next");
  return node;
}

static struct node *read_operation(struct reader *reader, enum ir_op op)
{
  ir_stmt stmt = reader->stmt;
  ir_type type = ir_type_of(ir_result(stmt));
  if (ir_shape_of(type).kind == IR_POINTER)
    type = reader->body->address_type;
  struct node *test = op == IR_SELECT ? read_test(reader) : NULL, *operands[3] = {test};
  for (unsigned i = test != NULL; i < ir_arity(op); i++)
    operands[i] = operand_for(reader, ir_operand(stmt, i));
  if (!operands[0])
    return NULL;
  bool moves_float_bits = op == IR_BITCAST && (ir_shape_of(type).kind == IR_FLOAT) !=
                                                  (operands[0]->shape.kind == IR_FLOAT);
  if (op == IR_CONVERT || (op == IR_BITCAST && !moves_float_bits))
    return converted(reader, type, operands[0]);
  if (op == IR_SELECT && operands[0]->shape.kind != IR_TRUTH)
    return NULL;
  struct node *node = operation(reader, op, type, operands[0], operands[1]);
  node->operands[2] = operands[2];
  return node;
}

static bool is_plain_operation(enum ir_op op)
{
  return op == IR_BITCAST || op == IR_ABS_UNSIGNED ||
         (ir_is_lanewise(op) && !ir_is_lane_operation(op));
}

static struct node *read_statement(struct reader *reader)
{
  ir_stmt stmt = reader->stmt;
  enum ir_op op = ir_opcode(stmt);
  struct ir_call call;
  if (op == IR_PHI)
    return read_phi(reader);
  if (op == IR_LOAD || op == IR_STORE)
    return read_access(reader, op == IR_STORE);
  if (is_plain_operation(op))
    return read_operation(reader, op);
  if (ir_reads_simd_lane(reader->body->region, stmt))
    return new_node(reader, NODE_LANE, unsigned_type(4));
  if (ir_reads_call(stmt, &call))
    return read_call(reader, &call);
  struct access *taken = ir_takes_address(stmt) ? read_address(reader) : NULL;
  return taken ? taken->sum : NULL;
}

static struct node *either(struct reader *reader, struct node *so_far, struct node *test)
{
  return so_far ? pair(reader, IR_OR, so_far, test) : test;
}

static struct node *case_test(struct reader *reader, struct node *index,
                              const struct ir_case *label)
{
  struct node *low = operand_for(reader, label->low), *high = operand_for(reader, label->high);
  if (ir_values_match(label->low, label->high))
    return pair(reader, IR_EQ, index, low);
  struct node *above = pair(reader, IR_GE, index, low);
  return pair(reader, IR_AND, above, pair(reader, IR_LE, index, high));
}

/* The first case is the default, which is taken when no other edge is. */
static void read_switch(struct reader *reader, struct node *index, const struct ir_case *cases,
                        unsigned count)
{
  const struct ir_region *region = reader->body->region;
  struct block *block = reader->block;
  struct edge *otherwise = block->exits;
  struct node *any = NULL;
  for (struct edge *edge = block->exits; edge < block->exits + block->exit_count; edge++) {
    unsigned target = (unsigned)(edge->to->source - region->blocks);
    edge->is_negated = ir_case_takes(region, &cases[0], target);
    if (edge->is_negated) {
      otherwise = edge;
      continue;
    }
    for (unsigned i = 1; i < count; i++)
      if (ir_case_takes(region, &cases[i], target))
        edge->condition = either(reader, edge->condition, case_test(reader, index, &cases[i]));
    if (!edge->condition) {
      refuse(reader, "the branch has no vector form");
      return;
    }
    any = either(reader, any, edge->condition);
  }
  otherwise->condition = any;
}

static void read_branch(struct reader *reader)
{
  struct block *block = reader->block;
  ir_value index;
  unsigned count;
  const struct ir_case *cases = ir_reads_switch(reader->stmt, &index, &count);
  if (cases && count > MAX_BLOCKS) {
    refuse(reader, "a switch has over 400 cases");
  } else if (cases) {
    read_switch(reader, operand_for(reader, index), cases, count);
  } else {
    struct node *test = read_test(reader);
    if (!test)
      refuse(reader, "the branch has no vector form");
    for (unsigned i = 0; i < block->exit_count; i++)
      block->exits[i].condition = test;
  }
}

static void read_block(struct reader *reader)
{
  const struct ir_region_block *source = reader->block->source;
  for (unsigned i = 0; i < source->count && !reader->obstacle; i++) {
    reader->stmt = source->statements[i];
    struct node *node = read_statement(reader);
    if (!node)
      refuse(reader, "the statement has no vector form, or has effects that must stay in order");
    else if (IR_EXISTS(ir_result(reader->stmt)))
      reader->by_id[ir_id(ir_result(reader->stmt))] = node;
  }
  if (IR_EXISTS(source->branch) && !reader->obstacle) {
    reader->stmt = source->branch;
    read_branch(reader);
  }
}

static void read_inputs(struct reader *reader, struct node *phi)
{
  const struct block *block = phi->block;
  reader->stmt = phi->stmt;
  phi->inputs = IR_NEW(struct input, block->entry_count);
  for (unsigned i = 0; i < block->entry_count; i++) {
    struct edge *edge = phi->inputs[i].edge = block->entries[i];
    phi->inputs[i].node = node_for(reader, ir_operand(phi->stmt, edge->phi_operand), edge->from);
  }
}

bool read_nodes(struct body *body)
{
  const struct ir_region *region = body->region;
  struct reader reader = {.body = body, .by_id = IR_NEW(struct node *, ir_id_limit())};
  FOR_EACH_BLOCK(block, body)
  {
    reader.block = block;
    read_block(&reader);
  }
  FOR_EACH_BLOCK(block, body)
  {
    FOR_EACH_NODE(node, block)
    {
      if (node->role == NODE_PHI && !reader.obstacle)
        read_inputs(&reader, node);
    }
  }
  body->results = IR_NEW(struct node *, region->result_count);
  for (unsigned i = 0; i < region->result_count && !reader.obstacle; i++) {
    reader.stmt = region->place;
    ir_stmt definition = ir_definition(region->results[i]);
    if (IR_EXISTS(definition) && ir_region_contains(region, definition))
      body->results[i] = node_for(&reader, region->results[i], body->blocks);
  }
  return !reader.obstacle || decline(body, reader.stmt, reader.obstacle);
}
