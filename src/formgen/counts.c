#include "formgen/counts.h"

#include <stdlib.h>

#include "form/symbols.h"
#include "lib/memory.h"

/* The cells of one type. */
struct tally {
	int64_t fixed;
	int64_t painted;         /* How many free cells were painted with it. */
	struct interval allowed; /* How many free cells it may have. */
	int64_t change;          /* How many it must gain, or lose if this is negative. */
};

void add_free_grid(struct walk *walk, const struct statement *grid)
{
	size_t count = measured_cells(walk, grid);

	add_grid(walk, grid);
	int64_t *cells = add_values(walk->input, count);

	for (size_t i = 0; i < count; i++)
		cells[i] = FREE_CELL;
}

static bool refuse_size(struct walk *walk, const struct statement *grid, bool is_too_small)
{
	return FAIL_AT(walk, grid, "a grid of %zu by %zu has too %s cells for its counts",
	               measured_side(walk, grid, ROW_FIELD), measured_side(walk, grid, COL_FIELD),
	               is_too_small ? "few" : "many");
}

bool check_room(struct walk *walk, const struct statement *grid)
{
	const struct type_limits *limits = limits_of(walk, grid);
	int64_t cells = (int64_t)measured_cells(walk, grid);
	struct interval room = {0};

	/* The cells of such a diagonal belong to no count. */
	if (grid->diagonal && find_type(walk, grid, grid->diagonal->symbol) == grid->type_count)
		room.max = (int64_t)smaller_of(measured_side(walk, grid, ROW_FIELD),
		                               measured_side(walk, grid, COL_FIELD));
	for (size_t i = 0; i < grid->type_count; i++) {
		room.min += lesser(limits[i].count.min, cells + 1);
		room.max += lesser(limits[i].count.max, cells);
	}
	return contains(room, cells) || refuse_size(walk, grid, cells < room.min);
}

static bool has_counts(const struct walk *walk, const struct grid_view *view)
{
	const struct type_limits *limits = limits_of(walk, view->statement);

	for (size_t i = 0; i < view->statement->type_count; i++)
		if (limits[i].count.min > 0 || limits[i].count.max < (int64_t)cell_count(view))
			return true;
	return false;
}

static void count_types(const struct walk *walk, const struct grid_view *view,
                        const int64_t *symbols, struct tally *tallies)
{
	for (size_t i = 0; i < cell_count(view); i++) {
		if (view->cells[i] == FREE_CELL)
			tallies[find_type(walk, view->statement, symbols[i])].painted++;
		else
			tallies[find_type(walk, view->statement, view->cells[i])].fixed++;
	}
}

/* Finds changes that bring each type within its limits, and that add up to zero. */
static bool find_changes(struct walk *walk, const struct grid_view *view, size_t filler,
                         struct tally *tallies)
{
	const struct statement *grid = view->statement;
	const struct type_limits *limits = limits_of(walk, grid);
	int64_t too_many = (int64_t)cell_count(view) + 1;
	int64_t sum = 0;

	for (size_t i = 0; i < grid->type_count; i++) {
		struct tally *tally = &tallies[i];
		int64_t min = lesser(limits[i].count.min, too_many);

		tally->allowed.min = greater(min - tally->fixed, 0);
		tally->allowed.max = limits[i].count.max - tally->fixed;
		if (tally->allowed.max < 0)
			return FAIL_AT(walk, grid,
			               "more cells are fixed as '%s' than its count allows",
			               excerpt(grid->types[i].text).text);
		tally->change = clamp(tally->painted, tally->allowed) - tally->painted;
		sum += tally->change;
	}
	for (size_t i = 0; i < grid->type_count; i++) {
		struct tally *tally = &tallies[(filler + i) % grid->type_count];
		int64_t count = tally->painted + tally->change;
		int64_t step = clamp(count - sum, tally->allowed) - count;

		tally->change += step;
		sum += step;
	}
	return sum == 0 || refuse_size(walk, grid, sum > 0);
}

/* Picks one of the gains that are still to be made, and returns its type. */
static size_t take_gain(struct tally *tallies, int64_t gains, struct random *random)
{
	int64_t rest = (int64_t)random_below(random, (size_t)gains);
	size_t type = 0;

	for (; rest >= tallies[type].change; type++)
		rest -= greater(tallies[type].change, 0);
	tallies[type].change--;
	return type;
}

/* Each free cell of a type that must lose some is as likely to change as any other. */
static void make_changes(const struct walk *walk, const struct grid_view *view, int64_t *symbols,
                         struct tally *tallies, struct random *random)
{
	const struct statement *grid = view->statement;
	const struct type_limits *limits = limits_of(walk, grid);
	int64_t gains = 0;

	for (size_t i = 0; i < grid->type_count; i++)
		gains += greater(tallies[i].change, 0);
	for (size_t i = 0; gains > 0; i++) {
		if (view->cells[i] != FREE_CELL)
			continue;
		struct tally *tally = &tallies[find_type(walk, grid, symbols[i])];

		if ((int64_t)random_below(random, (size_t)tally->painted) < -tally->change) {
			tally->change++;
			symbols[i] = limits[take_gain(tallies, gains, random)].symbols.min;
			gains--;
		}
		tally->painted--;
	}
}

bool mend_counts(struct walk *walk, const struct grid_view *view, int64_t *symbols, size_t filler,
                 struct random *random)
{
	if (!has_counts(walk, view))
		return true;
	/* The last tally is for a diagonal that is not among the CELLs. */
	struct tally *tallies = new_object((view->statement->type_count + 1) * sizeof *tallies);

	count_types(walk, view, symbols, tallies);
	bool ok = find_changes(walk, view, filler, tallies);

	if (ok)
		make_changes(walk, view, symbols, tallies, random);
	free(tallies);
	return ok;
}
