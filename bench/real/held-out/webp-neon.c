/* libwebp's NEON code through SIMDe: the lossy and the lossless decoder, and colour conversion. */
#include <arm_neon.h>
#include "../job.h"
#define WEBP_USE_NEON
#include <src/dsp/dec_neon.c>
#include <src/dsp/lossless_neon.c>
#include <src/dsp/yuv_neon.c>

/* The fallbacks for leftover pixels, of which there are none. */
static void predict_none(const uint32_t *in, const uint32_t *upper, int count, uint32_t *out) {}
VP8LPredictorAddSubFunc VP8LPredictorsAdd_C[16] = {[0 ... 15] = predict_none};
void VP8LConvertBGRAToRGB_C(const uint32_t *in, int count, uint8_t *out) {}
void VP8LTransformColorInverse_C(const VP8LMultipliers *by, const uint32_t *in, int count,
                                 uint32_t *out)
{
}
void WebPConvertARGBToUV_C(const uint32_t *in, uint8_t *u, uint8_t *v, int count, int store) {}

enum { BLOCKS = 16, BLOCK_BYTES = 32 * BPS, PIXELS = 2048 };

/* A job that runs `function` on a series of blocks, each with a margin above and to its left. */
#define BLOCK_JOB(name, function, ...)                                                             \
  JOB(name)                                                                                        \
  {                                                                                                \
    memcpy(out, bytes, BLOCKS *BLOCK_BYTES);                                                       \
    for (int i = 0; i < BLOCKS; i++) {                                                             \
      uint8_t *block = out + i * BLOCK_BYTES + 8 * BPS + 8;                                        \
      OPAQUE(function)(__VA_ARGS__);                                                               \
    }                                                                                              \
  }

BLOCK_JOB(transform, TransformTwo_NEON, (const int16_t *)bytes + 32 * i, block, 1)
BLOCK_JOB(simple_filter, SimpleHFilter16i_NEON, block, BPS, 120)
BLOCK_JOB(vertical_filter, VFilter16_NEON, block, BPS, 200, 160, 40)
BLOCK_JOB(horizontal_filter, HFilter16i_NEON, block, BPS, 200, 160, 40)
BLOCK_JOB(true_motion, TM16_NEON, block)

#define ARGB ((const uint32_t *)bytes)
#define PREDICTOR_JOB(name, function)                                                              \
  JOB(name) { OPAQUE(function)(ARGB, ARGB + 2 * PIXELS, PIXELS, (uint32_t *)out + 4); }

PREDICTOR_JOB(predict_average, PredictorAdd10_NEON)
PREDICTOR_JOB(predict_select, PredictorAdd11_NEON)
PREDICTOR_JOB(predict_clamped, PredictorAdd13_NEON)

JOB(colour_inverse)
{
  static const VP8LMultipliers multipliers = {37, 201, 90};
  OPAQUE(TransformColorInverse_NEON)(&multipliers, ARGB, PIXELS, (uint32_t *)out);
}

JOB(bgra_to_rgb) { OPAQUE(ConvertBGRAToRGB_NEON)(ARGB, PIXELS, out); }

JOB(rgb_to_luma) { OPAQUE(ConvertRGB24ToY_NEON)(bytes, out, PIXELS); }

JOB(argb_to_chroma) { OPAQUE(ConvertARGBToUV_NEON)(ARGB, out, out + PIXELS, PIXELS, 1); }
