/* Three kernels on PPM images: a colour matrix, a blend, and a blur through user data.

     gcc -O2 -fopenmp -fplugin=lanewise image.c ppm.c -o image
     ./image sepia in.ppm out.ppm */
#include <lanewise.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ppm.h"

/* By value: a struct in, a struct out, and constants through `user`. */

struct colour_matrix {
  int16_t rows[3][3]; /* in 256ths */
};

static uint8_t weigh(struct pixel p, const int16_t weights[3])
{
  int sum = (p.r * weights[0] + p.g * weights[1] + p.b * weights[2] + 128) >> 8;
  return (uint8_t)(sum < 0 ? 0 : sum > 255 ? 255 : sum);
}

__attribute__((lanewise_kernel)) static struct pixel recolour(struct pixel p,
                                                              const struct colour_matrix *user)
{
  return (struct pixel){weigh(p, user->rows[0]), weigh(p, user->rows[1]), weigh(p, user->rows[2])};
}
LANEWISE_EXPAND_STATIC(recolour);

/* Two inputs. Each channel is treated alike, so a cell is one byte. */

__attribute__((lanewise_kernel)) static uint8_t blend(uint8_t a, uint8_t b)
{
  return (uint8_t)((a + b + 1) / 2);
}
LANEWISE_EXPAND_STATIC(blend);

/* No input: the kernel finds a cell's neighbours from its coordinates. */

struct plane {
  const uint8_t *bytes;
  size_t pitch;
};

__attribute__((lanewise_kernel)) static uint8_t blur(size_t x, size_t y, const struct plane *user)
{
  unsigned sum = 4;
  for (size_t dy = 0; dy < 3; dy++)
    for (size_t dx = 0; dx < 3; dx++)
      sum += user->bytes[(y + dy - 1) * user->pitch + x + (dx - 1) * sizeof(struct pixel)];
  return (uint8_t)(sum / 9);
}
LANEWISE_EXPAND_STATIC(blur);

static struct lanewise_buffer bytes_of(struct image image)
{
  return lanewise_buffer_2d(image.pixels, 1, image.width * sizeof(struct pixel), image.height);
}

static enum lanewise_status apply_sepia(struct image image)
{
  struct colour_matrix sepia = {{{101, 197, 48}, {89, 176, 43}, {70, 137, 34}}};
  struct lanewise_buffer pixels =
      lanewise_buffer_2d(image.pixels, sizeof(struct pixel), image.width, image.height);
  return lanewise_launch(&recolour_info, &pixels, 1, &pixels, &sepia, NULL);
}

static enum lanewise_status apply_blend(struct image image, struct image other)
{
  struct lanewise_buffer inputs[] = {bytes_of(image), bytes_of(other)};
  enum lanewise_status status = lanewise_launch(&blend_info, inputs, 2, &inputs[0], NULL, NULL);
  free(other.pixels);
  return status;
}

/* The range leaves out the border, whose pixels lack neighbours and keep their values. */
static enum lanewise_status apply_blur(struct image image)
{
  struct image copy = image_new(image.width, image.height);
  struct lanewise_buffer out = bytes_of(image);
  size_t pitch = out.size[0], pixel = sizeof(struct pixel);
  memcpy(copy.pixels, image.pixels, pitch * image.height);
  struct plane source = {(const uint8_t *)copy.pixels, pitch};
  struct lanewise_range inside = lanewise_range_2d(pixel, pitch - pixel, 1, image.height - 1);
  enum lanewise_status status = lanewise_launch(&blur_info, NULL, 0, &out, &source, &inside);
  free(copy.pixels);
  return status;
}

int main(int argc, char **argv)
{
  const char *action = argc > 1 ? argv[1] : "";
  int is_sepia = strcmp(action, "sepia") == 0, is_blur = strcmp(action, "blur") == 0;
  if (!(argc == 4 && (is_sepia || is_blur)) && !(argc == 5 && strcmp(action, "blend") == 0)) {
    fputs("usage: image sepia IN.ppm OUT.ppm\n"
          "       image blur IN.ppm OUT.ppm\n"
          "       image blend A.ppm B.ppm OUT.ppm\n",
          stderr);
    return 2;
  }

  struct image image = ppm_read(argv[2]);
  enum lanewise_status status = is_sepia  ? apply_sepia(image)
                                : is_blur ? apply_blur(image)
                                          : apply_blend(image, ppm_read(argv[3]));
  if (status == LANEWISE_OK)
    ppm_write(argv[argc - 1], image);
  else
    fprintf(stderr, "image: cannot %s: %s\n", action, lanewise_strerror(status));
  free(image.pixels);
  return status != LANEWISE_OK;
}
