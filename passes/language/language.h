/* The language of the .rules files, which doc/rules.md describes. The plugin and the prover read
   them by this same code, so what is proved is what is applied. None of it needs GCC. */
#ifndef LANEWISE_LANGUAGE_H
#define LANEWISE_LANGUAGE_H

#include "passes/options.h"
#include "plugin/ir/ir.h"

/* ---- Syntax ---- */

enum node_kind {
  NODE_OPERATION,
  NODE_VARIABLE,
  NODE_NUMBER,
  NODE_BITS,
  NODE_WIDE_BITS,
  NODE_LEAST,
  NODE_MOST,
  NODE_SIGN_BIT, /* these five are floats */
  NODE_ONE_HALF,
  NODE_ONE,
  NODE_ALL_WHOLE, /* from which on a float has no fraction */
  NODE_INFINITY,
  NODE_SIGNED, /* these three keep the bits */
  NODE_UNSIGNED,
  NODE_FLOAT,
  NODE_TO_DOUBLE,
  NODE_WIDEN,
  NODE_NARROW,
  NODE_CLAMP,
  NODE_HALVES, /* these two keep the bytes */
  NODE_PAIRS,
  NODE_EVEN,
  NODE_ODD,
  NODE_JOIN,
  NODE_IS_CONSTANT,
  NODE_UNTRAPPED,
  NODE_TO_NEAREST,
  NODE_KIND_COUNT
};

/* A variable's letter says what it stands for. */
enum variable {
  VARIABLE_A, /* a, b, c: any lanes */
  VARIABLE_B,
  VARIABLE_C,
  VARIABLE_X, /* x: wide lanes */
  VARIABLE_M, /* m: a mask */
  VARIABLE_K, /* K, L: the same constant in each lane */
  VARIABLE_L,
  VARIABLE_N,     /* N: a constant count of bits */
  VARIABLE_COUNT, /* n: a count that is the same in each lane, and not constant */
  VARIABLE_LIMIT
};

enum { MAX_OPERANDS = 3, MAX_CONDITIONS = 4 };
/* The proofs take counts to be below this. */
enum { COUNT_LIMIT = 64 };

#define VARIABLE_BIT(variable) (1U << (variable))
enum {
  CONSTANT_VARIABLES =
      VARIABLE_BIT(VARIABLE_K) | VARIABLE_BIT(VARIABLE_L) | VARIABLE_BIT(VARIABLE_N),
  UNIFORM_VARIABLES = CONSTANT_VARIABLES | VARIABLE_BIT(VARIABLE_COUNT),
};

/* Equal expressions in one line are one node. */
struct node {
  enum node_kind kind;
  enum ir_op op;
  enum variable variable;
  uint64_t number;
  unsigned count;
  const struct node *operands[MAX_OPERANDS];
  unsigned variables; /* the set of those in it */
  bool regroups;      /* some lane of it reads other lanes */
};

/* A set of lane types is made of these. */
#define LANE_TYPE_BIT(kind, size) ((unsigned)(size) << 4 * ((kind)-IR_SIGNED))
enum lane_types {
  I8 = LANE_TYPE_BIT(IR_SIGNED, 1),
  I16 = LANE_TYPE_BIT(IR_SIGNED, 2),
  I32 = LANE_TYPE_BIT(IR_SIGNED, 4),
  I64 = LANE_TYPE_BIT(IR_SIGNED, 8),
  U8 = LANE_TYPE_BIT(IR_UNSIGNED, 1),
  U16 = LANE_TYPE_BIT(IR_UNSIGNED, 2),
  U32 = LANE_TYPE_BIT(IR_UNSIGNED, 4),
  U64 = LANE_TYPE_BIT(IR_UNSIGNED, 8),
  F32 = LANE_TYPE_BIT(IR_FLOAT, 4),
  F64 = LANE_TYPE_BIT(IR_FLOAT, 8),
  SIGNED_LANES = I8 | I16 | I32 | I64,
  UNSIGNED_LANES = U8 | U16 | U32 | U64,
  INTEGER_LANES = SIGNED_LANES | UNSIGNED_LANES,
  FLOAT_LANES = F32 | F64,
};

/* `left` equals `right` wherever the conditions hold. In a rule, the one is replaced by the other.
   In a lane operation's form, `left` is the operation. */
struct equation {
  const char *name;
  const struct node *left, *right;
  unsigned condition_count;
  const struct node *conditions[MAX_CONDITIONS];
  unsigned types;
  bool any_wider; /* wide lanes have any larger size and either sign, not just twice the size */
  const struct equation *next;
  struct instances *instances; /* filled on demand */
};

