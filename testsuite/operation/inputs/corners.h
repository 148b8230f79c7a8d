/* The macros of the program that tools/prover/corners.c prints. It calls each lane operation by the
   assembler name under which the plugin carries it. WIDTHS lists the bytes of an operand. */
#include "split/plain.h"

enum { CORNER_COUNT = 24, LANES = 640, MAX_OPERANDS = 3 };

#define CORNERS(T, ...) static const u64 corners_##T[] = {__VA_ARGS__};

typedef void operation(void *result, const void *a, const void *b, const void *c);

/* Each allows more than the one before. */
enum tolerance { SAME_BITS, ANY_NAN, ANY_ZERO };

static int failures;

static int agree(enum tolerance tolerance, unsigned size, u64 a, u64 b)
{
  u64 amount = ~0ULL >> (65 - 8 * size), infinity = size == 4 ? 0x7f800000 : 0x7ffULL << 52;
  return a == b || (tolerance >= ANY_NAN && (a & amount) > infinity && (b & amount) > infinity) ||
         (tolerance == ANY_ZERO && !((a | b) & amount));
}

static unsigned corner_index(unsigned operand, unsigned lane)
{
  return (operand == 0 ? lane : operand == 1 ? lane / CORNER_COUNT : lane / 5) % CORNER_COUNT;
}

static unsigned place_of(unsigned byte, unsigned size)
{
  return BIG_ENDIAN_TARGET ? size - 1 - byte : byte;
}

MODEL static u64 lane_of(const u8 *bytes, unsigned lane, unsigned size)
{
  u64 bits = 0;
  for (unsigned byte = 0; byte < size; byte++)
    bits |= (u64)bytes[lane * size + byte] << 8 * place_of(byte, size);
  return bits;
}

MODEL static void check(const char *name, operation *run, unsigned lanes, unsigned step,
                        unsigned size, unsigned result_size, const u64 *corners,
                        const void *expected, enum tolerance tolerance)
{
  static u8 operands[MAX_OPERANDS][256] ALIGNED, result[512] ALIGNED;
  for (unsigned first = 0; lanes >= step && first < LANES; first += lanes) {
    for (unsigned i = 0; i < MAX_OPERANDS; i++)
      for (unsigned byte = 0; byte < lanes * size; byte++)
        operands[i][byte] =
            (u8)(corners[corner_index(i, first + byte / size)] >> 8 * place_of(byte % size, size));
    run(result, operands[0], operands[1], operands[2]);
    for (unsigned i = 0; i < lanes / step; i++) {
      unsigned lane = first / step + i;
      if (!agree(tolerance, result_size, lane_of(result, i, result_size),
                 lane_of(expected, lane, result_size))) {
        __builtin_printf("%s in %u lanes: wrong in case %u\n", name, lanes, lane);
        failures++;
        return;
      }
    }
  }
}

#define PARAMETERS_1(V) V
#define PARAMETERS_2(V) V, V
#define PARAMETERS_3(V) V, V, V
#define ARGUMENTS_1(V) *(const V *)a
#define ARGUMENTS_2(V) ARGUMENTS_1(V), *(const V *)b
#define ARGUMENTS_3(V) ARGUMENTS_2(V), *(const V *)c
#define SECOND(first, second, ...) second
#define WITHOUT_0 ~, NOTHING
#define NOTHING(x)
#define AND_THEN(x) , x
#define CHOOSE(...) SECOND(__VA_ARGS__)
/* An immediate of 0 stands for none. */
#define IMMEDIATE(number, x) CHOOSE(WITHOUT_##number, AND_THEN, ~)(x)

#define AT_LEAST(lanes, least) ((lanes) < (least) ? (least) : (lanes))
#define AT_WIDTH(bytes, id, name, count, number, step, T, R)                                       \
  typedef VECTOR(T, AT_LEAST(bytes / sizeof(T), step)) operand_##id##_##bytes;                     \
  typedef VECTOR(R, AT_LEAST(bytes / sizeof(T), step) / step) result_##id##_##bytes;               \
  __attribute__((const)) result_##id##_##bytes id##_##bytes(PARAMETERS_##count(                    \
      operand_##id##_##bytes) IMMEDIATE(number, int)) __asm__("lanewise." #name "." #id #bytes);   \
  static void run_##id##_##bytes(void *result, const void *a, const void *b, const void *c)        \
  {                                                                                                \
    *(result_##id##_##bytes *)result =                                                             \
        id##_##bytes(ARGUMENTS_##count(operand_##id##_##bytes) IMMEDIATE(number, number));         \
  }                                                                                                \
  static const struct entry entry_##id##_##bytes                                                   \
      __attribute__((used, section("cases"), aligned(sizeof(void *)))) = {                         \
          #id,         run_##id##_##bytes, sizeof(operand_##id##_##bytes) / sizeof(T),             \
          step,        sizeof(T),          sizeof(R),                                              \
          corners_##T, expected_##id,      tolerance_##id};

struct entry {
  const char *name;
  operation *run;
  unsigned lanes, step, size, result_size;
  const u64 *corners;
  const void *expected;
  unsigned tolerance;
};

#define CASE(name, tolerance, count, number, step, T, R, ...)                                      \
  enum { tolerance_##name##_##T##_##number = tolerance };                                          \
  static const BITS_##R expected_##name##_##T##_##number[] = {__VA_ARGS__};                        \
  WIDTHS(name##_##T##_##number, name, count, number, step, T, R)

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's names */
extern const struct entry __start_cases[], __stop_cases[];

int main(void)
{
  for (const struct entry *entry = __start_cases; entry < __stop_cases; entry++)
    check(entry->name, entry->run, entry->lanes, entry->step, entry->size, entry->result_size,
          entry->corners, entry->expected, entry->tolerance);
  return failures != 0;
}
