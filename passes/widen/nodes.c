/* Reads a body's statements into nodes. Tests and addresses become plain operations. */
#include "passes/widen/reader.h"

void refuse(struct reader *reader, const char *reason)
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
  node->part = reader->part;
  node->parts = reader->parts;
  node->type = shape.kind == IR_TRUTH     ? ir_truth_type(type)
               : shape.kind == IR_POINTER ? reader->body->address_type
                                          : ir_scalar_type(shape.kind, shape.size);
  node->shape = ir_shape_of(node->type);
  if (role == NODE_INVARIANT)
    return node;
  if (++reader->count > MAX_NODES)
    refuse(reader, "it has over 8000 operations");
  struct block *block = node->block = reader->block;
  *(block->last ? &block->last->next : &block->first) = node;
  return block->last = node;
}

static struct node *invariant(struct reader *reader, ir_value value, unsigned part)
{
  ir_type type = ir_type_of(value);
  bool is_vector = is_small_vector(type);
  struct node *node = new_node(reader, NODE_INVARIANT, is_vector ? part_type(type) : type);
  node->source = value;
  node->part = node->parts = 0;
  if (is_vector && ir_is_constant(value)) {
    node->source = ir_constant(node->type, ir_constant_lane(value, part));
  } else if (is_vector) {
    node->part = part;
    node->parts = ir_shape_of(type).lanes;
    if (node->shape.kind == IR_TRUTH)
      refuse(reader, "the operation has no vector form");
  }
  return node;
}

/* `user` is where the value is read. Only an exit's PHI may take one out of an inner loop. */
static struct node **parts_in(struct reader *reader, ir_value value, const struct block *user)
{
  unsigned id = ir_id(value);
  struct node **parts = id ? reader->by_id[id] : NULL;
  if (parts) {
    for (unsigned i = 0; i < part_count(ir_type_of(value)); i++)
      if (parts[i]->block && !is_in_loop(user, parts[i]->block->loop))
        refuse(reader, "a value leaves an inner loop in an unknown way");
    return parts;
  }
  ir_stmt definition = ir_definition(value);
  if (IR_EXISTS(definition) && ir_region_contains(reader->body->region, definition))
    refuse(reader, "a value comes from an unknown statement");
  parts = IR_NEW(struct node *, part_count(ir_type_of(value)));
  for (unsigned i = 0; i < part_count(ir_type_of(value)); i++)
    parts[i] = invariant(reader, value, i);
  if (id)
    reader->by_id[id] = parts;
  return parts;
}

struct node **parts_of(struct reader *reader, ir_value value)
{
  return parts_in(reader, value, reader->block);
}

/* A scalar stands for itself in every part. */
static struct node *part_of(struct reader *reader, ir_value value)
{
  return parts_of(reader, value)[is_small_vector(ir_type_of(value)) ? reader->part : 0];
}

struct node *operand_for(struct reader *reader, ir_value value)
{
  if (shape_of(value).is_vector)
    refuse(reader, "the operation has no vector form");
  return parts_of(reader, value)[0];
}

struct node *number(struct reader *reader, ir_type type, int64_t bits)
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

struct node *pair(struct reader *reader, enum ir_op op, struct node *a, struct node *b)
{
  return operation(reader, op, ir_is_comparison(op) ? ir_truth_type(a->type) : a->type, a, b);
}

struct node *converted(struct reader *reader, ir_type type, struct node *node)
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

struct node *read_comparison(struct reader *reader)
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

static struct access *access_to(struct reader *reader, const struct ir_address *address,
                                int64_t offset)
{
  struct access *access = IR_NEW(struct access, 1);
  ir_type type = reader->body->address_type;
  access->address = *address;
  if (offset)
    access->address.alignment = min_unsigned(address->alignment, (unsigned)(offset & -offset));
  struct node *sum = access->base = operand_for(reader, address->base);
  for (unsigned i = 0; i < address->count; i++) {
    struct node *index = converted(reader, type, operand_for(reader, address->indices[i]));
    struct node *bytes = pair(reader, IR_MUL, index, number(reader, type, address->scales[i]));
    sum = pair(reader, IR_ADD, sum, bytes);
  }
  access->sum = pair(reader, IR_ADD, sum, number(reader, type, address->offset + offset));
  return access;
}

