/*
 * The system calls that a child may make. Any other fails with EPERM; among those are every way to start a
 * process or thread, to make a socket, pipe or file, to signal or inspect another process, and to change a limit.
 */
#include "sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/futex.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stddef.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#if defined(__x86_64__)
#define NATIVE_ARCH AUDIT_ARCH_X86_64
#define ON_X86_64(...) __VA_ARGS__,
#elif defined(__aarch64__)
#define NATIVE_ARCH AUDIT_ARCH_AARCH64
#define ON_X86_64(...)
#else
#error "The sandbox supports x86-64 and arm64"
#endif

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define FAIL_WITH(error) (SECCOMP_RET_ERRNO | (error))

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define MASK(bits) BPF_STMT(BPF_ALU | BPF_AND | BPF_K, bits)
#define RETURN(action) BPF_STMT(BPF_RET | BPF_K, action)
#define SKIP_IF(value, count) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, count, 0)
#define SKIP_IF_AT_LEAST(value, count) BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, value, count, 0)
#define SKIP_UNLESS(value, count) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, count)

static const uint32_t ALLOWED[] = {
    /* Descriptors that it already holds */
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev, SYS_lseek,
    SYS_fstat, SYS_ftruncate, SYS_close,
    /* Memory */
    SYS_munmap, SYS_mprotect, SYS_mremap, SYS_brk, SYS_pkey_mprotect,
    /* The event loop and waiting */
    ON_X86_64(SYS_epoll_wait, SYS_poll) SYS_epoll_pwait, SYS_epoll_ctl, SYS_ppoll, SYS_nanosleep,
    SYS_clock_nanosleep, SYS_sched_yield, SYS_restart_syscall,
    /* Its own signals */
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn,
    /* Facts about itself. Node reads the ids before each use of process.env. */
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_getrusage, SYS_getrandom, SYS_getpid, SYS_gettid,
    SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    /* The end */
    SYS_exit, SYS_exit_group};

/* The kernel never runs these. paths.c answers them. */
static const uint32_t TRAPPED[] = {ON_X86_64(SYS_open, SYS_stat, SYS_lstat, SYS_access, SYS_unlink, SYS_readlink)
                                   SYS_openat, SYS_newfstatat, SYS_faccessat, SYS_unlinkat, SYS_readlinkat, SYS_getcwd};

/* Callers then fall back on older calls. 439 is faccessat2. */
static const uint32_t ABSENT[] = {SYS_statx, 439};

/* Nothing that a child writes outlives it, so there is nothing to flush. */
static const uint32_t PRETENDED[] = {SYS_fsync, SYS_fdatasync};

/* Allowed when the low 32 bits of one argument, masked, have one of a few values. */
static const struct narrowed {
  uint32_t call, argument, mask, value_count, values[6];
} NARROWED[] = {
    /* Shared and downward-growing mappings would escape RLIMIT_DATA. */
    {SYS_mmap, 3, ~(MAP_FIXED | MAP_NORESERVE | MAP_STACK), 1, {MAP_PRIVATE | MAP_ANONYMOUS}},
    {SYS_madvise, 2, ~0U, 4, {MADV_DONTNEED, MADV_FREE, MADV_DONTFORK, MADV_HUGEPAGE}},
    {SYS_futex, 1, FUTEX_CMD_MASK, 4, {FUTEX_WAIT, FUTEX_WAKE, FUTEX_WAIT_BITSET, FUTEX_REQUEUE}},
    {SYS_setitimer, 0, ~0U, 1, {ITIMER_REAL}},
    {SYS_fcntl, 1, ~0U, 4, {F_GETFD, F_SETFD, F_GETFL, F_DUPFD}},
};

#define CALL_COUNT 440
#define MAX_INSTRUCTIONS 255

/* Each call's action, or one of these marks. */
enum { BY_ARGUMENT = 1, OWN_ABORT };
static uint32_t actions[CALL_COUNT + 1];

static struct sock_filter program[2 * CALL_COUNT];
static unsigned short length, own_pid_at;

#define EMIT(instruction) (program[length++] = (struct sock_filter)instruction)

