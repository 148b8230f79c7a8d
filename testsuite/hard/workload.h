/* What each test of this folder runs under its hard condition: a step that meets every pass, and
   the same step on scalars. */
#ifndef WORKLOAD_H
#define WORKLOAD_H
#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))
#define CHECK(condition) ((condition) ? (void)0 : __builtin_abort())

typedef int32_t i32x16 __attribute__((vector_size(64)));

enum { LANES = 16, STEPS = 20, CELLS = LANES + STEPS };

/* The values stay far from overflow. */
struct memory {
  int32_t input[CELLS], output[CELLS];
};

static const i32x16 lane_number = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

INLINE void fill(struct memory *memory)
{
  for (int i = 0; i < CELLS; i++) {
    memory->input[i] = i * 37 % 101 - 50;
    memory->output[i] = -1;
  }
}

INLINE void vector_step(i32x16 *state, struct memory *memory, int step)
{
  i32x16 loaded = __builtin_masked_load(lane_number < step, memory->input + step, lane_number);
  i32x16 reversed = __builtin_shuffle(*state, 15 - lane_number);
  i32x16 greater = loaded > reversed;
  __builtin_masked_store(greater, *state, memory->output + step);
  *state = (greater & (loaded * 3)) | (~greater & (reversed - loaded));
  *state += __builtin_masked_gather(greater, lane_number * 5 & 15, memory->input);
}

INLINE void scalar_step(int32_t *state, struct memory *memory, int step)
{
  int32_t before[LANES];
  __builtin_memcpy(before, state, sizeof before);
  /* A volatile counter keeps the model out of the vectorizer's hands, and so out of the plugin's.
   */
  for (volatile int lane = 0; lane < LANES; lane = lane + 1) {
    int32_t loaded = lane < step ? memory->input[step + lane] : lane;
    int32_t reversed = before[15 - lane];
    if (loaded > reversed) {
      memory->output[step + lane] = before[lane];
      state[lane] = loaded * 3 + memory->input[lane * 5 & 15];
    } else {
      state[lane] = reversed - loaded;
    }
  }
}

/* Aborts unless STATE and MEMORY are what steps 0 to STEP_COUNT - 1 leave, from a state of zero. */
__attribute__((noipa, unused)) static void
verify_in_memory(const i32x16 *state, const struct memory *memory, int step_count)
{
  int32_t model[LANES] = {0};
  struct memory model_memory;
  fill(&model_memory);
  for (int step = 0; step < step_count; step++)
    scalar_step(model, &model_memory, step);
  CHECK(__builtin_memcmp(state, model, sizeof model) == 0);
  CHECK(__builtin_memcmp(memory, &model_memory, sizeof model_memory) == 0);
}

/* A clone for AVX-512 would pass the vector in a register that the default target lacks. */
INLINE void verify(i32x16 state, const struct memory *memory, int step_count)
{
  verify_in_memory(&state, memory, step_count);
}

INLINE void run_and_verify(int step_count)
{
  struct memory memory;
  i32x16 state = {0};
  fill(&memory);
  for (int step = 0; step < step_count; step++)
    vector_step(&state, &memory, step);
  verify(state, &memory, step_count);
}
#endif
