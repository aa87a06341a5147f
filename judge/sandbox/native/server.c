/* Runs in the fork server: forks a child for each request, and watches it from outside. */
#include "sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define MAX_RUNS 4
#define WATCH_INTERVAL_MS 10

struct child {
  pid_t pid; /* Zero when the place is free. */
  int socket;
};

/* The next run's child. It is forked and confines itself meanwhile, and gets nothing of the runs before it. */
static struct child spare;

static struct run {
  struct child child;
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

static void end_child(pid_t pid) {
  if (pid > 0 && kill(pid, SIGKILL) == 0) waitpid(pid, NULL, 0);
}

static _Noreturn void shut_down(int signal_number) {
  (void)signal_number;
  for (struct run *run = runs; run < runs + MAX_RUNS; run++) end_child(run->child.pid);
  end_child(spare.pid);
  _exit(0);
}

static void send_reply(struct reply reply) {
  if (send(CONTROL_FD, &reply, sizeof reply, MSG_NOSIGNAL) != sizeof reply) shut_down(0);
}

static void stop_run(struct run *run, enum stop reason) {
  if (run->stop == NOT_STOPPED) run->stop = reason;
  kill(run->child.pid, SIGKILL);
}

static void amend_run(const struct request *change) {
  for (struct run *run = runs; run < runs + MAX_RUNS; run++) {
    if (!run->child.pid || run->request.id != change->id) continue;
    run->request.wall_limit_ms += change->wall_limit_ms;
    if (change->wall_limit_ms == 0) stop_run(run, CANCELLED);
  }
}

/* Returns true in the child, whose socket then takes the place of the server's own. */
static bool fork_spare(void) {
  if (spare.pid) return false;
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) < 0) return false;
  pid_t pid = fork();
  if (pid == 0) {
    leave_server();
    require(dup2(ends[1], CONTROL_FD) == CONTROL_FD);
    return true;
  }
  close(ends[1]);
  if (pid > 0) spare = (struct child){pid, ends[0]};
  else close(ends[0]);
  return false;
}

static void forget_spare_if_dead(void) {
  if (!spare.pid || waitpid(spare.pid, NULL, WNOHANG) == 0) return;
  close(spare.socket);
  spare.pid = 0;
}

static void start_run(void) {
  struct run *run = runs;
  while (run < runs + MAX_RUNS && run->child.pid) run++;
  if (run == runs + MAX_RUNS || !spare.pid) return send_reply((struct reply){order.request.id, .stop = NOT_STARTED});
  *run = (struct run){spare, .request = order.request, .started_ms = clock_ms(CLOCK_MONOTONIC)};
  spare.pid = 0;
  if (!set_limits(run->child.pid, &order.request) ||
      !send_with_descriptors(run->child.socket, &order.request, sizeof order.request, order.fds, order.fd_count))
    stop_run(run, NOT_STARTED);
  run->pidfd = syscall(434 /* pidfd_open */, run->child.pid, 0);
  if (run->pidfd < 0) shut_down(0);
}

static void finish_run(struct run *run) {
  int status;
  struct rusage usage;
  if (wait4(run->child.pid, &status, 0, &usage) < 0) shut_down(0);
  run->child.pid = 0;
  if (run->stop == NOT_STOPPED && !was_order_confirmed(run->child.socket)) run->stop = NOT_STARTED;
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
  close(run->pidfd);
  close(run->child.socket);
}

/* Waiting for a core is the host's fault, not the program's. A thread's record of it ends with the thread. */
static int64_t excused_ms(struct run *run) {
  int64_t waited_ms = waited_for_core_ms(run->child.pid);
  if (waited_ms > run->waited_ms) run->waited_ms = waited_ms;
  return run->waited_ms;
}

static void check_limits(struct run *run) {
  const struct request *limits = &run->request;
  int64_t wall_ms = clock_ms(CLOCK_MONOTONIC) - run->started_ms;
  clockid_t cpu_clock;
  if (clock_getcpuclockid(run->child.pid, &cpu_clock) == 0 && clock_ms(cpu_clock) > limits->cpu_limit_ms)
    stop_run(run, STOPPED_FOR_CPU);
  else if (held_kib(run->child.pid) > limits->resident_limit_kib)
    stop_run(run, STOPPED_FOR_MEMORY);
  else if (wall_ms > limits->wall_limit_ms && wall_ms - excused_ms(run) > limits->wall_limit_ms)
    stop_run(run, STOPPED_FOR_WALL);
}

void serve(enum profile profile) {
  /* An install starts the launcher without a socket, to see that it runs. */
  if (fcntl(CONTROL_FD, F_GETFD) < 0) _exit(0);
  require(build_filter(profile));
  note_server(profile);
  signal(SIGTERM, shut_down);
  while (!fork_spare()) {
    struct pollfd events[MAX_RUNS + 1] = {[MAX_RUNS] = {CONTROL_FD, POLLIN, 0}};
    bool is_busy = false;
    for (int i = 0; i < MAX_RUNS; i++) {
      events[i] = (struct pollfd){runs[i].child.pid ? runs[i].pidfd : -1, POLLIN, 0};
      is_busy |= runs[i].child.pid != 0;
    }
    if (poll(events, MAX_RUNS + 1, is_busy ? WATCH_INTERVAL_MS : -1) < 0 && errno != EINTR) shut_down(0);

    for (int i = 0; i < MAX_RUNS; i++) {
      if (events[i].revents)
        finish_run(&runs[i]);
      else if (runs[i].child.pid)
        check_limits(&runs[i]);
    }
    if (!events[MAX_RUNS].revents) continue;

    if (!receive_order(CONTROL_FD, &order)) shut_down(0);
    if (order.fd_count == 0) {
      amend_run(&order.request);
      continue;
    }
    forget_spare_if_dead();
    if (fork_spare()) return;
    start_run();
    for (int i = 0; i < order.fd_count; i++) close(order.fds[i]);
  }
}
