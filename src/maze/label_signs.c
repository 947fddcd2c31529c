#include "maze/label_signs.h"

#include "lib/decimal.h"
#include "maze/lattice.h"

/* Fewer cells than this often count up by chance. */
enum { MIN_COUNTED = 3 };

enum { FIRST_YEAR = 1900, LAST_YEAR = 2100 };

static bool has_fractions(const struct maze *maze)
{
	for (size_t i = 0; i < maze->grid.cells.length; i++)
		if (maze->grid.cells.data[i] == WIDE_COST && !is_whole(cell_cost(maze, i)))
			return true;
	return false;
}

static bool is_year(double number)
{
	return number >= (double)FIRST_YEAR && number <= (double)LAST_YEAR;
}

/* Heights may rise by one near 2000 too, but then the other cells are near them. */
static bool has_the_only_years(const struct maze *maze, const struct series *series)
{
	size_t years = 0;

	if (!is_year(series->first) || !is_year(series->last) || maze->grid.rows < 2)
		return false;
	for (size_t i = 0; i < maze->grid.cells.length; i++)
		if (is_year(written_cost(maze, i)))
			years++;
	return years <= series->count;
}

static const char *sign_in_series(const struct maze *maze, const struct table *table,
                                  const struct series *series, bool is_quoted)
{
	if (!rises(series) || series->count < 2 || maze->grid.cols < 2)
		return NULL;
	if (is_quoted)
		return "counts up in quotes";
	if (has_the_only_years(maze, series))
		return "counts up in years";
	if (series->count < MIN_COUNTED)
		return NULL;
	if (series->first == 0)
		return "counts 0 1 2";
	if ((table->has_float_row && !series->has_point) || has_fractions(maze))
		return "counts up, but other cells have decimals";
	return NULL;
}

const char *sign_in_first_row(const struct maze *maze, const struct table *table)
{
	bool is_quoted = table->has_quoted_row && maze->grid.rows > 1;

	return sign_in_series(maze, table, &table->first_row, is_quoted);
}

const char *sign_in_first_column(const struct maze *maze, const struct table *table)
{
	const struct series *column = &table->first_column;
	bool is_quoted = table->quoted_labels == maze->grid.rows;

	if (table->has_corner)
		return "has no heading";
	if (table->has_headings && rises(column) && column->count >= 2 && column->first <= 1)
		return "counts up below headings";
	if (table->has_headings && falls(column) && column->count >= MIN_COUNTED &&
	    column->last == 0)
		return "counts down to 0 below headings";
	return sign_in_series(maze, table, column, is_quoted);
}

bool has_moved_labels(const struct maze *maze, const struct table *table)
{
	const struct grid *grid = &maze->grid;
	size_t col = table->empty_heading;
	struct series column = {0};

	if (col == 0 || grid->rows < 2)
		return false;
	for (size_t i = col; i < grid->cells.length && rises(&column); i += grid->cols)
		add_to_series(&column, written_cost(maze, i));
	return rises(&column) && (column.first <= 1 || column.count >= MIN_COUNTED);
}
