/* Locals that are written and read under many types give the bytes that memory would. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "-O1" } */
#include "split/plain.h"

#define copy __builtin_memcpy

struct __attribute__((packed)) skewed {
  u8 pad[13];
  u64 across;
  u8 more[3];
  VECTOR(u32, 4) vector;
};

struct fields {
  u32 low : 5, middle : 8, high : 19;
};

/* clang-format off */
#define DEFINE(attributes, name, T) \
  attributes void name(u8 *out, const u8 *in, unsigned n) \
  { \
    enum { LANES = 64 / sizeof(T) }; \
    typedef union { \
      VECTOR(T, LANES) whole; \
      VECTOR(u16, 16) half[2]; \
      VECTOR(f32, 4) quarter[4]; \
      VECTOR(u8, 8) eighth[8]; \
      T lane[LANES]; \
      u8 byte[64]; \
      u32 word[16]; \
      struct skewed skewed; \
      struct fields fields; \
    } pun; \
    typedef struct { pun first, second; } pair; \
    pun a, b = {0}, indexed, bits; \
    pair both; \
    copy(&a, in, 64); \
    b.half[1] = a.half[0] + 1; \
    b.lane[1] = a.lane[LANES - 1]; \
    b.byte[17] = a.byte[2]; \
    b.word[5] = 0x7f800001; \
    copy(out, &b, 64); \
    for (unsigned round = 0; round < n % 4; round++) { \
      a.quarter[3] = b.quarter[2]; \
      if (a.byte[round ? 50 : 7] & 1) \
        b = a; \
      b.skewed.across += a.word[3]; \
      a.skewed.vector ^= b.skewed.vector + 1; \
      a.eighth[1] += b.eighth[6]; \
    } \
    both.first = a; \
    both.second = b; \
    __builtin_memmove(&both.first.byte[16], &both.first.byte[0], 32); \
    __builtin_memset(&both.second.byte[16], 0, 16); \
    *(pair *)(out + 64) = both; \
    indexed = a; \
    indexed.lane[n % LANES] = b.lane[0]; \
    bits = indexed; \
    bits.fields.middle = n; \
    b.whole = bits.whole; \
    for (unsigned i = 0; i < LANES; i++) \
      a.lane[i] = b.lane[(i * i + 3) % LANES]; \
    copy(out + 192, &a.whole, 64); \
    for (unsigned i = 0; i < 16; i++) \
      b.word[i] = a.word[i] > b.word[i] ? a.word[i] : b.word[i] / 3; \
    copy(out + 256, &b, 64); \
  }
#define BOTH(T) DEFINE(APART, of_##T, T) DEFINE(MODEL, of_##T##_model, T)
BOTH(i8) BOTH(u16) BOTH(i32) BOTH(u64) BOTH(f32) BOTH(f64)
    /* clang-format on */

    typedef void function(u8 *, const u8 *, unsigned);

MODEL static int agree(function *found, function *expected)
{
  static u8 in[64] ALIGNED, ours[320] ALIGNED, theirs[320] ALIGNED;
  for (u32 n = 0, state = 1; n < 200; n++) {
    for (unsigned i = 0; i < sizeof in; i++)
      in[i] = (state = state * 1664525 + 1013904223) >> 24;
    found(ours, in, n);
    expected(theirs, in, n);
    if (__builtin_memcmp(ours, theirs, sizeof ours) != 0)
      return 0;
  }
  return 1;
}

int main(void)
{
  CHECK(agree(of_i8, of_i8_model));
  CHECK(agree(of_u16, of_u16_model));
  CHECK(agree(of_i32, of_i32_model));
  CHECK(agree(of_u64, of_u64_model));
  CHECK(agree(of_f32, of_f32_model));
  CHECK(agree(of_f64, of_f64_model));
}