/* A load of a `type`, unless something is `stored`. */
static struct node *access_node(struct reader *reader, const struct ir_address *address,
                                int64_t offset, ir_type type, struct node *stored)
{
  struct access *access = access_to(reader, address, offset);
  struct node *node = new_node(reader, stored ? NODE_STORE : NODE_LOAD, type);
  node->access = access;
  node->count = stored != NULL;
  node->operands[0] = stored;
  return node;
}

/* A bool is a number in memory, of several bytes in Fortran. */
static struct node *read_access(struct reader *reader, ir_value data, bool stores)
{
  struct ir_address address;
  if (!ir_reads_address(reader->stmt, &address))
    return NULL;
  ir_type own = part_type(ir_type_of(data));
  bool is_bool = shape_of(data).kind == IR_TRUTH;
  ir_type type = is_bool ? unsigned_type(shape_of(data).size) : own;
  struct node *stored = stores ? part_of(reader, data) : NULL;
  if (stores && is_bool)
    stored = converted(reader, type, stored);
  struct node *node =
      access_node(reader, &address, (int64_t)reader->part * ir_shape_of(type).size, type, stored);
  return is_bool && !stores ? converted(reader, own, node) : node;
}

static bool read_copy(struct reader *reader, const struct ir_copy *copy)
{
  unsigned size = copy->element_size;
  if (size == 0 || size > 8 || (size & (size - 1)) || copy->size % size ||
      copy->size / size > MAX_ELEMENTS)
    return false;
  ir_type type = unsigned_type(size);
  struct node *elements[MAX_ELEMENTS] = {NULL};
  reader->parts = (unsigned)(copy->size / size);
  for (unsigned i = 0; i < reader->parts; i++)
    elements[i] = IR_EXISTS(copy->from.base)
                      ? access_node(reader, &copy->from, (int64_t)i * size, type, NULL)
                      : number(reader, type, 0);
  for (unsigned i = 0; i < reader->parts; i++)
    access_node(reader, &copy->to, (int64_t)i * size, type, elements[i]);
  return true;
}

static bool read_end_of_life(struct reader *reader, const struct ir_object *object)
{
  if (!object->is_private || object->size == 0)
    return false;
  struct local *local = reader->body->locals;
  while (local && !IR_SAME(local->object, *object))
    local = local->next;
  if (!local) {
    local = IR_NEW(struct local, 1);
    *local = (struct local){.object = *object, .next = reader->body->locals};
    reader->body->locals = local;
  }
  new_node(reader, NODE_END, unsigned_type(4))->local = local;
  return true;
}

static struct node *read_call(struct reader *reader, const struct ir_call *call, bool has_effects)
{
  ir_value result = ir_result(reader->stmt);
  ir_type type = IR_EXISTS(result) ? ir_type_of(result) : unsigned_type(4);
  struct node *arguments[IR_MAX_ARGUMENTS] = {NULL};
  for (unsigned i = 0; i < call->count; i++)
    arguments[i] = operand_for(reader, call->arguments[i]);
  if (!IR_EXISTS(result) && call->op == IR_SQRT)
    type = ir_type_of(call->arguments[0]);
  struct node *node = new_node(reader, NODE_CALL, type);
  node->op = call->op;
  node->sets_errno = call->sets_errno;
  node->has_effects = has_effects;
  node->is_vector = has_effects || call->sets_errno;
  node->count = call->count;
  for (unsigned i = 0; i < call->count; i++)
    node->operands[i] = arguments[i];
  return node;
}

static struct node *read_phi(struct reader *reader)
{
  ir_type type = part_type(ir_type_of(ir_result(reader->stmt)));
  if (reader->block != reader->body->blocks)
    return new_node(reader, NODE_PHI, type);
  struct node *node = new_node(reader, NODE_COUNTER, type);
  if (!is_integer(node->shape) || reader->parts ||
      !ir_reads_counter(reader->body->region, reader->stmt, &node->source, &node->step) ||
      !is_integer(shape_of(node->step)))
    refuse(reader, "a value is carried from one iteration to the next");
  return node;
}

struct node *reinterpreted(struct reader *reader, ir_type type, struct node *node)
{
  if ((ir_shape_of(type).kind == IR_FLOAT) == (node->shape.kind == IR_FLOAT))
    return converted(reader, type, node);
  return operation(reader, IR_BITCAST, type, node, NULL);
}

struct node *selected(struct reader *reader, struct node *test, struct node *if_true,
                      struct node *if_false)
{
  struct node *node = operation(reader, IR_SELECT, if_true->type, test, if_true);
  node->operands[2] = if_false;
  return node;
}

