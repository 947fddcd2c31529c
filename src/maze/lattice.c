#include "maze/lattice.h"

#include <stdlib.h>

#include "lib/memory.h"

enum { COLS = 3 };

struct point {
	double x, y;
};

static int compare_points(const void *one, const void *other)
{
	const struct point *a = one;
	const struct point *b = other;

	if (a->x != b->x)
		return a->x < b->x ? -1 : 1;
	if (a->y != b->y)
		return a->y < b->y ? -1 : 1;
	return 0;
}

/* In order, a lattice is runs of points with one x, and every run has the same values of y. */
static bool is_sorted_lattice(const struct point *points, size_t count, size_t run)
{
	if (points[0].x == NO_VALUE || points[0].y == NO_VALUE)
		return false;
	for (size_t i = 1; i < count; i++) {
		if (points[i].x != points[i - i % run].x || points[i].y != points[i % run].y)
			return false;
		if (compare_points(&points[i - 1], &points[i]) == 0)
			return false;
	}
	return true;
}

static enum lattice match_lattice(const struct maze *maze, size_t x_col, size_t y_col,
                                  size_t height)
{
	size_t rows = maze->grid.rows;
	struct point *points = zeroed_array(rows, sizeof *points);

	if (!points)
		return LATTICE_OUT_OF_MEMORY;
	for (size_t row = 0; row < rows; row++) {
		points[row].x = written_cost(maze, row * COLS + x_col);
		points[row].y = written_cost(maze, row * COLS + y_col);
	}
	qsort(points, rows, sizeof *points, compare_points);

	bool is_lattice = is_sorted_lattice(points, rows, height);

	free(points);
	return is_lattice ? HAS_LATTICE : NO_LATTICE;
}

/* In a lattice, the first x is there once for each y, and the first y once for each x. */
enum lattice find_lattice(const struct maze *maze)
{
	enum lattice lattice = NO_LATTICE;
	uint64_t repeats[COLS] = {0};

	if (maze->grid.cols != COLS)
		return NO_LATTICE;
	for (size_t row = 0; row < maze->grid.rows; row++)
		for (size_t col = 0; col < COLS; col++)
			if (written_cost(maze, row * COLS + col) == written_cost(maze, col))
				repeats[col]++;
	for (size_t x = 0; x < COLS && lattice == NO_LATTICE; x++) {
		size_t y = (x + 1) % COLS;

		if (repeats[x] >= 2 && repeats[y] >= 2 &&
		    repeats[x] * repeats[y] == maze->grid.rows)
			lattice = match_lattice(maze, x, y, (size_t)repeats[x]);
	}
	return lattice;
}
