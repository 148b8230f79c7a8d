#include "twice.h"

KERNEL static int negate(int a) { return -a; }

int main(int argc, char **argv)
{
  int cells[3] = {argc + 20, 5, 6};
  struct lanewise_buffer buffer = lanewise_buffer_1d(cells, sizeof *cells, 3);
  CHECK(argv && lanewise_launch(&twice_info, &buffer, 1, &buffer, NULL, NULL) == LANEWISE_OK);
  run_packed(&negate_info, cells, cells, 3);
  CHECK(cells[0] == -42 && cells[2] == -12);
  return 0;
}
