/*
 * The first process inside bubblewrap. It runs one command under limits, hands out the files that it wrote, and
 * reports how it ended. As process 1 it can be signalled by nothing inside, and all else dies with it.
 *
 * supervisor REPORT_FD CPU_MS ADDRESS_KIB FILE_BYTES DISK_KIB MAY_FORK STDIN [NAME FD]... -- COMMAND...
 */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#if defined(__x86_64__)
#define NATIVE_ARCH AUDIT_ARCH_X86_64
#else
#define NATIVE_ARCH AUDIT_ARCH_AARCH64
#endif

enum { REPORT_FD = 1, CPU_MS, ADDRESS_KIB, FILE_BYTES, DISK_KIB, MAY_FORK, STDIN_PATH, FIRST_NAME };

#define WATCH_INTERVAL_NS 10000000
#define MAX_OPEN_FILES 256
/* Before Linux 5.14 this counts all of the user's threads, those outside too. */
#define MAX_TASKS 4096
#define KIB_AN_INODE 4

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define RETURN(action) BPF_STMT(BPF_RET | BPF_K, action)
#define JUMP(test, value, yes, no) BPF_JUMP(BPF_JMP | test | BPF_K, value, yes, no)
#define IGNORE(call) JUMP(BPF_JEQ, call, 0, 1), RETURN(SECCOMP_RET_ERRNO | 0)
#define REFUSE(call) JUMP(BPF_JEQ, call, 0, 1), RETURN(SECCOMP_RET_ERRNO | EPERM)

