/* Grading a solution of the virus puzzle: its difference in words, and the usual misreadings. */
#include <inttypes.h>

#include "gen/maker.h"
#include "virus/virus.h"

/* Copies the campus as it was at the start. */
static void copy_virus(struct virus *to, const struct virus *from)
{
	copy_grid(&to->grid, &from->grid);
	to->rules = from->rules;
	to->solved = from->solved;
	unsolve_virus(to);
}

/* Returns the hour at which the cell falls if there is no deadline, or NEVER. */
static uint64_t hour_of_fall(const struct virus *virus, struct position at)
{
	struct record record = {0};

	start_record(&record, &virus_kind);
	struct virus *endless = virus_of(&record);

	copy_virus(endless, virus);
	endless->rules.deadline = NEVER;
	endless->outbreak.with_times = true;
	solve_or_exit(solve_virus, &record);
	double time = endless->outbreak.times.values[at.row * virus->grid.cols + at.col];

	free_record(&record);
	return time == NO_VALUE ? NEVER : (uint64_t)time;
}

static void add_fate(struct phrase *phrase, const struct virus *virus, struct position at)
{
	uint64_t hour = hour_of_fall(virus, at);

	phrase_add(phrase, "cell %zu %zu ", at.row + 1, at.col + 1);
	if (*grid_cell(&virus->grid, at) == VIRUS_WALL)
		phrase_add(phrase, "is a wall");
	else if (hour == NEVER)
		phrase_add(phrase, "never falls");
	else if (hour > virus->rules.deadline)
		phrase_add(phrase, "falls at hour %" PRIu64 ", after the deadline", hour);
	else if (hour < virus->rules.deadline)
		phrase_add(phrase, "falls at hour %" PRIu64 ", before the deadline", hour);
	else
		phrase_add(phrase, "falls at hour %" PRIu64 ", at the deadline", hour);
}

/* Returns false if the line does not name a cell of the grid. */
static bool read_cell(struct span line, const struct grid *grid, struct position *at)
{
	uint64_t row, col;

	if (!take_number(&line, &row) || !take_text(&line, " ") || !parse_number(line, &col))
		return false;
	*at = position_at((size_t)row - 1, (size_t)col - 1);
	return grid_holds(grid, *at);
}

static bool comes_before(struct position one, struct position other)
{
	return one.row < other.row || (one.row == other.row && one.col < other.col);
}

static struct phrase explain(const struct record *record, struct difference difference)
{
	const struct virus *virus = virus_of(record);
	const struct grid *state = &virus->grid;
	struct position expected, actual;
	bool has_expected = read_cell(difference.expected, state, &expected);
	bool has_actual = read_cell(difference.actual, state, &actual);
	struct phrase phrase = {0};

	if (has_actual && !is_safe(*grid_cell(state, actual)) &&
	    (!has_expected || comes_before(actual, expected))) {
		add_fate(&phrase, virus, actual);
		phrase_add(&phrase, ", but your output lists it as safe");
	} else if (virus->outbreak.safe == 0) {
		phrase_add(&phrase, "no cell is safe, so the answer is -1 alone");
	} else if (!has_expected) {
		phrase_add(&phrase, "every safe cell is listed by now, but your output goes on");
	} else if (!has_actual && difference.actual.length && !span_is(difference.actual, "-1")) {
		phrase_add(&phrase, "this line is no cell of the grid: ");
		phrase_add(&phrase, "a row, a space and a column, each from 1");
	} else if (has_line(difference.output, difference.expected)) {
		phrase_add(&phrase, "cell %zu %zu belongs here: ", expected.row + 1,
		           expected.col + 1);
		phrase_add(&phrase, "safe cells go once each, by row and then by column");
	} else {
		add_fate(&phrase, virus, expected);
		phrase_add(&phrase, ", but your output leaves it out");
	}
	return phrase;
}

/* Each misreading is the right search on other rules or cells, or its answer in another form. */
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

static bool misread(size_t which, const struct record *record, struct misreading *misreading)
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

static bool make_small_campus(const struct record *failing, uint64_t draw, struct record *probe)
{
	enum { MAX_PROBE_SIDE = 6 };
	struct maker maker = probe_maker(probe, draw);

	(void)failing;
	maker.size.rows = random_between(&maker.random, 1, MAX_PROBE_SIDE);
	maker.size.cols = maker.size.rows;
	if (draw % 2 == 1)
		maker.size.cols = random_between(&maker.random, 1, MAX_PROBE_SIDE);
	virus_generator.make(&maker);
	return true;
}

static void unsolve(struct record *record)
{
	unsolve_virus(virus_of(record));
	virus_of(record)->outbreak.with_times = false;
}

const struct grader virus_grader = {
	.kind = &virus_kind,
	.formats = &virus_text_formats,
	.shrink = shrink_virus,
	.traits = one_grid_traits,
	.size = one_grid_size,
	.make_probe = make_small_campus,
	.solve = solve_virus,
	.unsolve = unsolve,
	.solver_options = " -a",
	.explain = explain,
	.misread = misread,
	.generator = &virus_generator,
};
