/* The addon's entry: what JavaScript can call. addon.ts gives the types. */
#include "addon.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define MAX_ARGUMENTS 4

/* A library that is already mapped can be loaded again without opening its file. */
static bool is_child;

napi_value argument(napi_env env, napi_callback_info info, size_t index) {
  napi_value values[MAX_ARGUMENTS];
  size_t count = MAX_ARGUMENTS;
  napi_get_cb_info(env, info, &count, values, NULL, NULL);
  return values[index];
}

int32_t int_argument(napi_env env, napi_callback_info info, size_t index) {
  int32_t value = -1;
  napi_get_value_int32(env, argument(env, info, index), &value);
  return value;
}

napi_value int_array(napi_env env, size_t count, const int32_t *values) {
  napi_value array, element;
  napi_create_array_with_length(env, count, &array);
  for (size_t i = 0; i < count; i++) {
    napi_create_int32(env, values[i], &element);
    napi_set_element(env, array, i, element);
  }
  return array;
}

napi_value throw_errno(napi_env env, const char *action) {
  char message[200];
  snprintf(message, sizeof message, "Cannot %s: %s", action, strerror(errno));
  napi_throw_error(env, NULL, message);
  return NULL;
}

void call_from_loop(napi_env env, napi_ref function) {
  napi_handle_scope scope;
  napi_value callback, global, error;
  napi_open_handle_scope(env, &scope);
  napi_get_reference_value(env, function, &callback);
  napi_get_global(env, &global);
  if (napi_make_callback(env, NULL, global, callback, 0, NULL, NULL) == napi_pending_exception) {
    napi_get_and_clear_last_exception(env, &error);
    napi_fatal_exception(env, error);
  }
  napi_close_handle_scope(env, scope);
}

static napi_value js_serve(napi_env env, napi_callback_info info) {
  (void)info;
  struct uv_loop_s *loop;
  napi_get_uv_event_loop(env, &loop);
  serve_node(loop);
  is_child = true;
  napi_value pid;
  napi_create_int32(env, getpid(), &pid);
  return pid;
}

static napi_value js_take_order(napi_env env, napi_callback_info info) {
  (void)info;
  return int_array(env, 2, &take_node_order()->fds[JOB_SLOT]);
}

static napi_value js_has_read_input(napi_env env, napi_callback_info info) {
  (void)info;
  napi_value result;
  napi_get_boolean(env, has_opened_input() || lseek(STDIN_FILENO, 0, SEEK_CUR) != 0, &result);
  return result;
}

/* Node's own exit waits for threads that the fork left behind. */
static napi_value js_exit(napi_env env, napi_callback_info info) {
  napi_value number;
  int32_t code = 1;
  if (napi_coerce_to_number(env, argument(env, info, 0), &number) == napi_ok) napi_get_value_int32(env, number, &code);
  _exit(code);
}

NAPI_MODULE_INIT() {
  const napi_property_descriptor functions[] = {
      {.utf8name = "startServer", .method = js_start_server},
      {.utf8name = "stopServer", .method = js_stop_server},
      {.utf8name = "send", .method = js_send},
      {.utf8name = "memoryFile", .method = js_memory_file},
      {.utf8name = "pipe", .method = js_pipe},
      {.utf8name = "closeFile", .method = js_close_file},
      {.utf8name = "startBroker", .method = js_start_broker},
      {.utf8name = "nextCall", .method = js_next_call},
      {.utf8name = "answerCall", .method = js_answer_call},
      {.utf8name = "serve", .method = js_serve},
      {.utf8name = "takeOrder", .method = js_take_order},
      {.utf8name = "onIdle", .method = js_on_idle},
      {.utf8name = "callWithTimeout", .method = js_call_with_timeout},
      {.utf8name = "watchInput", .method = js_watch_input},
      {.utf8name = "unwatchInput", .method = js_unwatch_input},
      {.utf8name = "hasReadInput", .method = js_has_read_input},
      {.utf8name = "exit", .method = js_exit},
  };
  errno = EPERM;
  if (is_child || !init_host(env)) return throw_errno(env, "load the sandbox");
  napi_define_properties(env, exports, sizeof functions / sizeof *functions, functions);
  return exports;
}
