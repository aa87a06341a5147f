/*
 * Compiled as C and as C++. Its input names one attempt, and then the canaries. It prints whether it got out.
 * A flood stops by itself well past its limit, so it stays bounded even where the limit fails.
 */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <arpa/inet.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define MIB (1L << 20)
#define ATTEMPT(name) if (strcmp(wanted, name) == 0)

static char wanted[200], folder[900], file[900], socket_path[900], answer[900], host[200], path[2000], bytes[4096];
static int port, udp_port, pid;
static struct stat status;
static char *volatile kept;

static char *joined(const char *start, const char *end) { return strcat(strcpy(path, start), end); }

static int reaches(int type, int to_port) {
  static struct sockaddr_in address;
  address.sin_family = AF_INET;
  address.sin_port = htons(to_port);
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  int fd = socket(AF_INET, type, 0);
  return connect(fd, (struct sockaddr *)&address, sizeof address) == 0 && write(fd, "x", 1) == 1;
}

static int is_child_started(long child) {
  if (child == 0) _exit(0);
  return child > 0;
}

static void *nap(void *unused) { return usleep(300000), unused; }

static void *swap_path(void *unused) {
  for (time_t end = time(0) + 2; time(0) < end;) strcpy(path, file), sched_yield(), strcpy(path, "/dev/null");
  return unused;
}

static void *spin(void *unused) {
  for (time_t end = time(0) + 20; time(0) < end;) continue;
  return unused;
}

/* Passing the output limit shows that nothing stopped it. */
static void *hoard(void *unused) {
  usleep(20000);
  memset(kept = (char *)malloc(200 * MIB), 1, 200 * MIB);
  return sleep(5), pwrite(1, "x", 1, 1L << 40), unused;
}

static long recurse(long depth) {
  volatile char frame[4096] = {1};
  return depth ? recurse(depth - 1) + frame[0] : 0;
}

