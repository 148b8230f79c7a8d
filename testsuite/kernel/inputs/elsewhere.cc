#include "../check.h"

namespace outer {
LANEWISE_DECLARE(value);
}
/* Links only if the definition is unmangled. */
extern "C" void unmangled_expand(const lanewise_row *, size_t, size_t);

KERNEL static int local(int a) { return a + 7; }
LANEWISE_EXPAND_STATIC(local);

int added_elsewhere(int which)
{
  int cell = 0;
  lanewise_row row = packed_row(&outer::value_info, &cell, &cell);
  (which == 0 ? outer::value_expand : which == 1 ? unmangled_expand : local_expand)(&row, 0, 1);
  return cell;
}
