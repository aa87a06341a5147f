/*
 * Runs in Node's fork server, which loads this library before all others. V8 scatters its heap's pages over the
 * address space, so each needs three page tables of its own, which every fork makes and every exit frees. Here they
 * are placed side by side instead. Only a hint changes, which the kernel and V8 are both free to ignore.
 */
#include "addon.h"

#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#define V8_PAGE_BYTES (256UL << 10)

/* V8 has one thread here, and nothing else gives a hint. */
static uintptr_t next_hint;

__attribute__((visibility("default"))) void *mmap64(void *hint, size_t size, int protection, int flags, int fd,
                                                    off_t offset) {
  /* V8 asks for nearly two pages, and keeps one that is aligned. */
  if (hint && !(flags & MAP_FIXED) && size == 2 * V8_PAGE_BYTES - getpagesize()) {
    /* The start stays as random as V8 made it. */
    if (!next_hint) next_hint = (uintptr_t)hint & -HUGE_PAGE_BYTES;
    hint = (void *)next_hint;
    next_hint += V8_PAGE_BYTES;
  }
  return (void *)syscall(SYS_mmap, hint, size, protection, flags, fd, offset);
}
