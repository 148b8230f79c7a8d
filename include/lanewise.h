/* Lanewise kernels: write one cell's function, get a vectorized, threaded loop. See lanewise(7).

   SPDX-License-Identifier: 0BSD
   Unlike the plugin, this header is under the BSD Zero Clause License: use it for any purpose,
   with or without attribution. It comes with no warranty. */
#ifndef LANEWISE_H
#define LANEWISE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define LANEWISE_CAST_(type, value) static_cast<type>(value)
#define LANEWISE_WRITABLE_(pointer) const_cast<void *>(pointer)
#define LANEWISE_NULL_ nullptr
#define LANEWISE_STATIC_ASSERT_ static_assert
#else
#define LANEWISE_CAST_(type, value) ((type)(value))
/* NOLINTNEXTLINE(performance-no-int-to-ptr): this way draws no -Wcast-qual. */
#define LANEWISE_WRITABLE_(pointer) ((void *)(uintptr_t)(pointer))
#define LANEWISE_NULL_ NULL
#define LANEWISE_STATIC_ASSERT_ _Static_assert
#endif

/* Narrows a count that is known to fit. */
#define LANEWISE_SIZE_(count) LANEWISE_CAST_(size_t, (count))

/* ---- Expanding a kernel ---- */

#define LANEWISE_MAX_INPUTS 8

/* What NAME_expand works on. More fields may follow; zero is their default. */
struct lanewise_row {
  const void *in[LANEWISE_MAX_INPUTS]; /* each input's cell for x1 */
  size_t in_step[LANEWISE_MAX_INPUTS]; /* bytes from cell to cell; 0 repeats one cell */
  void *out;
  size_t out_step;
  void *user;
  size_t y, z;
};

/* NAME_info. A cell's size is 0 where the kernel takes a `void *`. */
struct lanewise_info {
  void (*expand)(const struct lanewise_row *row, size_t x1, size_t x2);
  size_t inputs;
  size_t in_size[LANEWISE_MAX_INPUTS];
  size_t outputs; /* 0 or 1 */
  size_t out_size;
};

/* Declares NAME_expand and NAME_info, for other files. */
#define LANEWISE_DECLARE(name) LANEWISE_DECLARE_(name)
/* Define them, with external or internal linkage. */
#define LANEWISE_EXPAND(name)                                                                      \
  LANEWISE_DECLARE_(name);                                                                         \
  LANEWISE_DEFINE_(, name)
#define LANEWISE_EXPAND_STATIC(name) LANEWISE_DEFINE_(static, name)

#define LANEWISE_DECLARE_(name)                                                                    \
  void name##_expand(const struct lanewise_row *, size_t, size_t);                                 \
  extern const struct lanewise_info name##_info

#define LANEWISE_DEFINE_(linkage, name) LANEWISE_DEFINE_AS_(linkage, name, #name, __unused__)

/* The plugin replaces this body and this initializer once it has seen the whole file. Editors and
   analysers get them as they stand: Clang objects only when it generates code. */
#if defined __LANEWISE__ || defined __clang__
#ifdef __LANEWISE__
#define LANEWISE_EXPANDS_(kernel, attribute) attribute, __lanewise_expands__(kernel)
#else
#define LANEWISE_EXPANDS_(kernel, attribute)
#define lanewise_kernel __unused__
__attribute__((__error__("expanding a kernel needs the Lanewise plugin: "
                         "compile this file with gcc -fplugin=lanewise")))
