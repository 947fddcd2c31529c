/* A rectangle of one-byte cells. All zeros is an empty grid. */
#ifndef GRID_GRID_H
#define GRID_GRID_H

#include <stdint.h>

#include "lib/buffer.h"

/* The stream's limits. A line of pieces is the longest line that it can have. */
enum { MAX_SIDE = 1000000, MAX_CELLS = 1000000000, MAX_PIECES = 100000000 };

#define PIECES_LIMIT "over the limit of 100,000,000 pieces in a chain"

/* Open ground is the same in every puzzle. */
enum { OPEN = '.' };

/* Rows and columns count from 0 here. Only the text that the tools read and write counts from 1. */
struct position {
	size_t row, col;
};

struct grid {
	size_t rows, cols;
	struct buffer cells; /* Row after row. */
};

/* Names the limit that a grid of this size would pass, or returns NULL. */
const char *grid_limit(uint64_t rows, uint64_t cols);

/* These return false if memory runs out. grid_resize leaves the cells unset. */
bool grid_resize(struct grid *grid, size_t rows, size_t cols);
bool grid_copy(struct grid *to, const struct grid *from);

/* Adds a row, as wide as any before it. Returns NULL, or why the grid cannot grow. */
const char *grid_add_row(struct grid *grid, struct span row);

/* The index of the next cell with this symbol, from start on, or else the count of cells. */
size_t grid_find(const struct grid *grid, char symbol, size_t start);

size_t grid_count(const struct grid *grid, char symbol);
void grid_replace(const struct grid *grid, char from, char to);

static inline void grid_clear(struct grid *grid)
{
	grid->rows = 0;
	grid->cols = 0;
	grid->cells.length = 0;
}

static inline size_t grid_index(const struct grid *grid, struct position at)
{
	return at.row * grid->cols + at.col;
}

static inline char *grid_cell(const struct grid *grid, struct position at)
{
	return grid->cells.data + grid_index(grid, at);
}

static inline struct span grid_row(const struct grid *grid, size_t row)
{
	return (struct span){.data = grid->cells.data + row * grid->cols, .length = grid->cols};
}

static inline struct position grid_position(const struct grid *grid, size_t index)
{
	return (struct position){.row = index / grid->cols, .col = index % grid->cols};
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

static inline size_t one_nearer(size_t here, size_t there)
{
	if (here == there)
		return here;
	return here < there ? here + 1 : here - 1;
}

/* Takes one step from here to there, on each axis where they differ. */
static inline struct position step_towards(struct position here, struct position there)
{
	here.row = one_nearer(here.row, there.row);
	here.col = one_nearer(here.col, there.col);
	return here;
}

#endif
