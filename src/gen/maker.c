#include "gen/maker.h"

static const size_t tier_lengths[TIERS] = {
	[TINY] = 100,
	[SMALL] = 220,
	[MEDIUM] = 164,
	[LARGEST] = 16,
};

struct maker series_maker(struct record *record, uint64_t seed, uint64_t index)
{
	struct maker maker = {.record = record, .random = {.state = seed}, .tier = TINY};

	/* Each input has its own random numbers, so it does not depend on the inputs before it. */
	maker.random.state = random_word(&maker.random) ^ index;
	maker.random.state = random_word(&maker.random);

	maker.rank = (size_t)((index - 1) % SERIES_LENGTH);
	while (maker.rank >= tier_lengths[maker.tier]) {
		maker.rank -= tier_lengths[maker.tier];
		maker.tier++;
	}
	maker.tier_length = tier_lengths[maker.tier];
	return maker;
}

struct maker probe_maker(struct record *record, uint64_t draw)
{
	/* The stride shares no factor with the tier's length, so the draws visit every rank. */
	enum { STRIDE = 37 };
	uint64_t rank = draw * STRIDE % tier_lengths[SMALL];

	return series_maker(record, draw, tier_lengths[TINY] + 1 + rank);
}

void reset_grid(struct grid *grid, struct input_size size, char symbol)
{
	if (!grid_resize(grid, size.rows, size.cols))
		die(OUT_OF_MEMORY);
	fill_grid(grid, symbol);
}

void fill_grid(const struct grid *grid, char symbol)
{
	memset(grid->cells.data, symbol, grid->cells.length);
}

void copy_grid(struct grid *to, const struct grid *from)
{
	if (!grid_copy(to, from))
		die(OUT_OF_MEMORY);
}

void add_rows(struct grid *grid, struct span text)
{
	while (text.length) {
		const char *error = grid_add_row(grid, take_until(&text, ' '));

		if (error)
			die("%s", error);
	}
}

void scatter(struct random *random, const struct grid *grid, char symbol, size_t percent)
{
	if (percent == 0)
		return;
	for (size_t i = 0; i < grid->cells.length; i++)
		if (random_chance(random, percent))
			grid->cells.data[i] = symbol;
}

struct position random_position(struct random *random, const struct grid *grid)
{
	return grid_position(grid, random_below(random, grid->cells.length));
}

struct position random_corner(struct random *random, const struct grid *grid)
{
	const struct position corners[] = {
		position_at(0, 0),
		position_at(0, grid->cols - 1),
		position_at(grid->rows - 1, 0),
		position_at(grid->rows - 1, grid->cols - 1),
	};

	return ONE_OF(random, corners);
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
	/* Reversing all of the cells flips the grid both ways. */
	if (random_chance(random, 50))
		reverse(grid->cells.data, grid->cells.length);
	if (random_chance(random, 50))
		for (size_t row = 0; row < grid->rows; row++)
			reverse(grid_cell(grid, position_at(row, 0)), grid->cols);
}

void solve_or_exit(solve_function *solve, struct record *record)
{
	if (!solve(record))
		die(OUT_OF_MEMORY);
}
