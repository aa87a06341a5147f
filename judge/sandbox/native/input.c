/*
 * Runs in the child of an interactive problem: tells JavaScript when its input pipe has something to read.
 * Node's own way would make the pipe non-blocking, which breaks synchronous reads, and needs calls that the
 * filter forbids.
 */
#include "addon.h"
#include "libuv.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static void *watcher;
static napi_env program_env;
static napi_ref listener;

/* In the fork server, on a stand-in. The watcher knows only the number, which a child's own pipe takes later. */
bool prepare_input(struct uv_loop_s *loop) {
  int ends[2];
  watcher = malloc(uv_handle_size(UV_POLL_HANDLE));
  return watcher && pipe(ends) == 0 && dup2(ends[0], STDIN_FILENO) == STDIN_FILENO && close(ends[0]) == 0 &&
         close(ends[1]) == 0 && uv_poll_init(loop, watcher, STDIN_FILENO) == 0;
}

static bool is_input_piped(void) {
  struct stat status;
  return syscall(SYS_fstat, STDIN_FILENO, &status) == 0 && S_ISFIFO(status.st_mode);
}

static void on_readable(void *handle, int status, int events) {
  (void)handle, (void)status, (void)events;
  call_from_loop(program_env, listener);
}

napi_value js_watch_input(napi_env env, napi_callback_info info) {
  if (!is_input_piped()) return NULL;
  program_env = env;
  if (!listener) napi_create_reference(env, argument(env, info, 0), 1, &listener);
  uv_poll_start(watcher, UV_READABLE, on_readable);
  return NULL;
}

napi_value js_unwatch_input(napi_env env, napi_callback_info info) {
  (void)env, (void)info;
  uv_poll_stop(watcher);
  return NULL;
}
