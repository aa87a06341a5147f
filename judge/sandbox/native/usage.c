/* Runs in the fork server: what /proc says that a process uses. Each function gives 0 when it cannot tell. */
#include "sandbox.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* More than any honest program needs. Reading a vast empty mapping makes page tables and nothing resident. */
#define FREE_PAGE_TABLES_KIB 16384

static int64_t read_field(const char *path, int index) {
  char text[200] = {0}, *at = text;
  int fd = open(path, O_RDONLY);
  if (fd < 0) return 0;
  ssize_t length = read(fd, text, sizeof text - 1);
  close(fd);
  int64_t value = 0;
  for (int i = 0; length > 0 && i <= index; i++) value = strtoll(at, &at, 10);
  return value;
}

static int64_t statm_kib(pid_t pid, int index) {
  char path[40];
  snprintf(path, sizeof path, "/proc/%d/statm", pid);
  return read_field(path, index) * (sysconf(_SC_PAGESIZE) / 1024);
}

int64_t mapped_kib(pid_t pid) { return statm_kib(pid, 0); }
int64_t allocated_kib(pid_t pid) { return statm_kib(pid, 5); }

static DIR *list_threads(pid_t pid) {
  char path[40];
  snprintf(path, sizeof path, "/proc/%d/task", pid);
  return opendir(path);
}

/* Gives 0 after the last. */
static pid_t next_thread(DIR *threads) {
  for (struct dirent *entry; (entry = readdir(threads));)
    if (entry->d_name[0] != '.') return atoi(entry->d_name);
  return 0;
}

static int64_t held_kib_seen_by(pid_t pid, pid_t thread) {
  char path[64], line[128];
  snprintf(path, sizeof path, "/proc/%d/task/%d/status", pid, thread);
  FILE *status = fopen(path, "r");
  if (!status) return 0;
  long resident = 0, page_tables = 0;
  while (fgets(line, sizeof line, status) && sscanf(line, "VmPTE: %ld", &page_tables) != 1)
    sscanf(line, "VmRSS: %ld", &resident);
  fclose(status);
  return resident + (page_tables > FREE_PAGE_TABLES_KIB ? page_tables - FREE_PAGE_TABLES_KIB : 0);
}

int64_t held_kib(pid_t pid) {
  int64_t kib = held_kib_seen_by(pid, pid);
  /* A first thread that has ended shows no memory, though the others go on. */
  DIR *threads = kib ? NULL : list_threads(pid);
  if (!threads) return kib;
  for (pid_t thread; !kib && (thread = next_thread(threads));) kib = held_kib_seen_by(pid, thread);
  closedir(threads);
  return kib;
}

/* Two threads may work in turn, as Node's do. More would wait for each other, and so earn time at will. */
int64_t waited_for_core_ms(pid_t pid) {
  DIR *threads = list_threads(pid);
  if (!threads) return 0;
  int64_t longest_ns = 0, second_ns = 0;
  for (pid_t thread; (thread = next_thread(threads));) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task/%d/schedstat", pid, thread);
    int64_t waited_ns = read_field(path, 1);
    if (waited_ns > second_ns) second_ns = waited_ns < longest_ns ? waited_ns : longest_ns;
    if (waited_ns > longest_ns) longest_ns = waited_ns;
  }
  closedir(threads);
  return (longest_ns + second_ns) / 1000000;
}