/* Namespaces hide the host. This takes away what they leave: memory that no limit counts, and rare kernel code. */
static bool install_filter(bool may_fork) {
  unsigned on_fork = may_fork ? SECCOMP_RET_ALLOW : SECCOMP_RET_ERRNO | EPERM;
  struct sock_filter filter[] = {
      LOAD(arch), JUMP(BPF_JEQ, NATIVE_ARCH, 1, 0), RETURN(SECCOMP_RET_KILL_PROCESS), LOAD(nr),
      /* From here on are io_uring, clone3, the new mount calls and the x32 ABI. Callers fall back on older ones. */
      JUMP(BPF_JGE, 424, 0, 1), RETURN(SECCOMP_RET_ERRNO | ENOSYS),
      REFUSE(SYS_socket), REFUSE(SYS_socketpair), REFUSE(SYS_memfd_create), REFUSE(SYS_shmget), REFUSE(SYS_msgget),
      REFUSE(SYS_semget), REFUSE(SYS_mq_open), REFUSE(SYS_unshare), REFUSE(SYS_setns), REFUSE(SYS_mount),
      REFUSE(SYS_ptrace), REFUSE(SYS_bpf), REFUSE(SYS_perf_event_open), REFUSE(SYS_userfaultfd), REFUSE(SYS_keyctl),
      REFUSE(SYS_add_key), REFUSE(SYS_request_key), REFUSE(SYS_fallocate), REFUSE(SYS_inotify_add_watch),
      /* Under a Hakam that runs as root, the program owns the host's /dev/null. A linker must think that it succeeded. */
      IGNORE(SYS_fchmod), IGNORE(SYS_fchmodat), REFUSE(SYS_setxattr), REFUSE(SYS_lsetxattr), REFUSE(SYS_fsetxattr),
#if defined(__x86_64__)
      IGNORE(SYS_chmod),
      JUMP(BPF_JEQ, SYS_fork, 1, 0), JUMP(BPF_JEQ, SYS_vfork, 0, 1), RETURN(on_fork),
#endif
      /* It could otherwise lower the supervisor's limits. */
      JUMP(BPF_JEQ, SYS_prlimit64, 0, 4), LOAD(args[0]), JUMP(BPF_JEQ, 0, 0, 1), RETURN(SECCOMP_RET_ALLOW),
      RETURN(SECCOMP_RET_ERRNO | EPERM),
      JUMP(BPF_JEQ, SYS_clone, 1, 0), RETURN(SECCOMP_RET_ALLOW),
      LOAD(args[0]), JUMP(BPF_JSET, CLONE_NEWUSER, 0, 1), RETURN(SECCOMP_RET_ERRNO | EPERM),
      JUMP(BPF_JSET, CLONE_THREAD, 0, 1), RETURN(SECCOMP_RET_ALLOW), RETURN(on_fork)};
  struct sock_fprog program = {sizeof filter / sizeof *filter, filter};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

static bool set_limit(int resource, rlim_t wanted) {
  struct rlimit limit;
  if (getrlimit(resource, &limit) < 0) return false;
  limit.rlim_cur = limit.rlim_max = wanted < limit.rlim_max ? wanted : limit.rlim_max;
  return setrlimit(resource, &limit) == 0;
}

static _Noreturn void become(char **command, char **args) {
  sigset_t none;
  sigemptyset(&none);
  bool is_ready = sigprocmask(SIG_SETMASK, &none, NULL) == 0 && signal(SIGPIPE, SIG_IGN) != SIG_ERR &&
                  (!*args[STDIN_PATH] || dup2(open(args[STDIN_PATH], O_RDONLY | O_CLOEXEC), 0) == 0) &&
                  set_limit(RLIMIT_CPU, atoll(args[CPU_MS]) / 1000 + 1) &&
                  set_limit(RLIMIT_AS, atoll(args[ADDRESS_KIB]) * 1024) && set_limit(RLIMIT_STACK, RLIM_INFINITY) &&
                  set_limit(RLIMIT_FSIZE, atoll(args[FILE_BYTES])) && set_limit(RLIMIT_NOFILE, MAX_OPEN_FILES) &&
                  /* At 1, unlike 0, no core is piped to a crash reporter either. */
                  set_limit(RLIMIT_CORE, 1) && set_limit(RLIMIT_NPROC, MAX_TASKS) &&
                  install_filter(atoi(args[MAY_FORK]));
  if (is_ready) execv(command[0], command);
  perror(command[0]);
  _exit(127);
}

/* The root is the only folder that can be written, and it lives in memory. */
static long long disk_kib(void) {
  struct statfs root = {0};
  statfs("/", &root);
  return (root.f_blocks - root.f_bfree) * root.f_bsize / 1024 + (root.f_files - root.f_ffree) * KIB_AN_INODE;
}

static long long cpu_ms(pid_t pid) {
  clockid_t clock;
  struct timespec used = {0};
  if (clock_getcpuclockid(pid, &clock) == 0) clock_gettime(clock, &used);
  return used.tv_sec * 1000LL + used.tv_nsec / 1000000;
}

/* RLIMIT_NPROC does not bind root. Ids are given out in turn, so a new one tells how many tasks were started. */
static long tasks_started(void) {
  static long probes;
  pid_t probe = vfork();
  if (probe == 0) _exit(0);
  if (probe < 0) return 0;
  waitpid(probe, NULL, 0);
  /* The probe's own end must not wake the watch. */
  sigset_t ended;
  sigemptyset(&ended);
  sigaddset(&ended, SIGCHLD);
  sigtimedwait(&ended, NULL, &(struct timespec){0, 0});
  return probe - ++probes;
}

/* A writable file exists from the start only if it comes with some content. */
static void hand_in(const char *name, int in) {
  struct stat given;
  if (fstat(in, &given) < 0 || given.st_size == 0) return;
  int fd = open(name, O_WRONLY | O_CREAT, 0600);
  for (off_t at = 0; sendfile(fd, in, &at, given.st_size) > 0;) continue;
  close(fd);
}

static void hand_out_file(int folder, const char *name, int out, long long max_bytes, bool has_header) {
  struct stat file;
  int fd = openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  if (fd < 0) return;
  if (fstat(fd, &file) == 0 && S_ISREG(file.st_mode)) {
    long long left = file.st_size < max_bytes ? file.st_size : max_bytes;
    if (has_header) dprintf(out, "%s%c%lld%c", name, 0, left, 0);
    for (ssize_t sent; left > 0 && (sent = sendfile(out, fd, NULL, left)) > 0;) left -= sent;
  }
  close(fd);
}

/* A name that ends in a slash is a folder, whose files go out one after another, each behind its name and size. */
static void hand_out(const char *name, int out, long long max_bytes) {
  if (ftruncate(out, 0) < 0 || lseek(out, 0, SEEK_SET) < 0) return;
  if (name[strlen(name) - 1] != '/') return hand_out_file(AT_FDCWD, name, out, max_bytes, false);
  DIR *folder = opendir(name);
  for (struct dirent *entry; folder && lseek(out, 0, SEEK_CUR) < max_bytes && (entry = readdir(folder));)
    hand_out_file(dirfd(folder), entry->d_name, out, max_bytes, true);
}

int main(int count, char **args) {
  int dashes = FIRST_NAME;
  while (dashes < count && strcmp(args[dashes], "--") != 0) dashes += 2;
  if (dashes + 1 >= count || prctl(PR_SET_DUMPABLE, 0) < 0) return 1;
  for (int fd = 3; fd < MAX_OPEN_FILES; fd++) fcntl(fd, F_SETFD, FD_CLOEXEC);
  char **command = args + dashes + 1;
  /* Bubblewrap copies a program in as plain data. For a system's program, this fails. */
  chmod(command[0], 0500);

  sigset_t ended;
  sigemptyset(&ended);
  sigaddset(&ended, SIGCHLD);
  sigprocmask(SIG_BLOCK, &ended, NULL);
  long long max_disk_kib = disk_kib() + atoll(args[DISK_KIB]);
  for (int at = FIRST_NAME; at < dashes; at += 2) hand_in(args[at], atoi(args[at + 1]));
  pid_t pid = fork();
  if (pid < 0) return 1;
  if (pid == 0) become(command, args);

  /* The host keeps the wall limit. This is for a supervisor whose host gave up on it while bubblewrap was starting. */
  long long ticks_left = (5 * atoll(args[CPU_MS]) + 60000) * 1000000 / WATCH_INTERVAL_NS;
  const char *stop = NULL;
  int status;
  struct rusage usage;
  bool is_flooding = false;
  while (wait4(pid, &status, WNOHANG, &usage) != pid) {
    if (!stop && cpu_ms(pid) > atoll(args[CPU_MS])) stop = "cpu";
    if (!stop && (is_flooding || disk_kib() > max_disk_kib)) stop = "memory";
    if (stop || --ticks_left < 0) kill(pid, SIGKILL);
    if (sigtimedwait(&ended, NULL, &(struct timespec){0, WATCH_INTERVAL_NS}) < 0)
      is_flooding = tasks_started() > MAX_TASKS;
  }
  for (int at = FIRST_NAME; at < dashes; at += 2) hand_out(args[at], atoi(args[at + 1]), atoll(args[FILE_BYTES]));
  long long cpu_us = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000LL + usage.ru_utime.tv_usec +
                     usage.ru_stime.tv_usec;
  dprintf(atoi(args[REPORT_FD]), "%d %d %lld %ld %s", WIFEXITED(status) ? WEXITSTATUS(status) : -1,
          WIFSIGNALED(status) ? WTERMSIG(status) : 0, cpu_us, usage.ru_maxrss, stop ? stop : "");
  return 0;
}
