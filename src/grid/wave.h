/*
 * One step of a breadth-first search, which moves up to 64 cells at a time.
 *
 * The plain search has a queue of cells, and tries four neighbours for each. Here the front is a
 * list of patches, which are sets of cells in one tile. Four shifts find the neighbours of a whole
 * patch. Those that are not yet reached become due, and they are the next front.
 */
#ifndef GRID_WAVE_H
#define GRID_WAVE_H

#include "grid/matrix.h"
#include "grid/tiles.h"

struct wave_tile {
	uint64_t unreached; /* The cells that the wave may still enter. No wall is among them. */
	uint64_t due;       /* The cells that it enters in the next step. */
};

struct wave {
	struct tiling tiling;
	struct wave_tile *tiles;
	struct wave_tile **due_tiles, **due_end; /* This lists each tile that has cells due. */
	struct patches front;
};

/* Starts with every cell a wall. Returns false if memory runs out. */
bool wave_start(struct wave *wave, const struct grid *grid);
void wave_free(struct wave *wave);

/* Makes the cells that are due the new front. Returns false if memory runs out. */
bool wave_advance(struct wave *wave);

/* These make due the neighbours of the front: those that share a side, or only a corner. */
void wave_spread(struct wave *wave);
void wave_spread_to_corners(struct wave *wave);

/* Writes this time for each cell of the front. */
void wave_record_time(const struct wave *wave, const struct matrix *times, double time);

/* Makes the unreached ones among the cells due, and returns the new end of the list of tiles. */
static inline struct wave_tile **add_due(struct wave_tile **end, struct wave_tile *tile,
                                         uint64_t cells)
{
	cells &= tile->unreached;
	if (!cells)
		return end;

	bool is_new = tile->due == 0;

	/* Always storing is quicker than a branch that is hard to predict. */
	tile->due |= cells;
	*end = tile;
	return end + is_new;
}

static inline void wave_add(struct wave *wave, uint32_t tile, uint64_t cells)
{
	wave->due_end = add_due(wave->due_end, &wave->tiles[tile], cells);
}

static inline bool wave_has_due(const struct wave *wave)
{
	return wave->due_end > wave->due_tiles;
}

#endif
