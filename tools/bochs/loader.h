/* A stand-in for Linux that runs one static x86-64 program on Bochs's bare machine. */
#ifndef BOCHS_LOADER_H
#define BOCHS_LOADER_H

#include <stddef.h>
#include <stdint.h>

#include "layout.h"

/* NOLINTNEXTLINE(performance-no-int-to-ptr): addresses are what a loader computes. */
static inline void *at(uint64_t address) { return (void *)address; }

static inline void write_msr(uint32_t number, uint64_t value)
{
  __asm__ volatile("wrmsr" : : "c"(number), "a"((uint32_t)value), "d"(value >> 32));
}

/* entry.S */
void system_call_entry(void);
void memory_fault_entry(void);
void single_step_entry(void);
void signal_return(void);

/* host.c */
void print_bytes(const char *bytes, size_t count);
void print_text(const char *text);
void print_number(uint64_t number, unsigned base);
_Noreturn void power_off(uint8_t status);

/* memory.c. The last three return what Linux's brk, mmap and mprotect do. */
void start_paging(void);
void start_heap(uint64_t address);
void give_zeroed(uint64_t start, uint64_t end);
int64_t move_break(uint64_t address);
int64_t map_anonymous(uint64_t size, uint64_t protection);
int64_t protect(uint64_t address, uint64_t size, uint64_t protection);

/* faults.c */
void catch_faults(void);
void set_segv_handler(uint64_t handler);

#endif