static struct node *read_operation(struct reader *reader, enum ir_op op)
{
  ir_stmt stmt = reader->stmt;
  ir_type type = part_type(ir_type_of(ir_result(stmt)));
  if (ir_shape_of(type).kind == IR_POINTER)
    type = reader->body->address_type;
  struct node *test = op == IR_SELECT ? read_comparison(reader) : NULL, *operands[3] = {test};
  for (unsigned i = test != NULL; i < ir_arity(op); i++)
    operands[i] = part_of(reader, ir_operand(stmt, i));
  if (!operands[0])
    return NULL;
  if (op == IR_CONVERT || op == IR_BITCAST)
    return (op == IR_CONVERT ? converted : reinterpreted)(reader, type, operands[0]);
  if (op == IR_SELECT)
    return operands[0]->shape.kind == IR_TRUTH
               ? selected(reader, operands[0], operands[1], operands[2])
               : NULL;
  return operation(reader, op, type, operands[0], operands[1]);
}

static bool is_plain_operation(enum ir_op op)
{
  return op == IR_BITCAST || op == IR_ABS_UNSIGNED ||
         (ir_is_lanewise(op) && !ir_is_lane_operation(op) && !ir_op_is(op, IR_NEEDS_SUPPORT));
}

static struct node *read_part(struct reader *reader, enum ir_op op)
{
  ir_stmt stmt = reader->stmt;
  const struct ir_region *region = reader->body->region;
  struct ir_call call;
  struct ir_address address;
  if (op == IR_PHI)
    return read_phi(reader);
  if (op == IR_LOAD || op == IR_STORE)
    return read_access(reader, op == IR_STORE ? ir_operand(stmt, 0) : ir_result(stmt),
                       op == IR_STORE);
  if (is_plain_operation(op))
    return read_operation(reader, op);
  if (reader->parts)
    return NULL;
  if (ir_reads_simd_lane(region, stmt))
    return new_node(reader, NODE_LANE, unsigned_type(4));
  if (ir_reads_call(stmt, &call))
    return read_call(reader, &call, false);
  if (region->is_simd && ir_reads_call_with_effects(stmt, &call))
    return read_call(reader, &call, true);
  return ir_takes_address(stmt) && ir_reads_address(stmt, &address)
             ? access_to(reader, &address, 0)->sum
             : NULL;
}

static bool read_statement(struct reader *reader)
{
  ir_stmt stmt = reader->stmt;
  struct ir_object object;
  struct ir_copy copy;
  if (ir_ends_life(stmt, &object))
    return read_end_of_life(reader, &object);
  if (ir_reads_copy(stmt, &copy))
    return read_copy(reader, &copy);
  enum ir_op op = ir_opcode(stmt);
  ir_value result = ir_result(stmt), data = op == IR_STORE ? ir_operand(stmt, 0) : result;
  unsigned count = IR_EXISTS(data) ? part_count(ir_type_of(data)) : 1;
  reader->parts = IR_EXISTS(data) && is_small_vector(ir_type_of(data)) ? count : 0;
  struct node **parts = IR_NEW(struct node *, count);
  if (moves_parts(stmt)) {
    if (!read_moves(reader, parts))
      return false;
  } else {
    for (; reader->part < count; reader->part++) {
      parts[reader->part] = read_part(reader, op);
      if (!parts[reader->part])
        return false;
    }
  }
  if (IR_EXISTS(result))
    reader->by_id[ir_id(result)] = parts;
  return true;
}

static void read_block(struct reader *reader)
{
  const struct ir_region_block *source = reader->block->source;
  for (unsigned i = 0; i < source->count && !reader->obstacle; i++) {
    reader->stmt = source->statements[i];
    if (!read_statement(reader))
      refuse(reader, "the statement has no vector form, or has effects that must stay in order");
    reader->part = reader->parts = 0;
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
    phi->inputs[i].node =
        parts_in(reader, ir_operand(phi->stmt, edge->phi_operand), edge->from)[phi->part];
  }
}

bool read_nodes(struct body *body)
{
  const struct ir_region *region = body->region;
  struct reader reader = {.body = body, .by_id = IR_NEW(struct node **, ir_id_limit())};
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
    if (!IR_EXISTS(definition) || !ir_region_contains(region, definition))
      continue;
    body->results[i] = parts_in(&reader, region->results[i], body->blocks)[0];
    if (shape_of(region->results[i]).is_vector)
      refuse(&reader, "a vector is used after the loop");
  }
  return !reader.obstacle || decline(body, reader.stmt, reader.obstacle);
}
