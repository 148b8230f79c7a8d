/* Each piece of a load or store has the right address, alignment and alias type. */
/* { dg-do run } */
/* { dg-option-sets "split=scalar" "split=64" } */
#include "plain.h"

typedef VECTOR(i32, 16) wide;
typedef wide unaligned __attribute__((aligned(1)));
typedef wide aliasing __attribute__((may_alias));

struct __attribute__((packed)) record {
  u8 tag;
  wide lanes;
};

static const wide numbers = {FROM_16(0)};
static wide table[3];

/* Pitfall: a piece claimed the whole vector's alignment. */
APART void add_unaligned(unaligned *to, const unaligned *from) { *to = *from + numbers; }
APART void add_packed(struct record *record) { record->lanes += numbers; }

/* Pitfall: a piece lost its alias type. */
APART f32 through_alias(f32 *scalar, aliasing *vector)
{
  *scalar = 1;
  *vector += numbers;
  return *scalar;
}

APART i32 through_lane(i32 *lane, wide *vector)
{
  *lane = 1;
  *vector += numbers;
  return *lane;
}

/* Every piece is loaded before any is stored. */
APART void move_up(u8 *bytes) { *(unaligned *)(bytes + 4) = *(unaligned *)bytes + 1; }

APART void exchange(wide *a, wide *b)
{
  wide old = *a;
  *a = *b + 1;
  *b = old - 1;
}

APART void add_in_table(int to, int from) { table[to] = table[from] + numbers; }

MODEL int main(void)
{
  static union {
    u8 bytes[256];
    i32 words[64];
    f32 floats[64];
    wide vectors[4];
    struct record record;
  } memory ALIGNED;

  add_unaligned((unaligned *)(memory.bytes + 129), (unaligned *)(memory.bytes + 3));
  add_packed(&memory.record);
  CHECK(__builtin_memcmp(memory.bytes + 1, &numbers, sizeof numbers) == 0);
  CHECK(__builtin_memcmp(memory.bytes + 129, &numbers, sizeof numbers) == 0);
  CHECK(!memory.bytes[0] && !memory.bytes[65] && !memory.bytes[128] && !memory.bytes[193]);

  CHECK(through_alias(&memory.floats[8], memory.vectors) == 1 + 0x1p-20F);
  CHECK(through_lane(&memory.words[13], memory.vectors) == 14);

  memory.vectors[0] = numbers;
  move_up(memory.bytes);
  for (int i = 0; i <= 16; i++)
    CHECK(memory.words[i] == i);

  table[2] = numbers;
  add_in_table(1, 2);
  exchange(&table[0], &table[1]);
  for (int i = 0; i < 16; i++)
    CHECK(table[0][i] == 2 * i + 1 && table[1][i] == -1 && table[2][i] == i);
  return 0;
}