#endif
void lanewise_unexpanded_(const struct lanewise_row *, size_t, size_t);
#define LANEWISE_DEFINE_AS_(linkage, name, kernel, attribute)                                      \
  linkage void name##_expand(const struct lanewise_row *lanewise_row_, size_t lanewise_x1_,        \
                             size_t lanewise_x2_)                                                  \
  {                                                                                                \
    lanewise_unexpanded_(lanewise_row_, lanewise_x1_, lanewise_x2_);                               \
  }                                                                                                \
  linkage const struct lanewise_info name##_info __attribute__((                                   \
      __unused__, LANEWISE_EXPANDS_(kernel, attribute))) = {name##_expand, 0, {0}, 0, 0}
#else
#define LANEWISE_DEFINE_AS_(linkage, name, kernel, attribute)                                      \
  LANEWISE_DECLARE_(name);                                                                         \
  LANEWISE_STATIC_ASSERT_(0, "expanding " kernel " needs the Lanewise plugin: "                    \
                             "compile this file with gcc -fplugin=lanewise")
#endif

/* ---- Launching a kernel ---- */

/* Cells in up to three dimensions: x, y and z. An unused one has size 1. */
struct lanewise_buffer {
  const void *data; /* the cell at (0, 0, 0); an output's is written all the same */
  size_t cell_size;
  size_t size[3];
  ptrdiff_t stride[3]; /* in bytes; may be zero or negative */
};

/* The cells from `begin` up to, but not including, `end`. */
struct lanewise_range {
  size_t begin[3];
  size_t end[3];
};

enum lanewise_status {
  LANEWISE_OK,
  LANEWISE_ERROR_INPUT_COUNT,
  LANEWISE_ERROR_OUTPUT_COUNT,
  LANEWISE_ERROR_CELL_SIZE,
  LANEWISE_ERROR_DIMENSIONS,
  LANEWISE_ERROR_NO_RANGE,
  LANEWISE_ERROR_NULL_DATA,
  LANEWISE_ERROR_TOO_MANY_CELLS
};

/* How many cells a thread takes at a time. A launch of under four times this stays on the calling
   thread. Define it lower before including this header if each cell is much work. */
#ifndef LANEWISE_TASK_CELLS
#define LANEWISE_TASK_CELLS 4096
#endif
/* It may also be a variable. */
__extension__ LANEWISE_STATIC_ASSERT_(__builtin_constant_p(LANEWISE_TASK_CELLS)
                                          ? (LANEWISE_TASK_CELLS) >= 1
                                          : 1,
                                      "LANEWISE_TASK_CELLS must be at least 1");

static inline const char *lanewise_strerror(enum lanewise_status status)
{
  static const char *const messages[] = {
      "success",
      "the number of input buffers is not the kernel's number of inputs",
      "an output buffer must be given if the kernel has an output, and only then",
      "a buffer's cell size is not the size of the kernel's type for it",
      "the buffers differ in width, height or depth",
      "a kernel with no input and no output needs a range",
      "a buffer's data is null",
      "the range has 2^64 cells or more"};
  size_t index = LANEWISE_CAST_(size_t, status);
  return index < sizeof messages / sizeof *messages ? messages[index] : "unknown status";
}

/* These three describe packed cells. For padded rows, set the strides afterwards. */
static inline struct lanewise_buffer lanewise_buffer_3d(const void *data, size_t cell_size,
                                                        size_t width, size_t height, size_t depth)
{
  struct lanewise_buffer buffer = {data,
                                   cell_size,
                                   {width, height, depth},
                                   {LANEWISE_CAST_(ptrdiff_t, cell_size),
                                    LANEWISE_CAST_(ptrdiff_t, (cell_size * width)),
                                    LANEWISE_CAST_(ptrdiff_t, (cell_size * width * height))}};
  return buffer;
}

static inline struct lanewise_buffer lanewise_buffer_2d(const void *data, size_t cell_size,
                                                        size_t width, size_t height)
{
  return lanewise_buffer_3d(data, cell_size, width, height, 1);
}

static inline struct lanewise_buffer lanewise_buffer_1d(const void *data, size_t cell_size,
                                                        size_t width)
{
  return lanewise_buffer_3d(data, cell_size, width, 1, 1);
}

static inline struct lanewise_range lanewise_range_3d(size_t x1, size_t x2, size_t y1, size_t y2,
                                                      size_t z1, size_t z2)
{
  struct lanewise_range range = {{x1, y1, z1}, {x2, y2, z2}};
  return range;
}

static inline struct lanewise_range lanewise_range_2d(size_t x1, size_t x2, size_t y1, size_t y2)
{
  return lanewise_range_3d(x1, x2, y1, y2, 0, 1);
}

static inline struct lanewise_range lanewise_range_1d(size_t x1, size_t x2)
{
  return lanewise_range_3d(x1, x2, 0, 1, 0, 1);
}

/* Names that end in an underscore are private. */
struct lanewise_job_ {
  const struct lanewise_info *kernel;
  const struct lanewise_buffer *in, *out;
  size_t inputs;
  void *user;
  struct lanewise_range range;
};

static inline enum lanewise_status lanewise_check_(const struct lanewise_buffer *buffer,
                                                   size_t cell_size,
                                                   const struct lanewise_buffer *first)
{
  const size_t *size = buffer->size;
  if (cell_size != 0 && buffer->cell_size != cell_size)
    return LANEWISE_ERROR_CELL_SIZE;
  if (size[0] != first->size[0] || size[1] != first->size[1] || size[2] != first->size[2])
    return LANEWISE_ERROR_DIMENSIONS;
  if (!buffer->data && size[0] != 0 && size[1] != 0 && size[2] != 0)
    return LANEWISE_ERROR_NULL_DATA;
  return LANEWISE_OK;
}

static inline const void *lanewise_cell_(const struct lanewise_buffer *buffer, size_t x, size_t y,
                                         size_t z)
{
  return LANEWISE_CAST_(const char *, buffer->data) +
         (LANEWISE_CAST_(ptrdiff_t, x) * buffer->stride[0] +
          LANEWISE_CAST_(ptrdiff_t, y) * buffer->stride[1] +
          LANEWISE_CAST_(ptrdiff_t, z) * buffer->stride[2]);
}

static inline void lanewise_run_row_(const struct lanewise_job_ *job, struct lanewise_row *row,
                                     size_t x1, size_t x2, size_t y, size_t z)
{
  /* Each field that the expansion reads is set anew, since a kernel may change the row. */
  for (size_t i = 0; i < job->inputs; i++) {
    row->in[i] = lanewise_cell_(&job->in[i], x1, y, z);
    row->in_step[i] = LANEWISE_CAST_(size_t, job->in[i].stride[0]);
  }
  if (job->out) {
    row->out = LANEWISE_WRITABLE_(lanewise_cell_(job->out, x1, y, z));
    row->out_step = LANEWISE_CAST_(size_t, job->out->stride[0]);
  }
  row->user = job->user;
  row->y = y;
  row->z = z;
  job->kernel->expand(row, x1, x2);
}

/* Runs [x1, x2) of `count` rows from `first`, numbering the range's rows plane by plane. */
static inline void lanewise_run_rows_(const struct lanewise_job_ *job, uint64_t first,
                                      uint64_t count, size_t x1, size_t x2)
{
  const struct lanewise_range *range = &job->range;
  size_t height = range->end[1] - range->begin[1];
  size_t y = range->begin[1] + LANEWISE_SIZE_(first % height);
  size_t z = range->begin[2] + LANEWISE_SIZE_(first / height);
  struct lanewise_row row = {{LANEWISE_NULL_}, {0}, LANEWISE_NULL_, 0, LANEWISE_NULL_, 0, 0};
  for (; count != 0; count--) {
    lanewise_run_row_(job, &row, x1, x2, y, z);
    if (++y == range->end[1]) {
      y = range->begin[1];
      z++;
    }
  }
}

static inline size_t lanewise_min_(size_t a, uint64_t b) { return a < b ? a : LANEWISE_SIZE_(b); }

#ifdef _OPENMP
/* A thread's floating-point environment: its `control` settings, and the exceptions `raised`.
   These read the registers themselves, because the functions of <fenv.h> would need -lm. */
#if defined __x86_64__ || defined __i386__
struct lanewise_fenv_ {
  uint32_t x87_control, sse_control;
  uint32_t raised; /* the x87's above the SSE unit's */
};

#if defined __x86_64__ || defined __SSE__
#define LANEWISE_HAS_SSE_ 1
#else
/* The kernel may be built for a newer CPU than this file. */
#define LANEWISE_HAS_SSE_ __builtin_cpu_supports("sse")
#endif

static inline void lanewise_get_fenv_(struct lanewise_fenv_ *env)
{
  uint16_t control, status;
  uint32_t mxcsr = 0;
  __asm__ __volatile__("fnstcw %0\n\tfnstsw %1" : "=m"(control), "=m"(status) : : "memory");
  if (LANEWISE_HAS_SSE_)
    __asm__ __volatile__("stmxcsr %0" : "=m"(mxcsr) : : "memory");
  env->x87_control = control;
  env->sse_control = mxcsr & ~0x3fu;
  env->raised = (status & 0x3fu) << 8 | (mxcsr & 0x3fu);
}

static inline void lanewise_set_fenv_(const struct lanewise_fenv_ *env)
{
  uint32_t x87[7], mxcsr = env->sse_control | (env->raised & 0x3fu);
  /* The x87's status word can be written only with the rest of its state. */
  __asm__ __volatile__("fnstenv %0" : "=m"(x87) : : "memory");
  x87[0] = env->x87_control;
  x87[1] = (x87[1] & ~0x80ffu) | env->raised >> 8;
  __asm__ __volatile__("fldenv %0" : : "m"(x87) : "memory");
  if (LANEWISE_HAS_SSE_)
    __asm__ __volatile__("ldmxcsr %0" : : "m"(mxcsr) : "memory");
}
#elif defined __aarch64__
struct lanewise_fenv_ {
  uint64_t control;
  uint32_t raised;
};

static inline void lanewise_get_fenv_(struct lanewise_fenv_ *env)
{
  uint64_t status;
  __asm__ __volatile__("mrs %0, fpcr\n\tmrs %1, fpsr"
                       : "=r"(env->control), "=r"(status)
                       :
                       : "memory");
  env->raised = LANEWISE_CAST_(uint32_t, status);
}

static inline void lanewise_set_fenv_(const struct lanewise_fenv_ *env)
{
  uint64_t status = env->raised;
  __asm__ __volatile__("msr fpcr, %0\n\tmsr fpsr, %1"
                       :
                       : "r"(env->control), "r"(status)
                       : "memory");
}
#elif defined __s390__ || defined __riscv_flen
struct lanewise_fenv_ {
  uint32_t control, raised;
};

/* One register holds both. */
#ifdef __s390__
#define LANEWISE_GET_FENV_ "efpc %0"
#define LANEWISE_SET_FENV_ "sfpc %0"
#define LANEWISE_RAISED_BITS_ 0xfc0000u
#else
#define LANEWISE_GET_FENV_ "frcsr %0"
#define LANEWISE_SET_FENV_ "fscsr %0"
#define LANEWISE_RAISED_BITS_ 0x1fu
#endif

static inline void lanewise_get_fenv_(struct lanewise_fenv_ *env)
{
  uint32_t both;
  __asm__ __volatile__(LANEWISE_GET_FENV_ : "=r"(both) : : "memory");
  env->control = both & ~LANEWISE_RAISED_BITS_;
  env->raised = both & LANEWISE_RAISED_BITS_;
}

static inline void lanewise_set_fenv_(const struct lanewise_fenv_ *env)
{
  __asm__ __volatile__(LANEWISE_SET_FENV_ : : "r"(env->control | env->raised) : "memory");
}
#else
#include <fenv.h>

struct lanewise_fenv_ {
  fenv_t control;
  uint32_t raised;
};

/* Weak, and so null in a program without libm, which has no standard way to use the environment. */
static int lanewise_fegetenv_(fenv_t *) __attribute__((__weakref__("fegetenv")));
static int lanewise_fesetenv_(const fenv_t *) __attribute__((__weakref__("fesetenv")));
static int lanewise_fetestexcept_(int) __attribute__((__weakref__("fetestexcept")));
static int lanewise_feraiseexcept_(int) __attribute__((__weakref__("feraiseexcept")));

static inline uint32_t lanewise_raised_(void)
{
  return lanewise_fetestexcept_ ? LANEWISE_CAST_(uint32_t, lanewise_fetestexcept_(FE_ALL_EXCEPT))
                                : 0;
}

static inline void lanewise_get_fenv_(struct lanewise_fenv_ *env)
{
  if (lanewise_fegetenv_)
    lanewise_fegetenv_(&env->control);
  env->raised = lanewise_raised_();
}

static inline void lanewise_set_fenv_(const struct lanewise_fenv_ *env)
{
  if (lanewise_fegetenv_ && lanewise_fesetenv_)
    lanewise_fesetenv_(&env->control);
  if (lanewise_feraiseexcept_)
    lanewise_feraiseexcept_(LANEWISE_CAST_(int, (env->raised & ~lanewise_raised_())));
}
#endif

static inline void lanewise_swap_fenv_(struct lanewise_fenv_ *old, const struct lanewise_fenv_ *env)
{
  lanewise_get_fenv_(old);
  lanewise_set_fenv_(env);
}

/* Returns the exceptions raised in the environment that it leaves. */
static inline uint32_t lanewise_restore_fenv_(const struct lanewise_fenv_ *own)
{
  struct lanewise_fenv_ left;
  lanewise_swap_fenv_(&left, own);
  return left.raised;
}

/* A task is several short rows, or a slice of a long one. Every thread works in the caller's
   floating-point environment, and the caller ends up with the exceptions of all. */
static inline void lanewise_run_tasks_(const struct lanewise_job_ *job, uint64_t rows,
                                       size_t task_cells)
{
  const size_t x1 = job->range.begin[0], x2 = job->range.end[0], width = x2 - x1;
  const size_t task_rows = width < task_cells ? task_cells / width : 1;
  const size_t slices = (width - 1) / task_cells + 1;
  const uint64_t tasks = ((rows - 1) / task_rows + 1) * slices;
  struct lanewise_fenv_ callers;
  uint32_t raised = 0;
  lanewise_get_fenv_(&callers);
#pragma omp parallel reduction(| : raised)
  {
    struct lanewise_fenv_ own;
    lanewise_swap_fenv_(&own, &callers);
#pragma omp for schedule(dynamic) nowait
    for (uint64_t task = 0; task < tasks; task++) {
      uint64_t first = task / slices * task_rows;
      size_t x = x1 + LANEWISE_SIZE_(task % slices) * task_cells;
      lanewise_run_rows_(job, first, lanewise_min_(task_rows, rows - first), x,
                         x + lanewise_min_(task_cells, x2 - x));
    }
    raised |= lanewise_restore_fenv_(&own);
  }
  callers.raised |= raised;
  lanewise_set_fenv_(&callers);
}
#endif

/* Rows and tasks are counted in 64 bits: a range without buffers may have over SIZE_MAX. */
static inline uint64_t lanewise_rows_(const struct lanewise_job_ *job)
{
  const uint64_t height = job->range.end[1] - job->range.begin[1];
  return height * (job->range.end[2] - job->range.begin[2]);
}

static inline void lanewise_run_(const struct lanewise_job_ *job)
{
  const size_t *begin = job->range.begin, *end = job->range.end;
  const uint64_t rows = lanewise_rows_(job);
#ifdef _OPENMP
  const size_t task_cells = LANEWISE_TASK_CELLS;
  if (task_cells != 0 && rows * (end[0] - begin[0]) / 4 >= task_cells) {
    lanewise_run_tasks_(job, rows, task_cells);
    return;
  }
#endif
  lanewise_run_rows_(job, 0, rows, begin[0], end[0]);
}

/* Checks a job's inputs, and its output if it has one, and clips its range. An empty range becomes
   all zeros. */
static inline enum lanewise_status lanewise_prepare_(struct lanewise_job_ *job, size_t outputs,
                                                     const struct lanewise_range *range)
{
  const struct lanewise_info *kernel = job->kernel;
  const struct lanewise_buffer *first = job->inputs != 0 ? job->in : job->out;
  enum lanewise_status status = LANEWISE_OK;

  if (job->inputs != kernel->inputs || (job->inputs != 0 && !job->in))
    return LANEWISE_ERROR_INPUT_COUNT;
  if (outputs != kernel->outputs)
    return LANEWISE_ERROR_OUTPUT_COUNT;
  if (!first && !range)
    return LANEWISE_ERROR_NO_RANGE;
  for (size_t i = 0; i < job->inputs && status == LANEWISE_OK; i++)
    status = lanewise_check_(&job->in[i], kernel->in_size[i], first);
  if (job->out && status == LANEWISE_OK)
    status = lanewise_check_(job->out, kernel->out_size, first);
  if (status != LANEWISE_OK)
    return status;

  struct lanewise_range clipped =
      range ? *range : lanewise_range_3d(0, SIZE_MAX, 0, SIZE_MAX, 0, SIZE_MAX);
  for (size_t axis = 0; axis < 3; axis++) {
    if (first)
      clipped.end[axis] = lanewise_min_(clipped.end[axis], first->size[axis]);
    if (clipped.begin[axis] >= clipped.end[axis])
      return LANEWISE_OK;
  }
  uint64_t room = UINT64_MAX;
  for (size_t axis = 0; axis < 3; axis++)
    room /= clipped.end[axis] - clipped.begin[axis];
  if (room == 0)
    return LANEWISE_ERROR_TOO_MANY_CELLS;
  job->range = clipped;
  return LANEWISE_OK;
}

/* Runs a kernel on those cells of the buffers that lie in `range`, or on all if that is null.
   `in` is an array of `inputs` buffers; `out` is null for a kernel with no output. After an error
   no cell has been touched. */
static inline enum lanewise_status lanewise_launch(const struct lanewise_info *kernel,
                                                   const struct lanewise_buffer *in, size_t inputs,
                                                   const struct lanewise_buffer *out,
                                                   const void *user,
                                                   const struct lanewise_range *range)
{
  struct lanewise_job_ job = {kernel, in, out, inputs, LANEWISE_WRITABLE_(user), {{0}, {0}}};
  enum lanewise_status status = lanewise_prepare_(&job, out ? 1 : 0, range);
  if (job.range.end[0] != 0)
    lanewise_run_(&job);
  return status;
}

/* The same on the calling thread, in order: x fastest, then y, then z. */
static inline enum lanewise_status
lanewise_launch_serial(const struct lanewise_info *kernel, const struct lanewise_buffer *in,
                       size_t inputs, const struct lanewise_buffer *out, const void *user,
                       const struct lanewise_range *range)
{
  struct lanewise_job_ job = {kernel, in, out, inputs, LANEWISE_WRITABLE_(user), {{0}, {0}}};
  enum lanewise_status status = lanewise_prepare_(&job, out ? 1 : 0, range);
  if (job.range.end[0] != 0)
    lanewise_run_rows_(&job, 0, lanewise_rows_(&job), job.range.begin[0], job.range.end[0]);
  return status;
}

/* ---- Reductions ---- */

/* NAME_reduction. Its fields are private. */
struct lanewise_reduction {
  const struct lanewise_info *cells_;
  void (*run_)(const struct lanewise_job_ *job, void *result);
};

/* The cells are cut into parts by their number alone, so that threads do not change the result. A
   part has running totals that lie side by side, as a row that the expansion adds its results to.
 */
#define LANEWISE_PARTS_(type) (sizeof(type) <= 256 ? 64 : 4)
#define LANEWISE_PART_CELLS_ 16384
#define LANEWISE_GROUP_(type) (sizeof(type) <= 16 ? 16 : 1)
#define LANEWISE_TOTALS_(type) (sizeof(type) <= 256 ? 32 * LANEWISE_GROUP_(type) : 1)

/* Adds `count` cells, from number `first` of the range, to `room` totals. */
static inline void lanewise_accumulate_(const struct lanewise_job_ *job, uint64_t first,
                                        uint64_t count, void *totals, size_t room)
{
  const size_t *begin = job->range.begin, *end = job->range.end;
  const size_t width = end[0] - begin[0], height = end[1] - begin[1];
  size_t x = begin[0] + LANEWISE_SIZE_(first % width);
  size_t y = begin[1] + LANEWISE_SIZE_(first / width % height);
  size_t z = begin[2] + LANEWISE_SIZE_(first / width / height);
  struct lanewise_row row = {{LANEWISE_NULL_}, {0}, LANEWISE_NULL_, 0, LANEWISE_NULL_, 0, 0};
  while (count != 0) {
    const size_t length = lanewise_min_(lanewise_min_(room, count), end[0] - x);
    row.out = totals;
    row.out_step = job->kernel->out_size;
    lanewise_run_row_(job, &row, x, x + length, y, z);
    count -= length;
    x += length;
    if (x == end[0]) {
      x = begin[0];
      y++;
    }
    if (y == end[1]) {
      y = begin[1];
      z++;
    }
  }
}

/* Has `reduce` write the total of each part to one of `room` totals, and returns the number of
   parts. */
static inline size_t lanewise_reduce_parts_(const struct lanewise_job_ *job,
                                            void (*reduce)(const struct lanewise_job_ *, uint64_t,
                                                           uint64_t, void *),
                                            void *totals, size_t room)
{
  const uint64_t count = lanewise_rows_(job) * (job->range.end[0] - job->range.begin[0]);
  if (count == 0)
    return 0;
  const uint64_t each = ((count - 1) / room / LANEWISE_PART_CELLS_ + 1) * LANEWISE_PART_CELLS_;
  const size_t parts = LANEWISE_SIZE_((count - 1) / each + 1);
#ifdef _OPENMP
  struct lanewise_fenv_ callers;
  uint32_t raised = 0;
  lanewise_get_fenv_(&callers);
#pragma omp parallel reduction(| : raised) if (parts > 1)
  {
    struct lanewise_fenv_ own;
    lanewise_swap_fenv_(&own, &callers);
#pragma omp for schedule(dynamic) nowait
#endif
    for (size_t part = 0; part < parts; part++)
      reduce(job, part * each, part + 1 < parts ? each : count - part * each,
             LANEWISE_CAST_(char *, totals) + part * job->kernel->out_size);
#ifdef _OPENMP
    raised |= lanewise_restore_fenv_(&own);
  }
  callers.raised |= raised;
  lanewise_set_fenv_(&callers);
#endif
  return parts;
}

#if defined __cplusplus
#define LANEWISE_RESULT_TYPE_(type, combine, ...)                                                  \
  typedef decltype(combine(__VA_ARGS__, __VA_ARGS__)) type
#elif defined __LANEWISE__ && !defined __clang__
#define LANEWISE_RESULT_TYPE_(type, combine, ...)                                                  \
  typedef int type __attribute__((__lanewise_result_of__(combine)))
#else
#define LANEWISE_RESULT_TYPE_(type, combine, ...)                                                  \
  typedef __typeof__(combine(__VA_ARGS__, __VA_ARGS__)) type
#endif

/* Defines NAME_reduction, with internal linkage. `combine` takes two of the kernel's results and
   returns one; it must be associative and commutative. The last argument is its identity. */
#define LANEWISE_REDUCTION(name, kernel, combine, ...)                                             \
  LANEWISE_RESULT_TYPE_(name##_type_, combine, __VA_ARGS__);                                       \
  static inline name##_type_ name##_combine_(name##_type_ lanewise_a, name##_type_ lanewise_b)     \
  {                                                                                                \
    return combine(lanewise_a, lanewise_b);                                                        \
  }                                                                                                \
  LANEWISE_DEFINE_AS_(static, name##_cells, #kernel, __lanewise_combines__(#name "_combine_"));    \
  static void name##_part_(const struct lanewise_job_ *lanewise_job, uint64_t lanewise_first,      \
                           uint64_t lanewise_count, void *lanewise_total)                          \
  {                                                                                                \
    const name##_type_ lanewise_identity = __VA_ARGS__;                                            \
    name##_type_ lanewise_all[LANEWISE_TOTALS_(name##_type_)];                                     \
    name##_type_ lanewise_few[LANEWISE_GROUP_(name##_type_)];                                      \
    const size_t lanewise_group = LANEWISE_GROUP_(name##_type_);                                   \
    const size_t lanewise_room =                                                                   \
        lanewise_min_(LANEWISE_TOTALS_(name##_type_),                                              \
                      lanewise_job->range.end[0] - lanewise_job->range.begin[0]);                  \
    size_t lanewise_at, lanewise_i;                                                                \
    for (lanewise_i = 0; lanewise_i < lanewise_group; lanewise_i++)                                \
      lanewise_few[lanewise_i] = lanewise_identity;                                                \
    for (lanewise_at = 0; lanewise_at < lanewise_room; lanewise_at += lanewise_group)              \
      for (lanewise_i = 0; lanewise_i < lanewise_group; lanewise_i++)                              \
        lanewise_all[lanewise_at + lanewise_i] = lanewise_identity;                                \
    lanewise_accumulate_(lanewise_job, lanewise_first, lanewise_count, lanewise_all,               \
                         lanewise_room);                                                           \
    for (lanewise_at = 0; lanewise_at < lanewise_room; lanewise_at += lanewise_group)              \
      for (lanewise_i = 0; lanewise_i < lanewise_group; lanewise_i++)                              \
        lanewise_few[lanewise_i] =                                                                 \
            name##_combine_(lanewise_few[lanewise_i], lanewise_all[lanewise_at + lanewise_i]);     \
    for (lanewise_i = 1; lanewise_i < lanewise_group; lanewise_i++)                                \
      lanewise_few[0] = name##_combine_(lanewise_few[0], lanewise_few[lanewise_i]);                \
    *LANEWISE_CAST_(name##_type_ *, lanewise_total) = lanewise_few[0];                             \
  }                                                                                                \
  static void name##_run_(const struct lanewise_job_ *lanewise_job, void *lanewise_result)         \
  {                                                                                                \
    name##_type_ lanewise_all[LANEWISE_PARTS_(name##_type_)], lanewise_total = __VA_ARGS__;        \
    size_t lanewise_parts = lanewise_reduce_parts_(lanewise_job, name##_part_, lanewise_all,       \
                                                   LANEWISE_PARTS_(name##_type_));                 \
    for (size_t lanewise_i = 0; lanewise_i < lanewise_parts; lanewise_i++)                         \
      lanewise_total = name##_combine_(lanewise_total, lanewise_all[lanewise_i]);                  \
    __builtin_memcpy(lanewise_result, &lanewise_total, sizeof lanewise_total);                     \
  }                                                                                                \
  static const struct lanewise_reduction name##_reduction                                          \
      __attribute__((__unused__)) = {&name##_cells_info, name##_run_}

/* Combines the kernel's results for the cells in `range`, or for all if that is null, into
   `*result`. With no cell that is the identity. After an error it is untouched. */
static inline enum lanewise_status
lanewise_launch_reduction(const struct lanewise_reduction *reduction,
                          const struct lanewise_buffer *in, size_t inputs, void *result,
                          size_t result_size, const void *user, const struct lanewise_range *range)
{
  struct lanewise_job_ job = {reduction->cells_,        in,        LANEWISE_NULL_, inputs,
                              LANEWISE_WRITABLE_(user), {{0}, {0}}};
  enum lanewise_status status = lanewise_prepare_(&job, result ? 1 : 0, range);
  if (status != LANEWISE_OK)
    return status;
  if (!result)
    return LANEWISE_ERROR_OUTPUT_COUNT;
  if (result_size != job.kernel->out_size)
    return LANEWISE_ERROR_CELL_SIZE;
  reduction->run_(&job, result);
  return LANEWISE_OK;
}

#endif
