/* Reads a function's signature and writes a function's body, between parsing and GIMPLE.

   There is no control-flow graph yet, so a body is structured code. Here an ir_value is an
   expression, evaluated wherever it is used, or a variable. */
#ifndef LANEWISE_BODY_H
#define LANEWISE_BODY_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  void *handle;
} ir_function;

/* ---- Signatures ---- */

enum ir_type_class {
  IR_CLASS_VOID,
  IR_CLASS_UNSIGNED, /* an unsigned integer; not bool, not an enumeration */
  IR_CLASS_POINTER,
  IR_CLASS_REFERENCE,
  IR_CLASS_NONTRIVIAL, /* copying or destroying it runs code */
  IR_CLASS_UNSIZED,    /* incomplete, empty, of variable size, or a function */
  IR_CLASS_AGGREGATE,  /* any other struct, union, array or complex number */
  IR_CLASS_DATA        /* any other scalar or vector */
};

enum ir_type_class ir_class_of(ir_type type);
/* 0 for void and for an unsized type. */
size_t ir_size_of(ir_type type);
ir_type ir_pointee(ir_type pointer);
ir_type ir_size_type(void);
bool ir_is_struct_named(ir_type type, const char *name);

ir_type ir_return_type(ir_function function);
bool ir_is_variadic(ir_function function);
unsigned ir_parameter_count(ir_function function);
ir_value ir_parameter(ir_function function, unsigned index);
/* As the source has them; the name may be empty. */
const char *ir_parameter_name(ir_value parameter);
ir_type ir_parameter_type(ir_value parameter);

/* An error at a parameter, or at the function if there is none. */
void ir_signature_error(ir_function function, ir_value parameter, const char *message);

/* ---- Bodies ---- */

struct ir_body;

/* Replaces the function's body by what is written up to ir_body_end. */
struct ir_body *ir_body_begin(ir_function function);
void ir_body_end(struct ir_body *body);

/* Evaluates `value` now, into a new variable. */
ir_value ir_body_variable(struct ir_body *body, ir_value value);
void ir_body_assign(struct ir_body *body, ir_value place, ir_value value);
void ir_body_evaluate(struct ir_body *body, ir_value call);

/* Each of these two opens a scope that ir_body_close ends. */
void ir_body_if(struct ir_body *body, ir_value condition);
void ir_body_while(struct ir_body *body, ir_value condition);
void ir_body_else(struct ir_body *body);
void ir_body_close(struct ir_body *body);

/* Promises that, within one call of the function, the first `size` bytes at any value of a pointer
   variable of one side never overlap those at any value of a variable of the other. */
enum ir_side { IR_ONE_SIDE = 1, IR_OTHER_SIDE };
void ir_promise_apart(ir_value variable, size_t size, enum ir_side side);
/* For a pass after early inlining: tells the alias analysis of the accesses that this covers. */
void ir_keep_promises(void);

/* Lets the function's outermost loops be widened, but for those with a withheld counter. */
void ir_offer_loops(ir_function function);
void ir_withhold_loop(ir_value counter);

/* Arithmetic or a comparison, on scalars of one type. */
ir_value ir_expr_binary(enum ir_op op, ir_value a, ir_value b);
ir_value ir_expr_convert(ir_type type, ir_value scalar);
ir_value ir_expr_offset(ir_value pointer, ir_value bytes);
/* The place `pointer->name`, and the place `array[index]`. */
ir_value ir_expr_field(ir_value pointer, const char *name);
ir_value ir_expr_element(ir_value array, unsigned index);
/* The place at `address`, which may alias anything. */
ir_value ir_expr_memory(ir_type type, ir_value address);
/* One argument for each parameter; pointers and integers are converted. */
ir_value ir_expr_call(ir_function function, const ir_value *arguments);

#ifdef __cplusplus
}
#endif
#endif
