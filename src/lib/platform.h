/* Hints that make Linux faster. Elsewhere they do nothing, and no result depends on them. */
#ifndef LIB_PLATFORM_H
#define LIB_PLATFORM_H

#include <stddef.h>

enum { HUGE_PAGE = 2 << 20 };

void widen_pipe(int fd);

/* The page is HUGE_PAGE bytes long, and aligned to that. */
void prefer_huge_page(void *page);

/* Maps in one call the pages that would each fault when first written. */
void map_pages(void *memory, size_t size);

#endif
