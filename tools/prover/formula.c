/* Each term is the number of a bit vector that has been defined in the output. */
#include "tools/prover/formula.h"

#include <stdarg.h>
#include <string.h>

enum { MAX_TERMS = 4096, MAX_TEXT = 256, MAX_LANES = 16 };

struct formula {
  struct semantics semantics;
  FILE *out;
  unsigned count;
  char (*texts)[MAX_TEXT];
  bool is_declared[VARIABLE_LIMIT][MAX_LANES];
  bool assumes;  /* what is required is taken for granted, and is not to be shown */
  unsigned goal; /* a bit that is 1 if all that is to be shown holds */
};

static unsigned define(struct formula *formula, unsigned bits, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

static unsigned define(struct formula *formula, unsigned bits, const char *format, ...)
{
  char *text = formula->texts[formula->count];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(text, MAX_TEXT, format, arguments);
  va_end(arguments);
  unsigned found = 0;
  while (strcmp(formula->texts[found], text) != 0)
    found++;
  if (found == formula->count && ++formula->count < MAX_TERMS)
    (void)fprintf(formula->out, "(define-fun t%u () (_ BitVec %u) %s)\n", found, bits, text);
  formula->count -= formula->count == MAX_TERMS;
  return found;
}

static term number(struct semantics *self, struct lane_type type, term bits)
{
  char digits[33];
  (void)snprintf(digits, sizeof digits, "%016llx%016llx", (unsigned long long)(bits >> 32 >> 32),
                 (unsigned long long)bits);
  return define((struct formula *)self, 8 * type.size, "#x%s", digits + 32 - 2 * (size_t)type.size);
}

static term conversion(struct semantics *self, struct lane_type to, struct lane_type from,
                       term value)
{
  struct formula *formula = (struct formula *)self;
  unsigned bits = 8 * to.size, a = (unsigned)value;
  bool is_signed = from.kind == IR_SIGNED;
  if (to.kind == IR_FLOAT)
    return define(formula, bits, "(fp.to_ieee_bv ((_ to_fp%s 11 53) RNE t%u))",
                  is_signed ? "" : "_unsigned", a);
  if (to.size <= from.size)
    return define(formula, bits, "((_ extract %u 0) t%u)", bits - 1, a);
  return define(formula, bits, "((_ %s_extend %u) t%u)", is_signed ? "sign" : "zero",
                bits - 8 * from.size, a);
}

static term variable(struct semantics *self, enum variable variable, struct lane_type type,
                     unsigned lane)
{
  struct formula *formula = (struct formula *)self;
  bool is_count = variable == VARIABLE_N || variable == VARIABLE_COUNT;
  unsigned bits = is_count ? 6 : variable == VARIABLE_M ? 1 : 8 * type.size;
  if (!formula->is_declared[variable][lane])
    (void)fprintf(formula->out, "(declare-const v%u_%u (_ BitVec %u))\n", variable, lane, bits);
  formula->is_declared[variable][lane] = true;
  return define(formula, 8 * type.size, "((_ %s_extend %u) v%u_%u)", is_count ? "zero" : "sign",
                8 * type.size - bits, variable, lane);
}

static const char *as_float(struct lane_type type)
{
  return type.size == 4 ? "(_ to_fp 8 24)" : "(_ to_fp 11 53)";
}

static const struct {
  const char *for_signed, *for_unsigned, *for_floats;
} functions[IR_OP_COUNT] = {
    [IR_ADD] = {"bvadd", "bvadd", "fp.add RNE"}, [IR_SUB] = {"bvsub", "bvsub", "fp.sub RNE"},
    [IR_MUL] = {"bvmul", "bvmul", "fp.mul RNE"}, [IR_DIV] = {"bvsdiv", "bvudiv", NULL},
    [IR_AND] = {"bvand", "bvand", NULL},         [IR_OR] = {"bvor", "bvor", NULL},
    [IR_XOR] = {"bvxor", "bvxor", NULL},         [IR_SHL] = {"bvshl", "bvshl", NULL},
    [IR_SHR] = {"bvashr", "bvlshr", NULL},       [IR_EQ] = {"=", "=", "fp.eq"},
    [IR_LT] = {"bvslt", "bvult", "fp.lt"},       [IR_LE] = {"bvsle", "bvule", "fp.leq"},
};

/* Each takes as many operands as its operation. */
static const char *const library_functions[IR_OP_COUNT] = {
    [IR_TRUNC] = "roundToIntegral RTZ",
    [IR_FLOOR] = "roundToIntegral RTN",
    [IR_CEIL] = "roundToIntegral RTP",
    [IR_ROUND] = "roundToIntegral RNA",
    [IR_LOUD_ROUND] = "roundToIntegral RNA",
    [IR_ROUNDEVEN] = "roundToIntegral RNE",
    [IR_RINT] = "roundToIntegral RNE",
    [IR_NEARBYINT] = "roundToIntegral RNE",
    [IR_SQRT] = "sqrt RNE",
    [IR_FMA] = "fma RNE",
};

static term by_library(struct formula *formula, enum ir_op op, struct lane_type type,
                       const term *operands)
{
  char text[MAX_TEXT / 2];
  int length = 0;
  for (unsigned i = 0; i < ir_arity(op); i++)
    length += snprintf(text + length, sizeof text - (size_t)length, " (%s t%u)", as_float(type),
                       (unsigned)operands[i]);
  return define(formula, 8 * type.size, "(fp.to_ieee_bv (fp.%s%.*s))", library_functions[op],
                length, text);
}

static term by_function(struct formula *formula, enum ir_op op, struct lane_type type, unsigned a,
                        unsigned b)
{
  char text[MAX_TEXT / 2];
  unsigned bits = 8 * type.size;
  bool on_floats = type.kind == IR_FLOAT && functions[op].for_floats;
  if (on_floats)
    (void)snprintf(text, sizeof text, "(%s (%s t%u) (%s t%u))", functions[op].for_floats,
                   as_float(type), a, as_float(type), b);
  else
    (void)snprintf(text, sizeof text, "(%s t%u t%u)",
                   type.kind == IR_SIGNED ? functions[op].for_signed : functions[op].for_unsigned,
                   a, b);
  if (ir_is_comparison(op))
    return define(formula, bits, "(ite %s (bvnot (_ bv0 %u)) (_ bv0 %u))", text, bits, bits);
  return define(formula, bits, on_floats ? "(fp.to_ieee_bv %s)" : "%s", text);
}

static term operation(struct semantics *self, enum ir_op op, struct lane_type type,
                      const term *operands)
{
  struct formula *formula = (struct formula *)self;
  unsigned bits = 8 * type.size, a = (unsigned)operands[0], b = (unsigned)operands[1];
  if (library_functions[op])
    return by_library(formula, op, type, operands);
  switch (op) {
  case IR_ORDERED:
  case IR_UNORDERED:
    return define(formula, bits, op == IR_ORDERED ? "(bvand t%u t%u)" : "(bvnand t%u t%u)",
                  (unsigned)by_function(formula, IR_EQ, type, a, a),
                  (unsigned)by_function(formula, IR_EQ, type, b, b));
  case IR_SELECT:
    return define(formula, bits, "(ite (= t%u (_ bv0 %u)) t%u t%u)", a, bits, (unsigned)operands[2],
                  b);
  case IR_NEG:
    return type.kind == IR_FLOAT
               ? by_function(formula, IR_XOR, type, a, number(self, type, (term)1 << (bits - 1)))
               : define(formula, bits, "(bvneg t%u)", a);
  case IR_NOT: return define(formula, bits, "(bvnot t%u)", a);
  case IR_NE:
    return define(formula, bits, "(bvnot t%u)", (unsigned)by_function(formula, IR_EQ, type, a, b));
  case IR_GT:
  case IR_GE: return by_function(formula, ir_swapped_comparison(op), type, b, a);
  case IR_MIN:
  case IR_MAX:
    return operation(self, IR_SELECT, type,
                     (term[]){by_function(formula, IR_LT, type, a, b), op == IR_MIN ? a : b,
                              op == IR_MIN ? b : a});
  case IR_ROTL:
  case IR_ROTR:
    return define(formula, bits, "(bvor (%s t%u t%u) (%s t%u (bvsub (_ bv%u %u) t%u)))",
                  op == IR_ROTL ? "bvshl" : "bvlshr", a, b, op == IR_ROTL ? "bvlshr" : "bvshl", a,
                  bits, bits, b);
  default: return by_function(formula, op, type, a, b);
  }
}

static void require(struct semantics *self, struct lane_type type, term mask)
{
  struct formula *formula = (struct formula *)self;
  (void)type;
  unsigned holds = define(formula, 1, "((_ extract 0 0) t%u)", (unsigned)mask);
  if (formula->assumes)
    (void)fprintf(formula->out, "(assert (= t%u #b1))\n", holds);
  else
    formula->goal = define(formula, 1, "(bvand t%u t%u)", formula->goal, holds);
}

void write_question(FILE *out, const struct equation *equation, const struct instance *instance,
                    bool is_big_endian)
{
  static char texts[MAX_TERMS][MAX_TEXT];
  struct formula formula = {
      {is_big_endian, number, variable, operation, conversion, require}, out, .texts = texts};
  struct semantics *semantics = &formula.semantics;
  formula.goal = define(&formula, 1, "#b1");
  struct lane_type type = type_of(equation->left, instance, (struct lane_type){IR_UNKNOWN, 0});
  for (unsigned lane = 0; lane < distinct_lanes(equation); lane++) {
    formula.assumes = true;
    for (unsigned i = 0; i < equation->condition_count; i++)
      require_condition(semantics, equation->conditions[i], instance, lane);
    term left = interpret(semantics, equation->left, instance, type, lane);
    formula.assumes = false;
    term right = interpret(semantics, equation->right, instance, type, lane);
    require(semantics, type, results_agree(semantics, equation->left, type, left, right));
  }
  (void)fprintf(out, "(assert (= t%u #b0))\n(check-sat)\n", formula.goal);
}
