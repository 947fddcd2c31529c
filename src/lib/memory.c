/*
 * Page faults are much of a short run's time. A middling block gets one huge page, and a large one
 * has its small pages mapped ahead. Many huge pages would be quicker at best, but far slower in
 * a virtual machine that gives free ones back to its host.
 */
#include "lib/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "lib/message.h"
#include "lib/platform.h"

/* Clearing a huge page costs about as much as the faults of a sixth of its small ones. */
static bool is_middling(size_t bytes)
{
	return bytes >= HUGE_PAGE / 6 && bytes <= HUGE_PAGE;
}

static bool is_large(size_t bytes)
{
	return bytes > HUGE_PAGE;
}

static void *new_huge_page(void)
{
	void *page = aligned_alloc(HUGE_PAGE, HUGE_PAGE);

	if (page)
		prefer_huge_page(page);
	return page;
}

void *zeroed_array(size_t count, size_t size)
{
	enum { CACHE_LINE = 64 }; /* an item of this size then lies in one line, not two */

	if (count > SIZE_MAX / 2 / size)
		return NULL;
	size_t bytes = (count * size / CACHE_LINE + 1) * CACHE_LINE;
	void *array = is_middling(bytes) ? new_huge_page() : aligned_alloc(CACHE_LINE, bytes);

	if (array && is_large(bytes))
		map_pages(array, bytes);
	return array ? memset(array, 0, bytes) : NULL;
}

/* Not realloc, which would carry a huge page's advice over to the large block. */
static void *move_block(void *block, size_t old, size_t bytes)
{
	void *moved = is_middling(bytes) ? new_huge_page() : malloc(bytes ? bytes : 1);

	if (moved && block) {
		memcpy(moved, block, old);
		free(block);
	}
	return moved;
}

void *grow_array(void *array, size_t *capacity, size_t needed, size_t size)
{
	if (needed > SIZE_MAX / 4 / size)
		return array;
	size_t old = array ? *capacity * size : 0;
	/* Mapped room is paid for even if it stays empty, so a large block takes short steps. */
	size_t usual = old + (is_large(2 * old) ? old / 8 : old);
	size_t bytes = needed * size > usual ? needed * size : usual;
	char *grown = is_large(old) ? realloc(array, bytes) : move_block(array, old, bytes);

	if (!grown)
		return array;
	if (is_large(bytes))
		map_pages(grown + old, bytes - old);
	*capacity = (is_middling(bytes) ? HUGE_PAGE : bytes) / size;
	return grown;
}

void *new_object(size_t size)
{
	void *object = calloc(1, size);

	if (!object)
		die(OUT_OF_MEMORY);
	return object;
}
