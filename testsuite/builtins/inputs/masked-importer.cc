import masked;

static volatile int on = -1;
static_assert(largest(i32x4{1, -5}) == 5);

int main()
{
  int cells[] = {1, 2, 3, 4};
  const i32x4 mask = {0, on, 0, on};
  store(mask, load(mask, cells) + expand(mask, cells), cells);
  const i32x4 own = __builtin_masked_load(mask, cells), loose = load_loose(mask, (char *)cells);
  return cells[0] != 1 || own[1] != 3 || cells[2] != 3 || loose[3] != 6 || bits(mask) != 10 ||
         largest(mask) != 1;
}
