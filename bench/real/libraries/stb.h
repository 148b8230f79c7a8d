/* The three JPEG kernels of stb_image. */
#include "../job.h"
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#include <stb/stb_image.h>

static volatile int width = 4096;

JOB(idct)
{
  for (int i = 0; i < width / 32; i++)
    stbi__idct_simd(out + 8 * i, 1024, (short *)bytes + 64 * i);
}

JOB(upsample)
{
  stbi__resample_row_hv_2_simd(out, (stbi_uc *)bytes, (stbi_uc *)bytes + 8192, width, 2);
}

JOB(ycbcr) { stbi__YCbCr_to_RGB_simd(out, bytes, bytes + 4096, bytes + 8192, width, 4); }
