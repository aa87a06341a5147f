/*
 * Runs in the fork server, once: arranges its memory for being forked. Page faults are the largest cost of a
 * small test, so two steps here only spare the child some, and may fail without harm.
 */
#include "addon.h"

#include <fcntl.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define MAX_MAPPINGS 1024
#define PAGE_BYTES 4096
#define HUGE_PAGE_BYTES (2UL << 20)
#define PAGES_A_HUGE_PAGE (HUGE_PAGE_BYTES / PAGE_BYTES)
#define MIN_PAGES_IN_USE 300

static struct mapping {
  char *start, *end;
  char access[5]; /* As in "r-xp" */
  unsigned long inode;
} mappings[MAX_MAPPINGS];

static int read_mappings(void) {
  FILE *maps = fopen("/proc/self/maps", "r");
  if (!maps) return -1;
  int count = 0;
  for (struct mapping *m = mappings; count < MAX_MAPPINGS; m++, count++)
    if (fscanf(maps, "%p-%p %4s %*s %*s %lu%*[^\n]", &m->start, &m->end, m->access, &m->inode) != 4) break;
  fclose(maps);
  return count < MAX_MAPPINGS ? count : -1;
}

static bool has_huge_pages(void) {
  char setting[64] = {0};
  int fd = open("/sys/kernel/mm/transparent_hugepage/enabled", O_RDONLY);
  if (fd < 0) return false;
  bool is_on = read(fd, setting, sizeof setting - 1) > 0 && !strstr(setting, "[never]");
  close(fd);
  return is_on && sysconf(_SC_PAGESIZE) == PAGE_BYTES;
}

static char *next_huge_boundary(char *address) { return address + -(uintptr_t)address % HUGE_PAGE_BYTES; }

static size_t pages_in_use(int pagemap, const char *start) {
  uint64_t entries[PAGES_A_HUGE_PAGE];
  off_t offset = (uintptr_t)start / PAGE_BYTES * sizeof *entries;
  if (pread(pagemap, entries, sizeof entries, offset) != sizeof entries) return 0;
  size_t count = 0;
  for (size_t i = 0; i < PAGES_A_HUGE_PAGE; i++) count += entries[i] >> 63;
  return count;
}

static void move_to_huge_page(char *start, int protection) {
  char *room = mmap(NULL, 2 * HUGE_PAGE_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (room == MAP_FAILED) return;
  char *copy = next_huge_boundary(room);
  madvise(copy, HUGE_PAGE_BYTES, MADV_HUGEPAGE);
  memcpy(copy, start, HUGE_PAGE_BYTES);
  if (mprotect(copy, HUGE_PAGE_BYTES, protection) == 0)
    mremap(copy, HUGE_PAGE_BYTES, HUGE_PAGE_BYTES, MREMAP_MAYMOVE | MREMAP_FIXED, start);
  munmap(room, 2 * HUGE_PAGE_BYTES);
}

/* A child maps Node's code afresh, a few pages a fault, but it inherits a huge page whole. */
static void move_busy_code_to_huge_pages(const struct mapping *m) {
  bool is_code = strcmp(m->access, "r-xp") == 0;
  if (!m->inode || (!is_code && strcmp(m->access, "r--p") != 0)) return;
  int pagemap = open("/proc/self/pagemap", O_RDONLY);
  if (pagemap < 0) return;
  for (char *at = next_huge_boundary(m->start); at + HUGE_PAGE_BYTES <= m->end; at += HUGE_PAGE_BYTES)
    if (pages_in_use(pagemap, at) >= MIN_PAGES_IN_USE) move_to_huge_page(at, PROT_READ | (is_code ? PROT_EXEC : 0));
  close(pagemap);
}

/* With the heap's holes filled, a child's allocations lie together and copy fewer pages. */
static void fill_heap_holes(void) {
#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
  malloc_trim(0);
  char *top = (char *)sbrk(0) - mallinfo2().keepcost;
  for (size_t size = 1024; size >= 16; size -= 16)
    for (char *volatile block; (block = malloc(size)) && block < top;) continue;
#endif
}

bool prepare_memory(void) {
  int count = read_mappings();
  bool may_use_huge_pages = has_huge_pages();
  for (struct mapping *m = mappings; m < mappings + count; m++) {
    /* V8 asks that its pages be left out of a fork. Writable shared ones would join a child to others. */
    bool is_shared = m->access[1] == 'w' && m->access[3] == 's';
    madvise(m->start, m->end - m->start, is_shared ? MADV_DONTFORK : MADV_DOFORK);
    if (may_use_huge_pages) move_busy_code_to_huge_pages(m);
  }
  fill_heap_holes();
  return count > 0;
}
