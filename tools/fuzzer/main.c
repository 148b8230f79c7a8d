/* Prints a random vector program with the results that the scalar model expects. A function depends
   only on the seed, its number and the features, so any one can be printed alone. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "tools/fuzzer/reach.h"
#include "tools/fuzzer/steps/steps.h"

/* As in the script `fuzz`. */
enum { FUNCTIONS_PER_PROGRAM = 50 };

static uint8_t inputs[INPUT_SIZE];

static const char *random_attribute(void)
{
  static const char *const settings[] = {"split=scalar",      "split=64",     "split=128",
                                         "split=off",         "permute=off",  "masked=branch",
                                         "masked=branchless", "gather=scalar"};
  /* A helper would have another calling convention. */
  if (enabled(WITH_TARGET_AVX2) && !has_helpers() && chance(8))
    return "__attribute__((target(\"avx2\"))) ";
  return enabled(WITH_ATTRIBUTES) && chance(5) ? format("OPTIONS(\"%s\") ", ONE_OF(settings)) : "";
}

static void print_expectation(int number)
{
  printf("EXPECT(case%d, %d, %d", number, (int)page_element(), out_size());
  for (int trial = 0; trial < TRIALS; trial++) {
    const Outcome *outcome = run_trial(trial);
    printf(",\n  {0x%08" PRIx32 ", 0x%02x, \"", hash_page(outcome->page),
           enabled(WITH_EXCEPTIONS) ? outcome->raised : RAISES_ANY);
    for (int i = 0; i < out_size(); i++)
      printf("%02x", outcome->out[i]);
    printf("\"}");
  }
  puts(");");
}

/* Consecutive functions take each pair in turn, in an order that mixes them within a program. */
static Pair pair_for(int number)
{
  const uint64_t large_prime = 1000003, count = pair_count();
  uint64_t turn = options.seed % count * FUNCTIONS_PER_PROGRAM + number;
  return pair_at((int)(turn * large_prime % count));
}

static void build_function(int number)
{
  seed_random(options.seed);
  seed_random(random_bits() + number);
  Pair pair = pair_for(number);
  bool has_pair = enabled(WITH_PAIRS) && is_available(pair);
  do {
    start_model(inputs, has_pair ? pair.producer.to : random_element());
    start_source(number);
    choose_home_type();
    choose_step_weights();
    int steps = 1 + below(6), pair_step = has_pair ? below(steps) : -1;
    for (int step = 0; step < steps && step < options.max_steps; step++)
      if (step == pair_step)
        take_pair(pair);
      else
        take_steps(1);
    store_unused(first_node());
  } while (!is_defined());
}

static void print_function(int number)
{
  build_function(number);
  const char *qualifier = (options.seed + number) % 2 ? "__restrict " : "";
  print_source(format("%svoid case%d(const u8 *%sin, u8 *%sout, u8 *%spage)", random_attribute(),
                      number, qualifier, qualifier, qualifier));
  print_expectation(number);
}

static void print_program(int argc, char **argv)
{
  fill_inputs(inputs, options.seed, enabled(WITH_BIG_ENDIAN));
  printf("/* generate");
  for (int i = 1; i < argc; i++)
    printf(" %s", argv[i]);
  puts(" */\n#include \"prelude.h\"\n");
  if (element_enabled(F16))
    puts("ELEMENT(f16, _Float16);");
  printf("const u64 input_seed = %" PRIu64 ";\n", options.seed);
  for (int i = 0; i < options.count; i++)
    print_function(options.first + i);
  printf("\nconst struct test *const tests[] = {");
  for (int i = 0; i < options.count; i++)
    printf("&case%d_test, ", options.first + i);
  puts("0};");
}

static bool measure_reach(void)
{
  for (int left = options.reach; left > 0; options.seed++) {
    fill_inputs(inputs, options.seed, enabled(WITH_BIG_ENDIAN));
    for (int number = 0; number < FUNCTIONS_PER_PROGRAM && left > 0; number++, left--) {
      build_function(number);
      note_reach();
    }
  }
  return report_reach(options.reach);
}

int main(int argc, char **argv)
{
  bool succeeded = true;
  parse_options(argc, argv);
  if (options.reach)
    succeeded = measure_reach();
  else
    print_program(argc, argv);
  return fflush(stdout) == 0 && succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
