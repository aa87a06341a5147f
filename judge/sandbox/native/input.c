/*
 * Runs in the child of an interactive problem: tells JavaScript when its input pipe has something to read.
 * Node's own way would make the pipe non-blocking, which breaks synchronous reads, and needs calls that the
 * filter forbids.
 */
#include "addon.h"
#include "libuv.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void *watcher;
static napi_env program_env;
static napi_ref listener;

bool prepare_input(struct uv_loop_s *loop) {
  struct stat status;
  if (fstat(STDIN_FILENO, &status) < 0) return false;
  if (!S_ISFIFO(status.st_mode)) return true;
  watcher = malloc(uv_handle_size(UV_POLL_HANDLE));
  return watcher && uv_poll_init(loop, watcher, STDIN_FILENO) == 0 && fcntl(STDIN_FILENO, F_SETFL, 0) == 0;
}

static void on_readable(void *handle, int status, int events) {
  (void)handle, (void)status, (void)events;
  call_from_loop(program_env, listener);
}

napi_value js_watch_input(napi_env env, napi_callback_info info) {
  if (!watcher) return NULL;
  program_env = env;
  if (!listener) napi_create_reference(env, argument(env, info, 0), 1, &listener);
  uv_poll_start(watcher, UV_READABLE, on_readable);
  return NULL;
}

napi_value js_unwatch_input(napi_env env, napi_callback_info info) {
  (void)env, (void)info;
  if (watcher) uv_poll_stop(watcher);
  return NULL;
}
