#define _GNU_SOURCE
#include "tools/fuzzer/options.h"

#include <err.h>
#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USAGE_ERROR = 2 };

Options options = {.seed = 1, .count = 40, .max_steps = INT_MAX};

static const char *const feature_names[FEATURE_COUNT] = {
    "arithmetic",      "shifts",     "division", "selects",     "conversions", "lanes",
    "permutes",        "reductions", "idioms",   "unions",      "control",     "calls",
    "memory",          "arrays",     "masked",   "elementwise", "floats",      "shufflevector",
    "signalling-nans", "attributes", "pairs",    "exceptions",  "c++",         "big-endian",
    "int128",          "float16",    "sse2",     "sse4",        "avx2",        "target-avx2",
    "inexact-rounding"};

static _Noreturn void usage(FILE *stream, int status)
{
  fputs("usage: generate [--seed N] [--first N] [--count N] [--steps N] [--reach N]\n"
        "                [--with FEATURE,...] [--without FEATURE,...]\n"
        "Prints functions FIRST to FIRST + COUNT - 1 of a program, each cut to STEPS steps.\n"
        "With --reach, lists the pairs of operations that N functions from SEED on miss.\n"
        "On by default:",
        stream);
  for (Feature feature = 0; feature < FEATURE_COUNT; feature++)
    fprintf(stream, "%s %s", feature == WITH_CXX ? "\nOff by default:" : "",
            feature_names[feature]);
  fputc('\n', stream);
  exit(status);
}

static void set_features(const char *argument, bool on)
{
  char *list = strdup(argument);
  for (const char *name = strtok(list, ","); name; name = strtok(NULL, ",")) {
    Feature feature = 0;
    while (feature < FEATURE_COUNT && strcmp(name, feature_names[feature]) != 0)
      feature++;
    if (feature == FEATURE_COUNT) {
      warnx("unknown feature '%s'", name);
      usage(stderr, USAGE_ERROR);
    }
    options.features[feature] = on;
  }
  free(list);
}

static long long parse_number(const char *text, long long limit)
{
  char *end = NULL;
  long long number = strtoll(text, &end, 10);
  if (end == text || *end || number < 0 || number >= limit)
    errx(USAGE_ERROR, "'%s' is not a number from 0 to %lld", text, limit - 1);
  return number;
}

void parse_options(int argc, char **argv)
{
  enum { LIMIT = 1000000 };
  static const struct option known[] = {{"seed", required_argument, NULL, 's'},
                                        {"first", required_argument, NULL, 'f'},
                                        {"count", required_argument, NULL, 'c'},
                                        {"steps", required_argument, NULL, 'n'},
                                        {"with", required_argument, NULL, '+'},
                                        {"without", required_argument, NULL, '-'},
                                        {"reach", required_argument, NULL, 'r'},
                                        {"help", no_argument, NULL, 'h'},
                                        {0}};
  for (Feature feature = 0; feature < WITH_CXX; feature++)
    options.features[feature] = true;
  for (int key; (key = getopt_long(argc, argv, "", known, NULL)) != -1;)
    switch (key) {
    case 's': options.seed = parse_number(optarg, LLONG_MAX); break;
    case 'f': options.first = (int)parse_number(optarg, LIMIT); break;
    case 'c': options.count = (int)parse_number(optarg, LIMIT); break;
    case 'n': options.max_steps = (int)parse_number(optarg, LIMIT); break;
    case 'r': options.reach = (int)parse_number(optarg, INT_MAX); break;
    case '+': set_features(optarg, true); break;
    case '-': set_features(optarg, false); break;
    case 'h': usage(stdout, EXIT_SUCCESS);
    default: usage(stderr, USAGE_ERROR);
    }
  if (optind != argc)
    usage(stderr, USAGE_ERROR);
}
