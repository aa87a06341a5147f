/* Turns a fresh fork of Node into a confined process. */
#include "addon.h"
#include "libuv.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

/* Node holds every descriptor below `null_fd`. */
static int null_fd;
static ino_t inherited_inodes[SERVER_FD_LIMIT];

/* A loop that never runs, so that starting libuv's pool thread leaves no trace on the program's own. */
static struct uv_loop_s *spare_loop;
static void *spare_work;

void prepare_for_children(void) {
  spare_loop = calloc(1, uv_loop_size());
  spare_work = calloc(1, uv_req_size(UV_WORK_REQUEST));
  require(spare_loop && spare_work && uv_loop_init(spare_loop) == 0);

  int highest_fd = SERVER_FD_LIMIT - 1;
  while (fcntl(highest_fd, F_GETFD) < 0) highest_fd--;
  do require((null_fd = open("/dev/null", O_RDWR)) >= 0);
  while (null_fd < highest_fd);
  for (int fd = 0; fd < null_fd; fd++) {
    struct stat status;
    require(fstat(fd, &status) == 0);
    inherited_inodes[fd] = status.st_ino;
  }
  require(setrlimit(RLIMIT_NOFILE, &(struct rlimit){SERVER_FD_LIMIT, CHILD_FD_LIMIT}) == 0);
  require(prepare_memory());
  /* The rlimit alone does not stop a core dump that is piped to a crash reporter. */
  require(set_limit(RLIMIT_CORE, 0) && prctl(PR_SET_DUMPABLE, 0) == 0);
  require(build_filter(NODE_PROFILE) && catch_path_calls());
  note_server();
}

static bool is_ordered(const struct run_order *order, int fd) {
  for (int slot = JOB_SLOT; slot < order->fd_count; slot++)
    if (order->fds[slot] == fd) return true;
  return false;
}

static void take_descriptors(const struct run_order *order) {
  for (int slot = STDIN_SLOT; slot <= STDERR_SLOT; slot++) require(dup2(order->fds[slot], slot) == slot);
  /*
   * libuv remembers the numbers of Node's descriptors, and will write to them and close them, so each stays
   * open on /dev/null. One whose inode is new is the signal lock, which libuv has just made for this child.
   */
  for (int fd = CONTROL_FD; fd < null_fd; fd++) {
    struct stat status;
    require(fstat(fd, &status) == 0);
    if (status.st_ino == inherited_inodes[fd]) require(dup2(null_fd, fd) == fd);
  }
  for (int fd = null_fd; fd < SERVER_FD_LIMIT; fd++)
    if (!is_ordered(order, fd)) close(fd);
}

static void do_nothing(void *work) { (void)work; }

void become_child(const struct run_order *order, struct uv_loop_s *loop) {
  leave_server();
  take_descriptors(order);
  require(set_limit(RLIMIT_NOFILE, CHILD_FD_LIMIT) && set_limits(&order->request));
  require(uv_loop_fork(loop) == 0 && prepare_input(loop));
  /* The filter cannot count threads, so the only one that Node needs is started before it forbids them all. */
  require(uv_queue_work(spare_loop, spare_work, do_nothing, NULL) == 0);
  answer_paths(order);
  require(install_filter(0) == 0);
}
