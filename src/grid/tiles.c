#include "grid/tiles.h"

#include <stdlib.h>

#include "lib/memory.h"

struct tiling tiling_of(const struct grid *grid)
{
	/* One empty tile ends a row of tiles and starts the next. */
	size_t stride = (grid->cols + TILE - 1) / TILE + 1;
	size_t rows = (grid->rows + TILE - 1) / TILE + 2;

	return (struct tiling){(uint32_t)stride, (uint32_t)(stride * rows + 1)};
}

struct tile **new_tile_list(struct tiling tiling)
{
	return malloc(((size_t)tiling.count + 1) * sizeof(struct tile *));
}

bool patches_reserve(struct patches *patches, size_t extra)
{
	return RESERVE(patches->items, patches->capacity, patches->count + extra + 1);
}
