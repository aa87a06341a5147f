/*
 * Runs in the child, as its SIGSYS handler: answers calls that name a file, from descriptors that the child
 * already holds. Safety does not rest on this code, since the kernel never runs a trapped call.
 */
#include "addon.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#if defined(__x86_64__)
static const int ARGUMENT_REGISTERS[] = {REG_RDI, REG_RSI, REG_RDX};
#define ARGUMENT(context, index) ((context)->uc_mcontext.gregs[ARGUMENT_REGISTERS[index]])
#define RESULT(context) ((context)->uc_mcontext.gregs[REG_RAX])
#else
#define ARGUMENT(context, index) ((context)->uc_mcontext.regs[index])
#define RESULT(context) ((context)->uc_mcontext.regs[0])
#endif

/* job.ts names it too. */
#define PROGRAM_NAME "solution.js"

static const struct run_order *order;
static bool was_input_opened;
/* A writable slot always has its file, which is hidden until the program creates it. */
static bool was_created[MAX_DESCRIPTORS];

bool has_opened_input(void) { return was_input_opened; }

static long checked(long result) { return result < 0 ? -errno : result; }

static const char *bare_name(const char *path) {
  if (strncmp(path, WORKING_FOLDER "/", sizeof WORKING_FOLDER) == 0) path += sizeof WORKING_FOLDER;
  while (strncmp(path, "./", 2) == 0) path += 2;
  bool is_stdin = !strcmp(path, "/dev/fd/0") || !strcmp(path, "/proc/self/fd/0");
  return is_stdin ? "/dev/stdin" : path;
}

static int standard_stream(const char *name) {
  if (!strcmp(name, "/dev/stdin")) return STDIN_FILENO;
  if (!strcmp(name, "/dev/stdout") || !strcmp(name, "/dev/fd/1")) return STDOUT_FILENO;
  if (!strcmp(name, "/dev/stderr") || !strcmp(name, "/dev/fd/2")) return STDERR_FILENO;
  return -1;
}

/* Checkers add a slash to a feedback folder whose name already ends in one. */
static bool is_same_name(const char *own, const char *given) {
  for (; *own; own++, given++) {
    while (given[0] == '/' && given[1] == '/') given++;
    if (strncasecmp(own, given, 1) != 0) return false;
  }
  return *given == '\0';
}

/*
 * A name may have several slots, each with an offset of its own. A slot is in use while its copy above
 * FIRST_OPENED_FD is open. When all are, the last is shared.
 */
static int find_slot(const char *name) {
  int found = -1;
  for (int slot = FIRST_NAMED_SLOT; slot < order->fd_count; slot++) {
    if (!is_same_name(order->request.names[slot], name)) continue;
    found = slot;
    if (fcntl(FIRST_OPENED_FD + slot, F_GETFD) < 0) break;
  }
  return found;
}

static bool is_writable(int fd) { return (fcntl(fd, F_GETFL) & O_ACCMODE) != O_RDONLY; }

static int find_fd(const char *path) {
  int slot = find_slot(bare_name(path));
  if (slot < 0) return standard_stream(bare_name(path));
  return is_writable(order->fds[slot]) && !was_created[slot] ? -1 : order->fds[slot];
}

/* The program's own file and its folders cannot be opened, but they exist. Gives 0 for any other path. */
static mode_t pretended_mode(const char *path) {
  const char *name = bare_name(path);
  if (!strcmp(name, PROGRAM_NAME)) return S_IFREG | 0400;
  bool is_folder = !strcmp(name, WORKING_FOLDER) || !strcmp(name, "/") || !strcmp(name, ".") || (*path && !*name);
  return is_folder ? S_IFDIR | 0500 : 0;
}

