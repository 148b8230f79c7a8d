/* The system calls that a test program and the C library make. */
#define _GNU_SOURCE
#include <asm/prctl.h>
#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "loader.h"

#define MSR_FS_BASE 0xc0000100

/* The exit status of a program that needs more of Linux than this. */
enum { UNSUPPORTED = 77 };

static _Noreturn void refuse(uint64_t number)
{
  print_text("\nbochs: no system call ");
  print_number(number, 10);
  print_text("\n");
  power_off(UNSUPPORTED);
}

static int64_t write_pieces(uint64_t file, const struct iovec *pieces, uint64_t count)
{
  if (file != STDOUT_FILENO && file != STDERR_FILENO)
    return -EBADF;
  int64_t written = 0;
  for (uint64_t i = 0; i < count; i++) {
    print_bytes(pieces[i].iov_base, pieces[i].iov_len);
    written += pieces[i].iov_len;
  }
  return written;
}

/* Older C libraries refuse to start on a kernel of unknown age. */
static int64_t name_release(struct utsname *names)
{
  __builtin_memcpy(names->release, "6.1.0", sizeof "6.1.0");
  return 0;
}

/* entry.S calls this. */
int64_t system_call(uint64_t number, const uint64_t argument[6])
{
  switch (number) {
  case SYS_exit:
  case SYS_exit_group: power_off(argument[0]);
  case SYS_tgkill: power_off(128 + argument[2]);
  case SYS_write:
    return write_pieces(argument[0], &(struct iovec){at(argument[1]), argument[2]}, 1);
  case SYS_writev: return write_pieces(argument[0], at(argument[1]), argument[2]);
  case SYS_brk: return move_break(argument[0]);
  case SYS_mmap:
    if ((argument[3] & (MAP_ANONYMOUS | MAP_FIXED)) != MAP_ANONYMOUS)
      refuse(number);
    return map_anonymous(argument[1], argument[2]);
  case SYS_mprotect: return protect(argument[0], argument[1], argument[2]);
  case SYS_munmap: return protect(argument[0], argument[1], PROT_NONE);
  case SYS_arch_prctl:
    if (argument[0] != ARCH_SET_FS)
      return -EINVAL;
    write_msr(MSR_FS_BASE, argument[1]);
    return 0;
  case SYS_rt_sigaction:
    if (argument[0] == SIGSEGV && argument[1])
      set_segv_handler(*(const uint64_t *)at(argument[1]));
    return 0;
  case SYS_uname: return name_release(at(argument[0]));
  /* With one thread, no signal is ever pending and nobody waits. */
  case SYS_rt_sigprocmask:
  case SYS_futex: return 0;
  case SYS_getpid:
  case SYS_gettid:
  case SYS_set_tid_address: return 1;
  /* The libraries do without these. */
  case SYS_clock_gettime:
  case SYS_fstat:
  case SYS_getrandom:
  case SYS_ioctl:
  case SYS_mremap:
  case SYS_newfstatat:
  case SYS_prlimit64:
  case SYS_readlink:
  case SYS_readlinkat:
  case SYS_rseq:
  case SYS_set_robust_list:
  case SYS_sysinfo: return -ENOSYS;
  default: refuse(number);
  }
}
