#include "virus/misreadings.h"

#include "gen/maker.h"

void copy_virus(struct virus *to, const struct virus *from)
{
	copy_grid(&to->grid, &from->grid);
	to->rules = from->rules;
	to->solved = from->solved;
	unsolve_virus(to);
}

/* Each misreading is the right search on other rules or cells, or its answer in another layout. */
struct change {
	const char *id, *text;

	int extra_delay, extra_deadline;
	bool no_delay, diagonal;
	bool solid_buildings;    /* Buildings let no virus through. */
	bool dead_end_buildings; /* Solid buildings still fall. */

	enum { ALL_SOURCES, FIRST_SOURCE, LAST_SOURCE } sources;
	char other_sources; /* The symbol that the other sources become. */
	bool hides_sources; /* The other sources are never listed as safe. */

	bool from_zero, column_first, any_order, no_minus_one;
};

#define ONLY_FIRST "only the first source spread"
#define ONLY_LAST "only the last source spread"

static const struct change changes[] = {
	{
		.id = "delay",
		.text = "a building fell an hour early; it falls TB hours after it is reached",
		.extra_delay = -1,
	},
	{
		.id = "delay",
		.text = "a building fell an hour late; it falls TB hours after it is reached",
		.extra_delay = 1,
	},
	{
		.id = "delay",
		.text = "a building fell at once; it falls TB hours after it is reached",
		.no_delay = true,
	},
	{
		.id = "deadline",
		.text = "the deadline were an hour earlier; a cell that falls at TG is not safe",
		.extra_deadline = -1,
	},
	{
		.id = "deadline",
		.text = "the deadline were an hour later; a cell that falls after TG is safe",
		.extra_deadline = 1,
	},
	{
		.id = "sources",
		.text = ONLY_FIRST,
		.sources = FIRST_SOURCE,
		.other_sources = OPEN,
	},
	{
		.id = "sources",
		.text = ONLY_FIRST,
		.sources = FIRST_SOURCE,
		.other_sources = OPEN,
		.hides_sources = true,
	},
	{
		.id = "sources",
		.text = ONLY_FIRST,
		.sources = FIRST_SOURCE,
		.other_sources = VIRUS_WALL,
	},
	{
		.id = "sources",
		.text = ONLY_LAST,
		.sources = LAST_SOURCE,
		.other_sources = OPEN,
	},
	{
		.id = "sources",
		.text = ONLY_LAST,
		.sources = LAST_SOURCE,
		.other_sources = OPEN,
		.hides_sources = true,
	},
	{
		.id = "sources",
		.text = ONLY_LAST,
		.sources = LAST_SOURCE,
		.other_sources = VIRUS_WALL,
	},
	{
		.id = "buildings",
		.text = "buildings never fell",
		.solid_buildings = true,
	},
	{
		.id = "buildings",
		.text = "a fallen building never passed the virus on",
		.solid_buildings = true,
		.dead_end_buildings = true,
	},
	{
		.id = "diagonals",
		.text = "the virus spread to eight neighbours; it spreads to four",
		.diagonal = true,
	},
	{
		.id = "form",
		.text = "the cells went in another order; they go by row, then by column",
		.any_order = true,
	},
	{
		.id = "form",
		.text = "cells counted from 0; they count from 1",
		.from_zero = true,
		.any_order = true,
	},
	{
		.id = "form",
		.text = "the column came first; the row does",
		.column_first = true,
		.any_order = true,
	},
	{
		.id = "form",
		.text = "cells counted from 0, column first",
		.from_zero = true,
		.column_first = true,
		.any_order = true,
	},
	{
		.id = "form",
		.text = "-1 were not the answer when no cell is safe",
		.no_minus_one = true,
	},
};

static void keep_one_source(const struct grid *grid, const struct change *change)
{
	char *kept = NULL;

	for (size_t i = 0; i < grid->cells.length; i++)
		if (grid->cells.data[i] == SOURCE && (!kept || change->sources == LAST_SOURCE))
			kept = &grid->cells.data[i];
	grid_replace(grid, SOURCE, change->other_sources);
	if (kept)
		*kept = SOURCE;
}

/* The result does not go below 0. */
static uint64_t add_hours(uint64_t hours, int extra)
{
	int64_t sum = (int64_t)hours + extra;

	return sum > 0 ? (uint64_t)sum : 0;
}

/* Finds the buildings that are reached early enough to fall by the deadline. They become walls. */
static void wall_up_fallen_buildings(struct record *scratch, struct virus_rules true_rules)
{
	struct virus *changed = virus_of(scratch);

	if (true_rules.deadline < true_rules.delay)
		return;
	changed->rules.deadline = true_rules.deadline - true_rules.delay;
	solve_or_exit(solve_virus, scratch);
	grid_replace(&changed->grid, SHELTER, VIRUS_WALL);
	changed->rules.deadline = true_rules.deadline;
}

static void solve_changed(struct record *scratch, const struct virus *virus,
                          const struct change *change)
{
	struct virus *changed = virus_of(scratch);
	struct virus_rules *rules = &changed->rules;

	copy_virus(changed, virus);
	if (change->sources != ALL_SOURCES)
		keep_one_source(&changed->grid, change);
	rules->diagonal = change->diagonal;
	rules->deadline = add_hours(rules->deadline, change->extra_deadline);
	rules->delay = change->no_delay ? 0 : add_hours(rules->delay, change->extra_delay);
	if (change->solid_buildings)
		rules->delay = MAX_DELAY;
	if (change->dead_end_buildings)
		wall_up_fallen_buildings(scratch, virus->rules);
	solve_or_exit(solve_virus, scratch);
}

static void put_changed_cell(struct writer *out, struct position at, const struct change *change)
{
	size_t first_number = change->from_zero ? 0 : 1;
	size_t row = at.row + first_number;
	size_t col = at.col + first_number;

	if (change->column_first)
		put_format(out, "%zu %zu\n", col, row);
	else
		put_format(out, "%zu %zu\n", row, col);
}

bool misread_virus(size_t which, const struct record *record, struct misreading *misreading)
{
	if (which == sizeof changes / sizeof *changes)
		return false;
	const struct change *change = &changes[which];
	const struct grid *grid = &virus_of(record)->grid;
	const struct grid *state = &virus_of(&misreading->scratch)->grid;

	misreading->id = change->id;
	misreading->any_order = change->any_order;
	phrase_add(&misreading->text, "%s", change->text);
	solve_changed(&misreading->scratch, virus_of(record), change);
	for (size_t i = 0; i < grid->cells.length; i++) {
		struct position at = grid_position(grid, i);

		/* Going down the columns stands for any other order. */
		if (change->any_order)
			at = position_at(i % grid->rows, i / grid->rows);
		bool is_hidden = change->hides_sources && *grid_cell(grid, at) == SOURCE;

		if (is_safe(*grid_cell(state, at)) && !is_hidden)
			put_changed_cell(&misreading->output, at, change);
	}
	if (misreading->output.bytes.length == 0 && !change->no_minus_one)
		put_text(&misreading->output, "-1\n");
	return true;
}
