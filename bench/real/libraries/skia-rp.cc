/* Skia's raster pipeline, in its float and its 16-bit form: 4,096 pixels through typical chains of
   stages. */
#include "../job.h"
#define SK_OPTS_NS here
#include <src/opts/SkRasterPipeline_opts.h>

using namespace SkRasterPipelineContexts;

/* What the stages of a chain read and write. */
#define CONTEXTS                                                                                   \
  MemoryCtx src{(void *)bytes, 0}, dst{(void *)(bytes + 65536), 0},                                \
      mask{(void *)(bytes + 131072), 0}, result{out, 0};                                           \
  GatherCtx image{bytes, 256, 256, 256};                                                           \
  float to_image[6] = {.05f, .01f, 3, .04f, .02f, 5}, to_unit[6] = {.0002f, 0, 0, .0001f, 0, .1f}; \
  EvenlySpaced2StopGradientCtx two_stops{{.5f, .2f, .1f, 0}, {.1f, .2f, .3f, 1}};                  \
  float *t = (float *)floats;                                                                      \
  GradientCtx stops { 12, {t, t + 16, t + 32, t + 48}, {t + 64, t + 80, t + 96, t + 112}, t + 128 }

#define STEP(stage, context)                                                                       \
  SkRasterPipelineStage { (void (*)()) form::stage, (void *)(context) }

#define CHAIN(name, space, ...)                                                                    \
  JOB(name)                                                                                        \
  {                                                                                                \
    namespace form = space;                                                                        \
    CONTEXTS;                                                                                      \
    SkRasterPipelineStage stages[] = {__VA_ARGS__, STEP(just_return, 0)};                          \
    form::start_pipeline(0, 0, 4096, 1, stages, {}, nullptr);                                      \
  }

#define BOTH(name, ...)                                                                            \
  CHAIN(hi_##name, here, __VA_ARGS__)                                                              \
  CHAIN(lo_##name, here::lowp, __VA_ARGS__)

BOTH(srcover, STEP(load_8888, &src), STEP(load_8888_dst, &dst), STEP(srcover, 0),
     STEP(store_8888, &result))
BOTH(overlay, STEP(load_8888, &src), STEP(load_8888_dst, &dst), STEP(overlay, 0),
     STEP(lerp_u8, &mask), STEP(store_8888, &result))
BOTH(565, STEP(load_565, &src), STEP(load_565_dst, &dst), STEP(darken, 0), STEP(store_565, &result))
BOTH(bilerp, STEP(seed_shader, 0), STEP(matrix_2x3, to_image), STEP(bilerp_clamp_8888, &image),
     STEP(store_8888, &result))
BOTH(nearest, STEP(seed_shader, 0), STEP(matrix_2x3, to_image), STEP(gather_8888, &image),
     STEP(store_8888, &result))
BOTH(sweep, STEP(seed_shader, 0), STEP(matrix_2x3, to_unit), STEP(xy_to_unit_angle, 0),
     STEP(evenly_spaced_2_stop_gradient, &two_stops), STEP(store_8888, &result))
BOTH(gradient, STEP(seed_shader, 0), STEP(matrix_2x3, to_unit), STEP(clamp_x_1, 0),
     STEP(gradient, &stops), STEP(store_8888, &result))
CHAIN(hi_hue, here, STEP(load_8888, &src), STEP(load_8888_dst, &dst), STEP(hue, 0),
      STEP(store_f16, &result))
