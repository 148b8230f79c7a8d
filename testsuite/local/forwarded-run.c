/* What is forwarded is what memory holds: overlapping stores, copies, aliases and old bytes. */
/* { dg-do run } */
#include "split/plain.h"

typedef VECTOR(u8, 16) bytes;
typedef bytes loose __attribute__((aligned(1), may_alias));
struct block {
  u8 byte[24];
};

static struct block global;

#define BODIES(prefix, attribute)                                                                  \
  attribute static bytes prefix##overlapping(bytes v, u32 word, u8 *alias)                         \
  {                                                                                                \
    struct block first = {{0}}, second;                                                            \
    __builtin_memcpy(first.byte + 3, &v, 16);                                                      \
    __builtin_memcpy(first.byte + 9, &word, 4);                                                    \
    first.byte[10] = *alias;                                                                       \
    second = first;                                                                                \
    first.byte[5] = 1;                                                                             \
    second.byte[17] = 2;                                                                           \
    return *(loose *)(second.byte + 2) + *(loose *)first.byte;                                     \
  }                                                                                                \
  attribute static bytes prefix##aliased(bytes v, u32 word, u8 *alias)                             \
  {                                                                                                \
    __builtin_memcpy(global.byte + 4, &word, 4);                                                   \
    *alias = v[1];                                                                                 \
    global.byte[12] = v[2];                                                                        \
    global.byte[0] = v[3];                                                                         \
    return *(loose *)global.byte;                                                                  \
  }                                                                                                \
  attribute static bytes prefix##in_order(bytes v, u32 word, u8 *alias)                            \
  {                                                                                                \
    global.byte[4] = v[4];                                                                         \
    global.byte[5] = v[5];                                                                         \
    global.byte[6] = v[6] + *alias;                                                                \
    *alias = word;                                                                                 \
    global.byte[7] = v[7];                                                                         \
    return *(loose *)global.byte;                                                                  \
  }

BODIES(fast_, APART)
BODIES(model_, MODEL)

static bytes run(bytes (*body)(bytes, u32, u8 *), int place)
{
  global = (struct block){{FROM_16(100), FROM_8(116)}};
  return body((bytes){FROM_16(1)}, 0x51525354, global.byte + place);
}

int main(void)
{
  bytes (*const bodies[][2])(bytes, u32, u8 *) = {{fast_overlapping, model_overlapping},
                                                  {fast_aliased, model_aliased},
                                                  {fast_in_order, model_in_order}};
  for (int body = 0; body < 3; body++)
    for (int place = 0; place < 16; place++) {
      bytes got = run(bodies[body][0], place), want = run(bodies[body][1], place);
      CHECK(__builtin_memcmp(&got, &want, sizeof got) == 0);
    }
}
