#if defined(__linux__) && !defined(PORTABLE) && !defined(_GNU_SOURCE)
#define _GNU_SOURCE
#endif
#include "lib/platform.h"

#include <fcntl.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

void widen_pipe(int fd)
{
#if defined(F_SETPIPE_SZ) && !defined(PORTABLE)
	(void)fcntl(fd, F_SETPIPE_SZ, 1 << 20);
#else
	(void)fd;
#endif
}

void prefer_huge_page(void *page)
{
#if defined(MADV_HUGEPAGE) && !defined(PORTABLE)
	(void)madvise(page, HUGE_PAGE, MADV_HUGEPAGE);
#else
	(void)page;
#endif
}

void map_pages(void *memory, size_t size)
{
#if defined(MADV_POPULATE_WRITE) && !defined(PORTABLE)
	size_t into_page = (uintptr_t)memory % (uintptr_t)sysconf(_SC_PAGESIZE);

	(void)madvise((char *)memory - into_page, size + into_page, MADV_POPULATE_WRITE);
#else
	(void)memory;
	(void)size;
#endif
}
