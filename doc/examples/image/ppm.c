#include "ppm.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 65535, MAX_SAMPLE = 65535 };

struct reader {
  FILE *file;
  const char *path;
};

static _Noreturn void fail(const char *subject, const char *cause)
{
  fprintf(stderr, "image: %s: %s\n", subject, cause);
  exit(EXIT_FAILURE);
}

struct image image_new(size_t width, size_t height)
{
  struct image image = {width, height, calloc(height, width * sizeof(struct pixel))};
  if (!image.pixels)
    fail("cannot hold the image", strerror(ENOMEM));
  return image;
}

static int read_byte(struct reader in)
{
  int byte = getc(in.file);
  if (byte == EOF)
    fail(in.path, ferror(in.file) ? strerror(errno) : "the file ends too early");
  return byte;
}

/* A comment counts as the line end that closes it. */
static int skip_comment(struct reader in, int c)
{
  if (c == '#')
    while (c != '\n' && c != '\r' && c != EOF)
      c = getc(in.file);
  return c;
}

/* Reads a decimal number and the one blank after it. */
static unsigned read_number(struct reader in, unsigned least, unsigned most, const char *complaint)
{
  int c = ' ';
  while (isspace(c))
    c = skip_comment(in, read_byte(in));
  if (!isdigit(c))
    fail(in.path, complaint);
  unsigned value = 0;
  for (; isdigit(c) && value <= most; c = skip_comment(in, getc(in.file)))
    value = value * 10 + (unsigned)(c - '0');
  if (value < least || value > most || (c != EOF && !isspace(c)))
    fail(in.path, complaint);
  return value;
}

static uint8_t read_sample(struct reader in, int is_plain, unsigned maximum)
{
  static const char complaint[] = "a sample is not a number from 0 to the header's maximum";
  unsigned value = is_plain ? read_number(in, 0, maximum, complaint) : (unsigned)read_byte(in);
  if (!is_plain && maximum > UINT8_MAX)
    value = value << 8 | (unsigned)read_byte(in);
  if (value > maximum)
    fail(in.path, complaint);
  return (uint8_t)((value * UINT8_MAX + maximum / 2) / maximum);
}

struct image ppm_read(const char *path)
{
  struct reader in = {fopen(path, "rb"), path};
  if (!in.file)
    fail(path, strerror(errno));
  int format = read_byte(in) == 'P' ? read_byte(in) : 0;
  if (format != '3' && format != '6')
    fail(path, "not a PPM file: it must begin with P3 or P6");
  size_t width = read_number(in, 1, MAX_SIDE, "the width is not a number from 1 to 65535");
  size_t height = read_number(in, 1, MAX_SIDE, "the height is not a number from 1 to 65535");
  unsigned maximum = read_number(in, 1, MAX_SAMPLE, "the maximum is not a number from 1 to 65535");

  struct image image = image_new(width, height);
  uint8_t *samples = (uint8_t *)image.pixels;
  for (size_t i = 0; i < width * height * sizeof(struct pixel); i++)
    samples[i] = read_sample(in, format == '3', maximum);

  /* Only another image may follow. Anything else means that the pixels were misread, as when a
     header's lines end in CR LF. */
  int next = getc(in.file);
  while (format == '3' && isspace(next = skip_comment(in, next)))
    next = getc(in.file);
  if (next != EOF && !(next == 'P' && isdigit(getc(in.file))))
    fail(path, "more data than the header describes; check its size and its line ends");
  fclose(in.file);
  return image;
}

void ppm_write(const char *path, struct image image)
{
  FILE *file = fopen(path, "wb");
  if (!file || fprintf(file, "P6\n%zu %zu\n255\n", image.width, image.height) < 0 ||
      fwrite(image.pixels, image.width * sizeof(struct pixel), image.height, file) !=
          image.height ||
      fclose(file) != 0)
    fail(path, strerror(errno));
}
