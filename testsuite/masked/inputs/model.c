/* Runs each case on many masks and compares it with a lane-by-lane model. The active lanes lie
   right against a page that is unmapped or read-only; an inactive lane's index is wild. */
#include "model.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MAX_CASES = 512, TRIALS = 168, INDEX_RANGE = 32 };

static const struct test_case *cases[MAX_CASES], *current;
static int case_count;
static long page_size;

void add_case(const struct test_case *test) { cases[case_count++] = test; }

static uint64_t next_random(void)
{
  static uint64_t state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return state ^ state >> 32;
}

static int below(int limit) { return (int)(next_random() % (unsigned)limit); }

static int low_end(int size) { return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 8 - size : 0; }

static uint64_t get(const uint8_t *bytes, int size)
{
  uint64_t value = 0;
  memcpy((char *)&value + low_end(size), bytes, size);
  return value;
}

static void put(uint8_t *bytes, int size, uint64_t value)
{
  memcpy(bytes, (char *)&value + low_end(size), size);
}

static uint64_t all_ones(int size) { return UINT64_MAX >> (64 - 8 * size); }

static bool is_histogram(void) { return current->operation >= ADD && current->operation <= UMAX; }
static bool is_indexed(void) { return current->operation >= GATHER && current->operation <= UMAX; }
static bool is_packed(void)
{
  return current->operation >= EXPAND && current->operation <= COMPRESS;
}

/* Floats that are added are small whole numbers; all other data has any bits, NaNs included. */
static void fill(uint8_t *bytes, long count)
{
  for (long at = 0; at < count; at += current->size) {
    double wide = below(1000);
    float narrow = (float)wide;
    if (current->is_float && is_histogram())
      memcpy(bytes + at, current->size == 4 ? (void *)&narrow : (void *)&wide, current->size);
    else
      put(bytes + at, current->size, next_random());
  }
}

static bool wants_lane(int trial, int lane, int cut)
{
  switch (trial % 7) {
  case 0: return trial % 3 == 0;
  case 1: return lane < cut;
  case 2: return lane >= cut;
  case 3: return lane == cut;
  case 4: return lane != cut;
  default: return below(2);
  }
}

/* An active lane has one bit set, which need not be its sign, or all of them. */
static void make_mask(struct operands *operands, int trial)
{
  int cut = below(current->lanes + 1), size = current->mask_size;
  for (int lane = 0; lane < current->lanes; lane++) {
    uint64_t on = below(3) ? UINT64_C(1) << below(8 * size) : UINT64_MAX;
    put(&operands->given[(long)lane * size], size, wants_lane(trial, lane, cut) ? on : 0);
  }
  operands->n = trial % 16 ? below(current->lanes + 8) - 2 : (int)next_random() / 4;
  operands->base = (int)next_random() / 4;
  current->make_mask(operands);
}

/* Fills `offsets` with each active lane's place in the page, and -1 for the others. */
static void place_lanes(struct operands *operands, uint8_t *page, bool at_end, long *offsets)
{
  /* Signed indices cross zero, and unsigned ones have their top bit set. */
  uint64_t lowest = current->index_is_signed ? (uint64_t)(-INDEX_RANGE / 2)
                                             : all_ones(current->index_size) - INDEX_RANGE;
  long first = page_size, last = -1, rank = 0;
  for (long lane = 0; lane < current->lanes; lane++) {
    bool active = get(&operands->mask[lane * current->mask_size], current->mask_size) != 0;
    long position = is_indexed() ? below(INDEX_RANGE) : is_packed() ? rank : lane;
    put(&operands->index[lane * current->index_size], current->index_size,
        active ? lowest + position : next_random());
    offsets[lane] = active ? position * current->scale : -1;
    if (active) {
      first = offsets[lane] < first ? offsets[lane] : first;
      last = offsets[lane] > last ? offsets[lane] : last;
      rank++;
    }
  }
  long shift = at_end ? page_size - current->size - last : -first;
  for (int lane = 0; lane < current->lanes; lane++)
    offsets[lane] += offsets[lane] < 0 ? 0 : shift;
  uintptr_t address = (uintptr_t)page + shift - (is_indexed() ? lowest * current->scale : 0);
  operands->pointer = rank ? (void *)address : NULL;
}

