/*
 * Turns a fresh fork into a confined process whose calls that name a file go to the broker (broker.c). The fork
 * is of an interpreter, to which it then returns, or of the launcher, and then it becomes an executable.
 */
#include "sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <unistd.h>

#define MAX_COMMAND_BYTES 65536
#define MAX_ARGUMENTS 1024

/* The descriptor after the last slot is the socket on which the order comes. */
static int slot_count, listener;
static uint64_t exec_key;

/* Returns in a child, which must name no file until it has taken its order: nobody listens yet. */
static void serve_with(enum profile profile, int last_slot) {
  /* The broker can read only a process that may be dumped. At 1, unlike 0, no core is piped to a crash reporter. */
  require(set_limit(RLIMIT_CORE, 1));
  serve(profile);
  slot_count = last_slot + 1;
  require(dup2(CONTROL_FD, slot_count) == slot_count);
  close_from(slot_count + 1);
  /* With the slots' numbers taken, no descriptor arrives in the place of another. */
  for (int slot = JOB_SLOT; slot < slot_count; slot++) require(dup2(STDIN_FILENO, slot) == slot);
  /* The filter allows an exec only with this number in an unused argument, and the exec itself wipes it out. */
  if (profile == EXECUTABLE_PROFILE) require(getrandom(&exec_key, sizeof exec_key, 0) == sizeof exec_key);
  require((listener = install_filter(exec_key)) >= 0);
}

/* Each descriptor takes the number of its slot. The broker's socket is closed at once. */
static void take_descriptors(void) {
  struct run_order order;
  require(receive_order(slot_count, &order) && order.fd_count == slot_count);
  for (int slot = 0; slot < slot_count; slot++)
    require(dup3(order.fds[slot], slot, slot == EXECUTABLE_SLOT ? O_CLOEXEC : 0) == slot && close(order.fds[slot]) == 0);
  require(send_with_descriptors(BROKER_SLOT, &order.request.broker_key, sizeof(int32_t), &listener, 1));
  require(close(listener) == 0 && close(BROKER_SLOT) == 0);
}

__attribute__((visibility("default"))) void serve_interpreter(void) {
  require(prepare_memory());
  serve_with(INTERPRETER_PROFILE, BROKER_SLOT);
}

__attribute__((visibility("default"))) void take_interpreter_order(void) {
  take_descriptors();
  confirm_order(slot_count);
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
  serve_with(EXECUTABLE_PROFILE, EXECUTABLE_SLOT);
  take_descriptors();
  char **arguments = read_arguments();
  confirm_order_until_exec(slot_count);
  syscall(SYS_execveat, EXECUTABLE_SLOT, "", arguments, environ, AT_EMPTY_PATH, exec_key);
  /* Only a malformed file is the program's own fault. */
  if (errno != ENOEXEC) withdraw_confirmation(slot_count);
  _exit(127);
}
