/*
 * Turns a fresh fork into a confined process whose calls that name a file go to the broker (broker.c). The fork
 * is of an interpreter, to which it then returns, or of the launcher, and then it becomes an executable.
 */
#include "sandbox.h"

#include <fcntl.h>
#include <string.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#define MAX_OPEN_FILES 256
#define MAX_COMMAND_BYTES 65536
#define MAX_ARGUMENTS 1024
/* Endless recursion then passes the memory limit before it runs out of stack. */
#define STACK_MARGIN_KIB 8192

static const struct run_order *serve_with(enum profile profile) {
  /* The broker can read only a process that may be dumped. At 1, unlike 0, no core is piped to a crash reporter. */
  require(set_limit(RLIMIT_CORE, 1) && set_limit(RLIMIT_NOFILE, MAX_OPEN_FILES) && build_filter(profile));
  note_server();
  const struct run_order *order = serve();
  leave_server();
  return order;
}

/* Each descriptor takes the number of its slot. They first step aside, as they may hold each other's numbers. */
static void take_descriptors(const struct run_order *order) {
  int fds[MAX_DESCRIPTORS];
  for (int slot = 0; slot < order->fd_count; slot++)
    require((fds[slot] = fcntl(order->fds[slot], F_DUPFD, MAX_DESCRIPTORS)) >= 0);
  for (int slot = 0; slot < order->fd_count; slot++)
    require(dup3(fds[slot], slot, slot == EXECUTABLE_SLOT ? O_CLOEXEC : 0) == slot);
  close_from(order->fd_count);
}

/* The broker's socket is the only one that a child ever has, and it is closed here. */
static void confine(const struct request *request, uint64_t exec_key) {
  require(set_limits(request));
  int listener = install_filter(exec_key);
  require(listener >= 0);

  _Alignas(struct cmsghdr) char attachment[CMSG_SPACE(sizeof listener)] = {0};
  struct iovec key = {(void *)&request->broker_key, sizeof request->broker_key};
  struct msghdr message = {
      .msg_iov = &key, .msg_iovlen = 1, .msg_control = attachment, .msg_controllen = sizeof attachment};
  struct cmsghdr *header = CMSG_FIRSTHDR(&message);
  *header = (struct cmsghdr){.cmsg_len = CMSG_LEN(sizeof listener), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
  memcpy(CMSG_DATA(header), &listener, sizeof listener);
  require(sendmsg(BROKER_SLOT, &message, MSG_NOSIGNAL) > 0 && close(listener) == 0 && close(BROKER_SLOT) == 0);
}

__attribute__((visibility("default"))) void serve_interpreter(void) {
  const struct run_order *order = serve_with(INTERPRETER_PROFILE);
  require(order->fd_count == BROKER_SLOT + 1);
  take_descriptors(order);
  confine(&order->request, 0);
}

/* An executable's job is its arguments, each ended by a NUL. */
static char **read_arguments(void) {
  static char text[MAX_COMMAND_BYTES + 1], *arguments[MAX_ARGUMENTS + 1];
  ssize_t length = pread(JOB_SLOT, text, MAX_COMMAND_BYTES, 0);
  require(length > 0 && length < MAX_COMMAND_BYTES && close(JOB_SLOT) == 0);
  size_t count = 0;
  for (char *at = text; at < text + length; at += strlen(at) + 1) {
    require(count < MAX_ARGUMENTS);
    arguments[count++] = at;
  }
  return arguments;
}

_Noreturn void serve_executables(void) {
  const struct run_order *order = serve_with(EXECUTABLE_PROFILE);
  require(order->fd_count == EXECUTABLE_SLOT + 1);
  take_descriptors(order);
  char **arguments = read_arguments();
  /* The filter allows an exec only with this number in an unused argument, and the exec itself wipes it out. */
  uint64_t exec_key;
  require(getrandom(&exec_key, sizeof exec_key, 0) == sizeof exec_key);
  require(set_limit(RLIMIT_STACK, ((rlim_t)order->request.resident_limit_kib + STACK_MARGIN_KIB) * 1024));
  confine(&order->request, exec_key);
  syscall(SYS_execveat, EXECUTABLE_SLOT, "", arguments, environ, AT_EMPTY_PATH, exec_key);
  _exit(127);
}
