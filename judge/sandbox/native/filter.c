/*
 * The system calls that a child may make. Any other fails with EPERM; among those are every way to start a
 * process, to make a socket, pipe or file, to signal or inspect another process, and to change a limit.
 */
#include "sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/futex.h>
#include <linux/seccomp.h>
#include <sched.h>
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
/* One half of an argument. Both architectures are little-endian. */
#define LOAD_ARGUMENT(index, half) \
  BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args) + 8 * (index) + 4 * (half))
#define MASK(bits) BPF_STMT(BPF_ALU | BPF_AND | BPF_K, bits)
#define RETURN(action) BPF_STMT(BPF_RET | BPF_K, action)
#define SKIP_IF(value, count) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, count, 0)
#define SKIP_IF_AT_LEAST(value, count) BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, value, count, 0)
#define SKIP_UNLESS(value, count) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, count)

/* EVERY CHILD */

static const uint32_t ALLOWED[] = {
    /* Descriptors that it already holds */
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev, SYS_lseek,
    SYS_fstat, SYS_ftruncate, SYS_close, SYS_dup3,
    /* For its order. By the time that a program runs, it has no socket. */
    SYS_recvmsg,
    /* Memory */
    SYS_munmap, SYS_mprotect, SYS_mremap, SYS_brk, SYS_pkey_mprotect,
    /* The event loop and waiting */
    ON_X86_64(SYS_epoll_wait, SYS_poll) SYS_epoll_pwait, SYS_epoll_ctl, SYS_ppoll, SYS_nanosleep,
    SYS_sched_yield, SYS_restart_syscall,
    /* Its own signals */
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn,
    /* Facts about itself. Node reads the ids before each use of process.env. */
    SYS_gettimeofday, SYS_getrusage, SYS_getrandom, SYS_getpid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid,
    /* The end */
    SYS_exit, SYS_exit_group};

static const uint32_t NAMING_CLOCKS[] = {SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep};

/* The kernel never runs these. paths.c answers them, or else the broker. */
static const uint32_t NAMING_FILES[] = {
    ON_X86_64(SYS_open, SYS_stat, SYS_lstat, SYS_access, SYS_unlink, SYS_readlink) SYS_openat, SYS_newfstatat,
    SYS_faccessat, SYS_unlinkat, SYS_readlinkat, SYS_getcwd};

/* Callers then fall back on older calls. 439 is faccessat2. */
static const uint32_t ABSENT[] = {SYS_statx, 439};

/* Nothing that a child writes outlives it, so there is nothing to flush. */
static const uint32_t PRETENDED[] = {SYS_fsync, SYS_fdatasync};

/* A call that is allowed when the low 32 bits of one argument, masked, have one of a few values. */
struct narrowed {
  uint32_t call, argument, mask, value_count, values[6];
};

static const struct narrowed NARROWED[] = {
    /* Shared and downward-growing mappings would escape RLIMIT_DATA. */
    {SYS_mmap, 3, ~(MAP_FIXED | MAP_NORESERVE | MAP_STACK), 1, {MAP_PRIVATE | MAP_ANONYMOUS}},
    {SYS_madvise, 2, ~0U, 4, {MADV_DONTNEED, MADV_FREE, MADV_DONTFORK, MADV_HUGEPAGE}},
    {SYS_futex, 1, FUTEX_CMD_MASK, 4, {FUTEX_WAIT, FUTEX_WAKE, FUTEX_WAIT_BITSET, FUTEX_REQUEUE}},
    {SYS_setitimer, 0, ~0U, 1, {ITIMER_REAL}},
    {SYS_fcntl, 1, ~0U, 4, {F_GETFD, F_SETFD, F_GETFL, F_DUPFD}},
};

/* A BROKERED CHILD, in addition or instead */

static const uint32_t BROKERED_ALLOWED[] = {
    /* Descriptors that it already holds */
    ON_X86_64(SYS_dup2) SYS_dup, SYS_getdents64,
    /* What the C library does as a program or a thread starts */
    ON_X86_64(SYS_arch_prctl) SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sigaltstack,
    /* Clocks and waiting */
    ON_X86_64(SYS_time, SYS_alarm, SYS_select) SYS_times, SYS_pselect6};

/* They would describe the host, so the broker makes up their answers. */
static const uint32_t BROKERED_ASKED[] = {SYS_uname, SYS_sysinfo};

/* 435 is clone3, whose flags a filter cannot read. */
static const uint32_t BROKERED_ABSENT[] = {435};

/* A linker makes its output executable. */
static const uint32_t BROKERED_PRETENDED[] = {ON_X86_64(SYS_chmod) SYS_fchmod, SYS_fchmodat, SYS_umask};

