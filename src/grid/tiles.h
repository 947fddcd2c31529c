/*
 * A grid as tiles of 8x8 cells, so that one 64-bit operation moves a whole piece of a wavefront.
 * Bit 8 * row + column of a tile's word stands for a cell. Empty tiles surround the grid, so no
 * search needs to test for its edge.
 */
#ifndef GRID_TILES_H
#define GRID_TILES_H

#include "grid/grid.h"
#include "lib/scan.h"

enum { TILE = 8 };

#define TOP_ROW UINT64_C(0xff)
#define BOTTOM_ROW (TOP_ROW << 56)
#define LEFT_COLUMN EACH_BYTE
#define RIGHT_COLUMN (LEFT_COLUMN << 7)

struct tiling {
	uint32_t stride; /* from a tile to the one below it */
	uint32_t count;
};

/* Each search has its own. */
struct tile;

/* Some cells of one tile. */
struct patch {
	uint64_t cells;
	uint32_t tile;
	uint32_t hour; /* when they are due, modulo 2^32, for a search that keeps time */
};

struct patches {
	struct patch *items;
	size_t count, capacity;
};

struct tiling tiling_of(const struct grid *grid);

/* Room to list each tile, and a spare place; NULL if memory runs out. */
struct tile **new_tile_list(struct tiling tiling);

/* Makes room for extra more patches and a spare one; false if memory runs out. */
bool patches_reserve(struct patches *patches, size_t extra);

static inline uint32_t tile_at(struct tiling tiling, struct position at)
{
	return (uint32_t)((at.row / TILE + 1) * tiling.stride + at.col / TILE + 1);
}

static inline struct position tile_corner(struct tiling tiling, uint32_t tile)
{
	return (struct position){(size_t)((tile - 1) / tiling.stride - 1) * TILE,
	                         (size_t)((tile - 1) % tiling.stride) * TILE};
}

static inline uint64_t tile_bit(struct position at)
{
	return UINT64_C(1) << (at.row % TILE * TILE + at.col % TILE);
}

/* The index in the grid of the first of some cells of the tile at corner. */
static inline size_t first_cell(const struct grid *grid, struct position corner, uint64_t cells)
{
	return (corner.row + lowest_bit(cells) / TILE) * grid->cols + corner.col +
	       lowest_bit(cells) % TILE;
}

static inline uint64_t beside(uint64_t cells)
{
	return (cells & ~RIGHT_COLUMN) << 1 | (cells & ~LEFT_COLUMN) >> 1;
}

static inline uint64_t above_and_below(uint64_t cells)
{
	return cells << TILE | cells >> TILE;
}

/* Copies the tile at corner into a block, for block_match. Returns the cells inside the grid. */
static inline uint64_t gather_tile(const struct grid *grid, struct position corner,
                                   char block[static BLOCK])
{
	size_t rows = grid->rows - corner.row, cols = grid->cols - corner.col;
	const char *cells = grid_cell(grid, corner);

	for (size_t row = 0; row < TILE; row++)
		memcpy(block + TILE * row, cells + (row < rows ? row * grid->cols : 0), TILE);
	return (low_bits(cols) & TOP_ROW) * LEFT_COLUMN & low_bits(TILE * rows);
}

/* A front lies all over a large grid, so its tiles are fetched this far ahead of their turn. */
enum { AHEAD = 12 };

static inline void prefetch(const void *tile)
{
#if defined(__GNUC__) && !defined(PORTABLE)
	__builtin_prefetch(tile);
#else
	(void)tile;
#endif
}

/*
 * Whether there is anything to add is a coin toss that a branch would lose, so this always stores,
 * and counts the store only if it was wanted. It returns the new end of the list.
 */
static inline struct patch *patch_add(struct patch *end, struct patch patch)
{
	*end = patch;
	return end + (patch.cells != 0);
}

/* A tile is listed once, with the first of its due cells, however many sides they come from. */
static inline struct tile **add_due(struct tile **end, struct tile *tile, uint64_t *due,
                                    uint64_t cells)
{
	if (!cells)
		return end;
	uint64_t before = *due;

	*due = before | cells;
	*end = tile;
	return end + (before == 0);
}

#endif
