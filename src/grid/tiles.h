/*
 * A grid as tiles of 8 by 8 cells. A set of cells in one tile is a 64-bit word, in which bit
 * 8 * row + column stands for a cell. So one shift moves all of those cells at once.
 * Empty tiles surround the grid, so no search needs to test for its edge.
 */
#ifndef GRID_TILES_H
#define GRID_TILES_H

#include "grid/grid.h"
#include "lib/memory.h"
#include "lib/scan.h"

enum { TILE_SIDE = 8, TILE_CELLS = TILE_SIDE * TILE_SIDE };

_Static_assert((int)TILE_CELLS == (int)BLOCK, "block_match takes a whole tile");

#define TOP_ROW UINT64_C(0xff)
#define BOTTOM_ROW (TOP_ROW << (TILE_CELLS - TILE_SIDE))
#define LEFT_COLUMN EACH_BYTE
#define RIGHT_COLUMN (LEFT_COLUMN << (TILE_SIDE - 1))

struct tiling {
	uint32_t stride; /* The distance from a tile to the one below it. */
	uint32_t count;
};

/* Some cells of one tile. */
struct patch {
	uint64_t cells;
	uint32_t tile;
	uint32_t hour; /* When they are due, modulo 2^32. Only cells that wait have it. */
};

struct patches {
	struct patch *items;
	size_t count, capacity;
};

static inline struct tiling tiling_of(const struct grid *grid)
{
	/* One empty tile ends a row of tiles and starts the next. */
	size_t stride = (grid->cols + TILE_SIDE - 1) / TILE_SIDE + 1;
	size_t rows = (grid->rows + TILE_SIDE - 1) / TILE_SIDE + 2;

	return (struct tiling){.stride = (uint32_t)stride, .count = (uint32_t)(stride * rows + 1)};
}

static inline uint32_t tile_at(struct tiling tiling, struct position at)
{
	return (uint32_t)((at.row / TILE_SIDE + 1) * tiling.stride + at.col / TILE_SIDE + 1);
}

/* The number of a cell's bit in its tile. */
static inline unsigned place_in_tile(struct position at)
{
	return (unsigned)(at.row % TILE_SIDE * TILE_SIDE + at.col % TILE_SIDE);
}

static inline uint64_t tile_bit(struct position at)
{
	return UINT64_C(1) << place_in_tile(at);
}

static inline struct position tile_position(struct tiling tiling, uint32_t tile, unsigned place)
{
	size_t top = (size_t)((tile - 1) / tiling.stride - 1) * TILE_SIDE;
	size_t left = (size_t)((tile - 1) % tiling.stride) * TILE_SIDE;

	return (struct position){.row = top + place / TILE_SIDE, .col = left + place % TILE_SIDE};
}

/* Copies a tile into a block, for block_match. Returns its cells that are in the grid. */
static inline uint64_t gather_tile(const struct grid *grid, struct position corner,
                                   char block[static TILE_CELLS])
{
	size_t rows = grid->rows - corner.row;
	size_t cols = grid->cols - corner.col;
	const char *cells = grid_cell(grid, corner);
	uint64_t inside_columns = (low_bits(cols) & TOP_ROW) * LEFT_COLUMN;

	/* The top row stands in for rows below the grid, so that the loop has a fixed length. */
	for (size_t row = 0; row < TILE_SIDE; row++)
		memcpy(block + TILE_SIDE * row, cells + (row < rows ? row * grid->cols : 0),
		       TILE_SIDE);
	return inside_columns & low_bits(TILE_SIDE * rows);
}

/* These give the neighbours of some cells within their own tile. */
static inline uint64_t left_and_right(uint64_t cells)
{
	return (cells & ~RIGHT_COLUMN) << 1 | (cells & ~LEFT_COLUMN) >> 1;
}

static inline uint64_t above_and_below(uint64_t cells)
{
	return cells << TILE_SIDE | cells >> TILE_SIDE;
}

/* These give the neighbours of some cells in the next tile. */
static inline uint64_t over_left_edge(uint64_t cells)
{
	return (cells & LEFT_COLUMN) << (TILE_SIDE - 1);
}

static inline uint64_t over_right_edge(uint64_t cells)
{
	return (cells & RIGHT_COLUMN) >> (TILE_SIDE - 1);
}

static inline uint64_t over_top_edge(uint64_t cells)
{
	return cells << (TILE_CELLS - TILE_SIDE);
}

static inline uint64_t over_bottom_edge(uint64_t cells)
{
	return cells >> (TILE_CELLS - TILE_SIDE);
}

/* A front lies all over a large grid, so its memory is fetched this many items ahead. */
enum { LOOK_AHEAD = 12 };

static inline void prefetch(const void *memory)
{
#if defined(__GNUC__) && !defined(PORTABLE)
	__builtin_prefetch(memory);
#else
	(void)memory;
#endif
}

/* Makes room for this many calls of add_unless_empty. Returns false if memory runs out. */
static inline bool patches_reserve(struct patches *patches, size_t extra)
{
	return RESERVE(patches->items, patches->capacity, patches->count + extra + 1);
}

/*
 * Adds a patch at the end of a list, and returns the new end. A processor cannot predict which
 * patches are empty, so this has no branch: it always stores, and only then decides to keep.
 */
static inline struct patch *add_unless_empty(struct patch *end, struct patch patch)
{
	*end = patch;
	return end + (patch.cells != 0);
}

#endif
