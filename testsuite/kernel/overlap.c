/* However inputs, output and user data overlap, and whatever the steps, the result is the plain
   loop's. The model moves each cell with memcpy and calls the kernel through a pointer. */
/* { dg-do run } */
/* { dg-options "-Wall -Wextra" } */
#include "check.h"

typedef struct {
  uint8_t r, g, b, a;
} pixel;
typedef struct {
  uint32_t v[3];
} triple;
/* Large enough that every ABI passes and returns it in memory. */
typedef struct {
  uint32_t v[10];
} big;
typedef uint32_t u32x4 __attribute__((vector_size(16), aligned(4)));
typedef struct {
  uint32_t bias, table[4];
} __attribute__((may_alias)) settings;

KERNEL static uint32_t step(uint32_t a, uint32_t x) { return a * 3 + x; }
KERNEL static float widen(int16_t a, uint8_t b) { return (float)(a + b); }
KERNEL static uint8_t narrow(uint64_t a, size_t x) { return (uint8_t)((a >> 9) + x); }
KERNEL static pixel swap(pixel p, const settings *user)
{
  pixel result = {p.b, (uint8_t)(p.g + user->bias), p.r, (uint8_t)user->table[3]};
  return result;
}
KERNEL static triple turn(uint32_t a, triple t)
{
  triple result = {{t.v[1] + a, t.v[2], t.v[0]}};
  return result;
}
KERNEL static u32x4 lanes(u32x4 a, u32x4 b) { return a + (b >> 1); }
KERNEL static uint32_t look_up(uint8_t a, const settings *user)
{
  return user->table[a & 3] + user->bias;
}
/* Reads past *user, where the output may lie. */
KERNEL static uint32_t beyond(uint32_t a, const uint32_t *user)
{
  return a + user[0] + user[3] + user[-2];
}

/* Spoils its parameter, and writes its result while it still reads the parameter. */
KERNEL __attribute__((noinline)) static big reverse(big in)
{
  big result;
  for (int i = 0; i < 10; i++)
    result.v[i] = in.v[9 - i];
  *(volatile uint32_t *)&in.v[0] = 0;
  return result;
}

KERNEL static void retype(const int32_t *in, float *out) { *out = (float)(*in >> 12); }
KERNEL static void retype_wider(const int16_t *in, uint64_t *out) { *out = (uint64_t)*in * 77; }
KERNEL static void halves(const pixel *in, pixel *out, const settings *user)
{
  out->r = in->a;
  out->a = (uint8_t)(in->r + user->bias);
}

/* `call` calls `kernel`, with copies `a` and `b` of the input cells or with their addresses. */
#define MODEL(name, A, B, R, call)                                                                 \
  LANEWISE_EXPAND_STATIC(name);                                                                    \
  static void name##_model(const char *in, const char *in_b, char *out, size_t x, void *user)      \
  {                                                                                                \
    __typeof__(name) *volatile kernel = name;                                                      \
    A a;                                                                                           \
    B b;                                                                                           \
    memcpy(&a, in, sizeof a);                                                                      \
    memcpy(&b, in_b, sizeof b);                                                                    \
    R result = call;                                                                               \
    memcpy(out, &result, sizeof result);                                                           \
    (void)x, (void)user;                                                                           \
  }
#define POINTER_MODEL(name, call)                                                                  \
  LANEWISE_EXPAND_STATIC(name);                                                                    \
  static void name##_model(const char *in, const char *in_b, char *out, size_t x, void *user)      \
  {                                                                                                \
    __typeof__(name) *volatile kernel = name;                                                      \
    call;                                                                                          \
    (void)in_b, (void)x, (void)user;                                                               \
  }

