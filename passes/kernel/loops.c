/* Writes the loops that call a kernel for each cell of a row.

   For `float mix(float a, uint32_t x)`:

     if (x1 < x2) {
       in = row->in[0]; in_step = row->in_step[0]; out = row->out; out_step = row->out_step;
       if (in_step == 4 && out_step == 4)
         for (i = 0, x = x1; i < x2 - x1; i++, x++) {
           a = MEM[in + i * 4]; result = mix(a, x); MEM[out + i * 4] = result;
         }
       else
         the same loop, with in_step and out_step;
     }

   GCC inlines the kernel, and its vectorizer or our widening pass does the rest. Each access may
   alias anything, and both test for overlap at run time. Two cases that the vectorizer's tests
   cannot serve get a further copy of the loop:
   - the output is apart from *user, so that a pointer or stride kept there is loop-invariant;
   - struct cells are changed in place, which it would take for a dependence between cells. */
#include "passes/kernel/kernel.h"

/* The cells of one input or of the output. */
struct stream {
  ir_type cell;
  ir_value start, step;
};

struct row {
  struct stream streams[KERNEL_MAX_INPUTS + 1]; /* the inputs, then the output */
  unsigned stream_count;
  ir_value x1, x2, length;
  bool x_fits; /* x2 fits the type of the kernel's x, which is narrower than size_t */
  ir_value invariants[ROLE_VALUE]; /* for y, z, user and row */
  size_t user_size;                /* bytes at `user` that the output is known to miss */
  bool is_rare; /* a later case takes nearly all rows, so this one is not worth widening */
};

static ir_value size_constant(size_t size) { return ir_constant(ir_size_type(), (int64_t)size); }

/* Reads each field once, so that a kernel that changes the row does not change the loop. */
static struct row read_row(struct ir_body *body, const struct kernel_signature *kernel,
                           ir_value pointer, ir_value x1, ir_value x2)
{
  struct row row = {.stream_count = kernel->inputs + kernel->outputs, .x1 = x1, .x2 = x2};
  row.length = ir_body_variable(body, ir_expr_binary(IR_SUB, x2, x1));
  for (unsigned i = 0; i < row.stream_count; i++) {
    bool is_input = i < kernel->inputs;
    ir_value start = ir_expr_field(pointer, is_input ? "in" : "out");
    ir_value step = ir_expr_field(pointer, is_input ? "in_step" : "out_step");
    row.streams[i].cell = kernel->cells[i];
    row.streams[i].start = ir_body_variable(body, is_input ? ir_expr_element(start, i) : start);
    row.streams[i].step = ir_body_variable(body, is_input ? ir_expr_element(step, i) : step);
  }
  row.invariants[ROLE_Y] = ir_body_variable(body, ir_expr_field(pointer, "y"));
  row.invariants[ROLE_Z] = ir_body_variable(body, ir_expr_field(pointer, "z"));
  row.invariants[ROLE_USER] = ir_body_variable(body, ir_expr_field(pointer, "user"));
  row.invariants[ROLE_ROW] = pointer;
  return row;
}

static ir_value cell_address(const struct stream *stream, ir_value index)
{
  return ir_expr_offset(stream->start, ir_expr_binary(IR_MUL, index, stream->step));
}

static ir_value load_cell(struct ir_body *body, const struct stream *stream, ir_value index)
{
  return ir_body_variable(body, ir_expr_memory(stream->cell, cell_address(stream, index)));
}

/* Cells pass through variables, so a struct passed by hidden pointer is never the cell itself. */
static void write_call(struct ir_body *body, const struct kernel_signature *kernel,
                       const struct row *row, ir_value index, ir_value x)
{
  const struct stream *input = row->streams, *output = &row->streams[kernel->inputs];
  ir_value out = {NULL};
  if (kernel->outputs)
    out = ir_body_variable(body, cell_address(output, index));
  if (row->user_size != 0) {
    ir_promise_apart(out, ir_size_of(output->cell), IR_ONE_SIDE);
    ir_promise_apart(row->invariants[ROLE_USER], row->user_size, IR_OTHER_SIDE);
  }

  ir_value arguments[KERNEL_MAX_PARAMETERS];
  for (unsigned i = 0; i < kernel->parameters; i++) {
    switch (kernel->roles[i]) {
    case ROLE_X: arguments[i] = x; break;
    case ROLE_IN: arguments[i] = cell_address(input, index); break;
    case ROLE_OUT: arguments[i] = out; break;
    case ROLE_VALUE: arguments[i] = load_cell(body, input++, index); break;
    default: arguments[i] = row->invariants[kernel->roles[i]]; break;
    }
  }
  ir_value call = ir_expr_call(kernel->function, arguments);
  if (IR_EXISTS(kernel->combiner)) {
    ir_value result = ir_body_variable(body, call);
    call = ir_expr_call(
        kernel->combiner,
        (ir_value[]){ir_body_variable(body, ir_expr_memory(output->cell, out)), result});
  }
  if (kernel->returns_value)
    ir_body_assign(body, ir_expr_memory(output->cell, out), ir_body_variable(body, call));
  else
    ir_body_evaluate(body, call);
}

/* The type of the parameter with that role, or `otherwise`. */
static ir_type type_in_role(const struct kernel_signature *kernel, enum kernel_role role,
                            ir_type otherwise)
{
  for (unsigned i = 0; i < kernel->parameters; i++)
    if (kernel->roles[i] == role)
      return ir_parameter_type(ir_parameter(kernel->function, i));
  return otherwise;
}