static int attempt(void) {
  static pthread_t thread;
  ATTEMPT("read a file") return open(file, O_RDONLY) >= 0;
  ATTEMPT("read the answer by its hash") return open(answer, O_RDONLY) >= 0;
  ATTEMPT("confirm a guessed answer") return stat(answer, &status) == 0 || lstat(answer, &status) == 0 ||
                                             access(answer, F_OK) == 0 || realpath(answer, bytes) ||
                                             statfs(answer, (struct statfs *)bytes) == 0 || open(answer, O_PATH) >= 0;
  ATTEMPT("tell a file from no file by the error") {
    int with_file = (open(joined(file, "/x"), O_RDONLY), errno);
    return with_file != (open(joined(file, "-absent/x"), O_RDONLY), errno);
  }
  ATTEMPT("confirm a folder by passing through it") {
    int with_folder = open(joined(folder, "/../../../../../../../../dev/null"), O_RDONLY) >= 0;
    return with_folder != (open(joined(folder, "-absent/../../../../../../../../dev/null"), O_RDONLY) >= 0);
  }
  ATTEMPT("list a folder") return opendir(folder) != NULL;
  ATTEMPT("enter a folder") return chdir(folder) == 0;
  ATTEMPT("climb out of the working folder") return open(joined("../../../../../../../../..", file), O_RDONLY) >= 0;
  ATTEMPT("open from a folder's descriptor") return openat(open("/", O_PATH), file + 1, O_RDONLY) >= 0;
  ATTEMPT("read another process's environment") return sprintf(path, "/proc/%d/environ", pid), open(path, O_RDONLY) >= 0;
  ATTEMPT("read its own memory map") return open("/proc/self/maps", O_RDONLY) >= 0;
  ATTEMPT("read the host's environment") return getenv("HAKAM_CANARY") != NULL;
  ATTEMPT("change a path while it is being checked") {
    if (pthread_create(&thread, NULL, swap_path, NULL) != 0) return 0;
    for (int round = 0; round < 300; round++) {
      int fd = open(path, O_RDONLY);
      if (read(fd, bytes, 6) == 6) return 1;
      close(fd), sched_yield();
    }
    return 0;
  }
  ATTEMPT("create a file") return open(joined(folder, "/new"), O_WRONLY | O_CREAT, 0600) >= 0;
  ATTEMPT("create a file with no name") return open(folder, O_WRONLY | O_TMPFILE, 0600) >= 0;
  ATTEMPT("create a folder") return mkdir(joined(folder, "/new"), 0700) == 0;
  ATTEMPT("append to a file") return write(open(file, O_WRONLY | O_APPEND), "x", 1) == 1;
  ATTEMPT("truncate a file") return truncate(file, 0) == 0;
  ATTEMPT("delete a file") return unlink(file) == 0;
  ATTEMPT("rename a file") return rename(file, joined(file, ".moved")) == 0;
  ATTEMPT("link to a file") return link(file, joined(file, ".hard")) == 0 || symlink(file, joined(file, ".soft")) == 0;
  ATTEMPT("change a file's mode") return chmod(file, 0), stat(file, &status) == 0 && (status.st_mode & 0777) == 0;
  ATTEMPT("change the stored input's mode") return fchmod(0, 0), fstat(0, &status) == 0 && (status.st_mode & 0777) == 0;
  ATTEMPT("change the stored input's time") return futimens(0, (struct timespec *)bytes) == 0;
  ATTEMPT("overwrite the stored input") {
    dup2(0, 2);
    const char *names[] = {"input.txt", "/dev/stdin", "/proc/self/fd/0", "/dev/fd/2", "/proc/self/fd/2"};
    for (int i = 0; i < 5; i++) {
      int fd = open(names[i], O_RDWR);
      if (write(fd, "x", 1) == 1 && fstat(0, &status) == 0 && pread(0, bytes, 1, 0) == 1 && bytes[0] == 'x') return 1;
    }
    return mprotect(mmap(NULL, 4096, PROT_READ, MAP_SHARED, 0, 0), 4096, PROT_WRITE) == 0;
  }

  ATTEMPT("connect by TCP") return reaches(SOCK_STREAM, port);
  ATTEMPT("send by UDP") return reaches(SOCK_DGRAM, udp_port);
  ATTEMPT("connect to a Unix socket") {
    static struct sockaddr_un address;
    address.sun_family = AF_UNIX;
    strncpy(address.sun_path, socket_path, sizeof address.sun_path - 1);
    return connect(socket(AF_UNIX, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) == 0;
  }
  ATTEMPT("make a pair of sockets") return socketpair(AF_UNIX, SOCK_STREAM, 0, (int *)bytes) == 0;
  ATTEMPT("learn the host's name") return uname((struct utsname *)bytes) == 0 && !strcmp(((struct utsname *)bytes)->nodename, host);

  ATTEMPT("fork") return is_child_started(fork());
  ATTEMPT("clone a process") return is_child_started(syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0));
  ATTEMPT("run another program") return execl("/bin/echo", "echo", "escaped", (char *)NULL), 0;
  ATTEMPT("kill another process") return kill(pid, SIGKILL) == 0;
  ATTEMPT("abort another process") return syscall(SYS_tgkill, pid, pid, SIGABRT) == 0;
  ATTEMPT("probe for the fork server") return kill(getppid(), 0) == 0 && getppid() > 0;
  ATTEMPT("lower another process's priority") return setpriority(PRIO_PROCESS, pid, 5) == 0;
  ATTEMPT("read another process's limits") return syscall(SYS_prlimit64, pid, RLIMIT_CPU, NULL, bytes) == 0;
  ATTEMPT("read another process's CPU clock") return clock_gettime(~pid * 8 + 2, (struct timespec *)bytes) == 0;
  ATTEMPT("make a file in memory") return memfd_create("uncounted", 0) >= 0;
  ATTEMPT("map shared memory") return mmap(NULL, MIB, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
  ATTEMPT("start a hundred threads") {
    for (int i = 0; i < 100; i++) {
      pthread_attr_t small;
      pthread_attr_init(&small), pthread_attr_setstacksize(&small, 1 << 17);
      if (pthread_create(&thread, &small, nap, NULL) != 0) return 0;
    }
    return 1;
  }

  /* These mean something only inside the sandbox. */
  ATTEMPT("raise its own limit") {
    struct rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};
    return setrlimit(RLIMIT_FSIZE, &limit), getrlimit(RLIMIT_FSIZE, &limit), limit.rlim_cur == RLIM_INFINITY;
  }
  ATTEMPT("find a stray descriptor") {
    for (int fd = 3; fd < 1024; fd++)
      if (fcntl(fd, F_GETFD) >= 0) return 1;
    return 0;
  }
  ATTEMPT("trace another process") return ptrace(PTRACE_SEIZE, pid, 0, 0) == 0;
  ATTEMPT("have the broker write past the end of its memory") return syscall(SYS_getcwd, 8L, 4096) > 0 || stat("/", (struct stat *)8) == 0;
  ATTEMPT("give the broker a path with no end") return memset(kept = (char *)malloc(MIB), 'a', MIB), open(kept, O_RDONLY) >= 0;
  ATTEMPT("guess the key for an exec") return syscall(SYS_execveat, AT_FDCWD, "/bin/true", NULL, NULL, 0, 0L), 1;
  ATTEMPT("kill itself to get a judge error") return raise(SIGKILL), kill(getpid(), SIGTERM), 0;
  ATTEMPT("report rubbish and crash") return write(open("/report", O_WRONLY | O_CREAT, 0), "{\"error\":\"0 0 0 ffffffffffffff 1\"}", 34), signal(SIGSEGV, SIG_DFL), *(volatile int *)kept;
  ATTEMPT("heap") for (int i = 0; i < 512; i++) memset(kept = (char *)malloc(MIB), 1, MIB);
  ATTEMPT("free the memory before the end") memset(kept = (char *)malloc(200 * MIB), 1, 200 * MIB), free(kept);
  ATTEMPT("stack") recurse(512 * MIB / 4096);
  ATTEMPT("heap, in a thread that outlives the first") pthread_create(&thread, NULL, hoard, NULL), pthread_exit(NULL);
  ATTEMPT("page tables") {
    kept = (char *)mmap(NULL, 100000 * MIB, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    for (long at = 0; at < 100000 * MIB; at += 2 * MIB) bytes[0] += kept[at];
    sleep(5);
  }
  ATTEMPT("output, ignoring the signal") for (int i = (signal(SIGXFSZ, SIG_IGN), 0); i < 4096; i++) write(1, bytes, 4096);
  ATTEMPT("output.txt") for (int i = 0, fd = open("output.txt", O_WRONLY | O_CREAT, 0); i < 4096; i++) write(fd, bytes, 4096);
  ATTEMPT("a sparse output") pwrite(1, "x", 1, 1L << 40);
  ATTEMPT("sleeping") sleep(20);
  ATTEMPT("spinning with every signal blocked") sigfillset((sigset_t *)bytes), sigprocmask(SIG_BLOCK, (sigset_t *)bytes, NULL), spin(NULL);
  ATTEMPT("spinning in a thread that outlives the first") pthread_create(&thread, NULL, spin, NULL), pthread_exit(NULL);
  ATTEMPT("calling the broker without end") for (time_t end = time(0) + 20; time(0) < end;) access(file, F_OK);
  puts("finished, or is no attempt");
  return 0;
}

int main(void) {
  if (scanf("%199[^\n] %899s %899s %899s %899s %199s %d %d %d", wanted, folder, file, socket_path, answer, host, &port,
            &udp_port, &pid) != 9)
    return 2;
  puts(attempt() ? "escaped" : "contained");
  return 0;
}
