/* The ways into the loader: reset, a system call and a fault. The program runs in ring 0 too. */
#include "layout.h"

  .section .reset, "ax"
  .code16
  ljmp $0xf000, $reset - 0xf0000

  .text
/* Straight from real mode to long mode. */
reset:
  lgdtl %cs:segments_pointer - 0xf0000
  mov $boot_page_map, %eax
  mov %eax, %cr3
  mov $0x40620, %eax /* OSXSAVE, OSXMMEXCPT, OSFXSR, PAE */
  mov %eax, %cr4
  mov $0xc0000080, %ecx
  mov $0x101, %eax /* EFER: long mode, SYSCALL */
  xor %edx, %edx
  wrmsr
  mov $0x80010033, %eax /* paging, write protection, a native FPU, protected mode */
  mov %eax, %cr0
  ljmpl $CODE_SEGMENT, $long_mode

  .code64
long_mode:
  xor %ecx, %ecx
  mov $0xe7, %eax /* the x87, SSE, AVX and AVX-512 registers */
  xsetbv
  fninit
  mov $task_segment - segments, %eax
  ltr %ax
  mov $loader_stack, %esp
  call load_program
  mov %rdx, %rsp
  xor %edx, %edx
  jmp *%rax

/* Keeps every register but %rax, %rcx and %r11, as Linux does. */
  .globl system_call_entry
system_call_entry:
  mov %rsp, program_stack
  mov $loader_stack, %esp
  .irp register, rcx, r11, r9, r8, r10, rdx, rsi, rdi
  push %\register
  .endr
  mov %rax, %rdi
  mov %rsp, %rsi
  call system_call
  .irp register, rdi, rsi, rdx, r10, r8, r9
  pop %\register
  .endr
  popf
  pop %rcx
  mov program_stack, %rsp
  jmp *%rcx

/* The pushes complete a `struct fault`, from which the program resumes. */
  .macro resumable_fault handler
  .irp register, rcx, rax, rdx, rbx, rbp, rsi, rdi, r15, r14, r13, r12, r11, r10, r9, r8
  push %\register
  .endr
  mov %rsp, %rdi
  push %rdi /* aligns the stack */
  call \handler
  .irp register, rdi, r8, r9, r10, r11, r12, r13, r14, r15, rdi, rsi, rbp, rbx, rdx, rax, rcx
  pop %\register
  .endr
  add $8, %rsp
  iretq
  .endm

  .globl memory_fault_entry, single_step_entry
memory_fault_entry:
  resumable_fault memory_fault
single_step_entry:
  push $0 /* in place of an error code */
  resumable_fault single_step

/* Unwinders know a signal's frame by these very bytes at the handler's return address. */
  .globl signal_return
signal_return:
  movq $15, %rax
  syscall

  .section .rodata
  .balign PAGE_SIZE
boot_page_map:
  .quad boot_gigabytes + PAGE_TABLE
  .balign PAGE_SIZE
boot_gigabytes:
  .quad PAGE_HUGE
  .balign PAGE_SIZE
segments:
  .quad 0, 0x00af9b000000ffff, 0x00cf93000000ffff
task_segment:
  .word 103, task - 0xf0000, 0x890f, 0, 0, 0, 0, 0
segments_pointer:
  .word segments_pointer - segments - 1
  .long segments
/* Names the stack for faults, which would otherwise overwrite the program's red zone. */
task:
  .skip 36
  .quad fault_stack
  .skip 60

  .bss
  .balign 16
  .skip 0x4000
fault_stack:
  .skip 0x4000
loader_stack:
program_stack:
  .skip 8

  .section .note.GNU-stack, "", @progbits
