/* The scalar model: the function being generated, as a list of nodes that run lane by lane.
   It gives the expected results, and it finds undefined behaviour, so that the step that brought
   that in can be taken back. */
#ifndef GENERATOR_MODEL_H
#define GENERATOR_MODEL_H

#include "tools/fuzzer/functions.h"
#include "tools/fuzzer/inputs.h"

enum { MAX_NODES = 8192 };

/* A scalar operand stands for its value in every lane. */
typedef enum {
  CONSTANT,
  COPY,      /* a */
  COMPUTE,   /* a op b */
  FUNCTION,  /* of a, and of b and c if it has them */
  SELECT,    /* a ? b : c */
  CONVERT,   /* a */
  BITCAST,   /* a */
  ASSEMBLE,  /* each lane from its origin */
  SHUFFLE,   /* lanes of a, then of b if there is one, at the indices c, which wrap */
  MASK_BITS, /* a */
  ASSIGN,    /* a = b */
  SET_LANE,  /* a[b] = c */
  ACCESS,    /* memory, under the mask a and at the indices b, with the data c; all are optional */
  REPEAT     /* the nodes before `end`, a times; its own value counts the rounds */
} Opcode;

typedef enum { READ, WRITE, BUCKET_ADD, BUCKET_ADD_SATURATED, BUCKET_MIN, BUCKET_MAX } Action;
typedef enum { IN, OUT, PAGE } Region;

typedef struct {
  Action action;
  Region region;
  int64_t offset;
  /* Active lanes take consecutive elements, as in expand and compress. */
  bool packed;
} Access;

typedef struct Node Node;
typedef Node *Value;

typedef struct {
  Value value;
  int lane;
} Origin;

struct Node {
  Opcode opcode;
  Operator op;
  Function function;
  Type type;
  /* A variable in scope, which later steps may pick. */
  bool visible;
  /* A COPY that the compiler sees through. */
  bool is_plain_variable;
  /* Each lane is probably zero or all ones. */
  bool is_mask;
  Value a, b, c;
  Access access;
  /* Null while a REPEAT is still open. */
  const Node *end;
  Origin origins[MAX_LANES];
  Lane lanes[MAX_LANES];

  const Node *first_user;
  /* The C expression for this value. */
  const char *text;
};

typedef struct {
  uint8_t out[OUT_SIZE];
  uint8_t page[GUARDED_PAGE_SIZE];
  Exceptions raised;
} Outcome;

/* Byte offsets in a region; `high` is past the end. */
typedef struct {
  int64_t low, high;
} Span;

void start_model(const uint8_t *inputs, Element page_element);
Element page_element(void);
Value add_node(Opcode opcode, Type type, Value a, Value b, Value c);
Value add_assembly(Type type, const Origin *origins);
Node *first_node(void);
/* Where the next node will go. */
Node *next_node(void);
void drop_nodes_from(Node *node);

/* Null if the trial has undefined behaviour. */
const Outcome *run_trial(int trial);
bool is_defined(void);
/* The bytes that an ACCESS touches over all trials, in bounds or not; empty if low >= high. */
Span measure_access(const Node *access);

#endif
