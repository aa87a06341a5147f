/* Loaded as an addon: forks an idle Node and reaps it, many times, and prints the wall and CPU milliseconds of one. */
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define FORKS 200

static double wall_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static double cpu_ms(int who) {
  struct rusage usage;
  getrusage(who, &usage);
  return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 + (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

void napi_register_module_v1(void) {
  /* V8 leaves its heap out of a fork, and a child could run nothing without it. */
  FILE *maps = fopen("/proc/self/maps", "r");
  for (char *start, *end; fscanf(maps, "%p-%p%*[^\n]", &start, &end) == 2;) madvise(start, end - start, MADV_DOFORK);
  double wall = wall_ms(), cpu = cpu_ms(RUSAGE_SELF);
  for (int count = 0; count < FORKS; count++) {
    if (fork() == 0) _exit(0);
    wait(NULL);
  }
  printf("[%f, %f]", (wall_ms() - wall) / FORKS, (cpu_ms(RUSAGE_SELF) + cpu_ms(RUSAGE_CHILDREN) - cpu) / FORKS);
  fflush(stdout);
  _exit(0);
}
