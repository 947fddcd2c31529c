/*
 * In a short run, page faults take much of the time. So a block of medium size gets one huge page,
 * and a large block has its small pages mapped in one call. A large block does not get huge pages,
 * since those are very slow in a virtual machine that gives its free memory back to the host.
 */
#include "lib/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "lib/message.h"
#include "lib/number.h"
#include "lib/platform.h"

/* Clearing a huge page costs about as much as the faults of a sixth of its small ones. */
static bool is_medium(size_t bytes)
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

void *new_array(size_t count, size_t size)
{
	enum { CACHE_LINE = 64 }; /* Aligned to this, such an item lies in one line, not two. */

	if (count > SIZE_MAX / 2 / size)
		return NULL;

	size_t bytes = (count * size / CACHE_LINE + 1) * CACHE_LINE;
	void *array = is_medium(bytes) ? new_huge_page() : aligned_alloc(CACHE_LINE, bytes);

	if (array && is_large(bytes))
		map_pages(array, bytes);
	return array;
}

void *zeroed_array(size_t count, size_t size)
{
	void *array = new_array(count, size);

	return array ? memset(array, 0, count * size) : NULL;
}

/* This does not use realloc, since the grown block would then keep asking for huge pages. */
static void *move_block(void *block, size_t old, size_t bytes)
{
	void *moved = is_medium(bytes) ? new_huge_page() : malloc(bytes ? bytes : 1);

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
	/* Mapping takes time even for unused pages, so a large block grows only a little. */
	size_t usual = old + (is_large(2 * old) ? old / 8 : old);
	size_t bytes = larger_of(needed * size, usual);
	char *grown = is_large(old) ? realloc(array, bytes) : move_block(array, old, bytes);

	if (!grown)
		return array;
	if (is_large(bytes))
		map_pages(grown + old, bytes - old);
	*capacity = (is_medium(bytes) ? HUGE_PAGE : bytes) / size;
	return grown;
}

void *new_object(size_t size)
{
	void *object = calloc(1, size);

	if (!object)
		die(OUT_OF_MEMORY);
	return object;
}
