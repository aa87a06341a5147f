/* Runs in a pool thread: what Node cannot do by itself to start a fork server and talk to it. */
#include "addon.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define MAX_OWNED 160
#define MAX_STRINGS 32

/* What this thread must give back, even when it is terminated in mid-test. Zero marks a free place. */
struct owned {
  int servers[MAX_OWNED];
  int files[MAX_OWNED];
};

static int *find(int *values, int value) {
  for (int i = 0; i < MAX_OWNED; i++)
    if (values[i] == value) return &values[i];
  errno = value == 0 ? EMFILE : EINVAL;
  return NULL;
}

static struct owned *owned_by(napi_env env) {
  void *owned;
  napi_get_instance_data(env, &owned);
  return owned;
}

/* A server that is asked to stop reaps its children first, so that none is left to init. */
static void stop_server(pid_t pid) {
  kill(pid, SIGTERM);
  kill(pid, SIGCONT);
  while (waitpid(pid, NULL, 0) < 0 && errno == EINTR) continue;
}

static void release_all(napi_env env, void *data, void *hint) {
  (void)env, (void)hint;
  struct owned *owned = data;
  for (int i = 0; i < MAX_OWNED; i++) {
    if (owned->servers[i]) stop_server(owned->servers[i]);
    if (owned->files[i]) close(owned->files[i]);
  }
  free(owned);
}

bool init_host(napi_env env) {
  struct owned *owned = calloc(1, sizeof *owned);
  return owned && napi_set_instance_data(env, owned, release_all, NULL) == napi_ok;
}

/* Splits a buffer of NUL-terminated strings. */
static void split_strings(napi_env env, napi_value buffer, char *strings[MAX_STRINGS]) {
  char *data = NULL;
  size_t length = 0, count = 0;
  napi_get_buffer_info(env, buffer, (void **)&data, &length);
  for (size_t at = 0; at < length && count < MAX_STRINGS - 1; at += strlen(data + at) + 1)
    strings[count++] = data + at;
  strings[count] = NULL;
}

/* Runs between vfork and exec, so it makes system calls and nothing else. */
static _Noreturn void exec_server(char **args, char **environment, int control, rlim_t stack_bytes) {
  for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);

  /* The stack's room is laid out at exec, so it cannot be raised later. */
  struct rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = stack_bytes < stack.rlim_max ? stack_bytes : stack.rlim_max;

  /* In a session of its own, a Ctrl+C meant for Hakam cannot pass for a solution's crash. */
  int null = open("/dev/null", O_RDWR);
  bool is_ready = setsid() >= 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && chdir("/") == 0 &&
                  setrlimit(RLIMIT_STACK, &stack) == 0 && dup2(null, 0) == 0 && dup2(null, 1) == 1 &&
                  dup2(null, 2) == 2 && dup2(control, CONTROL_FD) == CONTROL_FD && forbid_io_uring();
  close_from(CONTROL_FD + 1);
  if (is_ready) execve(args[0], args, environment);
  _exit(127);
}

static pid_t spawn_server(char **args, char **environment, int control, rlim_t stack_bytes) {
  sigset_t all, previous;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &previous);
  pid_t pid = vfork();
  if (pid == 0) exec_server(args, environment, control, stack_bytes);
  pthread_sigmask(SIG_SETMASK, &previous, NULL);
  return pid;
}

napi_value js_start_server(napi_env env, napi_callback_info info) {
  char *args[MAX_STRINGS], *environment[MAX_STRINGS];
  split_strings(env, argument(env, info, 0), args);
  split_strings(env, argument(env, info, 1), environment);
  int sockets[2], *place = find(owned_by(env)->servers, 0);
  if (!place || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) < 0)
    return throw_errno(env, "make a control socket");
  pid_t pid = spawn_server(args, environment, sockets[1], (rlim_t)int_argument(env, info, 2) << 20);
  close(sockets[1]);
  if (pid < 0) {
    close(sockets[0]);
    return throw_errno(env, "start a fork server");
  }
  *place = pid;
  return int_array(env, 2, (int32_t[]){pid, sockets[0]});
}

napi_value js_stop_server(napi_env env, napi_callback_info info) {
  int *place = find(owned_by(env)->servers, int_argument(env, info, 0));
  if (!place || *place == 0) return throw_errno(env, "stop a fork server");
  stop_server(*place);
  *place = 0;
  return NULL;
}

napi_value js_send(napi_env env, napi_callback_info info) {
  struct iovec request = {0};
  void *fds = NULL;
  size_t fd_count = 0;
  napi_get_buffer_info(env, argument(env, info, 1), &request.iov_base, &request.iov_len);
  napi_get_typedarray_info(env, argument(env, info, 2), NULL, &fd_count, &fds, NULL, NULL);
  errno = EINVAL;
  if (request.iov_len != sizeof(struct request) || fd_count > MAX_DESCRIPTORS)
    return throw_errno(env, "send a request");
  if (!send_with_descriptors(int_argument(env, info, 0), request.iov_base, request.iov_len, fds, fd_count))
    return throw_errno(env, "send a request");
  return NULL;
}

napi_value js_memory_file(napi_env env, napi_callback_info info) {
  (void)info;
  int *place = find(owned_by(env)->files, 0);
  int fd = place ? memfd_create("hakam", MFD_CLOEXEC) : -1;
  if (fd < 0) return throw_errno(env, "make a memory file");
  *place = fd;
  napi_value result;
  napi_create_int32(env, fd, &result);
  return result;
}

/* The end with the given index is for a child. The other becomes a stream's, which closes it. */
napi_value js_pipe(napi_env env, napi_callback_info info) {
  int ends[2], child_end = int_argument(env, info, 0) == 1, *place = find(owned_by(env)->files, 0);
  if (!place || pipe2(ends, O_CLOEXEC) < 0) return throw_errno(env, "make a pipe");
  *place = ends[child_end];
  return int_array(env, 2, (int32_t[]){ends[child_end], ends[!child_end]});
}

napi_value js_close_file(napi_env env, napi_callback_info info) {
  int *place = find(owned_by(env)->files, int_argument(env, info, 0));
  if (!place || *place == 0) return throw_errno(env, "close a file");
  close(*place);
  *place = 0;
  return NULL;
}
