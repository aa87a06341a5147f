/* The steps from a fresh fork to a limited process that every kind of child shares. */
#include "sandbox.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

/* A backstop for page tables. One WebAssembly memory reserves up to 10 GiB. */
#define ADDRESS_SPACE_ALLOWANCE_KIB (512LL << 20)
/* Endless recursion then passes the memory limit before it runs out of stack. */
#define STACK_MARGIN_KIB 8192
/*
 * Of a server and a brokered child. Unless it is root, a process cannot send a descriptor while all of its user's
 * processes together have more than its limit on their way.
 */
#define MAX_OPEN_FILES 4096

static enum profile own_profile;
static pid_t server_pid;
static int64_t server_allocated_kib, server_mapped_kib;

/* A child that ends before it has confirmed its order counts as our own failure. */
void require(bool is_met) {
  if (!is_met) _exit(127);
}

/* A child's limits start as its server's. */
static bool set_limit_of(pid_t pid, int resource, rlim_t wanted) {
  struct rlimit limit;
  if (getrlimit(resource, &limit) < 0) return false;
  limit.rlim_cur = limit.rlim_max = wanted < limit.rlim_max ? wanted : limit.rlim_max;
  return prlimit(pid, resource, &limit, NULL) == 0;
}

bool set_limit(int resource, rlim_t wanted) { return set_limit_of(0, resource, wanted); }

/* A fork server's last step before it serves. */
void note_server(enum profile profile) {
  own_profile = profile;
  require(set_limit(RLIMIT_NOFILE, MAX_OPEN_FILES));
  /* Node and Python ignore this signal, and a flood of output would run on to the time limit. */
  signal(SIGXFSZ, SIG_DFL);
  server_pid = getpid();
  server_allocated_kib = allocated_kib(server_pid);
  server_mapped_kib = mapped_kib(server_pid);
}

/* A child's first step. */
void leave_server(void) {
  signal(SIGTERM, SIG_DFL);
  /* Where a host gives huge pages unasked, touching one byte of an array would count as 2 MiB. */
  prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
  require(prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == server_pid);
}

/* The fork server enforces time and memory. These are backstops, apart from the size of files. */
bool set_limits(pid_t pid, const struct request *request) {
  rlim_t stack_bytes = ((rlim_t)request->resident_limit_kib + STACK_MARGIN_KIB) * 1024;
  return set_limit_of(pid, RLIMIT_FSIZE, request->file_limit_bytes) &&
         set_limit_of(pid, RLIMIT_CPU, request->cpu_limit_ms / 1000 + 2) &&
         set_limit_of(pid, RLIMIT_DATA, (server_allocated_kib + request->allocation_limit_kib) * 1024) &&
         set_limit_of(pid, RLIMIT_AS, (server_mapped_kib + ADDRESS_SPACE_ALLOWANCE_KIB) * 1024) &&
         (own_profile != EXECUTABLE_PROFILE || set_limit_of(pid, RLIMIT_STACK, stack_bytes));
}

void close_from(int first) {
  if (syscall(436 /* close_range, from Linux 5.9 */, first, ~0U, 0) == 0) return;
  struct rlimit files;
  getrlimit(RLIMIT_NOFILE, &files);
  for (rlim_t fd = first; fd < files.rlim_cur; fd++) close(fd);
}