MODEL(step, uint32_t, char, uint32_t, kernel(a, (uint32_t)x))
MODEL(widen, int16_t, uint8_t, float, kernel(a, b))
MODEL(narrow, uint64_t, char, uint8_t, kernel(a, x))
MODEL(swap, pixel, char, pixel, kernel(a, (settings *)user))
MODEL(turn, uint32_t, triple, triple, kernel(a, b))
MODEL(lanes, u32x4, u32x4, u32x4, kernel(a, b))
MODEL(look_up, uint8_t, char, uint32_t, kernel(a, (settings *)user))
MODEL(beyond, uint32_t, char, uint32_t, kernel(a, (uint32_t *)user))
MODEL(reverse, big, char, big, kernel(a))
POINTER_MODEL(retype, kernel((const int32_t *)in, (float *)out))
POINTER_MODEL(retype_wider, kernel((const int16_t *)in, (uint64_t *)out))
POINTER_MODEL(halves, kernel((const pixel *)in, (pixel *)out, (settings *)user))

enum {
  MOST_CELLS = 70,
  REACH = MOST_CELLS * sizeof(big) * 2 + 512,
  ARENA = 2 * REACH,
  TRIALS = 1200
};

static uint32_t seed = 1;

static size_t below(size_t limit)
{
  seed = seed * 747796405u + 2891336453u;
  return (seed >> 8) % limit;
}

static size_t alignment_for(size_t size) { return size == 8 ? 8 : size < 4 ? size : 4; }

/* Near the middle of the arena, and often exactly there. */
static size_t some_offset(size_t size)
{
  const size_t spreads[] = {1, 8, 40, 400}, spread = spreads[below(4)];
  return (REACH + below(spread) - spread / 2) & -alignment_for(size);
}

static size_t some_step(size_t size, int packed)
{
  const size_t steps[] = {size, 0, 2 * size, -size, alignment_for(size)};
  return packed ? size : steps[below(5)];
}

typedef void model_function(const char *, const char *, char *, size_t, void *);

static void compare(const char *name, const struct lanewise_info *kernel, model_function *model)
{
  char *got = (char *)malloc(ARENA), *wanted = (char *)malloc(ARENA),
       *fresh = (char *)malloc(ARENA);
  for (size_t i = 0; i < ARENA; i++)
    fresh[i] = (char)below(256);
  for (int trial = 0; trial < TRIALS; trial++) {
    memcpy(got, fresh, ARENA);
    memcpy(wanted, fresh, ARENA);
    struct lanewise_row row = packed_row(kernel, NULL, got + some_offset(kernel->out_size));
    int packed = below(3) != 0;
    ptrdiff_t in[2] = {0, 0}, out = (char *)row.out - got;
    for (size_t i = 0; i < kernel->inputs; i++) {
      in[i] = (ptrdiff_t)some_offset(kernel->in_size[i]);
      row.in[i] = got + in[i];
      row.in_step[i] = some_step(kernel->in_size[i], packed);
    }
    row.out_step = some_step(kernel->out_size, packed);
    size_t user = below(2) ? 64 : some_offset(4), count = below(MOST_CELLS);
    size_t x1 = below(2) ? below(9) : UINT32_MAX - (sizeof(size_t) > 4 ? 20 : MOST_CELLS);
    row.user = got + user;

    kernel->expand(&row, x1, x1 + count);
    for (size_t i = 0; i < count; i++)
      model(wanted + in[0] + (ptrdiff_t)(i * row.in_step[0]),
            wanted + in[1] + (ptrdiff_t)(i * row.in_step[1]),
            wanted + out + (ptrdiff_t)(i * row.out_step), x1 + i, wanted + user);
    if (memcmp(got, wanted, ARENA) != 0) {
      printf("%s, trial %d: %zu cells, in %td, out %td step %td, user %zu\n", name, trial, count,
             in[0], out, (ptrdiff_t)row.out_step, user);
      exit(1);
    }
  }
  free(got);
  free(wanted);
  free(fresh);
}

int main(void)
{
#define COMPARE(name) compare(#name, &name##_info, name##_model)
  COMPARE(step);
  COMPARE(widen);
  COMPARE(narrow);
  COMPARE(swap);
  COMPARE(turn);
  COMPARE(lanes);
  COMPARE(look_up);
  COMPARE(beyond);
  COMPARE(reverse);
  COMPARE(retype);
  COMPARE(retype_wider);
  COMPARE(halves);
  return 0;
}