static uint64_t float_sum(uint64_t a, uint64_t b)
{
  union {
    uint8_t bytes[8];
    float narrow;
    double wide;
  } x, y;
  put(x.bytes, current->size, a);
  put(y.bytes, current->size, b);
  if (current->size == 4)
    x.narrow += y.narrow;
  else
    x.wide += y.wide;
  return get(x.bytes, current->size);
}

static void model_lane(uint8_t *element, uint8_t *lane, const uint8_t *first_lane)
{
  int size = current->size;
  uint64_t old = get(element, size);
  uint64_t n = get(current->operation == ADD_SCALAR ? first_lane : lane, size);
  switch (current->operation) {
  case STORE:
  case COMPRESS:
  case SCATTER: put(element, size, n); break;
  case ADD:
  case ADD_SCALAR: put(element, size, current->is_float ? float_sum(old, n) : old + n); break;
  case UADD_SAT: put(element, size, n > all_ones(size) - old ? UINT64_MAX : old + n); break;
  case UMIN: put(element, size, n < old ? n : old); break;
  case UMAX: put(element, size, n > old ? n : old); break;
  case BITS: break;
  default: put(lane, size, old); break;
  }
}

static bool passes_trial(uint8_t *page, uint8_t *expected_page, int trial)
{
  static struct operands operands;
  static uint8_t expected[MAX_VECTOR];
  enum operation operation = current->operation;
  long offsets[256], total = (long)current->lanes * current->size;
  make_mask(&operands, trial);
  place_lanes(&operands, page, trial % 2, offsets);
  fill(operands.value, total);
  memcpy(expected, operands.value, total);
  memcpy(expected_page, page, page_size);

  uint64_t bits = 0;
  for (long lane = 0; lane < current->lanes; lane++) {
    uint8_t *own = &expected[lane * current->size];
    if (offsets[lane] >= 0) {
      model_lane(expected_page + offsets[lane], own, expected);
      bits |= UINT64_C(1) << lane % 64;
    } else if (operation == LOAD_ZERO || operation == EXPAND_ZERO || operation == GATHER_ZERO) {
      put(own, current->size, 0);
    }
  }
  current->run(&operands);
  return memcmp(expected, operands.value, total) == 0 &&
         memcmp(expected_page, page, page_size) == 0 &&
         (operation != BITS || operands.bits == bits);
}

static uint8_t *guarded_page(int guard_protection)
{
  uint8_t *pages = mmap(NULL, 3 * page_size, guard_protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED || mprotect(pages + page_size, page_size, PROT_READ | PROT_WRITE) != 0)
    abort();
  return pages + page_size;
}

static void report_fault(int signal_number)
{
  _exit(write(STDERR_FILENO, current->name, strlen(current->name)) < 0 ? 1 : signal_number);
}

int main(void)
{
  page_size = sysconf(_SC_PAGESIZE);
  uint8_t *pages[] = {guarded_page(PROT_NONE), guarded_page(PROT_READ)};
  uint8_t *expected_page = guarded_page(PROT_NONE);
  if (signal(SIGSEGV, report_fault) == SIG_ERR || case_count == 0)
    return 1;
  int failures = 0;
  for (int i = 0; i < case_count; i++) {
    current = cases[i];
    fill(pages[0], page_size);
    fill(pages[1], page_size);
    int trial = 0;
    while (trial < TRIALS && passes_trial(pages[trial >= TRIALS * 3 / 4], expected_page, trial))
      trial++;
    if (trial < TRIALS)
      failures += printf("%s: wrong in trial %d\n", current->name, trial) != 0;
  }
  return failures != 0;
}