static long open_path(const char *path, int flags) {
  int slot = find_slot(bare_name(path));
  if (slot >= 0 && flags & O_CREAT) {
    if (flags & O_EXCL && find_fd(path) >= 0) return -EEXIST;
    was_created[slot] = true;
  }
  int fd = find_fd(path);
  if (fd < 0) return pretended_mode(path) ? -EACCES : -ENOENT;
  /* A stream with no slot behaves as a pipe would: opening it neither truncates nor rewinds. */
  if (slot < 0) return checked(fcntl(fd, F_DUPFD, 0));
  if ((flags & O_ACCMODE) != O_RDONLY && !is_writable(fd)) return -EACCES;
  if (flags & O_TRUNC && ftruncate(fd, 0) < 0) return -errno;
  was_input_opened |= !is_writable(fd);
  lseek(fd, 0, flags & O_APPEND ? SEEK_END : SEEK_SET);
  bool is_shared = fcntl(FIRST_OPENED_FD + slot, F_GETFD) >= 0;
  return checked(fcntl(fd, F_DUPFD, is_shared ? 0 : FIRST_OPENED_FD + slot));
}

static long stat_path(int fd, const char *path, long buffer) {
  if (path && pretended_mode(path)) {
    *(struct stat *)buffer = (struct stat){.st_mode = pretended_mode(path), .st_nlink = 1};
    return 0;
  }
  /* The C library may implement fstat() as fstatat() with an empty path. */
  if (path && *path) fd = find_fd(path);
  return fd < 0 ? -ENOENT : checked(syscall(SYS_fstat, fd, buffer));
}

static long access_path(const char *path) { return find_fd(path) < 0 && !pretended_mode(path) ? -ENOENT : 0; }

/* Nothing is a link. realpath() asks that of each part of a path. */
static long read_link(const char *path) { return access_path(path) == 0 ? -EINVAL : -ENOENT; }

static long working_folder(char *buffer, size_t size) {
  if (size < sizeof WORKING_FOLDER) return -ERANGE;
  memcpy(buffer, WORKING_FOLDER, sizeof WORKING_FOLDER);
  return sizeof WORKING_FOLDER;
}

/* Solutions remove an old output.txt before they append to it. */
static long unlink_path(const char *path) {
  int slot = find_slot(bare_name(path));
  if (slot < 0) return -ENOENT;
  if (!is_writable(order->fds[slot])) return -EACCES;
  was_created[slot] = false;
  return checked(ftruncate(order->fds[slot], 0));
}

static long answer(int call, long first, long second, long third) {
  switch (call) {
  case SYS_openat: return open_path((char *)second, third);
  case SYS_newfstatat: return stat_path(first, (char *)second, third);
  case SYS_faccessat: return access_path((char *)second);
  case SYS_unlinkat: return unlink_path((char *)second);
  case SYS_readlinkat: return read_link((char *)second);
  case SYS_getcwd: return working_folder((char *)first, second);
#if defined(__x86_64__)
  case SYS_readlink: return read_link((char *)first);
  case SYS_open: return open_path((char *)first, second);
  case SYS_stat:
  case SYS_lstat: return stat_path(-1, (char *)first, second);
  case SYS_access: return access_path((char *)first);
  case SYS_unlink: return unlink_path((char *)first);
#endif
  default: return -ENOSYS;
  }
}

static void on_trapped_call(int number, siginfo_t *info, void *raw_context) {
  (void)number;
  ucontext_t *context = raw_context;
  int saved_errno = errno;
  RESULT(context) = answer(info->si_syscall, ARGUMENT(context, 0), ARGUMENT(context, 1), ARGUMENT(context, 2));
  errno = saved_errno;
}

void answer_paths(const struct run_order *own_order) {
  order = own_order;
  struct stat file;
  for (int slot = FIRST_NAMED_SLOT; slot < order->fd_count; slot++)
    was_created[slot] = syscall(SYS_fstat, order->fds[slot], &file) == 0 && file.st_size > 0;
}

bool catch_path_calls(void) {
  return sigaction(SIGSYS, &(struct sigaction){.sa_sigaction = on_trapped_call, .sa_flags = SA_SIGINFO}, NULL) == 0;
}
