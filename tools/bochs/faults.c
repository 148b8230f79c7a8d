/* Turns the CPU's faults into signals. Only SIGSEGV can have a handler, which must not return. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "loader.h"

enum vector {
  DIVIDE_ERROR = 0,
  SINGLE_STEP = 1,
  BAD_OPCODE = 6,
  STACK_FAULT = 12,
  PAGE_FAULT = 14,
  X87_ERROR = 16,
  SIMD_ERROR = 19,
  VECTORS
};
enum { GATE_ON_FAULT_STACK = 0x8e01, TRAP_FLAG = 0x100 };

struct gate {
  uint16_t address_low, segment, type, address_middle;
  uint64_t address_high;
};

struct fault {
  greg_t registers[REG_RSP]; /* in the order of a signal's context */
  greg_t error_code, rip, cs, flags, rsp;
};

static struct gate gates[VECTORS];
static uint64_t segv_handler, opened_page;

void set_segv_handler(uint64_t handler) { segv_handler = handler; }

static _Noreturn void die_of(int number, const char *name)
{
  print_text(name);
  print_text("\n");
  power_off(128 + number);
}

static void arithmetic_fault(void) { die_of(SIGFPE, "Floating point exception"); }
static void illegal_instruction(void) { die_of(SIGILL, "Illegal instruction"); }

/* Resumes in the handler, on a frame like Linux's, so that it can throw. */
static void enter_segv_handler(struct fault *fault)
{
  struct {
    void (*return_address)(void);
    ucontext_t context;
  } *frame = at(((fault->rsp - PAGE_SIZE) & -16) - sizeof(void *));
  greg_t *registers = frame->context.uc_mcontext.gregs;
  for (int i = 0; i < REG_RSP; i++)
    registers[i] = fault->registers[i];
  registers[REG_RSP] = fault->rsp;
  registers[REG_RIP] = fault->rip;
  frame->return_address = signal_return;
  fault->registers[REG_RDI] = SIGSEGV;
  fault->rsp = (greg_t)frame;
  fault->rip = segv_handler;
}

/* Bochs 2.7 reads the unused elements of an expanding load, and of a masked load that extends. Each
   has an EVEX prefix that stands for 0x66 and map 2, and names a mask register. */
static bool reads_too_much(const uint8_t *code)
{
  if (code[0] != 0x62 || (code[1] & 7) != 2 || (code[2] & 3) != 1 || (code[3] & 7) == 0)
    return false;
  uint8_t opcode = code[4];
  bool expands = opcode == 0x62 || opcode == 0x88 || opcode == 0x89;
  bool extends = (opcode >= 0x20 && opcode <= 0x25) || (opcode >= 0x30 && opcode <= 0x35);
  return expands || extends;
}

/* A page that such a load faults on is opened for that instruction alone. entry.S calls these
   two. */
void memory_fault(struct fault *fault)
{
  uint64_t address;
  __asm__ volatile("mov %%cr2, %0" : "=r"(address));
  if (!(fault->flags & TRAP_FLAG) && reads_too_much(at(fault->rip)) &&
      protect(address & -PAGE_SIZE, PAGE_SIZE, PROT_READ) == 0) {
    opened_page = address & -PAGE_SIZE;
    fault->flags |= TRAP_FLAG;
    return;
  }
  if (segv_handler <= (uint64_t)SIG_IGN) {
    print_text("At 0x");
    print_number(fault->rip, 16);
    die_of(SIGSEGV, ": Segmentation fault");
  }
  enter_segv_handler(fault);
}

void single_step(struct fault *fault)
{
  protect(opened_page, PAGE_SIZE, PROT_NONE);
  fault->flags &= ~TRAP_FLAG;
}

static void set_gate(int vector, void (*entry)(void))
{
  uint64_t address = (uint64_t)entry;
  gates[vector] = (struct gate){address, CODE_SEGMENT, GATE_ON_FAULT_STACK, address >> 16, 0};
}

void catch_faults(void)
{
  set_gate(DIVIDE_ERROR, arithmetic_fault);
  set_gate(X87_ERROR, arithmetic_fault);
  set_gate(SIMD_ERROR, arithmetic_fault);
  set_gate(SINGLE_STEP, single_step_entry);
  set_gate(BAD_OPCODE, illegal_instruction);
  for (int vector = STACK_FAULT; vector <= PAGE_FAULT; vector++)
    set_gate(vector, memory_fault_entry);
  struct __attribute__((packed)) {
    uint16_t limit;
    const struct gate *gates;
  } table = {sizeof gates - 1, gates};
  __asm__ volatile("lidt %0" : : "m"(table) : "memory");
}
