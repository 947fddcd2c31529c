#include "grid/grid.h"

#include "lib/message.h"
#include "lib/scan.h"

const char *grid_limit(uint64_t rows, uint64_t cols)
{
	if (rows > MAX_SIDE)
		return "over the limit of 1,000,000 rows";
	if (cols > MAX_SIDE)
		return "over the limit of 1,000,000 columns";
	if (rows * cols > MAX_CELLS)
		return "over the limit of 1,000,000,000 cells";
	return NULL;
}

bool grid_resize(struct grid *grid, size_t rows, size_t cols)
{
	grid_clear(grid);
	if (!buffer_reserve(&grid->cells, rows * cols))
		return false;
	grid->rows = rows;
	grid->cols = cols;
	grid->cells.length = rows * cols;
	return true;
}

bool grid_copy(struct grid *to, const struct grid *from)
{
	if (!grid_resize(to, from->rows, from->cols))
		return false;
	memcpy(to->cells.data, from->cells.data, from->cells.length);
	return true;
}

const char *grid_add_row(struct grid *grid, struct span row)
{
	const char *limit = grid_limit(grid->rows + 1, row.length);

	if (limit)
		return limit;
	if (!buffer_append(&grid->cells, row))
		return OUT_OF_MEMORY;
	grid->rows++;
	grid->cols = row.length;
	return NULL;
}

size_t grid_find(const struct grid *grid, char symbol, size_t start)
{
	const char *cells = grid->cells.data;
	const char *found = memchr(cells + start, symbol, grid->cells.length - start);

	return found ? (size_t)(found - cells) : grid->cells.length;
}

size_t grid_count(const struct grid *grid, char symbol)
{
	return count_byte(buffer_span(&grid->cells), symbol);
}

void grid_replace(const struct grid *grid, char from, char to)
{
	for (char *cell = grid->cells.data, *end = cell + grid->cells.length; cell < end; cell++)
		if (*cell == from)
			*cell = to;
}
