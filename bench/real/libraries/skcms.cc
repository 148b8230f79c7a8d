/* skcms: 4,096 pixels through its pipeline, on vectors of floats as wide as the registers. */
#include <stdio.h>
#include "../job.h"
#define SKCMS_DISABLE_HSW
#define SKCMS_DISABLE_SKX
#include <skcms.cc>
#include <immintrin.h>

#if defined __AVX512F__
#define N 16
#elif defined __AVX2__
#define N 8
#else
#define N 4
#endif

namespace skcms_private::baseline {
template <typename T> using V = Vec<N, T>;
#include <src/Transform_inl.h>
} // namespace skcms_private::baseline

/* The profile points into the file's bytes, so those are never freed. */
static const skcms_ICCProfile *read_profile(const char *name)
{
  enum { MAX_BYTES = 4 << 20 };
  auto *profile = new skcms_ICCProfile;
  void *data = malloc(MAX_BYTES);
  FILE *file = fopen(name, "rb");
  if (!file || !skcms_Parse(data, fread(data, 1, MAX_BYTES, file), profile))
    abort();
  fclose(file);
  return profile;
}

#define TRANSFORM(name, pixels, from, from_profile, to, alpha)                                     \
  JOB(name)                                                                                        \
  {                                                                                                \
    static const skcms_ICCProfile *profile = from_profile;                                         \
    if (!skcms_Transform(pixels, skcms_PixelFormat_##from, skcms_AlphaFormat_Unpremul, profile,    \
                         out, skcms_PixelFormat_##to, skcms_AlphaFormat_##alpha,                   \
                         skcms_sRGB_profile(), 4096))                                              \
      abort();                                                                                     \
  }

TRANSFORM(gamma_8888, bytes, RGBA_8888, read_profile(PROFILES "a98.icc"), RGBA_8888, Unpremul)
TRANSFORM(lut_888, bytes, RGB_888, read_profile(PROFILES "esrgb.icc"), RGB_888, Unpremul)
TRANSFORM(cmyk_clut, bytes, RGBA_8888, read_profile(PROFILES "default_cmyk.icc"), RGBA_8888,
          Unpremul)
TRANSFORM(be16_to_half, bytes, RGBA_16161616BE, skcms_sRGB_profile(), RGBA_hhhh, PremulAsEncoded)
TRANSFORM(float_to_565, floats, RGBA_ffff, skcms_sRGB_profile(), RGB_565, Unpremul)
TRANSFORM(rgb_to_be16, bytes, RGB_888, skcms_sRGB_profile(), RGBA_16161616BE, Unpremul)
