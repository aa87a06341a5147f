/*
 * Runs in the fork server, once: arranges its memory for being forked. Page tables and page faults are the largest
 * costs of a small test, so two steps here only spare the child some, and may fail without harm.
 */
#include "sandbox.h"

#include <fcntl.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define MAX_MAPPINGS 1024
#define PAGE_BYTES 4096
#define PAGES_A_HUGE_PAGE (HUGE_PAGE_BYTES / PAGE_BYTES)
/* A piece is worth a copy if it has this many pages, and so many of them are in use. */
#define MIN_PAGES 56
#define MIN_PERCENT_OF_DATA 25
#define MIN_PERCENT_OF_CODE 60

static int pagemap;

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

static size_t pages_in_use(const char *start, size_t size) {
  uint64_t entries[PAGES_A_HUGE_PAGE];
  ssize_t wanted = size / PAGE_BYTES * sizeof *entries;
  if (pread(pagemap, entries, wanted, (uintptr_t)start / PAGE_BYTES * sizeof *entries) != wanted) return 0;
  size_t count = 0;
  for (size_t i = 0; i < size / PAGE_BYTES; i++) count += entries[i] >> 63;
  return count;
}

/* Gives room in a huge page, or NULL. Small pieces share one. */
static char *take_room(size_t size) {
  static char *shared, *shared_end;
  if (shared && size <= (size_t)(shared_end - shared)) return (shared += size) - size;
  char *wide = mmap(NULL, 2 * HUGE_PAGE_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (wide == MAP_FAILED) return NULL;
  char *room = next_huge_boundary(wide), *end = room + HUGE_PAGE_BYTES;
  if (room > wide) munmap(wide, room - wide);
  munmap(end, wide + 2 * HUGE_PAGE_BYTES - end);
  madvise(room, HUGE_PAGE_BYTES, MADV_HUGEPAGE);
  if (end - (room + size) > shared_end - shared) shared = room + size, shared_end = end;
  return room;
}

/* Nothing may write to the piece meanwhile. A server's other threads are asleep, and never wake. */
static void move_to_huge_page(char *start, size_t size, int protection) {
  char *copy = take_room(size);
  if (!copy) return;
  memcpy(copy, start, size);
  /* On arm64 the kernel does this once for a huge page, and so not for its later pieces. */
  if (protection & PROT_EXEC) __builtin___clear_cache(copy, copy + size);
  if (mprotect(copy, size, protection) == 0) mremap(copy, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, start);
}

/*
 * A child maps a file's pages afresh, a few a fault, and a fork and an exit visit each page of the heap. Pages that
 * are parts of one huge page are inherited, and are handled all at once.
 */
static void move_busy_parts_to_huge_pages(const struct mapping *m) {
  bool is_writable = m->access[1] == 'w';
  bool is_own_stack = m->start <= (char *)&m && (char *)&m < m->end;
  bool is_code_of_file = m->inode && m->access[2] == 'x';
  if (m->access[0] != 'r' || m->access[3] != 'p' || !(is_writable ? !is_own_stack : is_code_of_file)) return;
  int protection = PROT_READ | (is_writable ? PROT_WRITE : 0) | (m->access[2] == 'x' ? PROT_EXEC : 0);
  size_t min_percent = is_writable ? MIN_PERCENT_OF_DATA : MIN_PERCENT_OF_CODE;
  for (char *at = m->start, *end; at < m->end; at = end) {
    end = next_huge_boundary(at + 1) < m->end ? next_huge_boundary(at + 1) : m->end;
    size_t size = end - at, pages = size / PAGE_BYTES;
    if (pages >= MIN_PAGES && 100 * pages_in_use(at, size) >= min_percent * pages)
      move_to_huge_page(at, size, protection);
  }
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
  fill_heap_holes();
  int count = read_mappings();
  pagemap = has_huge_pages() ? open("/proc/self/pagemap", O_RDONLY) : -1;
  for (struct mapping *m = mappings; m < mappings + count; m++) {
    /* V8 asks that its pages be left out of a fork. Writable shared ones would join a child to others. */
    bool is_shared = m->access[1] == 'w' && m->access[3] == 's';
    madvise(m->start, m->end - m->start, is_shared ? MADV_DONTFORK : MADV_DOFORK);
    if (pagemap >= 0) move_busy_parts_to_huge_pages(m);
  }
  if (pagemap >= 0) close(pagemap);
  return count > 0;
}
