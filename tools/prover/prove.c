/* Usage: prove [RULES]
   Proves each line of the project's rules and generic forms, or of the rules in that text, for each
   of its lane types. z3's effort is limited by a count of its steps, so every machine agrees. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): for popen */
#include <stdlib.h>
#include <string.h>

#include "tools/prover/formula.h"
#include "tools/prover/samples.h"

enum answer { PROVED, UNFINISHED, WRONG };
/* The second is for a line that has no narrower lanes to fall back on. */
enum { STEP_LIMIT = 2000000, LAST_STEP_LIMIT = 400000000 };

struct tally {
  unsigned lines, cases, proved, failures;
};

static enum answer ask_z3(const struct equation *equation, const struct instance *instance,
                          bool is_big_endian, int step_limit)
{
  /* The exit status carries the answer. */
  FILE *z3 = popen("case $(z3 -in) in unsat) exit 0 ;; unknown) exit 1 ;; *) exit 2 ;; esac", "w");
  (void)fprintf(z3, "(set-option :rlimit %d)\n", step_limit);
  write_question(z3, equation, instance, is_big_endian);
  int status = pclose(z3) >> 8;
  return status == 0 ? PROVED : status == 1 ? UNFINISHED : WRONG;
}

static enum answer prove_case(const struct equation *equation, const struct instance *instance,
                              int step_limit)
{
  if (!holds_on_samples(equation, instance))
    return WRONG;
  enum answer answer = ask_z3(equation, instance, false, step_limit);
  return answer == PROVED && distinct_lanes(equation) > 1
             ? ask_z3(equation, instance, true, step_limit)
             : answer;
}

static void print_case(const struct instance *instance)
{
  static const char letters[] = {[IR_SIGNED] = 'i', [IR_UNSIGNED] = 'u', [IR_FLOAT] = 'f'};
  printf(" %c%u", letters[instance->plain.kind], 8 * instance->plain.size);
  if (instance->any_wider)
    printf("/%c%u", letters[instance->wide.kind], 8 * instance->wide.size);
}

static void print_cases(const struct equation *equation, unsigned line, const char *verdict,
                        const struct instance *instances, const enum answer *answers,
                        unsigned count, enum answer wanted)
{
  printf("%s, line %u: %s", equation->name, line, verdict);
  for (unsigned i = 0; i < count; i++)
    if (answers[i] == wanted)
      print_case(&instances[i]);
}

/* The narrowest case that z3 has proved, or that can be tried on all values; else null. */
static const struct instance *narrower_case(const struct equation *equation,
                                            const struct instance *instances,
                                            const enum answer *answers, unsigned count)
{
  for (unsigned i = 0; i < count; i++)
    if (instances[i].plain.size == 1 && holds_on_all_bytes(equation, &instances[i]))
      return &instances[i];
  for (unsigned i = 0; i < count; i++)
    if (answers[i] == PROVED)
      return &instances[i];
  return NULL;
}

static bool is_single(const struct instance *instance)
{
  return instance->plain.kind == IR_FLOAT && instance->plain.size == sizeof(float);
}

static void prove_line(struct tally *tally, const struct equation *equation, unsigned line)
{
  enum answer answers[MAX_INSTANCES];
  unsigned count, totals[WRONG + 1] = {0};
  const struct instance *instances = instances_of(equation, &count);
  for (unsigned i = 0; i < count; i++)
    totals[answers[i] =
               prove_case(equation, &instances[i],
                          count == 1 || is_single(&instances[i]) ? LAST_STEP_LIMIT : STEP_LIMIT)]++;
  tally->lines++;
  tally->cases += count;
  tally->proved += totals[PROVED];
  if (!count || totals[WRONG]) {
    print_cases(equation, line, count ? "WRONG for" : "WRONG: no lane type fits it", instances,
                answers, count, WRONG);
    puts("");
    tally->failures++;
  } else if (totals[UNFINISHED]) {
    print_cases(equation, line, "z3 did not finish", instances, answers, count, UNFINISHED);
    const struct instance *narrower = narrower_case(equation, instances, answers, count);
    printf(narrower ? "; it holds on samples, and for all values of" : "; UNPROVED in any lanes");
    if (narrower)
      print_case(narrower);
    puts("");
    tally->failures += !narrower;
  }
  (void)fflush(stdout);
}

static void prove_lines(struct tally *tally, const struct equation *equation, unsigned line)
{
  for (; equation; equation = equation->next)
    prove_line(tally, equation, line++);
}

int main(int count, char **arguments)
{
  const struct rulebook *book = count > 1 ? parse_rules(arguments[1]) : rulebook();
  struct tally tally = {0};
  unsigned rules = 0, operations = 0;
  for (enum ir_op op = 0; op < IR_OP_COUNT; op++) {
    operations += book->forms[op] != NULL;
    if (book->forms[op])
      prove_lines(&tally, book->forms[op]->next, 2);
  }
  for (const struct rule *rule = book->rules; rule < book->rules + book->count; rule++) {
    rules += rule->equations != NULL;
    prove_lines(&tally, rule->equations, 1);
  }
  printf(
      "%u rules and the forms of %u operations, in %u lines: %u of %u cases proved, %u failures\n",
      rules, operations, tally.lines, tally.proved, tally.cases, tally.failures);
  return tally.failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
