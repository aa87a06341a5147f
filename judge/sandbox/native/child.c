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
static ino_t inherited_inodes[FIRST_OPENED_FD];

/* A loop that never runs, so that starting libuv's pool thread leaves no trace on the program's own. */
static struct uv_loop_s *idle_loop;
static void *idle_work;

static void prepare_for_children(struct uv_loop_s *loop) {
  idle_loop = calloc(1, uv_loop_size());
  idle_work = calloc(1, uv_req_size(UV_WORK_REQUEST));
  require(idle_loop && idle_work && uv_loop_init(idle_loop) == 0 && prepare_input(loop));

  int highest_fd = FIRST_OPENED_FD - 1;
  while (fcntl(highest_fd, F_GETFD) < 0) highest_fd--;
  do require((null_fd = open("/dev/null", O_RDWR)) >= 0);
  while (null_fd < highest_fd);
  for (int fd = 0; fd < null_fd; fd++) {
    struct stat status;
    require(fstat(fd, &status) == 0);
    inherited_inodes[fd] = status.st_ino;
  }
  require(prepare_memory());
  /* The rlimit alone does not stop a core dump that is piped to a crash reporter. */
  require(set_limit(RLIMIT_CORE, 0) && prctl(PR_SET_DUMPABLE, 0) == 0);
  require(catch_path_calls());
}

/*
 * libuv remembers the numbers of Node's descriptors, and will write to them and close them, so each stays open on
 * /dev/null. One whose inode is new is the order's socket, or the signal lock that libuv has made for this child.
 */
static void drop_descriptors(void) {
  for (int fd = CONTROL_FD; fd < null_fd; fd++) {
    struct stat status;
    require(fstat(fd, &status) == 0);
    if (status.st_ino == inherited_inodes[fd]) require(dup2(null_fd, fd) == fd);
  }
  close_from(null_fd);
}

static void do_nothing(void *work) { (void)work; }

void serve_node(struct uv_loop_s *loop) {
  prepare_for_children(loop);
  serve(NODE_PROFILE);
  drop_descriptors();
  require(set_limit(RLIMIT_NOFILE, CHILD_FD_LIMIT) && uv_loop_fork(loop) == 0);
  /* The filter cannot count threads, so the only one that Node needs is started before it forbids them all. */
  require(uv_queue_work(idle_loop, idle_work, do_nothing, NULL) == 0);
  require(install_filter(0) == 0);
}

const struct run_order *take_node_order(void) {
  static struct run_order order;
  require(receive_order(CONTROL_FD, &order) && order.fd_count >= FIRST_NAMED_SLOT);
  require(order.fds[order.fd_count - 1] < FIRST_OPENED_FD);
  for (int slot = STDIN_SLOT; slot <= STDERR_SLOT; slot++)
    require(dup3(order.fds[slot], slot, 0) == slot && close(order.fds[slot]) == 0);
  answer_paths(&order);
  confirm_order(CONTROL_FD);
  return &order;
}
