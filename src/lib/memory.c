#include "lib/memory.h"

#include <stdint.h>
#include <stdlib.h>

#include "lib/platform.h"

enum { LARGE = HUGE_PAGE / 2, MALLOC_OVERHEAD = 64 };

/* A large block is sized to fill whole huge pages, so that the kernel aligns it to them. */
static size_t rounded(size_t bytes)
{
	if (bytes < LARGE)
		return bytes ? bytes : 1;
	return (bytes + MALLOC_OVERHEAD + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE - MALLOC_OVERHEAD;
}

static void *advised(void *memory, size_t bytes)
{
	if (memory && bytes >= LARGE)
		prefer_huge_pages(memory, bytes);
	return memory;
}

void *zeroed_array(size_t count, size_t size)
{
	if (count > SIZE_MAX / 2 / size)
		return NULL;
	size_t bytes = rounded(count * size);

	return advised(calloc(bytes, 1), bytes);
}

void *grow_array(void *array, size_t *capacity, size_t needed, size_t size)
{
	if (array && needed <= *capacity)
		return array;
	if (needed > SIZE_MAX / 4 / size)
		return NULL;
	size_t bytes = rounded((needed > 2 * *capacity ? needed : 2 * *capacity) * size);
	void *grown = advised(realloc(array, bytes), bytes);

	if (grown)
		*capacity = bytes / size;
	return grown;
}
