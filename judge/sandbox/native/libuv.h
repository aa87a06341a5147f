/*
 * The few libuv functions that we call, which Node exports. They are declared here, with opaque types, so that
 * building needs no Node headers and one binary fits every Node version: libuv 1.x keeps its ABI.
 */
#pragma once

#include <stddef.h>

struct uv_loop_s;

enum { UV_POLL_HANDLE = 8, UV_PREPARE_HANDLE = 9, UV_WORK_REQUEST = 7, UV_READABLE = 1 };

size_t uv_loop_size(void);
size_t uv_handle_size(int type);
size_t uv_req_size(int type);
int uv_loop_init(struct uv_loop_s *loop);
int uv_loop_fork(struct uv_loop_s *loop);
int uv_loop_alive(const struct uv_loop_s *loop);
int uv_backend_fd(const struct uv_loop_s *loop);
int uv_prepare_init(struct uv_loop_s *loop, void *handle);
int uv_prepare_start(void *handle, void (*callback)(void *handle));
int uv_poll_init(struct uv_loop_s *loop, void *handle, int fd);
int uv_poll_start(void *handle, int events, void (*callback)(void *handle, int status, int events));
int uv_poll_stop(void *handle);
void uv_close(void *handle, void (*closed)(void *handle));
void uv_ref(void *handle);
void uv_unref(void *handle);
int uv_queue_work(struct uv_loop_s *loop, void *request, void (*work)(void *request),
                  void (*after)(void *request, int status));
