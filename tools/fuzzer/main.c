/* Prints a random vector program with the results that the scalar model expects. A function depends
   only on the seed, its number and the features, so any one can be printed alone. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "tools/fuzzer/steps/steps.h"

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
    printf(",\n  {0x%08" PRIx32 ", \"", hash_page(outcome->page));
    for (int i = 0; i < out_size(); i++)
      printf("%02x", outcome->out[i]);
    printf("\"}");
  }
  puts(");");
}

static void print_function(int number, const uint8_t *inputs)
{
  seed_random(options.seed);
  seed_random(random_bits() + number);
  const char *qualifier = chance(50) ? "__restrict " : "";
  do {
    start_model(inputs, random_element());
    start_source(number);
    choose_home_type();
    choose_step_weights();
    int steps = 1 + below(6);
    take_steps(steps < options.max_steps ? steps : options.max_steps);
    store_unused(first_node());
  } while (!is_defined());
  print_source(format("%svoid case%d(const u8 *%sin, u8 *%sout, u8 *%spage)", random_attribute(),
                      number, qualifier, qualifier, qualifier));
  print_expectation(number);
}

int main(int argc, char **argv)
{
  static uint8_t inputs[INPUT_SIZE];
  parse_options(argc, argv);
  fill_inputs(inputs, options.seed, enabled(WITH_BIG_ENDIAN));
  printf("/* generate");
  for (int i = 1; i < argc; i++)
    printf(" %s", argv[i]);
  printf(" */\n#include \"prelude.h\"\n\nconst u64 input_seed = %" PRIu64 ";\n", options.seed);
  for (int i = 0; i < options.count; i++)
    print_function(options.first + i, inputs);
  printf("\nconst struct test *const tests[] = {");
  for (int i = 0; i < options.count; i++)
    printf("&case%d_test, ", options.first + i);
  puts("0};");
  return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