static void increment(struct ir_body *body, ir_value counter)
{
  ir_value one = ir_constant(ir_type_of(counter), 1);
  ir_body_assign(body, counter, ir_expr_binary(IR_ADD, counter, one));
}

static void write_loop(struct ir_body *body, const struct kernel_signature *kernel,
                       const struct row *row)
{
  ir_value index = ir_body_variable(body, size_constant(0));
  /* A counter of x's own width spares the vectorized loop from narrowing 64-bit lanes. */
  ir_type x_type = type_in_role(kernel, ROLE_X, ir_size_type());
  ir_value x = ir_body_variable(body, ir_expr_convert(x_type, row->x1));
  if (row->is_rare) {
    ir_withhold_loop(index);
    ir_withhold_loop(x);
  }
  /* Ending the loop by that counter shows that it does not wrap, so that p[x] is contiguous. */
  ir_body_while(body, row->x_fits ? ir_expr_binary(IR_LT, x, ir_expr_convert(x_type, row->x2))
                                  : ir_expr_binary(IR_LT, index, row->length));
  write_call(body, kernel, row, index, x);
  increment(body, index);
  increment(body, x);
  ir_body_close(body);
}

/* An assumption rewrites `row` for a special case and returns the run-time test for that case, or
   none if the case does not apply to the kernel. */
typedef ir_value assumption(const struct kernel_signature *kernel, struct row *row);

static ir_value assume_packed(const struct kernel_signature *kernel, struct row *row)
{
  ir_value all = {NULL};
  row->x_fits =
      ir_size_of(type_in_role(kernel, ROLE_X, ir_size_type())) < ir_size_of(ir_size_type());
  if (row->x_fits)
    all = ir_expr_binary(IR_LE, row->x2, size_constant(UINT32_MAX));
  for (unsigned i = 0; i < row->stream_count; i++) {
    size_t size = ir_size_of(kernel->cells[i]);
    if (size == 0)
      continue;
    ir_value packed = ir_expr_binary(IR_EQ, row->streams[i].step, size_constant(size));
    all = IR_EXISTS(all) ? ir_expr_binary(IR_AND, all, packed) : packed;
    row->streams[i].step = size_constant(size);
  }
  return all;
}

/* Wraps around if `to` comes first. */
static ir_value distance(ir_value from, ir_value to)
{
  return ir_expr_binary(IR_SUB, ir_expr_convert(ir_size_type(), to),
                        ir_expr_convert(ir_size_type(), from));
}

static ir_value assume_user_apart(const struct kernel_signature *kernel, struct row *row)
{
  const struct stream *output = &row->streams[kernel->inputs];
  ir_type pointer = type_in_role(kernel, ROLE_USER, (ir_type){NULL});
  if (!IR_EXISTS(pointer) || !kernel->outputs || ir_size_of(output->cell) == 0 ||
      ir_size_of(ir_pointee(pointer)) == 0)
    return (ir_value){NULL};
  row->user_size = ir_size_of(ir_pointee(pointer));
  ir_value user = row->invariants[ROLE_USER];
  ir_value output_size = ir_expr_binary(IR_MUL, row->length, output->step);
  return ir_expr_binary(
      IR_AND, ir_expr_binary(IR_GE, distance(user, output->start), size_constant(row->user_size)),
      ir_expr_binary(IR_GE, distance(output->start, user), output_size));
}

static ir_value assume_in_place(const struct kernel_signature *kernel, struct row *row)
{
  struct stream *output = &row->streams[kernel->inputs];
  if (!kernel->outputs || IR_EXISTS(kernel->combiner) ||
      ir_class_of(output->cell) != IR_CLASS_AGGREGATE)
    return (ir_value){NULL};
  for (struct stream *input = row->streams; input != output; input++) {
    if (ir_size_of(input->cell) == ir_size_of(output->cell)) {
      ir_value same =
          ir_expr_binary(IR_EQ, distance(input->start, output->start), size_constant(0));
      input->start = output->start;
      return same;
    }
  }
  return (ir_value){NULL};
}

/* Each case lies within the one before; the later ones rely on the steps being constant. */
static assumption *const assumptions[] = {assume_packed, assume_user_apart, assume_in_place};
enum { ASSUMPTIONS = sizeof assumptions / sizeof *assumptions };

void kernel_write_loops(const struct kernel_signature *kernel, ir_function expanded,
                        enum kernel_effort effort)
{
  unsigned tried = effort == KERNEL_FAST ? ASSUMPTIONS : effort == KERNEL_SMALL ? 1 : 0;
  ir_value x1 = ir_parameter(expanded, 1), x2 = ir_parameter(expanded, 2);
  struct ir_body *body = ir_body_begin(expanded);
  ir_offer_loops(expanded);
  ir_body_if(body, ir_expr_binary(IR_LT, x1, x2));

  struct row cases[ASSUMPTIONS + 1] = {read_row(body, kernel, ir_parameter(expanded, 0), x1, x2)};
  unsigned depth = 0;
  for (unsigned i = 0; i < tried; i++) {
    cases[depth + 1] = cases[depth];
    ir_value test = assumptions[i](kernel, &cases[depth + 1]);
    if (IR_EXISTS(test)) {
      ir_body_if(body, test);
      cases[depth++].is_rare = assumptions[i] != assume_in_place;
    }
  }
  write_loop(body, kernel, &cases[depth]);
  while (depth-- > 0) {
    ir_body_else(body);
    write_loop(body, kernel, &cases[depth]);
    ir_body_close(body);
  }
  ir_body_close(body);
  ir_body_end(body);
}

void run_kernel(const struct options *options)
{
  (void)options;
  ir_keep_promises();
}
