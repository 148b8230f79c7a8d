/* The text of the function being generated, its scopes, and taking a step back. */
#ifndef GENERATOR_SOURCE_H
#define GENERATOR_SOURCE_H

#include "tools/fuzzer/model.h"

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

/* Where lines go: the function itself or one of its helpers. */
typedef struct {
  int routine, depth;
  /* Earlier variables belong to a caller. */
  Node *scope_start;
} Place;

typedef struct {
  Node *node;
  Place place;
  int lines, routines, out_size;
} Checkpoint;

void start_source(int function_number);
/* The helpers, then the function under this heading. */
void print_source(const char *heading);
bool has_helpers(void);

/* Strings last until the next function starts. */
const char *format(const char *pattern, ...) PRINTF_LIKE(1);
/* Adds an item to a list with commas, which starts as null. */
const char *append(const char *list, const char *item);
const char *type_name(Type type);
/* A name that no other node has. */
const char *name_for(const char *prefix, const Node *node);
void emit(const char *pattern, ...) PRINTF_LIKE(1);
/* Sets a value's text. */
Value spell(Value value, const char *pattern, ...) PRINTF_LIKE(2);
/* Declares a variable that later steps may pick. */
Value declare(Value value);
/* Declares a variable for this step alone. */
Value declare_hidden(Value value);
Value assign(Value variable, Value value);
Node *scope_start(void);

/* Each returns the block, whose value is the loop's counter. `count` is an i32. */
Value open_loop(Value count);
Value open_if(Value condition);
void close_block(Value block);

/* Sends lines to a new helper, until it is given its heading. Returns the caller's place. */
Place open_helper(void);
const char *helper_name(void);
void close_helper(Place caller, const char *heading);

/* The offset of fresh room in `out`. */
int reserve_out(int size, int alignment);
int out_size(void);

Checkpoint checkpoint(void);
void roll_back(Checkpoint to);
/* Rolls back if the function now has undefined behaviour. */
bool keep_if_defined(Checkpoint since);

#endif
