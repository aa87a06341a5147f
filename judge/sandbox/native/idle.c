/*
 * Runs in the child: notices that the event loop has nothing left to do. Node must never see that itself,
 * because it would then wait for threads that the fork left behind.
 */
#include "addon.h"
#include "libuv.h"

#include <poll.h>
#include <stdlib.h>

enum step { BEFORE_EXIT, EXITING, EXIT, STEP_COUNT };

static napi_env program_env;
static struct uv_loop_s *loop;
static napi_ref steps[STEP_COUNT];

static bool has_work(void *watcher) {
  uv_unref(watcher);
  bool is_alive = uv_loop_alive(loop);
  uv_ref(watcher);
  /* V8's own tasks, such as the end of a WebAssembly compilation, wake the loop but do not keep it alive. */
  return is_alive || poll(&(struct pollfd){uv_backend_fd(loop), POLLIN, 0}, 1, 0) > 0;
}

static void before_each_poll(void *watcher) {
  if (has_work(watcher)) return;
  call_from_loop(program_env, steps[BEFORE_EXIT]);
  if (has_work(watcher)) return;
  call_from_loop(program_env, steps[EXITING]);
  call_from_loop(program_env, steps[EXIT]);
}

napi_value js_on_idle(napi_env env, napi_callback_info info) {
  void *watcher = malloc(uv_handle_size(UV_PREPARE_HANDLE));
  if (!watcher) return throw_errno(env, "watch the event loop");
  program_env = env;
  for (int step = 0; step < STEP_COUNT; step++)
    napi_create_reference(env, argument(env, info, step), 1, &steps[step]);
  napi_get_uv_event_loop(env, &loop);
  uv_prepare_init(loop, watcher);
  uv_prepare_start(watcher, before_each_poll);
  return NULL;
}
