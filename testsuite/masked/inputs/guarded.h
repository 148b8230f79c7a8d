/* Memory that ends at an unmapped page. */
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static void *guarded_end(void)
{
  long size = sysconf(_SC_PAGESIZE);
  char *pages = mmap(NULL, 2 * size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED || mprotect(pages, size, PROT_READ | PROT_WRITE) != 0)
    abort();
  return pages + size;
}
