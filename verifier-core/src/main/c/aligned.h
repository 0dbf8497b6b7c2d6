// Memory that is aligned for vectors. Windows has its own functions for that, and its own free.
#ifndef SCRUTINEER_ALIGNED_H
#define SCRUTINEER_ALIGNED_H

#include <stdlib.h>

#if defined(_WIN32)
#include <malloc.h>
#else
#include <sys/mman.h>
#endif

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };

// Each of these returns NULL if there is no memory.
static void *allocate_aligned(size_t alignment, size_t size) {
#if defined(_WIN32)
  return _aligned_malloc(size, alignment);
#else
  void *memory;
  return posix_memalign(&memory, alignment, size) == 0 ? memory : NULL;
#endif
}

// For memory that is read out of order.
static void *allocate_scattered(size_t size) {
#if defined(MADV_HUGEPAGE)
  if (size >= HUGE_PAGE) {
    void *memory = allocate_aligned(HUGE_PAGE, size);
    // Only a hint: in small pages such reads keep missing the TLB.
    if (memory != NULL) madvise(memory, size, MADV_HUGEPAGE);
    return memory;
  }
#endif
  return allocate_aligned(CACHE_LINE, size);
}

static void free_aligned(void *memory) {
#if defined(_WIN32)
  _aligned_free(memory);
#else
  free(memory);
#endif
}

#endif
