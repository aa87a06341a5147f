/* Runs in the fork server: forks a child for each request, and watches it from outside. */
#include "sandbox.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define MAX_RUNS 4
#define WATCH_INTERVAL_MS 10

static struct run {
  pid_t pid; /* Zero when the place is free. */
  int pidfd;
  struct request request;
  int64_t started_ms;
  enum stop stop;
  int64_t waited_ms;
} runs[MAX_RUNS];

static struct run_order order;

static int64_t clock_ms(clockid_t clock) {
  struct timespec now = {0};
  clock_gettime(clock, &now);
  return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

static _Noreturn void shut_down(int signal_number) {
  (void)signal_number;
  for (struct run *run = runs; run < runs + MAX_RUNS; run++)
    if (run->pid > 0 && kill(run->pid, SIGKILL) == 0) waitpid(run->pid, NULL, 0);
  _exit(0);
}

static void send_reply(struct reply reply) {
  if (send(CONTROL_FD, &reply, sizeof reply, MSG_NOSIGNAL) != sizeof reply) shut_down(0);
}

static void receive_order(void) {
  _Alignas(struct cmsghdr) char attachment[CMSG_SPACE(sizeof order.fds)];
  struct iovec request = {&order.request, sizeof order.request};
  struct msghdr message = {
      .msg_iov = &request, .msg_iovlen = 1, .msg_control = attachment, .msg_controllen = sizeof attachment};
  if (recvmsg(CONTROL_FD, &message, MSG_WAITALL) != sizeof order.request || message.msg_flags & MSG_CTRUNC)
    shut_down(0);
  struct cmsghdr *header = CMSG_FIRSTHDR(&message);
  order.fd_count = header ? (header->cmsg_len - CMSG_LEN(0)) / sizeof(int) : 0;
  if (header) memcpy(order.fds, CMSG_DATA(header), order.fd_count * sizeof(int));
}

static void stop_run(struct run *run, enum stop reason) {
  if (run->stop == NOT_STOPPED) run->stop = reason;
  kill(run->pid, SIGKILL);
}

static void amend_run(const struct request *change) {
  for (struct run *run = runs; run < runs + MAX_RUNS; run++) {
    if (!run->pid || run->request.id != change->id) continue;
    run->request.wall_limit_ms += change->wall_limit_ms;
    if (change->wall_limit_ms == 0) stop_run(run, CANCELLED);
  }
}

/* Returns true in the child. */
static bool start_run(void) {
  struct run *run = runs;
  while (run < runs + MAX_RUNS && run->pid) run++;
  int64_t started_ms = clock_ms(CLOCK_MONOTONIC);
  pid_t pid = run < runs + MAX_RUNS ? fork() : -1;
  if (pid == 0) return true;
  for (int i = 0; i < order.fd_count; i++) close(order.fds[i]);
  if (pid < 0) {
    send_reply((struct reply){.id = order.request.id, .stop = NOT_STARTED});
    return false;
  }
  *run = (struct run){pid, syscall(434 /* pidfd_open */, pid, 0), order.request, started_ms, NOT_STOPPED, 0};
  if (run->pidfd < 0) shut_down(0);
  return false;
}

static void finish_run(struct run *run) {
  int status;
  struct rusage usage;
  if (wait4(run->pid, &status, 0, &usage) < 0) shut_down(0);
  run->pid = 0;
  close(run->pidfd);
  send_reply((struct reply){
      .id = run->request.id,
      .stop = run->stop,
      .exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : -1,
      .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
      .cpu_us = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 + usage.ru_utime.tv_usec +
                usage.ru_stime.tv_usec,
      .wall_ms = clock_ms(CLOCK_MONOTONIC) - run->started_ms,
      .peak_kib = usage.ru_maxrss,
  });
}

/* Waiting for a core is the host's fault, not the program's. A thread's record of it ends with the thread. */
static int64_t excused_ms(struct run *run) {
  int64_t waited_ms = waited_for_core_ms(run->pid);
  if (waited_ms > run->waited_ms) run->waited_ms = waited_ms;
  return run->waited_ms;
}

static void check_limits(struct run *run) {
  const struct request *limits = &run->request;
  int64_t wall_ms = clock_ms(CLOCK_MONOTONIC) - run->started_ms;
  clockid_t cpu_clock;
  if (clock_getcpuclockid(run->pid, &cpu_clock) == 0 && clock_ms(cpu_clock) > limits->cpu_limit_ms)
    stop_run(run, STOPPED_FOR_CPU);
  else if (held_kib(run->pid) > limits->resident_limit_kib)
    stop_run(run, STOPPED_FOR_MEMORY);
  else if (wall_ms > limits->wall_limit_ms && wall_ms - excused_ms(run) > limits->wall_limit_ms)
    stop_run(run, STOPPED_FOR_WALL);
}

const struct run_order *serve(void) {
  signal(SIGTERM, shut_down);
  for (;;) {
    struct pollfd events[MAX_RUNS + 1] = {[MAX_RUNS] = {CONTROL_FD, POLLIN, 0}};
    bool is_busy = false;
    for (int i = 0; i < MAX_RUNS; i++) {
      events[i] = (struct pollfd){runs[i].pid ? runs[i].pidfd : -1, POLLIN, 0};
      is_busy |= runs[i].pid != 0;
    }
    if (poll(events, MAX_RUNS + 1, is_busy ? WATCH_INTERVAL_MS : -1) < 0 && errno != EINTR) shut_down(0);

    for (int i = 0; i < MAX_RUNS; i++) {
      if (events[i].revents)
        finish_run(&runs[i]);
      else if (runs[i].pid)
        check_limits(&runs[i]);
    }
    if (!events[MAX_RUNS].revents) continue;

    receive_order();
    if (order.fd_count == 0)
      amend_run(&order.request);
    else if (start_run())
      return &order;
  }
}
