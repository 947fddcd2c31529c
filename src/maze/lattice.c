#include "maze/lattice.h"

#include <stdlib.h>

#include "lib/memory.h"
#include "lib/number.h"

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

/* Counts the cells of a column that equal its first cell. It gives 0 if some cell is no number. */
static size_t count_first_value(const struct maze *maze, size_t col)
{
	const struct grid *grid = &maze->grid;
	size_t count = 0;

	for (size_t i = col; i < grid->cells.length; i += grid->cols) {
		if (!is_digit(grid->cells.data[i]) && grid->cells.data[i] != WIDE_COST)
			return 0;
		if (cell_cost(maze, i) == cell_cost(maze, col))
			count++;
	}
	return count;
}

/* In order, a lattice is runs of points with one x, and every run has the same values of y. */
static bool is_sorted_lattice(const struct point *points, size_t count, size_t run)
{
	for (size_t i = 1; i < count; i++) {
		if (points[i].x != points[i - i % run].x || points[i].y != points[i % run].y)
			return false;
		if (compare_points(&points[i - 1], &points[i]) == 0)
			return false;
	}
	return true;
}

enum lattice find_lattice(const struct maze *maze, size_t x_col, size_t y_col)
{
	size_t rows = maze->grid.rows;
	size_t height = count_first_value(maze, x_col);
	size_t width = count_first_value(maze, y_col);

	if (width < 2 || height < 2 || (uint64_t)width * height != rows)
		return NO_LATTICE;

	struct point *points = zeroed_array(rows, sizeof *points);

	if (!points)
		return LATTICE_OUT_OF_MEMORY;
	for (size_t row = 0; row < rows; row++) {
		points[row].x = cell_cost(maze, row * maze->grid.cols + x_col);
		points[row].y = cell_cost(maze, row * maze->grid.cols + y_col);
	}
	qsort(points, rows, sizeof *points, compare_points);

	bool is_lattice = is_sorted_lattice(points, rows, height);

	free(points);
	return is_lattice ? HAS_LATTICE : NO_LATTICE;
}