/* Is this the first line of an operation `in C`, whose meaning the semantics must know? */
static inline bool is_meant_as_in_c(const struct equation *form)
{
  return form->left == form->right;
}

/* Each stage hides what the ones before it look for. */
enum stage {
  STAGE_LOGIC,
  STAGE_SELECTS,
  STAGE_ARITHMETIC,
  STAGE_NARROWING,
  STAGE_INSTRUCTIONS,
  STAGE_AFTER_CLEANUP,
  STAGE_COUNT
};

struct rule {
  const char *name;
  enum stage stage;
  const struct equation *equations; /* none if it is written in C */
};

struct rulebook {
  unsigned count;
  struct rule rules[MAX_RULES];
  /* Each lane operation's meaning, and then its other generic forms. */
  const struct equation *forms[IR_OP_COUNT];
};

/* Ends the program on a mistake. */
const struct rulebook *parse_rules(const char *text);
/* That of the project's files. */
const struct rulebook *rulebook(void);

/* ---- Types ---- */

/* A number has no type of its own, and a size of 0. */
struct lane_type {
  enum ir_kind kind;
  unsigned size;
};

/* The types of an equation's plain and wide lanes. */
struct instance {
  struct lane_type plain, wide;
  bool any_wider;
};

enum { MAX_INSTANCES = 32 };

struct instances {
  unsigned count;
  struct instance instance[MAX_INSTANCES];
};

/* Those in which the equation is well typed. */
const struct instance *instances_of(const struct equation *equation, unsigned *count);
/* That in which a lane operation's first operand has this type; false if the form has none. */
bool instance_for_operand(const struct equation *form, struct lane_type operand,
                          struct instance *instance);
/* `context` is the type that a number would take there. */
struct lane_type type_of(const struct node *node, const struct instance *instance,
                         struct lane_type context);
/* The context of an operand, where the node has this type. */
struct lane_type operand_type(const struct node *node, unsigned index,
                              const struct instance *instance, struct lane_type type);
unsigned operand_lanes(const struct node *node, unsigned lanes);

static inline bool is_constant_node(const struct node *node)
{
  return (node->variables & ~(unsigned)CONSTANT_VARIABLES) == 0;
}

/* A condition on the compiler's options. */
static inline bool is_option_node(const struct node *node)
{
  return node->kind == NODE_UNTRAPPED || node->kind == NODE_TO_NEAREST;
}

static inline bool is_cast_node(const struct node *node)
{
  return node->kind == NODE_SIGNED || node->kind == NODE_UNSIGNED || node->kind == NODE_FLOAT;
}

/* ---- Meaning ---- */

/* Only the meanings of operations on 8-byte lanes need the larger size. */
#ifdef __SIZEOF_INT128__
typedef unsigned __int128 term;
#else
typedef uint64_t term;
#endif

/* What lanes are made of: their bits for the evaluator, and formulas for the prover. */
struct semantics {
  bool is_big_endian;
  term (*number)(struct semantics *self, struct lane_type type, term bits);
  term (*variable)(struct semantics *self, enum variable variable, struct lane_type type,
                   unsigned lane);
  /* An operation that has no meaning in the language, on operands of `type`. */
  term (*operation)(struct semantics *self, enum ir_op op, struct lane_type type,
                    const term *operands);
  term (*conversion)(struct semantics *self, struct lane_type to, struct lane_type from,
                     term value);
  /* The expression is undefined unless this mask is on. */
  void (*require)(struct semantics *self, struct lane_type type, term mask);
};

term interpret(struct semantics *semantics, const struct node *node,
               const struct instance *instance, struct lane_type context, unsigned lane);
/* Requires a condition to hold. */
void require_condition(struct semantics *semantics, const struct node *condition,
                       const struct instance *instance, unsigned lane);

/* A mask: may `found` stand for the `meant` result of the expression? */
term results_agree(struct semantics *semantics, const struct node *node, struct lane_type type,
                   term meant, term found);

enum { EVALUATED_LANES = 8 };

/* Gives bits, with zeros above the lane's. A variable's lanes repeat. */
struct evaluator {
  struct semantics semantics;
  uint64_t values[VARIABLE_LIMIT][EVALUATED_LANES];
  unsigned lanes;
  bool is_undefined;
};

/* Its variables are zero, in one lane. */
void start_evaluator(struct evaluator *evaluator);

#endif
