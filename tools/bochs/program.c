/* Loads the program from the ROM, and builds the stack that it starts with. */
#include <elf.h>

#include "loader.h"

#define MSR_SYSCALL_SEGMENTS 0xc0000081
#define MSR_SYSCALL_ENTRY 0xc0000082

struct start {
  uint64_t entry;
  uint64_t *stack;
};

/* Returns the address of the program's headers, which follow the file's in the first segment. */
static uint64_t load_segments(const Elf64_Ehdr *file)
{
  const Elf64_Phdr *segments = at(ROM_PROGRAM + file->e_phoff);
  uint64_t headers = 0, end = 0;
  for (const Elf64_Phdr *segment = segments; segment < segments + file->e_phnum; segment++) {
    if (segment->p_type != PT_LOAD)
      continue;
    uint64_t to = segment->p_vaddr, from = ROM_PROGRAM + segment->p_offset;
    uint64_t words = segment->p_filesz / 8;
    end = to + segment->p_memsz;
    if (!headers)
      headers = to + file->e_phoff;
    give_zeroed(to, end);
    __asm__ volatile("rep movsq; mov %3, %%rcx; rep movsb"
                     : "+&D"(to), "+&S"(from), "+&c"(words)
                     : "r"(segment->p_filesz % 8)
                     : "memory");
  }
  start_heap(end);
  return headers;
}

/* The ROM's strings each follow a letter: A for an argument, E for a variable. */
static uint64_t *push_strings(uint64_t *next, char kind)
{
  for (const char *string = at(ROM_STRINGS); *string; string++) {
    if (*string == kind)
      *next++ = (uint64_t)(string + 1);
    while (*string)
      string++;
  }
  *next++ = 0;
  return next;
}

/* entry.S calls this. */
struct start load_program(void)
{
  start_paging();
  catch_faults();
  write_msr(MSR_SYSCALL_SEGMENTS, (uint64_t)CODE_SEGMENT << 32);
  write_msr(MSR_SYSCALL_ENTRY, (uint64_t)system_call_entry);

  const Elf64_Ehdr *file = at(ROM_PROGRAM);
  const uint64_t facts[][2] = {{AT_PHDR, load_segments(file)},
                               {AT_PHNUM, file->e_phnum},
                               {AT_PAGESZ, PAGE_SIZE},
                               {AT_RANDOM, ROM_PROGRAM},
                               {AT_NULL, 0}};
  uint64_t *stack = at(RAM_END - 16 * PAGE_SIZE);
  uint64_t *next = push_strings(stack + 1, 'A');
  stack[0] = next - stack - 2;
  next = push_strings(next, 'E');
  for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) {
    *next++ = facts[i][0];
    *next++ = facts[i][1];
  }
  return (struct start){file->e_entry, stack};
}
