/* Where things are in the emulated machine. Virtual addresses equal physical ones. */
#ifndef BOCHS_LAYOUT_H
#define BOCHS_LAYOUT_H

#define PAGE_SIZE 0x1000

/* RAM. The loader's variables lie below the program; see rom.ld. */
#define PROGRAM_START 0x400000
#define HEAP_END 0x4000000
#define MAPPINGS_END 0x7700000
#define STACK_START 0x7800000
#define RAM_END 0x8000000

/* The ROM, as `run` puts it together. Its last 64 KiB are the loader. */
#define ROM_STRINGS 0xffe00000
#define ROM_PROGRAM 0xffe20000

#define CODE_SEGMENT 8

#define PAGE_PRESENT 1
#define PAGE_WRITABLE 2
/* Present, writable, accessed and dirty: the CPU has no need to write such an entry. */
#define PAGE_TABLE 0x63
#define PAGE_HUGE 0xe3

#endif