static const struct narrowed BROKERED_NARROWED[] = {
    /* It may map its files too. Those that it can write are bounded by RLIMIT_FSIZE. */
    {SYS_mmap, 3, ~(MAP_FIXED | MAP_FIXED_NOREPLACE | MAP_NORESERVE | MAP_STACK | MAP_DENYWRITE | MAP_POPULATE), 3,
     {MAP_PRIVATE | MAP_ANONYMOUS, MAP_PRIVATE, MAP_SHARED}},
    {SYS_fcntl, 1, ~0U, 5, {F_GETFD, F_SETFD, F_GETFL, F_DUPFD, F_DUPFD_CLOEXEC}},
    /* For handing over its listener. */
    {SYS_sendmsg, 0, ~0U, 1, {BROKER_SLOT}},
};

#define THREAD_FLAGS                                                                                         \
  (CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_SIGHAND | CLONE_THREAD | CLONE_SYSVSEM | CLONE_SETTLS | \
   CLONE_PARENT_SETTID | CLONE_CHILD_CLEARTID)

/* BUILDING THE FILTER */

#define CALL_COUNT 440
#define MAX_JUMP 255

/* Each call's action, or one of these marks. */
enum { BY_ARGUMENT = 1, OWN_ABORT, OWN_CLOCK, OWN_LIMITS, THREAD, KEYED_EXEC };
static uint32_t actions[CALL_COUNT + 1];
static const struct narrowed *rules[CALL_COUNT];

static enum profile own_profile;
static struct sock_filter program[2 * CALL_COUNT];
static unsigned short length, own_pid_at, exec_key_at;

#define EMIT(instruction) (program[length++] = (struct sock_filter)instruction)

static void emit_narrowed(const struct narrowed *rule) {
  EMIT(LOAD_ARGUMENT(rule->argument, 0));
  EMIT(MASK(rule->mask));
  for (size_t i = 0; i < rule->value_count; i++) EMIT(SKIP_IF(rule->values[i], rule->value_count - i));
  EMIT(RETURN(FAIL_WITH(EPERM)));
  EMIT(RETURN(SECCOMP_RET_ALLOW));
}

/* abort() signals its own thread. No other signal may be sent. */
static void emit_own_abort(void) {
  EMIT(LOAD_ARGUMENT(0, 0));
  own_pid_at = length;
  EMIT(SKIP_UNLESS(0, 2));
  EMIT(LOAD_ARGUMENT(2, 0));
  EMIT(SKIP_IF(SIGABRT, 1));
  EMIT(RETURN(FAIL_WITH(EPERM)));
  EMIT(RETURN(SECCOMP_RET_ALLOW));
}

/*
 * A negative clock is the CPU time of the process or thread whose id it holds, and the kernel shows that of any
 * process. Bit 2 marks a thread's, which it shows only within the process. -6 is the caller's own process.
 */
static void emit_own_clock(void) {
  EMIT(LOAD_ARGUMENT(0, 0));
  EMIT(SKIP_IF((uint32_t)-6, 3));
  EMIT(MASK(0x80000004));
  EMIT(SKIP_UNLESS(0x80000000, 1));
  EMIT(RETURN(FAIL_WITH(EPERM)));
  EMIT(RETURN(SECCOMP_RET_ALLOW));
}

/* It may read its own limits. Solutions raise their stack's, which is ample already, so a change seems to succeed. */
static void emit_own_limits(void) {
  EMIT(LOAD_ARGUMENT(0, 0));
  EMIT(SKIP_IF(0, 1));
  EMIT(RETURN(FAIL_WITH(EPERM)));
  EMIT(LOAD_ARGUMENT(2, 0));
  EMIT(SKIP_UNLESS(0, 2));
  EMIT(LOAD_ARGUMENT(2, 1));
  EMIT(SKIP_IF(0, 1));
  EMIT(RETURN(FAIL_WITH(0)));
  EMIT(RETURN(SECCOMP_RET_ALLOW));
}

/* The broker counts threads. */
static void emit_thread(void) {
  EMIT(LOAD_ARGUMENT(0, 0));
  EMIT(SKIP_IF(THREAD_FLAGS, 1));
  EMIT(RETURN(FAIL_WITH(EPERM)));
  EMIT(RETURN(SECCOMP_RET_USER_NOTIF));
}

/* A wrong key ends the process, so there is one guess. */
static void emit_keyed_exec(void) {
  exec_key_at = length;
  EMIT(LOAD_ARGUMENT(5, 0));
  EMIT(SKIP_UNLESS(0, 2));
  EMIT(LOAD_ARGUMENT(5, 1));
  EMIT(SKIP_IF(0, 1));
  EMIT(RETURN(SECCOMP_RET_KILL_PROCESS));
  EMIT(RETURN(SECCOMP_RET_ALLOW));
}

static void emit_action(uint32_t call) {
  switch (actions[call]) {
  case BY_ARGUMENT: emit_narrowed(rules[call]); break;
  case OWN_ABORT: emit_own_abort(); break;
  case OWN_CLOCK: emit_own_clock(); break;
  case OWN_LIMITS: emit_own_limits(); break;
  case THREAD: emit_thread(); break;
  case KEYED_EXEC: emit_keyed_exec(); break;
  default: EMIT(RETURN(actions[call]));
  }
}

