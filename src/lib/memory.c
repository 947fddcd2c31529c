#include "lib/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "lib/platform.h"

/* From this size on, clearing a huge page costs less than the faults of the small ones. */
enum { LARGE = HUGE_PAGE / 6, MALLOC_OVERHEAD = 64 };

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

/* malloc touches the page at the start of a block, so one of a single huge page must be aligned. */
static void *fresh(size_t bytes)
{
	bool single = bytes >= LARGE && bytes < HUGE_PAGE;

	return advised(single ? aligned_alloc(HUGE_PAGE, HUGE_PAGE) : malloc(bytes),
	               single ? HUGE_PAGE : bytes);
}

void *zeroed_array(size_t count, size_t size)
{
	if (count > SIZE_MAX / 2 / size)
		return NULL;
	size_t bytes = rounded(count * size);

	if (bytes > HUGE_PAGE)
		return advised(calloc(bytes, 1), bytes);
	void *array = fresh(bytes);

	return array ? memset(array, 0, count * size) : NULL;
}

void *grow_array(void *array, size_t *capacity, size_t needed, size_t size)
{
	if (array && needed <= *capacity)
		return array;
	if (needed > SIZE_MAX / 4 / size)
		return NULL;
	size_t old = array ? *capacity * size : 0;
	size_t bytes = rounded((needed > 2 * *capacity ? needed : 2 * *capacity) * size);
	void *grown = old > HUGE_PAGE ? advised(realloc(array, bytes), bytes) : fresh(bytes);

	if (!grown)
		return NULL;
	if (old && old <= HUGE_PAGE) {
		memcpy(grown, array, old);
		free(array);
	}
	*capacity = bytes / size;
	return grown;
}
