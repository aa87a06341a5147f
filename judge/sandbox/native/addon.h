/* The parts that only Node's addon has. sandbox.h says who runs what. */
#pragma once

#include "sandbox.h"

#include <node_api.h>

/* child.c: the first returns only in a confined child, which waits in the second. */
void serve_node(struct uv_loop_s *loop);
const struct run_order *take_node_order(void);

/* input.c */
bool prepare_input(struct uv_loop_s *loop);

/* paths.c */
bool catch_path_calls(void);
void answer_paths(const struct run_order *order);
bool has_opened_input(void);

/* Functions for JavaScript, listed in addon.c. */
bool init_host(napi_env env);
napi_value js_start_server(napi_env env, napi_callback_info info);
napi_value js_stop_server(napi_env env, napi_callback_info info);
napi_value js_send(napi_env env, napi_callback_info info);
napi_value js_memory_file(napi_env env, napi_callback_info info);
napi_value js_pipe(napi_env env, napi_callback_info info);
napi_value js_close_file(napi_env env, napi_callback_info info);
napi_value js_start_broker(napi_env env, napi_callback_info info);
napi_value js_next_call(napi_env env, napi_callback_info info);
napi_value js_answer_call(napi_env env, napi_callback_info info);
napi_value js_on_idle(napi_env env, napi_callback_info info);
napi_value js_call_with_timeout(napi_env env, napi_callback_info info);
napi_value js_watch_input(napi_env env, napi_callback_info info);
napi_value js_unwatch_input(napi_env env, napi_callback_info info);

/* addon.c */
napi_value argument(napi_env env, napi_callback_info info, size_t index);
int32_t int_argument(napi_env env, napi_callback_info info, size_t index);
napi_value int_array(napi_env env, size_t count, const int32_t *values);
void call_from_loop(napi_env env, napi_ref function);
napi_value throw_errno(napi_env env, const char *action);
