#include "tools/prover/samples.h"

#include "tools/prover/formula.h"

enum { RANDOM_SAMPLES = 400, MAX_EXHAUSTED_BITS = 24 };

static uint64_t float_corner(unsigned size, unsigned index)
{
  /* Zero, the least denormal, a half, numbers near 1 and 2, the largest, infinity and a NaN. */
  static const uint64_t singles[CORNER_COUNT / 2] = {
      0,          1,          0x3effffff, 0x3f000000, 0x3f800000, 0x3fc00000,
      0x40200000, 0x4affffff, 0x4b000001, 0x7f7fffff, 0x7f800000, 0x7fc00000};
  static const uint64_t doubles[CORNER_COUNT / 2] = {0,
                                                     1,
                                                     0x3fdfffffffffffff,
                                                     0x3fe0000000000000,
                                                     0x3ff0000000000000,
                                                     0x3ff8000000000000,
                                                     0x4004000000000000,
                                                     0x432fffffffffffff,
                                                     0x4330000000000001,
                                                     0x7fefffffffffffff,
                                                     0x7ff0000000000000,
                                                     0x7ff8000000000000};
  return (size == 4 ? singles : doubles)[index / 2] | (uint64_t)(index % 2) << (8 * size - 1);
}

uint64_t corner(struct lane_type type, unsigned index)
{
  if (type.kind == IR_FLOAT)
    return float_corner(type.size, index);
  uint64_t top = UINT64_C(1) << (8 * type.size - 1), half = UINT64_C(1) << 4 * type.size;
  const uint64_t corners[CORNER_COUNT / 2] = {0,
                                              1,
                                              2,
                                              top - 1,
                                              top - 2,
                                              top / 2,
                                              half,
                                              half - 1,
                                              half / 2,
                                              half / 2 - 1,
                                              0x5555555555555555,
                                              0x0123456789abcd1f};
  return (index % 2 ? ~corners[index / 2] : corners[index / 2]) & (2 * top - 1);
}

static bool holds_for(struct evaluator *evaluator, const struct equation *equation,
                      const struct instance *instance)
{
  struct semantics *semantics = &evaluator->semantics;
  struct lane_type type = type_of(equation->left, instance, (struct lane_type){IR_UNKNOWN, 0});
  for (unsigned lane = 0; lane < distinct_lanes(equation); lane++) {
    evaluator->is_undefined = false;
    for (unsigned i = 0; i < equation->condition_count && !evaluator->is_undefined; i++)
      require_condition(semantics, equation->conditions[i], instance, lane);
    term left =
        evaluator->is_undefined ? 0 : interpret(semantics, equation->left, instance, type, lane);
    if (!evaluator->is_undefined &&
        (!results_agree(semantics, equation->left, type, left,
                        interpret(semantics, equation->right, instance, type, lane)) ||
         evaluator->is_undefined))
      return false;
  }
  return true;
}

static unsigned bits_of(enum variable variable, const struct instance *instance)
{
  if (variable == VARIABLE_N || variable == VARIABLE_COUNT)
    return 3 + (unsigned)__builtin_ctz(instance->wide.size > 8 ? 8 : instance->wide.size);
  return variable == VARIABLE_M
             ? 1
             : 8 * (variable == VARIABLE_X ? instance->wide : instance->plain).size;
}

static void set(struct evaluator *evaluator, const struct instance *instance,
                enum variable variable, unsigned lane, uint64_t bits)
{
  bits &= UINT64_MAX >> (64 - bits_of(variable, instance));
  evaluator->values[variable][lane] = variable == VARIABLE_M ? -bits : bits;
}

static uint64_t next_random(uint64_t *state)
{
  *state = *state * 6364136223846793005 + 1442695040888963407;
  return *state ^ *state >> 29;
}

bool holds_on_samples(const struct equation *equation, const struct instance *instance)
{
  struct evaluator evaluator;
  start_evaluator(&evaluator);
  evaluator.lanes = EVALUATED_LANES;
  uint64_t state = 1;
  for (unsigned sample = 0; sample < RANDOM_SAMPLES; sample++) {
    for (enum variable variable = 0; variable < VARIABLE_LIMIT; variable++) {
      struct lane_type type = variable == VARIABLE_X ? instance->wide : instance->plain;
      for (unsigned lane = 0; lane < EVALUATED_LANES && equation->left->variables >> variable & 1;
           lane++) {
        uint64_t bits = next_random(&state);
        set(&evaluator, instance, variable, lane,
            sample % 2 || variable >= VARIABLE_N
                ? (uint64_t)((int64_t)bits >> next_random(&state) % 64)
                : corner(type, bits % CORNER_COUNT));
      }
    }
    evaluator.semantics.is_big_endian = sample / 2 % 2;
    if (!holds_for(&evaluator, equation, instance))
      return false;
  }
  return true;
}

bool holds_on_all_bytes(const struct equation *equation, const struct instance *instance)
{
  unsigned total = 0;
  for (enum variable variable = 0; variable < VARIABLE_LIMIT; variable++)
    total += equation->left->variables >> variable & 1 ? bits_of(variable, instance) : 0;
  if (total > MAX_EXHAUSTED_BITS || equation->right->regroups)
    return false;
  struct evaluator evaluator;
  start_evaluator(&evaluator);
  for (uint64_t all = 0; !(all >> total); all++) {
    uint64_t rest = all;
    for (enum variable variable = 0; variable < VARIABLE_LIMIT; variable++) {
      if (equation->left->variables >> variable & 1) {
        set(&evaluator, instance, variable, 0, rest);
        rest >>= bits_of(variable, instance);
      }
    }
    if (!holds_for(&evaluator, equation, instance))
      return false;
  }
  return true;
}
