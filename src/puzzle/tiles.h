/*
 * A grid as tiles of 8x8 cells, so that one 64-bit operation moves a whole piece of a wavefront.
 * Bit 8 * row + column of a tile's word stands for a cell; an array with a word for each tile is
 * a plane. Empty tiles surround the grid, so no search needs to test for its edge.
 */
#ifndef PUZZLE_TILES_H
#define PUZZLE_TILES_H

#include "lib/scan.h"
#include "puzzle/grid.h"

enum { TILE = 8 };

#define TOP_ROW UINT64_C(0xff)
#define BOTTOM_ROW (TOP_ROW << 56)
#define LEFT_COLUMN EACH_BYTE
#define RIGHT_COLUMN (LEFT_COLUMN << 7)

struct tiling {
	uint32_t stride; /* from a tile to the one below it */
	uint32_t count;
};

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

/* Gathers cells so that each tile is listed once, however many sides it is reached from. */
struct wave {
	uint64_t *cells; /* a plane; whoever takes a tile off the list clears its word */
	uint32_t *tiles; /* room for every tile and one more */
	size_t count;
};

struct tiling tiling_of(const struct grid *grid);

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

/*
 * Whether there is anything to add is a coin toss that a branch would lose, so these two always
 * store, and count the store only if it was wanted.
 */
static inline void wave_add(struct wave *wave, uint32_t tile, uint64_t cells)
{
	uint64_t before = wave->cells[tile];

	wave->cells[tile] = before | cells;
	wave->tiles[wave->count] = tile;
	wave->count += (size_t)((before == 0) & (cells != 0));
}

static inline struct patch *patch_add(struct patch *end, struct patch patch)
{
	*end = patch;
	return end + (patch.cells != 0);
}

#endif
