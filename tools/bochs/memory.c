/* The program's pages. A page that it was not given faults, as under Linux. */
#include <errno.h>
#include <sys/mman.h>

#include "loader.h"

enum { ENTRIES = 512, ROM_GIGABYTE = 3 };

static _Alignas(PAGE_SIZE) uint64_t page_map[ENTRIES], gigabytes[ENTRIES], directory[ENTRIES],
    pages[RAM_END / PAGE_SIZE];
static uint64_t heap_start, heap_break, mapped_size;

static uint64_t round_to_pages(uint64_t size) { return (size + PAGE_SIZE - 1) & -PAGE_SIZE; }

static void set_pages(uint64_t start, uint64_t end, uint64_t protection)
{
  uint64_t bits = (protection ? PAGE_PRESENT : 0) | (protection & PROT_WRITE ? PAGE_WRITABLE : 0);
  for (uint64_t page = start / PAGE_SIZE; page * PAGE_SIZE < end; page++)
    pages[page] = page * PAGE_SIZE | bits;
  __asm__ volatile("mov %0, %%cr3" : : "r"(page_map) : "memory");
}

void start_paging(void)
{
  page_map[0] = (uint64_t)gigabytes | PAGE_TABLE;
  gigabytes[0] = (uint64_t)directory | PAGE_TABLE;
  gigabytes[ROM_GIGABYTE] = (uint64_t)ROM_GIGABYTE << 30 | PAGE_HUGE;
  for (size_t table = 0; table < RAM_END / PAGE_SIZE / ENTRIES; table++)
    directory[table] = (uint64_t)&pages[table * ENTRIES] | PAGE_TABLE;
  /* A null pointer must fault, even with an offset. */
  set_pages(0xf0000, PROGRAM_START, PROT_WRITE);
  set_pages(STACK_START, RAM_END, PROT_WRITE);
}

void give_zeroed(uint64_t start, uint64_t end)
{
  set_pages(start, end, PROT_WRITE);
  uint64_t count = end - start;
  __asm__ volatile("rep stosb" : "+D"(start), "+c"(count) : "a"(0) : "memory");
}

void start_heap(uint64_t address) { heap_start = heap_break = round_to_pages(address); }

int64_t move_break(uint64_t address)
{
  if (address >= heap_start && address <= HEAP_END) {
    if (address > heap_break)
      give_zeroed(heap_break, address);
    heap_break = address;
  }
  return heap_break;
}

/* Addresses are never used again. When they run out, malloc turns to the heap. */
int64_t map_anonymous(uint64_t size, uint64_t protection)
{
  uint64_t start = HEAP_END + mapped_size;
  if (size > MAPPINGS_END - start)
    return -ENOMEM;
  mapped_size += round_to_pages(size);
  give_zeroed(start, HEAP_END + mapped_size);
  set_pages(start, start + size, protection);
  return start;
}

int64_t protect(uint64_t address, uint64_t size, uint64_t protection)
{
  if (address % PAGE_SIZE != 0)
    return -EINVAL;
  if (address > RAM_END || size > RAM_END - address)
    return -ENOMEM;
  set_pages(address, address + size, protection);
  return 0;
}
