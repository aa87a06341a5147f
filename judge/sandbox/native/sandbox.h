/*
 * The sandbox's native half. One addon is loaded in two places, and its code runs in three:
 *
 *   pool thread (host.c)     Starts a fork server and sends it requests: limits, with descriptors attached.
 *   fork server (server.c)   A warmed-up Node process. Once it serves, it never returns to JavaScript. It forks
 *                            a child for each request, watches its clocks and memory, and replies with facts.
 *   child (child.c)          Takes its descriptors, drops all others, sets rlimits, installs the system-call
 *                            filter (filter.c), and only then returns to JavaScript to read and run a program.
 *                            paths.c answers its file names, input.c watches a piped input, timeout.c
 *                            ends a script's `timeout`, and idle.c notices when it is done.
 *
 * A child can read all the memory that it inherits, so a fork server handles only descriptors, numbers and
 * fixed names: never a source, an input or an answer. Nothing that a child says about itself is trusted.
 *
 * Limits and verdicts are chosen in TypeScript. protocol.ts mirrors the two structures below.
 */
#pragma once

#include <node_api.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#define CONTROL_FD 3
#define MAX_DESCRIPTORS 20
#define MAX_NAME_BYTES 32

/* A fork server's descriptors stay below this. A child's opened files take the numbers from here up. */
#define SERVER_FD_LIMIT 48
#define CHILD_FD_LIMIT (SERVER_FD_LIMIT + MAX_DESCRIPTORS)

/* The descriptors of a request, in order. */
enum { STDIN_SLOT, STDOUT_SLOT, STDERR_SLOT, JOB_SLOT, REPORT_SLOT, FIRST_NAMED_SLOT };

/* A request without descriptors adds its wall limit to that of the run with its id or, if it has none, cancels it. */
struct request {
  int32_t id;
  int32_t cpu_limit_ms;
  int32_t wall_limit_ms;
  int32_t resident_limit_kib;
  int32_t allocation_limit_kib;
  int32_t file_limit_bytes;
  char names[MAX_DESCRIPTORS][MAX_NAME_BYTES];
};

struct run_order {
  struct request request;
  int fds[MAX_DESCRIPTORS];
  int fd_count;
};

enum stop { NOT_STOPPED, STOPPED_FOR_CPU, STOPPED_FOR_WALL, STOPPED_FOR_MEMORY, CANCELLED, NOT_STARTED };

/* Replies come in the order in which the children ended. */
struct reply {
  int32_t id;
  int32_t stop;
  int32_t exit_code;
  int32_t signal;
  int32_t cpu_us;
  int32_t wall_ms;
  int32_t peak_kib;
};

/* server.c: returns only in a child, with the order that it was forked for. */
const struct run_order *serve(struct uv_loop_s *loop);

/* child.c */
void prepare_for_children(void);
void become_child(const struct run_order *order, struct uv_loop_s *loop);

/* memory.c */
bool prepare_memory(void);

/* usage.c */
int64_t mapped_kib(pid_t pid);
int64_t resident_kib(pid_t pid);
int64_t allocated_kib(pid_t pid);
int64_t waited_for_core_ms(pid_t pid);

/* filter.c */
bool forbid_io_uring(void);
bool build_filter(void);
bool install_filter(void);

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
