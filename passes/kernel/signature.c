/* Decides what each parameter of a kernel receives, from its name and type.

   A parameter that could be meant in two ways is an error, never a guess. */
#include "passes/kernel/kernel.h"

#include <string.h>

static enum kernel_role role_of(ir_value parameter)
{
  static const char *const names[ROLE_VALUE] = {"x", "y", "z", "user", "row", "in", "out"};
  static const char *const renderscript_names[ROLE_VALUE] = {
      [ROLE_USER] = "usrData", [ROLE_IN] = "v_in", [ROLE_OUT] = "v_out"};
  const char *name = ir_parameter_name(parameter);
  bool is_pointer = ir_class_of(ir_parameter_type(parameter)) == IR_CLASS_POINTER;
  for (enum kernel_role role = ROLE_X; role < ROLE_VALUE; role++) {
    const char *other = renderscript_names[role];
    if ((strcmp(name, names[role]) == 0 || (other && strcmp(name, other) == 0)) &&
        (role <= ROLE_Z || is_pointer))
      return role;
  }
  return ROLE_VALUE;
}

/* Each of the *_fault functions returns what is wrong and what to change, or null. */

static const char *coordinate_fault(ir_type type)
{
  size_t size = ir_size_of(type);
  if (ir_class_of(type) == IR_CLASS_UNSIGNED && (size == 4 || size == ir_size_of(ir_size_type())))
    return NULL;
  return "'x', 'y' and 'z' are coordinates; declare this one as 'size_t' or 'uint32_t', "
         "or rename it to make it an input";
}

static const char *row_fault(ir_type pointee)
{
  if (ir_class_of(pointee) == IR_CLASS_VOID || ir_is_struct_named(pointee, "lanewise_row"))
    return NULL;
  return "a pointer named 'row' gets the row; declare it as 'const struct lanewise_row *', "
         "or name it 'user' for your own data";
}

static const char *cell_fault(ir_type type)
{
  switch (ir_class_of(type)) {
  case IR_CLASS_REFERENCE: return "a cell cannot be passed by reference; pass it by value";
  case IR_CLASS_NONTRIVIAL:
    return "a cell passed by value must be trivial to copy and destroy; "
           "use pointers named 'in' and 'out' in a void kernel";
  case IR_CLASS_UNSIZED: return "a cell passed by value must have a constant size above zero";
  default: return NULL;
  }
}

static const char *input_fault(const struct kernel_signature *kernel, ir_type type)
{
  if (ir_class_of(type) == IR_CLASS_POINTER)
    return "a pointer parameter must be named 'in', 'out', 'user' or 'row'";
  if (kernel->inputs == KERNEL_MAX_INPUTS)
    return "more than 8 inputs; group some in a struct, or pass them through 'user'";
  return cell_fault(type);
}

static const char *cell_pointer_fault(const struct kernel_signature *kernel, ir_type pointee)
{
  if (kernel->returns_value)
    return "a kernel that returns a value cannot take a pointer 'in' or 'out'; "
           "take its inputs by value, or make it void and write through 'out'";
  if (ir_class_of(pointee) == IR_CLASS_UNSIZED)
    return "'in' and 'out' must point to a type of constant size above zero, or to 'void'";
  return NULL;
}

static bool has_value_input(ir_function function)
{
  for (unsigned i = 0; i < ir_parameter_count(function); i++) {
    ir_value parameter = ir_parameter(function, i);
    if (role_of(parameter) == ROLE_VALUE &&
        ir_class_of(ir_parameter_type(parameter)) != IR_CLASS_POINTER)
      return true;
  }
  return false;
}

static const char *parameter_fault(const struct kernel_signature *kernel, enum kernel_role role,
                                   ir_type type)
{
  for (unsigned i = 0; i < kernel->parameters && role > ROLE_Z && role != ROLE_VALUE; i++)
    if (kernel->roles[i] == role)
      return "'v_in', 'v_out' and 'usrData' mean 'in', 'out' and 'user'; keep one of the two";
  switch (role) {
  case ROLE_USER: return NULL;
  case ROLE_ROW: return row_fault(ir_pointee(type));
  case ROLE_VALUE: return input_fault(kernel, type);
  case ROLE_IN:
    if (!kernel->returns_value && has_value_input(kernel->function))
      return "a pointer 'in' cannot stand beside inputs passed by value; pass all by value";
    return cell_pointer_fault(kernel, ir_pointee(type));
  case ROLE_OUT: return cell_pointer_fault(kernel, ir_pointee(type));
  default: return coordinate_fault(type);
  }
}

static const char *function_fault(ir_function function)
{
  if (ir_is_variadic(function))
    return "a kernel cannot be variadic; give each input a parameter";
  return cell_fault(ir_return_type(function));
}

bool kernel_read_signature(ir_function function, struct kernel_signature *kernel)
{
  ir_type output = ir_return_type(function);
  bool returns_value = ir_class_of(output) != IR_CLASS_VOID;
  *kernel = (struct kernel_signature){
      .function = function, .outputs = returns_value, .returns_value = returns_value};

  const char *fault = function_fault(function);
  bool valid = !fault;
  if (fault)
    ir_signature_error(function, (ir_value){NULL}, fault);

  /* Past this many, a parameter is one more surplus input, and one error has said so. */
  unsigned count = ir_parameter_count(function);
  for (unsigned i = 0; i < count && i <= KERNEL_MAX_PARAMETERS; i++) {
    ir_value parameter = ir_parameter(function, i);
    ir_type type = ir_parameter_type(parameter);
    enum kernel_role role = role_of(parameter);
    fault = parameter_fault(kernel, role, type);
    if (fault) {
      ir_signature_error(function, parameter, fault);
      valid = false;
      continue;
    }
    kernel->roles[kernel->parameters++] = role;
    kernel->takes_cell_pointer |= role == ROLE_IN || role == ROLE_OUT;
    if (role == ROLE_VALUE || role == ROLE_IN)
      kernel->cells[kernel->inputs++] = role == ROLE_IN ? ir_pointee(type) : type;
    if (role == ROLE_OUT) {
      output = ir_pointee(type);
      kernel->outputs = 1;
    }
  }
  kernel->cells[kernel->inputs] = output;
  return valid;
}