/*
 * A binary search over ranges of calls that share an action. Installing a filter runs it once for every call
 * number, so a plain list would cost each test a tenth more.
 */
static bool emit_search(const uint32_t *range_starts, size_t count) {
  if (count == 1) return emit_action(*range_starts), true;
  unsigned short jump_at = length++;
  if (!emit_search(range_starts, count / 2) || length - jump_at - 1 > MAX_JUMP) return false;
  program[jump_at] = (struct sock_filter)SKIP_IF_AT_LEAST(range_starts[count / 2], length - jump_at - 1);
  return emit_search(range_starts + count / 2, count - count / 2);
}

static void assign(const uint32_t *calls, size_t count, uint32_t action) {
  for (size_t i = 0; i < count; i++) actions[calls[i]] = action;
}

static void narrow(const struct narrowed *list, size_t count) {
  for (const struct narrowed *rule = list; rule < list + count; rule++) {
    actions[rule->call] = BY_ARGUMENT;
    rules[rule->call] = rule;
  }
}

static void assign_actions(enum profile profile) {
  /* The last entry stands for every higher number, those of the x32 ABI among them. */
  for (size_t call = 0; call <= CALL_COUNT; call++) actions[call] = FAIL_WITH(EPERM);
  assign(ALLOWED, COUNT(ALLOWED), SECCOMP_RET_ALLOW);
  assign(NAMING_CLOCKS, COUNT(NAMING_CLOCKS), OWN_CLOCK);
  assign(NAMING_FILES, COUNT(NAMING_FILES), profile == NODE_PROFILE ? SECCOMP_RET_TRAP : SECCOMP_RET_USER_NOTIF);
  assign(ABSENT, COUNT(ABSENT), FAIL_WITH(ENOSYS));
  assign(PRETENDED, COUNT(PRETENDED), FAIL_WITH(0));
  narrow(NARROWED, COUNT(NARROWED));
  actions[SYS_tgkill] = OWN_ABORT;
  if (profile == NODE_PROFILE) return;

  assign(BROKERED_ALLOWED, COUNT(BROKERED_ALLOWED), SECCOMP_RET_ALLOW);
  assign(BROKERED_ASKED, COUNT(BROKERED_ASKED), SECCOMP_RET_USER_NOTIF);
  assign(BROKERED_ABSENT, COUNT(BROKERED_ABSENT), FAIL_WITH(ENOSYS));
  assign(BROKERED_PRETENDED, COUNT(BROKERED_PRETENDED), FAIL_WITH(0));
  narrow(BROKERED_NARROWED, COUNT(BROKERED_NARROWED));
  /* As for any file that is no terminal. */
  actions[SYS_ioctl] = FAIL_WITH(ENOTTY);
  actions[SYS_prlimit64] = OWN_LIMITS;
  actions[SYS_clone] = THREAD;
  if (profile == EXECUTABLE_PROFILE) actions[SYS_execveat] = KEYED_EXEC;
}

bool build_filter(enum profile profile) {
  assign_actions(own_profile = profile);
  uint32_t range_starts[CALL_COUNT + 1];
  size_t count = 0;
  for (uint32_t call = 0; call <= CALL_COUNT; call++)
    if (call == 0 || actions[call] != actions[call - 1] || actions[call] == BY_ARGUMENT) range_starts[count++] = call;

  /* Another architecture numbers its calls differently. */
  EMIT(LOAD(arch));
  EMIT(SKIP_IF(NATIVE_ARCH, 1));
  EMIT(RETURN(SECCOMP_RET_KILL_PROCESS));
  EMIT(LOAD(nr));
  return emit_search(range_starts, count);
}

static int install(struct sock_filter *instructions, unsigned short count, int flags) {
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) < 0) return -1;
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &(struct sock_fprog){count, instructions});
}

int install_filter(uint64_t exec_key) {
  program[own_pid_at].k = getpid();
  if (own_profile == EXECUTABLE_PROFILE) {
    program[exec_key_at + 1].k = exec_key;
    program[exec_key_at + 3].k = exec_key >> 32;
  }
  /* Only a child of Node has a second thread by now. */
  return install(program, length,
                 own_profile == NODE_PROFILE ? SECCOMP_FILTER_FLAG_TSYNC : SECCOMP_FILTER_FLAG_NEW_LISTENER);
}

/* For the fork server: libuv would share a ring's memory with every child, and a ring bypasses any filter. */
bool forbid_io_uring(void) {
  struct sock_filter instructions[] = {LOAD(nr), SKIP_UNLESS(425 /* io_uring_setup */, 1),
                                       RETURN(FAIL_WITH(ENOSYS)), RETURN(SECCOMP_RET_ALLOW)};
  return install(instructions, COUNT(instructions), 0) == 0;
}
