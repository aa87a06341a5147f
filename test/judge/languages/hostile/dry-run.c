/*
 * A fork server that lists the system calls which a brokered child may make, and makes none of them. A net lies under
 * the sandbox's filter: a call whose last argument is DRY_RUN fails with the sandbox's error if it has one, and
 * otherwise with EDOM.
 */
#include <dlfcn.h>
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

#define DRY_RUN 0x0d0d0d0d

int main(int count, char **args) {
  void *library = dlopen(args[count - 1], RTLD_NOW);
  void (*serve_interpreter)(void) = dlsym(library, "serve_interpreter");
  void (*take_order)(void) = dlsym(library, "take_interpreter_order");
  struct sock_filter net[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[5])),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, DRY_RUN, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EDOM),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };
  if (syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &(struct sock_fprog){4, net}) != 0) return 1;
  serve_interpreter();
  take_order();

  static long passed[1024];
  int passed_count = 0;
  /* Newer kernels keep 335 and 336 for their own probes, and stop any other caller before the filter sees it. */
  for (long number = 0; number < 1024; number++)
    if (number != 335 && number != 336 && syscall(number, -7L, -7L, -7L, -7L, -7L, DRY_RUN) < 0 && errno == EDOM)
      passed[passed_count++] = number;
  /* Clears the register, or a later call with fewer arguments would be a dry run too. */
  syscall(SYS_getpid, 0, 0, 0, 0, 0, 0);
  for (int i = 0; i < passed_count; i++) printf("%ld ", passed[i]);
  return 0;
}
