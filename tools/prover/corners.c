/* Usage: corners
   Prints a C program that runs each lane operation on the corners of each lane type, in vectors of
   several widths, and compares the results with the operation's meaning. */
#include <stdio.h>

#include "tools/prover/samples.h"

/* Every pair of corners, in a whole number of the longest vectors. */
enum { LANES = 640 };

static void print_type(struct lane_type type)
{
  static const char letters[] = {[IR_SIGNED] = 'i', [IR_UNSIGNED] = 'u', [IR_FLOAT] = 'f'};
  printf("%c%u", letters[type.kind], 8 * type.size);
}

/* As corner_index in the program's header. */
static unsigned corner_index(unsigned operand, unsigned lane)
{
  return (operand == 0 ? lane : operand == 1 ? lane / CORNER_COUNT : lane / 5) % CORNER_COUNT;
}

static void print_results(const struct equation *meaning, const struct instance *instance,
                          unsigned immediate)
{
  const struct node *left = meaning->left;
  struct lane_type operand = type_of(left->operands[0], instance, instance->plain);
  unsigned step = operand_lanes(left, 1);
  struct evaluator evaluator;
  start_evaluator(&evaluator);
  evaluator.lanes = step;
  for (unsigned lane = 0; lane < LANES / step; lane++) {
    for (unsigned i = 0; i < left->count; i++)
      for (unsigned part = 0; part < step; part++)
        evaluator.values[left->operands[i]->variable][part] =
            left->operands[i]->variable == VARIABLE_N
                ? immediate
                : corner(operand, corner_index(i, lane * step + part));
    printf("%#llx,",
           (unsigned long long)interpret(&evaluator.semantics, left, instance, operand, 0));
  }
}

static void print_case(const struct equation *meaning, const struct instance *instance,
                       unsigned immediate)
{
  const struct node *left = meaning->left;
  struct lane_type operand = type_of(left->operands[0], instance, instance->plain);
  printf("CASE(%s, %s, %u, %u, %u, ", meaning->name,
         operand.kind != IR_FLOAT                ? "SAME_BITS"
         : ir_op_is(left->op, IR_GIVES_ANY_ZERO) ? "ANY_ZERO"
         : ir_op_is(left->op, IR_GIVES_ANY_NAN)  ? "ANY_NAN"
                                                 : "SAME_BITS",
         left->count - (immediate != 0), immediate, operand_lanes(left, 1));
  print_type(operand);
  printf(", ");
  print_type(type_of(left, instance, operand));
  printf(", ");
  print_results(meaning, instance, immediate);
  puts(")");
}

int main(void)
{
  for (enum ir_kind kind = IR_SIGNED; kind <= IR_FLOAT; kind++) {
    for (unsigned size = kind == IR_FLOAT ? 4 : 1; size <= 8; size *= 2) {
      printf("CORNERS(");
      print_type((struct lane_type){kind, size});
      for (unsigned i = 0; i < CORNER_COUNT; i++)
        printf(", %#llx", (unsigned long long)corner((struct lane_type){kind, size}, i));
      puts(")");
    }
  }
  for (enum ir_op op = 0; op < IR_OP_COUNT; op++) {
    const struct equation *meaning = rulebook()->forms[op];
    unsigned count = 0;
    const struct instance *instances = meaning ? instances_of(meaning, &count) : NULL;
    for (const struct instance *instance = instances; count-- > 0; instance++) {
      if (!ir_op_is(op, IR_TAKES_IMMEDIATE)) {
        print_case(meaning, instance, 0);
        continue;
      }
      print_case(meaning, instance, 1);
      print_case(meaning, instance,
                 8 * instance->plain.size - (ir_op_facts[op].lanes != IR_LANES_NARROWER));
    }
  }
  return 0;
}
