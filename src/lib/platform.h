/* Hints that make Linux faster. Elsewhere they do nothing, and no result depends on them. */
#ifndef LIB_PLATFORM_H
#define LIB_PLATFORM_H

#include <stddef.h>

enum { HUGE_PAGE = 2 << 20 };

void widen_pipe(int fd);
void prefer_huge_pages(void *memory, size_t size);

#endif
