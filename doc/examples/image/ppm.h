/* PPM files. On a fault, each function prints its cause and exits. */
#ifndef PPM_H
#define PPM_H
#include <stddef.h>
#include <stdint.h>

struct pixel {
  uint8_t r, g, b;
};

struct image {
  size_t width, height;
  struct pixel *pixels; /* the caller frees it */
};

struct image image_new(size_t width, size_t height);
/* Reads a file's first image, binary (P6) or plain (P3), and scales its samples to 8 bits. */
struct image ppm_read(const char *path);
void ppm_write(const char *path, struct image image);
#endif
