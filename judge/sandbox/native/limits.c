/* The steps from a fresh fork to a limited process that every kind of child shares. */
#include "sandbox.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

/* A backstop for page tables. One WebAssembly memory reserves up to 10 GiB. */
#define ADDRESS_SPACE_ALLOWANCE_KIB (512LL << 20)

static pid_t server_pid;
static int64_t server_allocated_kib, server_mapped_kib;

/* No program can send SIGKILL, so the host takes one that it did not order as our own failure. */
void require(bool is_met) {
  if (is_met) return;
  kill(getpid(), SIGKILL);
  _exit(127);
}

bool set_limit(int resource, rlim_t wanted) {
  struct rlimit limit;
  if (getrlimit(resource, &limit) < 0) return false;
  limit.rlim_cur = limit.rlim_max = wanted < limit.rlim_max ? wanted : limit.rlim_max;
  return setrlimit(resource, &limit) == 0;
}

/* A fork server's last step before it serves. */
void note_server(void) {
  /* Node and Python ignore this signal, and a flood of output would run on to the time limit. */
  signal(SIGXFSZ, SIG_DFL);
  server_pid = getpid();
  server_allocated_kib = allocated_kib(server_pid);
  server_mapped_kib = mapped_kib(server_pid);
}

/* A child's first step. */
void leave_server(void) {
  signal(SIGTERM, SIG_DFL);
  require(prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == server_pid);
}

/* The fork server enforces time and memory. These are backstops, apart from the size of files. */
bool set_limits(const struct request *request) {
  return set_limit(RLIMIT_FSIZE, request->file_limit_bytes) &&
         set_limit(RLIMIT_CPU, request->cpu_limit_ms / 1000 + 2) &&
         set_limit(RLIMIT_DATA, (server_allocated_kib + request->allocation_limit_kib) * 1024) &&
         set_limit(RLIMIT_AS, (server_mapped_kib + ADDRESS_SPACE_ALLOWANCE_KIB) * 1024);
}

void close_from(int first) {
  if (syscall(436 /* close_range, from Linux 5.9 */, first, ~0U, 0) == 0) return;
  struct rlimit files;
  getrlimit(RLIMIT_NOFILE, &files);
  for (rlim_t fd = first; fd < files.rlim_cur; fd++) close(fd);
}