static void emit_narrowed(uint32_t call) {
  const struct narrowed *rule = NARROWED;
  while (rule->call != call) rule++;
  EMIT(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args) + 8 * rule->argument));
  EMIT(MASK(rule->mask));
  for (size_t i = 0; i < rule->value_count; i++) EMIT(SKIP_IF(rule->values[i], rule->value_count - i));
  EMIT(RETURN(FAIL_WITH(EPERM)));
  EMIT(RETURN(SECCOMP_RET_ALLOW));
}

/* abort() signals its own thread. No other signal may be sent. */
static void emit_own_abort(void) {
  EMIT(LOAD(args[0]));
  own_pid_at = length;
  EMIT(SKIP_UNLESS(0, 2));
  EMIT(LOAD(args[2]));
  EMIT(SKIP_IF(SIGABRT, 1));
  EMIT(RETURN(FAIL_WITH(EPERM)));
  EMIT(RETURN(SECCOMP_RET_ALLOW));
}

/*
 * A binary search over ranges of calls that share an action. Installing a filter runs it once for every call
 * number, so a plain list would cost each test a tenth more.
 */
static void emit_search(const uint32_t *range_starts, size_t count) {
  if (count > 1) {
    unsigned short jump_at = length++;
    emit_search(range_starts, count / 2);
    program[jump_at] = (struct sock_filter)SKIP_IF_AT_LEAST(range_starts[count / 2], length - jump_at - 1);
    emit_search(range_starts + count / 2, count - count / 2);
  } else if (actions[*range_starts] == BY_ARGUMENT) {
    emit_narrowed(*range_starts);
  } else if (actions[*range_starts] == OWN_ABORT) {
    emit_own_abort();
  } else {
    EMIT(RETURN(actions[*range_starts]));
  }
}

static void assign(const uint32_t *calls, size_t count, uint32_t action) {
  for (size_t i = 0; i < count; i++) actions[calls[i]] = action;
}

bool build_filter(void) {
  /* The last entry stands for every higher number, those of the x32 ABI among them. */
  for (size_t call = 0; call <= CALL_COUNT; call++) actions[call] = FAIL_WITH(EPERM);
  assign(ALLOWED, COUNT(ALLOWED), SECCOMP_RET_ALLOW);
  assign(TRAPPED, COUNT(TRAPPED), SECCOMP_RET_TRAP);
  assign(ABSENT, COUNT(ABSENT), FAIL_WITH(ENOSYS));
  assign(PRETENDED, COUNT(PRETENDED), FAIL_WITH(0));
  for (size_t i = 0; i < COUNT(NARROWED); i++) actions[NARROWED[i].call] = BY_ARGUMENT;
  actions[SYS_tgkill] = OWN_ABORT;

  uint32_t range_starts[CALL_COUNT + 1];
  size_t count = 0;
  for (uint32_t call = 0; call <= CALL_COUNT; call++)
    if (call == 0 || actions[call] != actions[call - 1] || actions[call] == BY_ARGUMENT) range_starts[count++] = call;

  /* Another architecture numbers its calls differently. */
  EMIT(LOAD(arch));
  EMIT(SKIP_IF(NATIVE_ARCH, 1));
  EMIT(RETURN(SECCOMP_RET_KILL_PROCESS));
  EMIT(LOAD(nr));
  emit_search(range_starts, count);
  /* A jump has eight bits. */
  return length <= MAX_INSTRUCTIONS;
}

static bool install(struct sock_filter *instructions, unsigned short count, int flags) {
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &(struct sock_fprog){count, instructions}) == 0;
}

bool install_filter(void) {
  program[own_pid_at].k = getpid();
  return install(program, length, SECCOMP_FILTER_FLAG_TSYNC);
}

/* For the fork server: libuv would share a ring's memory with every child, and a ring bypasses any filter. */
bool forbid_io_uring(void) {
  struct sock_filter instructions[] = {LOAD(nr), SKIP_UNLESS(425 /* io_uring_setup */, 1),
                                       RETURN(FAIL_WITH(ENOSYS)), RETURN(SECCOMP_RET_ALLOW)};
  return install(instructions, COUNT(instructions), 0);
}
