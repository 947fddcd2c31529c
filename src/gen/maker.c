#include "gen/maker.h"

void size_grid(struct grid *grid, size_t rows, size_t cols)
{
	if (!grid_resize(grid, rows, cols))
		die(OUT_OF_MEMORY);
	fill_grid(grid, OPEN);
}

void fill_grid(const struct grid *grid, char symbol)
{
	memset(grid->cells.data, symbol, grid->cells.length);
}

void lay_rows(struct grid *grid, struct span rows)
{
	while (rows.length)
		if (grid_add_row(grid, take_until(&rows, ' ')))
			die(OUT_OF_MEMORY);
}

void scatter(struct random *random, const struct grid *grid, char symbol, size_t percent)
{
	for (size_t i = 0; percent && i < grid->cells.length; i++)
		if (random_chance(random, percent))
			grid->cells.data[i] = symbol;
}

struct position random_position(struct random *random, const struct grid *grid)
{
	return grid_position(grid, random_below(random, grid->cells.length));
}

struct position random_corner(struct random *random, const struct grid *grid)
{
	size_t corner = random_below(random, 4);

	return (struct position){corner / 2 * (grid->rows - 1), corner % 2 * (grid->cols - 1)};
}

static void reverse(char *cells, size_t count)
{
	for (size_t i = 0; i < count / 2; i++) {
		char cell = cells[i];

		cells[i] = cells[count - 1 - i];
		cells[count - 1 - i] = cell;
	}
}

void flip_at_random(struct random *random, const struct grid *grid)
{
	if (random_chance(random, 50))
		reverse(grid->cells.data, grid->cells.length);
	if (random_chance(random, 50))
		for (size_t row = 0; row < grid->rows; row++)
			reverse(grid_cell(grid, (struct position){row, 0}), grid->cols);
}

void solve_or_exit(solve_function *solve, struct record *record)
{
	if (!solve(record))
		die(OUT_OF_MEMORY);
}
