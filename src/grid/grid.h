/* A rectangle of one-byte cells. All zeros is an empty grid. */
#ifndef GRID_GRID_H
#define GRID_GRID_H

#include <stdint.h>

#include "lib/buffer.h"

/* The stream's limits: on a grid, and on a line of pieces, which is the longest line there is. */
enum { MAX_SIDE = 1000000, MAX_CELLS = 1000000000, MAX_PIECES = 100000000 };

#define PIECES_LIMIT "over the limit of 100,000,000 pieces in a chain"

/* Open ground is the same in every puzzle. */
enum { OPEN = '.' };

/* Counts from 0; only text counts from 1. */
struct position {
	size_t row, col;
};

struct grid {
	size_t rows, cols;
	struct buffer cells; /* row after row */
};

/* Names the limit that a grid of this size would pass, or returns NULL. */
const char *grid_limit(uint64_t rows, uint64_t cols);

/* These return false if memory runs out. grid_resize leaves the cells unset. */
bool grid_resize(struct grid *grid, size_t rows, size_t cols);
bool grid_copy(struct grid *to, const struct grid *from);

/* Adds a row, as wide as any before it. Returns NULL, or why the grid cannot grow. */
const char *grid_add_row(struct grid *grid, struct span row);

size_t grid_count(const struct grid *grid, char symbol);
void grid_replace(const struct grid *grid, char from, char to);

static inline void grid_clear(struct grid *grid)
{
	grid->rows = grid->cols = grid->cells.length = 0;
}

static inline char *grid_cell(const struct grid *grid, struct position at)
{
	return grid->cells.data + at.row * grid->cols + at.col;
}

static inline struct span grid_row(const struct grid *grid, size_t row)
{
	return (struct span){grid->cells.data + row * grid->cols, grid->cols};
}

static inline size_t grid_index(const struct grid *grid, struct position at)
{
	return at.row * grid->cols + at.col;
}

static inline struct position grid_position(const struct grid *grid, size_t index)
{
	return (struct position){index / grid->cols, index % grid->cols};
}

static inline bool grid_holds(const struct grid *grid, struct position at)
{
	return at.row < grid->rows && at.col < grid->cols;
}

static inline bool same_position(struct position a, struct position b)
{
	return a.row == b.row && a.col == b.col;
}

static inline size_t distance(size_t one, size_t other)
{
	return one > other ? one - other : other - one;
}

/* One step from here to there, on each axis where they differ. */
static inline struct position step_towards(struct position here, struct position there)
{
	return (struct position){here.row + (here.row < there.row) - (here.row > there.row),
	                         here.col + (here.col < there.col) - (here.col > there.col)};
}

#endif
